"""A saved lesson gets the marks that its learner saw."""

import io
import json
import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from hanoi_lab import check, explore
from hanoi_lab.exercises import copies_in, mark
from tests.classwork.handing_in import RIGHT, WRONG, code_of, lesson_04, with_answer, write
from tests.course import test_exercises, test_judges
from tests.course.course import EXERCISES, PATHS, answered, exercise, lesson
from tests.reference import notebook


@pytest.fixture
def marks(tmp_path):
    def of(text, name="renamed.ipynb", only=None):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return {
            column: mark(copy, each)
            for copy in copies_in(tmp_path / name)
            for each in copy.exercises
            if (column := copy.lesson.column(each)) == (only or column)
        }

    return of


def statuses(marks):
    return {name: each.status for name, each in marks.items()}


def all_of(number, status):
    return {name: status for name, (path, _) in EXERCISES.items() if path == PATHS[number]}


def changed(name, *changes):
    work = exercise(f"lesson{name}").answer
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        work = new if old is None else work.replace(old, new)
    return f"lesson{name}", work


ANSWERS = [
    *(changed(name, old, new) for name, cases in test_exercises.WRONG.items() for old, new, _ in cases),
    *(changed(name, None, work) for name, work in test_exercises.OTHER_RIGHT_ANSWERS.items()),
    *(changed(*case) for case in test_judges.RIGHT),
    *(changed(*case[2:]) for case in test_judges.WRONG),
]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "work"), ANSWERS, ids=[name for name, _ in ANSWERS])
def test_every_answer_in_the_tests_gets_the_notebooks_mark(marks, name, work):
    saved, seen = marks(with_answer(name, work), only=name)[name], answered(name, work)
    assert (saved.status, saved.cause) == (seen.status, seen.cause)


@pytest.mark.parametrize("case", test_judges.CELLS, ids=lambda case: case["id"])
def test_whole_cells(marks, case):
    found = marks(notebook(f"from hanoi_lab.exercises import {case['lesson']} as lesson", case["cell"]))
    name = case["cell"].rpartition("\n")[2].split(".")[1]
    assert found[f"{case['lesson']}.{name}"].passed == case["passes"]


def test_each_exercise_knows_the_names_that_its_check_is_given():
    for name, (path, index) in EXERCISES.items():
        assert lesson(path).cells[index].source.endswith(f".check({', '.join(exercise(name).asks_for)})")


def without_checks(cells):
    return [cell.rpartition("\n")[0] if ".check(" in cell else cell for cell in cells]


REARRANGED = {
    "stripped": lambda cells: cells,
    "no checks": without_checks,
    "no import": lambda cells: cells[1:],
    "backwards": lambda cells: cells[::-1],
    "backwards, with no checks": lambda cells: without_checks(cells)[::-1],
    "split": lambda cells: [part for cell in cells for part in cell.split("\n\n\n")],
    "scratch": lambda cells: [
        each for cell in cells for each in (cell, "while True: pass", "oops(", "!pip install x\ninput()")
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize("how", REARRANGED)
@pytest.mark.parametrize("number", [2, 4, 6, 7, 9, 13])
def test_cells_may_be_rearranged(marks, number, how):
    for solved, status in ((True, "passed"), (False, "not_started")):
        assert statuses(marks(notebook(*REARRANGED[how](code_of(number, solved))))) == all_of(number, status)


@pytest.mark.slow
@pytest.mark.parametrize("name", EXERCISES)
def test_an_emptied_or_deleted_cell_is_not_started_among_solved_ones(marks, name):
    path, index = EXERCISES[name]
    others = [cell.source for cell in lesson(path, True).cells if cell.cell_type == "code"]
    others.remove(lesson(path, True).cells[index].source)
    for text in (with_answer(name, ""), notebook(*others)):
        assert marks(text, only=name)[name].status == "not_started"


def test_a_lesson_exported_as_a_script_and_two_pasted_together(marks):
    assert statuses(marks("\n".join(["1 / 0", *code_of(3)]), "work.py")) == all_of(3, "passed")
    both = marks(notebook(*code_of(2), *code_of(3, solved=False)))
    assert statuses(both) == all_of(2, "passed") | all_of(3, "not_started")


def test_homework_is_no_lesson(marks):
    assert not marks(notebook(RIGHT, "def push(a, b): pass\ndef pop(a): pass\ndef top(a): pass"))


def test_stored_outputs_count_for_nothing(marks):
    copy = json.loads(with_answer("lesson00.fits", "def fits(disk, below): return True"))
    for cell in copy["cells"]:
        cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "Right."}]
    assert statuses(marks(json.dumps(copy))) == {"lesson00.fits": "not_yet"}


