import builtins
import sys
import threading
import time

import pytest

from hanoi_lab import check
from tests.reference import cell

SOLVES = """
def solve(n, a, b, c):
    if n:
        solve(n - 1, a, c, b)
        print(a, "->", c)
        solve(n - 1, b, a, c)

def hanoi(n, a, b, c):
    solve(n, a, b, c)
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        ("while True: pass", "never_ends"),
        ("while True:\n        n += 1", "never_ends"),
        ("while True: print('x' * 1000)", "never_ends"),
        ("while True:\n        try:\n            n += 1\n        except:\n            pass", "never_ends"),
        (
            "while True:\n        try:\n            while True: "
            "pass\n        except BaseException:\n            pass",
            "never_ends",
        ),
        ("try:\n        hanoi(n, a, b, c)\n    except:\n        pass", "never_ends"),
        ("try:\n        hanoi(n, a, b, c)\n    except:\n        hanoi(n, a, b, c)", "never_ends"),
        ("try:\n        hanoi(n, a, b, c)\n    finally:\n        hanoi(n, a, b, c)", "never_ends"),
        ("try:\n        hanoi(n, a, b, c)\n    except:\n        while True: n += 1", "never_ends"),
        ("hanoi(n, a, b, c)", "never_ends"),
        ("import time\n    while True: time.sleep(1)", "never_ends"),
        ("import itertools\n    return itertools.cycle(['AB', 'BA'])", "never_ends"),
        ("input('Again? ')", "raises"),
        ("import sys\n    sys.stdin.readline()", "raises"),
        ("try:\n        input()\n    except:\n        pass", "raises"),
        ("exit()", "raises"),
        ("import sys\n    sys.exit(0)", "raises"),
        ("import os\n    os._exit(0)", "raises"),
    ],
)
def test_code_that_is_cut_off_never_passes_and_leaves_no_trace(ending, verdict, capsys):
    hanoi = cell(f"{SOLVES}    {ending}")["hanoi"]
    before = (sys.gettrace(), sys.stdout, sys.stdin, builtins.input, time.sleep)
    report = check(hanoi)
    assert (report.verdict, report.disks) == (verdict, 1)
    assert (sys.gettrace(), sys.stdout, sys.stdin, builtins.input, time.sleep) == before
    assert capsys.readouterr() == ("", "")
    assert len(report.message) < 1000


def test_the_previous_tracer_is_restored():
    def tracer(*_):
        return None

    previous = sys.gettrace()
    sys.settrace(tracer)
    try:
        check(cell(f"{SOLVES}    hanoi(n, a, b, c)")["hanoi"])
        assert sys.gettrace() is tracer
    finally:
        sys.settrace(previous)


def test_an_exception_points_at_the_learners_line():
    message = check(cell(f"{SOLVES}    import json\n    json.loads('oops')")["hanoi"]).message
    assert "line 10 (`json.loads('oops')`) with JSONDecodeError" in message
    assert "hanoi_lab" not in message and "Traceback" not in message


def test_state_is_neither_carried_between_runs_nor_left_changed():
    names = cell("""
        steps, log, seen = 5, ["old"], {"kept": [1]}
        class Tally:
            calls = 0
        def hanoi(n, a, b, c, moves=[]):
            global steps, fresh
            if n:
                hanoi(n - 1, a, c, b)
                steps += 1
                Tally.calls += 1
                hanoi.runs = fresh = n
                log.append((a, c))
                moves.append((a, c))
                seen["kept"].append(n)
                hanoi(n - 1, b, a, c)""")
    assert check(names["hanoi"])
    assert (names["steps"], names["log"], names["seen"], names["Tally"].calls) == (
        5,
        ["old"],
        {"kept": [1]},
        0,
    )
    assert names["hanoi"].__defaults__ == ([],)
    assert "fresh" not in names and not vars(names["hanoi"])


def test_a_leftover_gap_does_not_hide_finished_work():
    assert check(cell(f"{SOLVES}    ...")["hanoi"])


@pytest.mark.parametrize("body", ["...", "pass", '"""Docs."""', "raise NotImplementedError", "print(..., n)"])
def test_stubs_are_not_started(body):
    assert check(cell(f"def hanoi(n, source, spare, target):\n    {body}")["hanoi"]).verdict == "not_started"


def test_a_stopped_run_puts_its_things_away_and_leaves_no_error_behind():
    lock = threading.Lock()

    def hanoi(n, a, b, c):
        with lock:
            while True:
                n += 1

    assert check(hanoi).verdict == "never_ends" and not lock.locked()
    assert check("def f(n):\n    print('A -> C')\nwith open('log', 'w'):\n    f(int(input()))") is not None
    assert sys.exception() is None
