"""Judging a learner's function by what it does."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from types import CodeType
from typing import Any, TypeAlias

from ...checking import Watched, is_stub, watch
from ...checking.messages import GAP
from ...checking.running import Record, first_gap
from ...checking.running.guard import Limits
from ...checking.running.watching import brief
from ...solvers import solve, solve_between
from . import messages
from .feedback import NotStarted, NotYet

Function: TypeAlias = Callable[..., Any]

PATIENT = Limits(lines=600_000, seconds=5)  # lines decide, so that a slow machine gives the same verdict


def written(function: Function, *arguments: object) -> str:
    """A call as the learner would type it."""
    return f"{getattr(function, '__name__', 'function')}({', '.join(map(brief, arguments))})"


def started(function: object) -> Function:
    """Return the function, once it and the functions that it uses have been written."""
    if not callable(function):
        raise NotYet(messages.NOT_A_FUNCTION.format(value=brief(function)))
    if is_stub(function):
        raise NotStarted
    if line := first_gap(function):
        raise NotStarted(GAP.format(line=line))
    for name, helper in _used_by(function):
        if helper is solve or helper is solve_between:
            raise NotYet(messages.BORROWED.format(name=name))
        if getattr(helper, "__module__", None) == function.__module__ and (
            is_stub(helper) or first_gap(helper)
        ):
            raise NotYet(messages.UNFINISHED_HELPER.format(name=name))
    return function


def _used_by(function: Function) -> Iterator[tuple[str, Function]]:
    scope = getattr(function, "__globals__", {})
    waiting = [getattr(function, "__code__", None)]
    while waiting:
        if isinstance(code := waiting.pop(), CodeType):
            waiting += code.co_consts
            yield from ((name, scope[name]) for name in code.co_names if callable(scope.get(name)))


def watched(function: Function, *arguments: object) -> Watched:
    """Call the function under guard. If it raises or runs away, that is the feedback."""
    call = written(function, *arguments)
    outcome = watch(function, arguments, limits=PATIENT)
    if problem := outcome.cut_off or outcome.error:
        where = (
            outcome.stopped[1].record.code if outcome.stopped else outcome.raised_at and outcome.raised_at[0]
        )
        if outcome.stopped and outcome.stopped[0] == "steps" and outcome.recursed:
            problem = messages.TOO_MANY_CALLS.format(name=outcome.stopped[1].record.code.co_name)
        elif where and where.co_name != getattr(function, "__name__", ""):
            problem += f" {messages.IN_HELPER.format(name=where.co_name)}"
        raise NotYet(messages.FAILED.format(call=call, problem=problem))
    return outcome


def returned(function: Function, *arguments: object) -> Watched:
    """As `watched`, for a function that has to return something."""
    outcome = watched(function, *arguments)
    if outcome.value is None:
        reply = messages.PRINTS_INSTEAD if outcome.printed.strip() else messages.RETURNS_NOTHING
        raise NotYet(reply.format(call=written(function, *arguments)))
    return outcome


def expect(
    function: object,
    cases: Iterable[Any],
    right: Function,
    slips: Mapping[str, Function] | None = None,
    *,
    tidy: Function = lambda value: value,
) -> Watched:
    """Compare the function with `right` on each case: an argument, or a tuple of them.

    `slips` maps a reply to a function that makes a common mistake. The reply is given if the learner's
    answers so far are all that function's. `tidy` removes differences that do not matter.
    Returns the last call, so that a judge can look at its trace.
    """
    function = started(function)
    suspects = dict(slips or {})
    for case in cases:
        arguments = case if isinstance(case, tuple) else (case,)
        answer = right(*deepcopy(arguments))
        outcome = (watched if answer is None else returned)(function, *deepcopy(arguments))
        value = tidy(outcome.value)
        suspects = {
            reply: slip for reply, slip in suspects.items() if _same(value, tidy(slip(*deepcopy(arguments))))
        }
        if not _same(value, tidy(answer)):
            call = written(function, *arguments)
            fact = messages.WRONG_VALUE.format(call=call, value=brief(outcome.value), right=brief(answer))
            raise NotYet(" ".join([fact, *list(suspects)[:1]]))
    return outcome


def _same(value: object, answer: object) -> bool:
    # The second test keeps out arrays and other things whose == is not a plain yes or no.
    return (value == answer) is True


def in_any_order(value: object) -> object:
    return sorted(value, key=str) if isinstance(value, list | tuple | set) else value


def calls_to(outcome: Watched, name: str) -> list[Record]:
    return [record for record in outcome.records() if record.code.co_name == name]


def require_recursion(recursed: bool) -> None:
    if not recursed:
        raise NotYet(messages.MUST_RECURSE)


def forbid_recursion(recursed: bool) -> None:
    if recursed:
        raise NotYet(messages.MUST_NOT_RECURSE)