CHECK, STUB = "\nlesson.hanoi.check(hanoi)", "def hanoi(n, source, spare, target):\n    ..."
CELLS = {
    "emptied": ("not_started", ""),
    "only the check": ("not_started", CHECK),
    "mended further down": ("passed", WRONG + CHECK, RIGHT),
    "spoilt after its check": ("passed", RIGHT + CHECK, WRONG),
    "spoilt and checked again": ("not_yet", RIGHT + CHECK, WRONG + CHECK),
    "the stub is left below": ("passed", RIGHT + CHECK, STUB + CHECK),
    "the name is used again": ("passed", RIGHT, "hanoi = 3"),
    "untouched, and the name is used again": ("not_started", STUB + CHECK, "hanoi = 3"),
    "under another name": ("passed", (RIGHT + "lesson.hanoi.check(mine)").replace("hanoi(", "mine(")),
    "a check that asks for the old name": ("not_yet", RIGHT.replace("hanoi", "mine") + CHECK),
    "a broken draft above": ("passed", "def hanoi(n", RIGHT + CHECK),
    "a syntax error": ("not_yet", RIGHT.replace("0:", "0") + CHECK),
    "a syntax error, and no check": ("not_yet", RIGHT.replace("0:", "0")),
    "quotes that Jupyter refuses": ("not_yet", RIGHT.replace('"->"', "“->”") + CHECK),
    "an error before the check": ("not_yet", RIGHT + "1 / 0" + CHECK),
    "an error after it": ("passed", RIGHT + CHECK + "\n1 / 0"),
    "tried at the keyboard first": ("passed", RIGHT + "n = int(input())\nhanoi(n, *'ABC')" + CHECK),
    "typed in": ("not_yet", "sign = input()\n" + RIGHT.replace('"->"', "sign") + CHECK),
    "timed": ("passed", "%%time\n" + RIGHT + CHECK),
    "a table that another cell fills": (
        "passed",
        "signs = []\ndef fill():\n    signs.append('->')",
        "fill()",
        RIGHT.replace('"->"', "signs[0]") + CHECK,
    ),
}


@pytest.mark.parametrize("case", CELLS)
def test_which_work_counts(marks, monkeypatch, case):
    status, *cells = CELLS[case]
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    assert marks(notebook(code_of(4)[0], *cells))["lesson04.hanoi"].status == status


COUNT = "def count(n):\n    return 2 * count(n - 1) + 1 if n else 0\n"
# The exercise, whether the work is the learner's own, and the cells. The check follows the last.
BORROWING = [
    ("08.formula", False, "def formula(n):\n    return solve(n).length"),
    ("08.formula", False, "import hanoi_lab as h", "def formula(n):\n    return h.solve(n).length"),
    ("08.formula", False, "def formula(n):\n    from hanoi_lab import solve as s\n    return s(n).length"),
    ("08.formula", False, "def formula(n, s=solve):\n    return s(n).length"),
    ("08.formula", False, "table = [solve(n).length for n in range(99)]", "formula = table.__getitem__"),
    ("08.formula", False, "exec(lesson.formula.solution().listing)"),
    ("04.hanoi", False, "from hanoi_lab.solvers import recursive as hanoi"),
    ("01.to_b", False, "from hanoi_lab import solve", "to_b = solve(2, target='B')"),
    ("01.to_b", False, "from hanoi_lab import *", "to_b = [m.source + m.target for m in solve(2, 'A', 'B')]"),
    ("09.in_order", False, "def in_order(tree):\n    return lesson.flatten(tree, 'left move right')"),
    ("08.count", True, COUNT + "assert count(5) == solve(5).length"),
    ("08.count", True, "def count(n):\n    return solve(n).length", COUNT),
    ("08.count", True, COUNT.replace("count", "solve") + "count = solve"),
    ("08.count", True, COUNT + "for n in range(4):\n    print(count(n), solve(n).length)"),
    ("08.formula", True, "class M:\n    def solve(n): return 2**n - 1\ndef formula(n): return M.solve(n)"),
    ("08.formula", True, "def formula(n):\n    return 2**n - len(CLASSIC.pegs) + 2"),
]


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    config = Config(HistoryManager={"enabled": False}, InteractiveShell={"ast_node_interactivity": "none"})
    yield InteractiveShell.instance(config=config)
    InteractiveShell.clear_instance()


@pytest.mark.parametrize("case", BORROWING, ids=lambda case: case[0])
def test_our_solver_or_solution_is_no_answer_in_the_notebook_or_here(marks, shell, case):
    name, own, *cells = case
    number, short = name.split(".")
    cells = [code_of(int(number))[0], *cells[:-1], f"{cells[-1]}\nreply = lesson.{short}.check({short})"]
    for cell in cells:
        shell.run_cell(cell, store_history=True).raise_error()
    for reply in (shell.user_ns["reply"], marks(notebook(*cells))[f"lesson{name}"]):
        assert (reply.passed, reply.cause) == (own, None if own else "borrowed"), reply


def test_check_takes_a_lesson_to_its_own_judges(tmp_path):
    assert check(PATHS[9]).verdict == check(PATHS[6]).verdict == "not_started"
    (path := tmp_path / "mine.ipynb").write_text(lesson_04(WRONG))
    assert (check(path).cause, explore(check(path)).step.value) == ("first-call-roles-not-swapped", 2)
    path.write_text(lesson_04(RIGHT))
    assert check(path).verdict == "incomplete" and "Not started: move_two" in check(path).message
    path.write_text(lesson_04("while True: pass"))
    assert check(path).status == "not_yet"


@pytest.mark.parametrize(
    ("source", "passes"),
    [
        ("def hanoi(n):\n    return solve(n)", False),
        ("for move in solve(3):\n    print(move.source, '->', move.target)", False),
        (RIGHT + "hanoi(3, *'ABC')\nassert solve(3).length == 7", True),
    ],
)
def test_homework_may_compare_itself_with_our_solver_but_not_be_it(tmp_path, source, passes):
    (tmp_path / "mine.py").write_text(f"from hanoi_lab import solve\n{source}\n")
    report = check(tmp_path / "mine.py")
    assert (report.passed, report.cause) == (passes, None if passes else "borrowed")


def test_an_exported_lesson_numbers_its_lines_as_its_cells_did(tmp_path):
    cells = ["from hanoi_lab.exercises import lesson04 as lesson", f"{WRONG}\nlesson.hanoi.check(hanoi)"]
    write(tmp_path, {"04.py": "".join(f"# In[ ]:\n\n\n{cell}\n\n\n" for cell in cells)})
    assert "Line 3 should clear the way" in check(tmp_path / "04.py").message
