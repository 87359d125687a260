import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from hanoi_lab import play
from hanoi_lab.exercises import Map, last_worked_on, progress
from hanoi_lab.exercises.activities import Frames, Rings, Seating
from hanoi_lab.exercises.course import LESSONS
from hanoi_lab.exercises.progress import Progress
from hanoi_lab.views import Entry
from hanoi_lab.views.widgets import frame
from tests.course.course import EXERCISES, PATHS, lesson

VERSION_1 = {
    "version": 1,
    "worked": "2026-03-01T19:30:00.000000+00:00",
    "answers": {"first_move": ["a", "b"]},
    "results": {"to_b": "passed", "c_to_a": "not_yet"},
    "hints": {"c_to_a": 3},
    "compared": {"to_b": 1},
    "arranged": {"c_to_a": [['"CA"', 0], ['"CB"', 0], ['"BA"', 0]]},
    "activities": {"l01-06/1": {"of": "Game 0", "state": ["AB", "AC"]}},
}
GOOD = json.dumps(VERSION_1)


def stored(folder, content):
    path = folder / ".hanoi-progress" / "lesson01.json"
    path.parent.mkdir()
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def finish(folder, *numbers):
    for name in (name for number in numbers for name in EXERCISES if name.startswith(f"lesson{number:02}")):
        module, exercise = name.split(".")
        Progress(folder, module).keep("results", exercise, "passed")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_file_opens_whole_and_a_change_keeps_the_rest(tmp_path, encoding):
    path = stored(tmp_path, json.dumps(VERSION_1 | {"added later": 1}).encode(encoding))
    Progress(tmp_path, "lesson01").keep("hints", "to_b", 1)
    expected = VERSION_1 | {"added later": 1, "hints": {"c_to_a": 3, "to_b": 1}}
    after = json.loads(path.read_bytes())
    assert after.pop("worked") > expected.pop("worked") and after == expected


@pytest.mark.parametrize(
    ("content", "words"),
    [
        *((each, "damaged") for each in ("", GOOD[:40], "[]", "null", "{}", b"\xff\x00\x9c", "[" * 100_000)),
        (json.dumps(VERSION_1 | {"hints": {"to_b": "two"}}), "damaged"),
        (json.dumps(VERSION_1 | {"answers": []}), "damaged"),
        (json.dumps({"version": 2, "answers": "another shape"}), "newer"),
        (GOOD, "read-only"),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_be_used_is_left_alone_and_named_once(tmp_path, content, words):
    path = stored(tmp_path, content)
    path.chmod(0o444 if words == "read-only" else 0o644)
    before, kept = path.read_bytes(), Progress(tmp_path, "lesson01")
    kept.keep("hints", "to_b", 2)
    assert kept.recall("hints")["to_b"] == 2 and path.read_bytes() == before
    assert words in kept.notice() and not kept.notice()
    assert (words in repr(Map(tmp_path))) == (words != "read-only")
    path.chmod(0o644)
    path.unlink()
    kept.keep("hints", "c_to_a", 1)
    assert Progress(tmp_path, "lesson01").recall("hints") == {"to_b": 2, "c_to_a": 1}


def test_a_write_that_fails_half_way_leaves_the_old_file(tmp_path, monkeypatch):
    def disk_full(path, text, **_):
        path.write_bytes(text[:9].encode())
        raise OSError(28, "No space left on device")

    path, kept = stored(tmp_path, GOOD), Progress(tmp_path, "lesson01")
    monkeypatch.setattr(Path, "write_text", disk_full)
    kept.keep("hints", "to_b", 1)
    assert path.read_text() == GOOD and "cannot be written" in kept.notice()
    assert not list(path.parent.glob(".*"))


def test_a_kernel_that_holds_the_lock_does_not_hang_another(tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 0.01)
    path, kept = stored(tmp_path, GOOD), Progress(tmp_path, "lesson01")
    with FileLock(path.with_name("lock")):
        kept.keep("hints", "to_b", 1)
    kept.save()
    assert json.loads(path.read_text())["hints"] == {"c_to_a": 3, "to_b": 1}


@pytest.mark.slow
def test_kernels_that_write_at_once_lose_nothing(tmp_path):
    program = """
import sys, pathlib
from hanoi_lab.exercises.progress import Progress
kept = Progress(pathlib.Path(sys.argv[1]), "lesson01")
for count in range(100):
    kept.keep("hints", f"{sys.argv[2]}{count}", count)
while kept.problem:
    kept.save()
"""
    kernels = [subprocess.Popen([sys.executable, "-c", program, tmp_path, name]) for name in "abc"]
    assert not any(each.wait() for each in kernels)
    assert len(Progress(tmp_path, "lesson01").recall("hints")) == 300


def test_the_map_lists_the_notebooks_by_their_titles():
    assert [each.file for each in LESSONS] == [path.name for path in PATHS]
    assert [f"# {each}" for each in LESSONS] == [
        lesson(path).cells[0].source.split("\n")[0] for path in PATHS
    ]


def test_what_comes_next(tmp_path):
    assert Map(tmp_path).next == last_worked_on(tmp_path) == LESSONS[0]
    finish(tmp_path, 1, 8)
    assert (Map(tmp_path).next, last_worked_on(tmp_path)) == (LESSONS[9], LESSONS[8])
    Progress(tmp_path, "lesson03").keep("results", "rebuild", "passed")
    Progress(tmp_path, "lesson00").save()
    assert "1 of 3 passed ← next" in repr(Map(tmp_path)) and Map(tmp_path).next == LESSONS[3]
    finish(tmp_path, *range(3, 14))
    assert Map(tmp_path).next == LESSONS[2]
    finish(tmp_path, 2, 0)
    assert repr(Map(tmp_path)).count("✓ done") == 14 and Map(tmp_path).next is None


def test_boards_and_activities_come_back_from_a_version_1_file(tmp_path, monkeypatch):
    states = {
        "Game c665f87a": ["AB", "AC"],
        "Seating 3e1615f1": [
            ["choose", [0, "A"], {}],
            ["choose", [1, "C"], {}],
            ["choose", [2, "B"], {}],
            ["check", [], {}],
            ["go_on", [], {}],
        ],
        "Rings 1ad5be0d": [["move", [2], {}], ["no such action", [], {}]],
        "Frames 1ad5be0d": [["push", [1, "A", "C", "B"], {}]],
    }
    entries = {str(at): {"of": of, "state": state} for at, (of, state) in enumerate(states.items())}
    stored(tmp_path, json.dumps(VERSION_1 | {"activities": entries}))
    places = (Entry(Progress(tmp_path, "lesson01"), "activities", name) for name in entries)
    cells = SimpleNamespace(when_run_again=lambda _: None, next_entry=lambda: next(places))
    monkeypatch.setattr(frame, "open_cells", lambda: cells)
    assert play(2).run.end.code == "BC"
    assert (Seating().number, Rings(2).moved, len(Frames(2).stack)) == (1, [2], 2)
