"""Guessing which functions solve the puzzle, in a file that calls none of them."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, wraps
from types import FunctionType
from typing import Any, NamedTuple

from ...tracing import calls_itself, innermost, names_used, nested, watch
from ..calling import signature_of
from ..functions import check_function
from ..names import PUZZLE_WORDS, jobs
from ..report import Report
from ..texts import Task
from ..verdicts import Verdict

PUZZLE_NAME = re.compile(r"hano|tower|toh|[汉漢][诺諾]|河[内內]", re.IGNORECASE)
SOLVER_NAME = re.compile(rf"{PUZZLE_NAME.pattern}|solve|solution", re.IGNORECASE)
OTHER_JOB = re.compile(
    r"count|num|total|min|print|draw|show|display|test|check|init|valid|setup|create|make", re.IGNORECASE
)
FOR_SHOW = re.compile(r"plot|anim|visual|play|game", re.IGNORECASE)
DEFINITION = re.compile(r"\bdef[ \t]+(\w+)(?=(.*)((?:\n(?:[ \t].*)?)*))")
MOST_CANDIDATES = 10


def named_as_solver(name: str) -> bool:
    return bool(SOLVER_NAME.search(name) and not OTHER_JOB.search(name))


def drafts_in(source: str) -> set[str]:
    """The functions that are plainly meant as solvers, told from text that may not even parse."""
    return {
        name
        for name, parameters, body in DEFINITION.findall(source)
        if (PUZZLE_NAME.search(name) and named_as_solver(name) and not FOR_SHOW.search(name))
        or (parameters.count(",") > 2 and f"{name}(" in body and PUZZLE_WORDS.search(body))
    }


class Candidate(NamedTuple):
    name: str
    function: Callable[..., Any]
    written: FunctionType

    @property
    def uses(self) -> set[str]:
        return {name for code in nested(self.written.__code__) for name in code.co_names} - {self.name}

    @property
    def takes_a_count(self) -> bool:
        return "count" in jobs([each.name for each in signature_of(self.function)]).values()

    @property
    def looks_like_solver(self) -> bool:
        """It is recursive and takes pegs, or is named as a solver."""
        recursive = any(
            calls_itself(code) and code.co_argcount >= 3 for code in nested(self.written.__code__)
        )
        return recursive or named_as_solver(self.name)


def candidates(namespace: dict[str, Any]) -> list[Candidate]:
    """The likeliest first; of equals, the one written last."""
    found = [
        Candidate(name, function, written)
        for name, function, original in _callables(namespace)
        if (written := innermost(original))
        and written.__code__.co_filename.startswith("<homework")
        and signature_of(function)
    ]
    found.reverse()
    return sorted(found, key=lambda each: (not each.looks_like_solver, not SOLVER_NAME.search(each.name)))


def _callables(namespace: dict[str, Any]) -> Iterator[tuple[str, Callable[..., Any], object]]:
    """Each name, the way to call it, and the function as it was written."""
    for name, value in list(namespace.items()):
        if isinstance(value, type) and value.__module__ == "__main__":
            yield from _methods(value)
        elif callable(value) and not isinstance(value, type):
            yield name, value, value


def _methods(kind: type) -> Iterator[tuple[str, Callable[..., Any], object]]:
    """A class is made with no arguments if it can be, and otherwise with the number of disks."""
    instance = watch(kind).value
    setup = innermost(vars(kind).get("__init__"))
    # Making one may be all that it takes, unless its `__init__` only stores what it is given.
    if instance is None and setup and names_used(setup.__code__, "CALL"):
        yield kind.__name__, wraps(kind, updated=())(lambda *given: kind(*given)), setup
    for name in vars(kind):
        method = getattr(kind, name)
        if name.startswith("__") or not callable(method):
            continue
        if instance is not None and signature_of(getattr(instance, name)):
            yield name, getattr(instance, name), method
        elif len(signature_of(method)) == 1:
            yield name, _sized(kind, name), method
        elif len(signature_of(method)) == 5:
            yield name, _sized(kind, name, with_pegs=True), method


def _sized(kind: type, name: str, with_pegs: bool = False) -> Callable[[int], Any]:
    def solver(n: int) -> Any:
        return getattr(kind(n), name)(*((n, "A", "B", "C") if with_pegs else ()))

    solver.__name__ = name
    return solver


def conclusive(report: Report) -> bool:
    """Does it say something about a solver, and not just about our way of calling it?"""
    if report.cause in ("not-a-solver", "counts-instead-of-moves"):
        return False
    unsure = report.verdict in (Verdict.UNREADABLE, Verdict.NO_MOVES, Verdict.RAISES)
    return not unsure or (report.disks or 0) > 1 or report.lesson is not None


def likeliest(found: Sequence[Candidate], task: Task) -> tuple[str, Report] | None:
    """Every solver has to be right. A part of a solver that passes is not held to be one itself."""
    judged = cache(lambda each: check_function(each.function, task.target, task.rules))
    found = found[:MOST_CANDIDATES]
    solvers = [each for each in found if each.looks_like_solver]
    wrappers = [each for each in found if each not in solvers and each.uses & {one.name for one in solvers}]
    passing = [each for each in [*solvers, *wrappers] if judged(each)] or [
        each for each in found if judged(each)
    ]
    parts = {name for each in passing for name in each.uses}
    # A helper that is handed a count in place of a peg goes wrong at once, through no fault of its own.
    begun = (
        [each for each in found if each.takes_a_count and (judged(each).disks or 0) > 1]
        if wrappers or not passing
        else []
    )
    solvers = [
        each
        for each in solvers
        if each in begun or calls_itself(each.written.__code__) or named_as_solver(each.name)
    ]
    for each in [*solvers, *(each for each in wrappers if each in begun or judged(each).run)]:
        report = judged(each)
        unwritten = passing and report.verdict == Verdict.NOT_STARTED
        if not report and conclusive(report) and each.name not in parts and not unwritten:
            return each.name, report
    return next(
        (
            (each.name, judged(each))
            for each in passing or solvers or begun
            if each in (*passing, *solvers) or judged(each).run
        ),
        None,
    )
