"""Judging a function: find how to call it, try it on ever more disks, and report the first failure."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from ..puzzle import CLASSIC, MAX_TRACED_DISKS, Peg, Rules, disk_count
from ..replies import Sentence, joined
from ..tracing import Limits, undisturbed, unwritten
from . import messages
from .attempts import GLANCE, SHOWN_DISKS, Attempt, Trial
from .calling import Convention, conventions, name_of, signature_of
from .explaining import report_on
from .names import jobs, speaks_of_hanoi
from .report import Report
from .verdicts import Verdict
from .wording import slips

MOST_DISKS = 8
SEARCH_SECONDS = 0.5  # after this, no new way of calling is tried on code that has run away
MOST_CONVENTIONS = 80
SHOWING = Limits(detail=100_000)
# For large towers, and only for code that has passed.
ROOMY = SHOWING._replace(lines=30_000_000, seconds=15, letters=50_000_000, megabytes=2000)


@undisturbed()
def check_function(
    function: Callable[..., Any],
    target: Peg | None,
    rules: Rules,
    most: int = MOST_DISKS,
    known: Convention | None = None,
) -> Report:
    """Unless the way to call it is `known`, each likely one is tried."""
    most = min(most, MOST_DISKS - rules.restricted)  # seven disks can already take 2,186 moves
    ways = [known] if known else [] if _needs_an_object(function) else conventions(function, rules, target)
    trials = list(_trials(ways, target, rules, (known and known.only) or most))
    trial = max(trials, key=_progress, default=None)
    if trial and trial.attempts[-1].verdict == Verdict.OPTIMAL:
        return _passed(trial, most)
    if (trial is None or trial.attempts[-1].channel is None) and (gap := unwritten(function)):
        return Report(Verdict.NOT_STARTED, str(gap), symptom=gap)
    # Neither the function nor the one who asks has said a word about the puzzle.
    stranger = not (target or rules != CLASSIC or speaks_of_hanoi(function))
    if trial is None:
        return _not_a_solver(function, Verdict.UNREADABLE) if stranger else _cannot_call(function)
    last, report = trial.attempts[-1], _failed(trial)
    if last.disks > 1 or last.channel or report.cause == "counts-instead-of-moves":
        return report
    if stranger:
        return _not_a_solver(function, report.verdict)
    if last.trace.raised and not report.cause and len(trials) > 1:
        # If the error depends on what the code was given, the fault may well be in the giving.
        if len({str(each.attempts[-1].trace.trouble()) for each in trials if _same_seats(each, trial)}) > 1:
            return _cannot_call(function, last)
        advice = messages.IF_MISCALLED.format(example=_example(function))
        return replace(report, reading=str(joined(report.reading, advice)))
    return report


def _passed(trial: Trial, most: int) -> Report:
    def retrace(disks: int) -> Report:
        attempt = trial.attempt(disk_count(disks, MAX_TRACED_DISKS), ROOMY if disks > most else SHOWING)
        return replace(report_on(attempt, trial), retrace=retrace)

    passed = messages.PASSED_FUNCTION if len(trial.rules.pegs) < 5 else messages.PASSED_FIVE_PEGS
    recursed, only = trial.attempts[-1].trace.recursed, trial.convention.only
    del trial.attempts[SHOWN_DISKS:]  # or the Report would keep their large traces alive
    return replace(
        report_on(trial.attempts[-1], trial),
        findings=messages.PASSED_ONE_SIZE.format(disks=only) if only else passed.format(most=most),
        remarks=tuple(_remarks(trial)),
        recursed=recursed,
        retrace=None if only else retrace,
    )


def _failed(trial: Trial) -> Report:
    def retrace(disks: int) -> Report:
        if last.verdict == Verdict.NEVER_ENDS and disks == last.disks:
            return report
        attempt = trial.attempt(disk_count(disks, MAX_TRACED_DISKS), SHOWING)
        return replace(report_on(attempt, trial), retrace=retrace)

    last = trial.attempts[-1]
    works = Sentence(messages.WORKS, disks=last.disks - 1) if trial.attempts[1:] else None
    report = replace(
        report_on(trial.in_detail(last), trial, works), retrace=None if trial.convention.only else retrace
    )
    return report


def _cannot_call(function: Callable[..., Any], tried: Attempt | None = None) -> Report:
    cannot = Sentence(messages.CANNOT_CALL, name=name_of(function), example=_example(function))
    how = tried and Sentence(messages.TRIED, call=tried.call, reason=tried.trace.trouble())
    return Report(Verdict.UNREADABLE, str(joined(cannot, how, by="\n")), symptom=cannot)


def _not_a_solver(function: Callable[..., Any], verdict: Verdict) -> Report:
    names = ", ".join(each.name for each in signature_of(function) if each.default is each.empty)
    words = Sentence(messages.NOT_A_SOLVER, name=name_of(function), arguments=names or "...")
    return Report(verdict, str(words), cause="not-a-solver", symptom=words)


def _trials(ways: Iterable[Convention], target: Peg | None, rules: Rules, most: int) -> Iterator[Trial]:
    seconds, ran_away = 0.0, False
    for number, convention in enumerate(ways):
        if number >= MOST_CONVENTIONS or (ran_away and seconds > SEARCH_SECONDS):
            return
        trial = Trial(convention, rules, target, GLANCE if ran_away else Limits())
        last = trial.run(most)
        if last.verdict == Verdict.OPTIMAL or not convention.last_resort:
            yield trial
        if last.verdict == Verdict.OPTIMAL:
            return
        seconds += trial.seconds
        ran_away = ran_away or last.verdict == Verdict.NEVER_ENDS


def _needs_an_object(function: Callable[..., Any]) -> bool:
    return isinstance(function, type) or [each.name for each in signature_of(function)][:1] == ["self"]


def _progress(trial: Trial) -> tuple[object, ...]:
    """Among ways of calling that all fail, believe the one that gets furthest; of equals, the likeliest."""
    last = trial.attempts[-1]
    ran = last.verdict not in (Verdict.RAISES, Verdict.UNREADABLE)
    on_pegs = not (last.replay.fault and last.replay.fault.rule == "unknown-peg")
    moved = last.channel is not None and last.verdict != Verdict.NEVER_ENDS
    explained = last.trace.stopped is not None
    return (
        last.verdict == Verdict.OPTIMAL,
        last.disks,
        moved,
        ran or explained,
        on_pegs,
        last.trace.lines * (not ran),
    )


def _same_seats(one: Trial, other: Trial) -> bool:
    return one.convention.seats == other.convention.seats and one.convention.count == other.convention.count


def _example(function: Callable[..., Any]) -> str:
    names = [each.name for each in signature_of(function) if each.default is each.empty]
    job = jobs(names)
    values = {"count": "n", "source": '"A"', "spare": '"B"', "target": '"C"', "log": "[]"}
    name = name_of(function)
    if isinstance(function, type):
        return f"{name}(...).solve(n)"
    if names[:1] == ["self"]:
        name, names = (
            getattr(function, "__qualname__", name).split("<locals>.")[-1].replace(".", "()."),
            names[1:],
        )
    return f"{name}({', '.join(values.get(job.get(each, ''), '...') for each in names) or 'n'})"


def _remarks(trial: Trial) -> Iterator[str]:
    shown = trial.attempts[-1]
    if shown.channel and shown.channel.reading:
        yield from slips(shown.channel.reading, shown.replay)
    first = trial.attempts[0].trace
    logs = {followed.name for followed in first.lists if followed.added}
    if any(change.is_default and change.name in logs for change in first.changes):
        yield str(messages.SHARED_DEFAULT)
    if trial.attempt(0, GLANCE).verdict == Verdict.NEVER_ENDS:
        yield str(messages.ZERO_NEVER_ENDS)
