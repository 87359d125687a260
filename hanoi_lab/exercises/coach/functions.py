"""Judging a learner's function by what it does."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any, TypeAlias

from ...language import Phrase
from ...replies import Sentence, joined
from ...tracing import Finding, Limits, Trace, as_typed, brief, cause_of, left_behind, left_over, watch
from . import messages
from .feedback import NotYet
from .pace import Case, warm_up
from .writing import Function, decimal_line, function_in

# For each reply, the function that makes that mistake, or several that make it in different ways.
Slips: TypeAlias = Mapping[Phrase, Function | list[Function]]

# Lines decide, so that a slow machine gives the same verdict.
PATIENT = Limits(lines=600_000, seconds=5, detail=2000)
QUICK = PATIENT._replace(lines=100_000, detail=0)
EXACT = 2**53  # up to here, every whole number has a decimal of its own


def _not_yet(fact: Sentence, finding: Finding | None, function: Function, case: Case) -> NotYet:
    words = joined(fact, finding and finding.words, by="\n")
    return NotYet(words, case=case, call=as_typed(function, *case), cause=finding and finding.cause)


def watched(function: Function, *arguments: object, twice: bool = False) -> Trace:
    """Call the function under guard. If it raises or runs away, that is the feedback."""
    case = warm_up(function, arguments, PATIENT)
    given = deepcopy(case)
    trace = watch(function, case, limits=PATIENT, twice=twice)
    if trace.stopped or trace.raised:
        too_deep = trace.stopped and trace.stopped.why == "depth"
        finding = (_inexact(trace, given) if too_deep else None) or cause_of(trace)
        fact = Sentence(messages.FAILED, call=trace.call, problem=_trouble(trace, function, finding))
        raise _not_yet(fact, finding, function, given)
    if trace.again and (problem := trace.again.trouble()):
        fact = Sentence(messages.FAILED_AGAIN, call=trace.call, problem=problem)
        raise _not_yet(fact, left_behind(trace), function, given)
    return trace


def _trouble(trace: Trace, function: Function, finding: Finding | None) -> Sentence | None:
    where, why = trace.failed_at and trace.failed_at.call.name, trace.stopped and trace.stopped.why
    if why in ("steps", "memory") and trace.recursed and len(trace.calls) > 10 * PATIENT.depth:
        return Sentence(messages.TOO_MANY_CALLS, name=where)
    sizes = (value.measure or 0 for call in trace.calls[:1] for value in call.arguments.values())
    merely_deep = why == "depth" and not finding and max(sizes, default=0) > PATIENT.depth
    problem = trace.trouble(endless=not merely_deep)
    if where and where.isidentifier() and why != "depth" and where != getattr(function, "__name__", ""):
        return joined(problem, Sentence(messages.IN_HELPER, name=where))
    return problem


def _inexact(trace: Trace, numbers: Iterable[object]) -> Finding | None:
    """A line that ran makes decimals, and a number is too large for one, or a fraction has come of it."""
    if not (line := decimal_line(trace)):
        return None
    if any(isinstance(each, int) and each > EXACT for each in numbers):
        return Finding("inexact-decimals", Sentence(messages.INEXACT, line=line))
    for name, value, _ in (each for event in trace.events[:100] for each in event.variables or ()):
        if isinstance(value.plain, float) and not value.plain.is_integer():
            return Finding("inexact-decimals", Sentence(messages.FRACTION, line=line, name=name, value=value))
    return None


def returned(function: Function, *arguments: object) -> Trace:
    """As `watched`, for a function that has to return its answer, and not print it."""
    trace = watched(function, *arguments, twice=True)
    if trace.value is None and trace.printed.strip() and not trace.recursed and cause_of(trace, wrong=True):
        raise _not_yet(Sentence(messages.PRINTS_INSTEAD, call=trace.call), None, function, arguments)
    return trace


def same_again(trace: Trace, gist: Callable[[Trace], object]) -> None:
    """Of a call made `twice`. It may go on counting, say, so long as what is asked for stays the same."""
    if trace.again and gist(trace.again) != gist(trace):
        shared = left_behind(trace)
        words = joined(Sentence(messages.DIFFERS_AGAIN, call=trace.call), shared.words, by="\n")
        raise NotYet(words, call=trace.call, cause=shared.cause)


def expect(
    work: object,
    cases: Iterable[Any],
    right: Function,
    slips: Slips | None = None,
    *,
    tidy: Function = lambda value: value,
    larger: Iterable[Any] = (),
) -> Trace:
    """Compare the function with `right` on each case: an argument, or a tuple of them. Smallest first.

    It has to give what `right` gives, and leave its arguments as `right` does. `tidy` removes differences
    that do not matter. The `larger` cases are tried only for as long as the function answers them quickly.
    Returns the last call, so that a judge can look at its trace.
    """
    function, every = function_in(work), list(map(_case, cases))
    leaves_something = False

    def same(value: object, answer: object) -> bool:
        # The second test keeps out things whose == is not a plain yes or no.
        return (tidy(_plain(value)) == tidy(answer)) is True

    for case in _while_quick(function, every, map(_case, larger)):
        given, due = deepcopy(case), deepcopy(case)
        answer = right(*due)
        trace = watched(function, *given) if answer is None else returned(function, *given)
        if trace.yielded is not None and isinstance(answer, list):
            raise _not_yet(Sentence(messages.LAZY, call=trace.call), None, function, case)
        if not same(trace.value, answer):
            fact = Sentence(
                messages.WRONG_VALUE, call=trace.call, value=brief(trace.value), right=brief(answer)
            )
            finding = _inexact(trace, [*case, answer]) or cause_of(trace, wrong=True)
            slip = None if finding else _slip(function, [case, *every], slips or {}, same)
            raise _not_yet(joined(fact, _lengths(trace.value, answer), slip), finding, function, case)
        if finding := left_over(trace):
            raise _not_yet(Sentence(messages.ONLY_ONCE), finding, function, case)
        for left, kept in zip(given, due, strict=True):
            if left != kept:
                fact = Sentence(messages.CHANGED, call=trace.call, left=brief(left), right=brief(kept))
                raise _not_yet(fact, None, function, case)
        leaves_something = leaves_something or bool(trace.changes)
    if leaves_something:
        _expect_in_a_row(function, every, right, same)
    return trace


def _lengths(value: object, answer: object) -> Sentence | None:
    """Long lists are quoted only in part, which may hide what differs."""
    if isinstance(value, list) and isinstance(answer, list) and len(value) != len(answer):
        hidden = "…" in brief(value) + brief(answer)
        return Sentence(messages.LENGTHS, length=len(value), right=len(answer)) if hidden else None
    return None


def _case(given: object) -> Case:
    return given if isinstance(given, tuple) else (given,)


def _plain(value: Any) -> object:
    return value.tolist() if type(value).__module__ == "numpy" and hasattr(value, "tolist") else value


def _while_quick(function: Function, cases: list[Case], larger: Iterable[Case]) -> Iterator[Case]:
    yield from cases
    for case in larger:
        if not _quickly(function, case):
            return
        yield case


def _quickly(function: Function, case: Case) -> Trace | None:
    try:
        trace = watch(function, deepcopy(warm_up(function, case, QUICK)), limits=QUICK)
    except NotYet:
        return None
    return None if trace.stopped else trace


def _slip(function: Function, cases: list[Case], slips: Slips, same: Callable[..., bool]) -> Phrase | None:
    """The mistake that gives the function's very answer in every case that it answers, and most are."""
    suspects = [
        (reply, slip)
        for reply, ways in slips.items()
        for slip in (ways if isinstance(ways, list) else [ways])
    ]
    answered = 0
    for case in cases:
        if not suspects or not (trace := _quickly(function, case)):
            break
        if not trace.raised:
            answered += 1
            suspects = [each for each in suspects if same(trace.value, each[1](*deepcopy(case)))]
    return suspects[0][0] if suspects and 2 * answered > len(cases) else None


def _expect_in_a_row(
    function: Function, cases: list[Case], right: Function, same: Callable[..., bool]
) -> None:
    """Each case has had a fresh start so far, which the learner's own calls will not get."""

    def in_a_row() -> Iterator[object]:
        for case in cases:
            value = function(*deepcopy(case))
            yield deepcopy(list(value) if isinstance(value, Iterator) else value)

    trace = watch(in_a_row, limits=PATIENT)
    for place, case in enumerate(cases if trace.changes else ()):
        call, answer = as_typed(function, *case), right(*deepcopy(case))
        if place == len(trace.value):
            if not trace.raised:
                return
            fact = Sentence(messages.FAILED_AFTER_OTHERS, call=call, problem=trace.trouble())
        elif same(trace.value[place], answer):
            continue
        else:
            value = brief(trace.value[place])
            fact = Sentence(messages.WRONG_AFTER_OTHERS, call=call, value=value, right=brief(answer))
        raise _not_yet(fact, left_behind(trace), function, case)


def whole(value: object) -> object:
    """For a number that will go into `range` or an index, where 3.0 will not do for 3."""
    return value, isinstance(value, float)


def in_any_order(value: object) -> object:
    return sorted(value, key=str) if isinstance(value, list | tuple | set) else value
