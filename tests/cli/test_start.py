import json
import re
import socket
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlparse
from urllib.request import urlopen

import nbformat
import pytest
from click.testing import CliRunner

from hanoi_lab.cli import main
from hanoi_lab.exercises.progress import Progress
from tests.browser.lab import serving, wait_for
from tests.course.course import PATHS, exercise


def hanoi_lab(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_copies_have_no_outputs_and_nothing_is_overwritten(tmp_path):
    folder = tmp_path / "我的 课程"
    assert "Copied 14 lessons" in hanoi_lab("lessons", folder).output
    assert sorted(each.name for each in folder.iterdir()) == [each.name for each in PATHS]
    assert not any(cell.get("outputs") for each in folder.iterdir() for cell in nbformat.read(each, 4).cells)
    edited, new = folder / PATHS[1].name, folder / PATHS[-1].name
    edited.write_text("my work")
    new.unlink()
    again = hanoi_lab("lessons", folder).output
    assert "Copied 1 lesson " in again and "For a fresh copy" in again
    assert edited.read_text() == "my work" and new.exists()


def test_commands_that_copy_to_one_folder_at_once_all_succeed(tmp_path):
    command = [sys.executable, "-m", "hanoi_lab", "lessons", tmp_path, "--solved"]
    running = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    said = "".join(each.communicate()[0] for each in running)
    assert [each.returncode for each in running] == [0, 0, 0] and "unsolved" not in said
    assert len([nbformat.read(each, 4) for each in tmp_path.iterdir()]) == 15  # with the lecture


def test_a_lesson_that_appears_at_the_last_moment_is_kept(tmp_path, monkeypatch):
    (tmp_path / PATHS[0].name).write_text("from the other command")
    monkeypatch.setattr(Path, "exists", lambda _: False)
    assert "Copied 13 lessons" in hanoi_lab("lessons", tmp_path).output
    assert (tmp_path / PATHS[0].name).read_text() == "from the other command"


def test_progress_says_what_is_done_and_what_is_next(tmp_path):
    assert "no lessons in" in hanoi_lab("progress", tmp_path).output
    hanoi_lab("lessons", tmp_path)
    assert hanoi_lab("progress", tmp_path).output.endswith("Next: 00 Start here.\n")
    assert len(list(tmp_path.iterdir())) == 14
    for name in ("to_b", "c_to_a"):
        Progress(tmp_path, "lesson01").keep("results", name, "passed")
    said = hanoi_lab("progress", tmp_path).output
    assert re.search("01 Two disks +✓ done", said) and said.endswith("Next: 02 The pile.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for a browser is a shell script")
def test_the_browser_is_given_the_address_of_the_last_lesson_and_no_file(tmp_path, monkeypatch):
    browser, record = tmp_path / "browser", tmp_path / "opened"
    record.touch()
    browser.write_text(f'#!/bin/sh\necho "$1" > "{record}"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    Progress(tmp_path, "lesson03").save()
    with serving(tmp_path, tmp_path, browser=True) as (address, _):
        opened = wait_for(record.read_text)
    assert opened.startswith("http://127.0.0.1") and PATHS[3].name in opened and PATHS[3].name in address


def test_the_solved_edition(tmp_path):
    hanoi_lab("lessons", tmp_path, "--solved")
    sources = [cell.source for cell in nbformat.read(tmp_path / PATHS[4].name, 4).cells]
    assert any(source.startswith(exercise("lesson04.hanoi").answer) for source in sources)
    assert "solutions filled in" in hanoi_lab("lessons", tmp_path).output


def test_the_class_check_knows_the_lessons(tmp_path):
    hanoi_lab("lessons", tmp_path / "new")
    hanoi_lab("lessons", tmp_path / "done", "--solved")
    assert "not_started" in hanoi_lab("check", tmp_path / "new" / PATHS[4].name).stdout
    assert (
        hanoi_lab("check", *(tmp_path / "done" / PATHS[each].name for each in (4, 5, 6, 7, 10))).exit_code
        == 0
    )


def test_a_read_only_folder_ends_cleanly(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "touch", refuse)  # root can write anywhere
    done = hanoi_lab("start", tmp_path)
    assert done.exit_code == 1 and "Name a folder where you can save" in done.output


def test_help_and_version():
    assert all(
        name in hanoi_lab("--help").output
        for name in ("start", "lessons", "progress", "show", "export", "check")
    )
    assert hanoi_lab("--version").output.startswith("hanoi-lab 0.")


def test_start_on_a_busy_port_needs_its_token_and_stops_on_ctrl_c(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with serving(tmp_path / "我的 课程", tmp_path, "--port", str(port)) as (address, server):
            url = urlparse(address)
            assert (url.hostname, url.path) == (
                "127.0.0.1",
                "/lab/tree/00_start_here.ipynb",
            ) and url.port != port
            with pytest.raises(HTTPError, match="403"):
                urlopen(f"http://{url.netloc}/api/contents")
            with urlopen(f"http://{url.netloc}/api/kernelspecs?{url.query}") as reply:
                kernels = json.load(reply)["kernelspecs"]
            assert [each["spec"]["argv"][0] for each in kernels.values()] == [sys.executable]
    assert server.returncode == 0 or sys.platform == "win32"
