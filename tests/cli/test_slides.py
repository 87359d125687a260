"""`hanoi-lab slides`, and the lecture as a notebook. tests/browser has it as slides."""

import re

import nbformat
import pytest
from click.testing import CliRunner
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from hanoi_lab.cli import main
from hanoi_lab.views.slides import running
from tests.course.course import LECTURE, lesson


def hanoi_lab(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_lecture_comes_with_the_instructors_edition_only_and_is_never_overwritten(folder):
    hanoi_lab("lessons", "students")
    assert "lecture.ipynb" in hanoi_lab("lessons", "mine", "--solved").output
    assert not (folder / "students" / LECTURE.name).exists()
    (folder / "mine" / LECTURE.name).write_text("edited")
    hanoi_lab("lessons", "mine", "--solved")
    assert (folder / "mine" / LECTURE.name).read_text() == "edited"


def test_every_slide_has_notes_whose_timings_add_up_to_50_minutes():
    cells, clock = lesson(LECTURE).cells, 0
    kinds = [cell.metadata.slideshow.slide_type for cell in cells]
    marks = [kind for kind in kinds if kind in ("slide", "notes")]
    assert marks == ["slide", "notes"] * (len(marks) // 2)
    for before, cell, kind in zip([None, *cells], cells, kinds, strict=False):
        if kind == "notes":
            start, minutes = map(int, re.match(r"\*\*0:(\d+), (\d+) minutes?\.", cell.source).groups())
            assert start == clock
            assert "predict" not in before.metadata.get("tags", ()) or "Likely wrong" in cell.source
            clock += minutes
    assert clock == 50
    assert all(cell.execution_count for cell in cells if cell.cell_type == "code")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("explore(disks=3)", "NameError: name 'explore' is not defined"),
        ("while True: pass", "still running after 10 seconds"),
        ("import os; os._exit(1)", "Python stopped"),
        ("input()", "input"),
    ],
)
def test_a_cell_that_fails_is_named_and_the_old_slides_stay(folder, monkeypatch, source, words):
    monkeypatch.setattr(running, "CELL_SECONDS", 10 if "while" in source else 60)
    nbformat.write(new_notebook(cells=[new_markdown_cell("# A"), new_code_cell(source)]), "mine.ipynb")
    (folder / "talk.html").write_text("old")
    result = hanoi_lab("slides", "mine.ipynb", "talk.html")
    assert result.exit_code == 1 and words in result.output
    assert "Cell 2 of mine.ipynb" in result.output and source in result.output
    assert (folder / "talk.html").read_text() == "old" and len(list(folder.iterdir())) == 2


def test_with_no_slide_types_each_cell_is_a_slide_and_what_is_left_out_is_named(folder):
    (folder / "我 1.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    cells = [
        new_markdown_cell(
            "# 汉诺塔\n![](我%201.svg) ![](http://example.org/far.png) ![](attachment:lost.png)"
        ),
        new_markdown_cell(r"$T \le 2^n$ and $$\begin{cases} 1 \end{cases}$$"),
        new_code_cell("import ipywidgets\nipywidgets.IntSlider()"),
        new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]}),
    ]
    (folder / "我的.ipynb").write_text(nbformat.writes(new_notebook(cells=cells)), "utf-8-sig")
    result = hanoi_lab("slides", "我的.ipynb", "talk.html")
    assert all(words in result.output for words in ("4 slides", "far.png", "lost.png", "Cell 3 shows"))
    assert result.output.count("stays as TeX") == 1 and "1.svg" not in result.output
    page = (folder / "talk.html").read_text("utf-8")
    assert all(words in page for words in ("<title>汉诺塔", "data:image/svg+xml", "ZeroDivisionError"))
    assert "example.org" not in page


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["mine.ipynb"], "Name the file to write"),
        (["talk.pdf"], "should end in .html"),
        (["absent.ipynb", "talk.html"], "does not exist"),
        (["mine.ipynb", "talk.html"], "Cannot read mine.ipynb as a notebook"),
        (["nowhere/talk.html"], "there is no folder"),
    ],
)
def test_bad_arguments_are_refused_at_once(folder, arguments, words):
    (folder / "mine.ipynb").write_text('{"cells": [')
    result = hanoi_lab("slides", *arguments)
    assert result.exit_code and words in result.output
    assert [path.name for path in folder.iterdir()] == ["mine.ipynb"]
