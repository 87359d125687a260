"""The judges ask for what the lesson asks, and say only what they saw. The answers are model-written."""

import json
from importlib import import_module

import pytest

from hanoi_lab.exercises import lesson07, lesson10
from tests.course.course import PATHS, answered, exercise, lesson
from tests.reference import ROOT, cell

CELLS = json.loads((ROOT / "tests" / "cases" / "answers.json").read_text(encoding="utf-8"))
MOVE, DISK, STEP = (
    'print(source, "->", target)',
    "pegs[peg][level], end",
    '"step", step, source, "->", target',
)
MEMO = """
def remember(f):
    known = {}
    return lambda n: known[n] if n in known else known.setdefault(n, f(n))
@remember
def stairs(n):
    return n if n < 3 else stairs(n - 1) + stairs(n - 2)
stairs(40)
"""
SEARCH = """
def distance(code, peg):
    seen, moves = {code}, 0
    while peg * len(code) not in seen:
        seen, moves = seen.union(*map(neighbours, seen)), moves + 1
    return moves
"""
# The exercise, and pairs of what to replace in its solution (or None, for all of it) and what to put there.
RIGHT = [
    ("00.fits", "return disk < below", "import numpy\n    return numpy.less(disk, below)"),
    ("04.move_two", "target):", 'target):\n    print(f"Moving 2 disks from {source} to {target}")'),
    ("04.hanoi", MOVE, r'print(f"\033[1mdisk {n}: {source} => {target}\033[0m")'),
    ("04.move_three", "target):", 'target):\n    print(f"=== {source} -> {target} ===")'),
    ("04.hanoi", "target):", "target):\n    ..."),
    ("06.patient_4", "steps = 0", "steps = 7"),
    ("07.draw", DISK, '"[", pegs[peg][level], "]", end'),
    ("07.draw", "    for level", '    print("Height", height)\n    for level'),
    ("07.show", STEP, 'f"{step} of {2**n - 1}: disk {top(pegs[target])} from {source} to {target}"'),
    ("07.show", "    step = 0", '    print(f"Moving {n} disks from A to C")\n    step = 0'),
    ("10.with_circle", "move_between(pegs, here, ahead)", 'print(here, "->", ahead)'),
    ("12.distance", None, SEARCH),
    ("13.chinese_rings", '"ring", n', 'f"Ring {n} of 9"'),
    ("13.stairs", None, MEMO),
]
# Words from the reply, and words that it must not hold, and then the same.
WRONG = [
    ("square brackets", None, "02.clear_the_way", "[", "(", "]", ")"),
    (
        "not a second time",
        None,
        "03.spare_for",
        None,
        "def spare_for(a, b, pegs=list('ABC')):\n    pegs.remove(a)\n    pegs.remove(b)\n    return pegs[0]",
    ),
    ("a letter where a role belongs", None, "04.move_two", MOVE, 'print("A -> C")'),
    ("inside quotes", "works", "04.hanoi", MOVE, 'print("{source} -> {target}")'),
    ("line 4 is not reached", "Print each move", "04.hanoi", "n > 0", "n < 0"),
    (
        "Up to 3 disks work",
        "single move",
        "04.hanoi",
        "hanoi(n - 1, spare, source, target)",
        "two = [(spare, source), (spare, target), (source, target)]\n"
        "        for a, b in [[], [(spare, target)], two][min(n - 1, 2)]:\n"
        "            print(a, '->', b)",
    ),
    ("Its length is 18, and should be 24", None, "13.orderings", "return found", "return found[:18]"),
    ("move 2 is said to be disk 1", None, "05.hanoi_one", "print(", 'print("disk 1", '),
    ("zero disks", None, "05.hanoi_one", "    hanoi_one(n - 1", "    hanoi(n - 1"),
    ("`step 2 A -> C`", None, "06.patient_4", "steps = 0", "steps = 1"),
    ("`= 2 = . .`", None, "07.draw", DISK, '"=", pegs[peg][level], "=", end', '"|"', '"."'),
    ("should come once", None, "07.draw", 'print("A B C")', '    print("A B C")'),
    ("should come once", None, "07.draw", "A B C", "C B A"),
    ("one flat list", "prints", "07.moves", "[(source, target)]", "[source, target]"),
    ("should give `10`", "`return`", "07.disk_count", "<= 10", "< 10"),
    ("not a decimal", None, "07.disk_count", "return int", "return float"),
    ("3 boards", None, "07.show", "    draw(pegs)\n    for", "    for"),
    (
        "before each move",
        None,
        "07.show",
        "if stepwise",
        "if False",
        f"print({STEP})",
        f"print({STEP})\n        stepwise and ask('')",
    ),
    ("calls `draw`", "board for", "07.show", "def show", "def draw(pegs):\n    pegs['A'].clear()\ndef show"),
    ("one step at a time", None, "08.formula", "2**n - 1", "sum(2**disk for disk in range(n))"),
    ("should give about", "seconds", "08.years", "2**n - 1", "2 ** (n - 1)"),
    ("should give about", "seconds", "08.years", "(60 * 60 * 24 * 365)", "60 / 60 / 24 * 365"),
    ("Return a list", None, "09.in_order", "return in_order", "yield from in_order"),
    ("not exact", "smaller call", "09.disk_at", "2 ** (n - 1)", "2**n / 2"),
    ("`middle` comes to be `0.5`", None, "09.disk_at", "2 ** (n - 1)", "(2**n - 1) / 2"),
    ("not exact", None, "10.disk_for", "//", "/"),
    ("whole number", None, "10.disk_for", "disk = 1", "disk = 1.0"),
    ("Move 2", "pile", "10.with_circle", "move_between(pegs, ahead, behind)", 'print(ahead, "->", behind)'),
    (
        "second time",
        None,
        "10.with_counter",
        '    where = ["A"] * (n + 1)\n',
        "",
        "(n):",
        '(n, where=["A"] * 20):',
    ),
    ("`far(1)` gives `1`", "ends on", "11.through_c_counts", "+ 2", "+ 1"),
    ("`two_stops(1)`", "one_stop", "11.cyclic_counts", "+ 2", "+ 1"),
]


