import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from hanoi_lab import CYCLIC, check, solve
from hanoi_lab.cli import main
from hanoi_lab.exercises import lesson04
from hanoi_lab.views.plots import films
from tests.browser.lab import wait_for
from tests.reference import cell


def hanoi_lab(*arguments, **settings):
    return CliRunner().invoke(main, list(map(str, arguments)), **settings)


@pytest.mark.parametrize("disks", [1, 3, 12])
def test_what_show_prints_is_a_solution(disks):
    assert check(hanoi_lab("show", disks).stdout).run == solve(disks)


def test_show_draws_the_board():
    assert hanoi_lab("show", 2).stdout.split("\n\n")[1].splitlines() == [
        "Step 1 of 3: disk 1, A -> B",
        "   |      |      |",
        "   |      |      |",
        " ==2==   =1=     |",
        "---------------------",
        "   A      B      C",
    ]
    assert f"of {solve(2, rules=CYCLIC).length}" in hanoi_lab("show", 2, "--rules", "AB,BC,CA").stdout


@pytest.mark.parametrize(("typed", "moves"), [("\n\n", 2), ("\nq\n\n", 1), ("\n" * 20, 7)])
def test_one_move_for_each_enter(typed, moves):
    done = hanoi_lab("show", 3, "--step", input=typed)
    assert (done.exit_code, done.stdout.count("->")) == (0, moves)


def test_show_in_a_closed_pipe_on_an_ascii_console():
    command = [sys.executable, "-m", "hanoi_lab", "show", "12", "--rules", "adjacent"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment
    ) as process:
        assert process.stdout.readline().strip() == b"Permitted moves: A <-> B, B <-> C"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("show", -1), "negative"),
        (("show", "two"), "integer"),
        (("show", 40), "--step"),
        (("show", 3, "--rules", "odd"), "through-c"),
        (("show", 3, "--rules", "AB,BA"), "cannot be solved"),
        (("export", 11, "a.gif"), "1,023"),
        (("export", 9, "a.png"), ".pdf"),
        (("export", 3, "a.doc"), ".gif, .mp4"),
        (("export", 3, "missing/a.pdf"), "no folder"),
    ],
)
def test_refusals_name_the_way_forward(arguments, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = hanoi_lab(*arguments)
    assert done.exit_code and words in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("rules", ["through-c", "ABCD"])
@pytest.mark.parametrize(
    ("ending", "mark"),
    [
        ("gif", b"GIF89a"),
        ("mp4", b"ftyp"),
        ("html", b"<!doctype"),
        ("pdf", b"%PDF"),
        ("PNG", b"PNG"),
        ("svg", b"<?xml"),
    ],
)
def test_every_format(ending, mark, rules, tmp_path):
    if ending == "mp4" and not shutil.which("ffmpeg"):
        pytest.skip("ffmpeg is not on PATH")
    file = tmp_path / f"第 1 课.{ending}"
    assert hanoi_lab("export", 2, file, "--rules", rules).exit_code == 0
    assert mark in file.read_bytes()[:16]


def test_a_failed_export_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(frames, path, tick):
        path.write_bytes(b"half")
        raise OSError("No space left")

    file = tmp_path / "a.mp4"
    file.write_bytes(b"old")
    monkeypatch.setenv("PATH", "")
    assert "apt install ffmpeg" in hanoi_lab("export", 2, file).stderr
    monkeypatch.setattr(films, "find_ffmpeg", str)
    monkeypatch.setattr(films, "write_mp4", full_disk)
    assert "No space left" in hanoi_lab("export", 2, file).stderr
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(file, b"old")]


def exported(tmp_path, *options):
    assert not hanoi_lab("export", 3, tmp_path / "page.html", *options).exit_code
    return json.loads(
        re.search(r'id="hanoi-data">(.*?)</script>', (tmp_path / "page.html").read_text("utf-8"))[1]
    )


def source(lines):
    return "\n".join("".join(text for _, text in tokens) for tokens in lines)


def test_a_page_has_the_panels_that_were_asked_for(tmp_path):
    assert exported(tmp_path, "--panels", "Board, tree")["settings"]["options"]["panels"] == ["board", "tree"]
    assert "no panel 'tre'" in hanoi_lab("export", 3, tmp_path / "a.html", "--panels", "tre").output
    assert "no language 'go'" in hanoi_lab("export", 3, tmp_path / "a.html", "--code", "go").output
    assert "are for a page" in hanoi_lab("export", 3, tmp_path / "a.gif", "--panels", "tree").output


def test_the_pages_solver_is_the_lessons_and_runs_in_each_language(tmp_path, compilers):
    (code,) = exported(tmp_path)["library"]["codes"]
    assert source(code["lines"]) == lesson04.hanoi.answer
    assert check(cell(source(code["lines"]))["hanoi"])
    call = "{ hanoi(4, 'A', 'B', 'C'); }"
    programs = {
        "c": f"#include <stdio.h>\nSOLVER\nint main(void) {call}",
        "java": f"class Main {{ SOLVER public static void main(String[] words) {call} }}",
    }
    for language, program in programs.items():
        path = tmp_path / f"Main.{language}"
        path.write_text(program.replace("SOLVER", source(code["translations"][language])))
        assert check(path).passed


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without telling it")
@pytest.mark.parametrize(
    "command", ["export 10 a.gif", "export 10 a.mp4", "export 10 a.pdf", "slides a.html"]
)
def test_sigterm_leaves_no_file_behind(tmp_path, command):
    if "mp4" in command and not shutil.which("ffmpeg"):
        pytest.skip("ffmpeg is not on PATH")
    with subprocess.Popen([sys.executable, "-m", "hanoi_lab", *command.split()], cwd=tmp_path) as process:
        wait_for(lambda: list(tmp_path.iterdir()))
        process.terminate()
        assert process.wait(60)
    assert not list(tmp_path.iterdir())
