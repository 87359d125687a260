"""Judging a function: find how to call it, try it on ever more disks, and report the first failure."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from time import perf_counter
from typing import Any

from ..puzzle import Move, Peg, Rules
from ..puzzle.limits import MAX_TRACED_DISKS, disk_count
from . import messages
from .attempts import GLANCE, Attempt, Trial
from .calling import conventions, name_of, signature_of
from .diagnosis import diagnose
from .names import jobs
from .plans import label
from .report import Report
from .roles import is_wrapper
from .running import first_gap, is_stub
from .running.guard import Limits
from .verdicts import Verdict
from .wording import failure, how_read, slips

MOST_DISKS, SHOWN_DISKS = 8, 3
SEARCH_SECONDS = 0.5  # after this, no new way of calling is tried on code that has run away
MOST_CONVENTIONS = 80
ROOMY = Limits(lines=30_000_000, seconds=15, letters=50_000_000)  # for code that has already passed


def check_function(function: Callable[..., Any], target: Peg | None, rules: Rules) -> Report:
    if is_stub(function):
        return Report(Verdict.NOT_STARTED, messages.NOT_STARTED)
    most = MOST_DISKS - rules.restricted  # seven disks can already take 2,186 moves
    trials = list(_trials(function, target, rules, most))
    if not trials:
        return Report(
            Verdict.UNREADABLE,
            messages.CANNOT_CALL.format(name=name_of(function), example=_example(function)),
        )
    trial = max(trials, key=_progress)
    last = trial.attempts[-1]
    if last.verdict != Verdict.OPTIMAL and last.channel is None and (line := first_gap(function)):
        return Report(Verdict.NOT_STARTED, messages.GAP.format(line=line))

    def retrace(disks: int) -> Report:
        disks = disk_count(disks, MAX_TRACED_DISKS)
        roomy = last.verdict == Verdict.OPTIMAL and disks > most
        return replace(_report(trial.attempt(disks, ROOMY if roomy else Limits()), trial), retrace=retrace)

    if last.verdict == Verdict.OPTIMAL:
        findings = (messages.PASSED_FUNCTION if len(rules.pegs) < 5 else messages.PASSED_FIVE_PEGS).format(
            most=most
        )
        shown = _report(trial.attempts[SHOWN_DISKS - 1], trial)
        return replace(
            shown,
            findings=findings,
            remarks=tuple(_remarks(trial)),
            recursed=last.watched.recursed,
            retrace=retrace,
        )
    report = replace(_report(last, trial), retrace=retrace)
    if last.disks > 1:
        works = messages.WORKS[last.disks > 2].format(count=messages.NUMBERS[last.disks - 1])
        return replace(report, findings=f"{works} {report.findings}")
    if last.watched.exception and not report.cause and not last.channel and len(trials) > 1:
        example = _example(function)
        # If the error depends on what the code was given, the fault may well be in the giving.
        if len({each.attempts[-1].watched.error for each in trials if _same_seats(each, trial)}) > 1:
            cannot = messages.CANNOT_CALL.format(name=name_of(function), example=example)
            return Report(
                Verdict.UNREADABLE,
                f"{cannot}\n{messages.TRIED.format(call=last.call, reason=last.watched.error)}",
            )
        return replace(report, reading=f"{report.reading} {messages.IF_MISCALLED.format(example=example)}")
    return report


def _trials(function: Callable[..., Any], target: Peg | None, rules: Rules, most: int) -> Iterator[Trial]:
    began, ran_away = perf_counter(), False
    for number, convention in enumerate(
        [] if _needs_an_object(function) else conventions(function, rules, target)
    ):
        if number >= MOST_CONVENTIONS or (ran_away and perf_counter() > began + SEARCH_SECONDS):
            return
        trial = Trial(function, convention, rules, target)
        last = trial.run(most, GLANCE if ran_away else Limits())
        if last.verdict == Verdict.OPTIMAL or not convention.last_resort:
            yield trial
        if last.verdict == Verdict.OPTIMAL:
            return
        ran_away = ran_away or last.verdict == Verdict.NEVER_ENDS


def _needs_an_object(function: Callable[..., Any]) -> bool:
    return isinstance(function, type) or [each.name for each in signature_of(function)][:1] == ["self"]


def _progress(trial: Trial) -> tuple[object, ...]:
    """Among ways of calling that all fail, believe the one that gets furthest; of equals, the likeliest."""
    last = trial.attempts[-1]
    ran = last.verdict not in (Verdict.RAISES, Verdict.UNREADABLE)
    on_pegs = not (last.replay.fault and last.replay.fault.rule == "unknown-peg")
    moved = last.channel is not None and last.verdict != Verdict.NEVER_ENDS
    explained = last.watched.stopped is not None
    return (
        last.verdict == Verdict.OPTIMAL,
        last.disks,
        moved,
        ran or explained,
        on_pegs,
        last.watched.lines * (not ran),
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


def _report(attempt: Attempt, trial: Trial) -> Report:
    verdict, watched, run = attempt.verdict, attempt.watched, attempt.run
    call = attempt.call
    if call.startswith("<lambda>") and attempt.solver:
        call = _first_call(attempt)
    opening = [
        messages.CALLED.format(call=call),
        *([messages.WAYS[attempt.channel.way]] if attempt.channel else []),
    ]
    reading = attempt.channel.reading if attempt.channel else None
    how = how_read(opening, reading.labels if reading else {}, run)
    if verdict == Verdict.OPTIMAL or (not attempt.disks and verdict == Verdict.NO_MOVES):
        return Report(Verdict.OPTIMAL, "", run=run, reading=how, recursed=watched.recursed)
    lines = [
        failure(
            verdict,
            run,
            attempt.target,
            watched.cut_off or watched.error or str(attempt.problem or "") * (attempt.channel is None),
        )
    ]
    finding = diagnose(attempt, trial)
    if run.fault and verdict != Verdict.ILLEGAL_MOVE:
        lines[0] += f" {messages.ALSO_ILLEGAL.format(step=run.length, reason=run.fault)}"
    elif run.fault and (maker := run.call(-1)):
        line = next(
            part.line
            for part in maker.parts()
            if part.start == run.length - 1 and isinstance(part.action, Move)
        )
        lines[0] += f" {messages.MADE_BY.format(line=line, call=maker.plan.label)}"
    if finding:
        lines.append(finding.text)
    elif verdict == Verdict.NO_MOVES:
        lines.append(messages.HOW_TO_REPORT)
    cause = (
        finding.cause
        if finding
        else attempt.problem.cause
        if attempt.problem and verdict == Verdict.UNREADABLE
        else None
    )
    return Report(
        verdict, "\n".join(filter(None, lines)), attempt.disks, cause, run, how, recursed=watched.recursed
    )


def _first_call(attempt: Attempt) -> str:
    """The call inside a lambda says more than the lambda's own."""
    named = (
        record
        for record in attempt.watched.records()
        if record.code.co_name != "<lambda>"
        and not is_wrapper(record.code)
        and record.code.co_name != "__init__"
    )
    return label(next(named, None) or attempt.watched.top.children[0], attempt.roles)


def _remarks(trial: Trial) -> Iterator[str]:
    shown = trial.attempts[SHOWN_DISKS - 1]
    if shown.channel and shown.channel.reading:
        yield from slips(shown.channel.reading, shown.replay)
    if trial.attempts[0].watched.grew_default:
        yield messages.SHARED_DEFAULT
    if trial.attempt(0, GLANCE).verdict == Verdict.NEVER_ENDS:
        yield messages.ZERO_NEVER_ENDS