def changed(name, *changes):
    work = exercise(f"lesson{name}").answer
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old is None or old in work
        work = new if old is None else work.replace(old, new)
    return answered(f"lesson{name}", work)


@pytest.mark.parametrize("case", CELLS, ids=lambda case: case["id"])
def test_whole_cells(case):
    work, _, checking = case["cell"].rpartition("\n")
    names = {"__name__": "__main__", "lesson": import_module(f"hanoi_lab.exercises.{case['lesson']}")}
    feedback = eval(checking, cell(work, names))
    assert feedback.passed == case["passes"], feedback
    assert "never_says" not in case or case["never_says"] not in feedback.message


@pytest.mark.slow
@pytest.mark.parametrize("case", RIGHT, ids=lambda case: case[0])
def test_what_was_not_asked_is_not_judged(case):
    feedback = changed(*case)
    assert feedback.passed, feedback


@pytest.mark.parametrize("case", WRONG, ids=lambda case: case[2])
def test_a_reply_is_true_of_the_work(case):
    says, never, *work = case
    feedback = changed(*work)
    assert feedback.status == "not_yet" and says in feedback.message, feedback
    assert never is None or never not in feedback.message


def test_a_method_is_not_taken_for_the_unwritten_function_of_that_name():
    feedback = changed("07.top", "def top", "def pop(stack): ...\ndef top", "stack[-1]", "stack.pop()")
    assert "leaves the list" in feedback.message


def test_rehearse_owns_up_to_its_own_answers():
    code = [each.source for each in lesson(PATHS[7], solved=True).cells if each.cell_type == "code"]
    main = cell("\n".join(each.partition("\nlesson.")[0] for each in code if each.startswith("def ")))["main"]
    assert "step 3 B -> C" in lesson07.rehearse(main, 2, "y").listing
    reply = lesson07.rehearse(main, "two").message
    assert "answers ran out" in reply and "Error" not in reply


def test_compare_lets_a_solver_keep_a_harmless_gap():
    solver = cell(exercise("lesson10.with_stack").answer + "\n    ...")["with_stack"]
    assert lesson10.compare(solver)
