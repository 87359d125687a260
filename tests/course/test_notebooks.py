import re
import shutil
import subprocess
import sys
from copy import deepcopy

import nbformat
import pytest

from hanoi_lab.exercises.progress import Progress
from tests.course.course import PATHS, lesson
from tests.reference import ROOT
from tools.refresh_notebooks import executed

each_lesson = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)


def shown(notebook):
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    return [output.get("text") or output.data["text/plain"] for output in outputs]


@each_lesson
def test_the_shape_of_a_lesson(path):
    notebook, index = lesson(path), PATHS.index(path)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert (
        sum(bool({"exercise", "predict", "try"} & set(cell.metadata.get("tags", []))) for cell in code) >= 4
    )
    assert path.stat().st_size < 300_000
    links = re.findall(r"\]\(([^)]+)\)", "\n".join(cell.source for cell in notebook.cells))
    assert {each.name for each in PATHS[max(index - 1, 0) : index + 2] if each != path} <= set(links)
    assert set(links) <= {each.name for each in PATHS}


@pytest.mark.slow
@each_lesson
def test_the_solved_lesson_runs_with_nothing_unstarted(path):
    notebook = executed(deepcopy(lesson(path, solved=True)))
    exercises = [cell for cell in notebook.cells if "exercise" in cell.metadata.get("tags", [])]
    assert all(cell.outputs[-1].data["text/plain"].startswith("Right.") for cell in exercises)
    assert not [text for text in shown(notebook) if "Not started" in text]


@pytest.mark.slow
def test_a_run_with_nobody_at_the_keyboard_neither_reads_nor_leaves_progress(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Progress(tmp_path, "lesson00").keep("answers", "busiest_disk", ["b"])
    Progress(tmp_path, "lesson01").keep("results", "to_b", "passed")
    before = {path: path.read_bytes() for path in tmp_path.glob("*/*")}
    assert executed(deepcopy(lesson(PATHS[0]))).cells == lesson(PATHS[0]).cells
    assert {path: path.read_bytes() for path in tmp_path.glob("*/*")} == before


@pytest.mark.slow
def test_refreshing_twice_changes_nothing(tmp_path):
    copy = shutil.copy(PATHS[1], tmp_path)
    command = [sys.executable, ROOT / "tools" / "refresh_notebooks.py", copy]
    subprocess.run(command, check=True, capture_output=True)
    assert b"is unchanged" in subprocess.run(command, check=True, capture_output=True).stdout


def test_homework_with_a_docstring_can_be_pasted_into_lesson_00():
    assert any(each.source.startswith("homework = r'''") for each in lesson(PATHS[0]).cells)
