"""Judging the output of a program, or moves that are already made."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ..language import listed
from ..puzzle import CLASSIC, Peg, Rules, Run
from ..replies import Sentence, joined
from . import messages
from .diagnosis import diagnose_output
from .names import jobs, named
from .printed import Reading, Unreadable, read
from .report import Report
from .verdicts import Verdict, replayed, tower_peg, verdict_of
from .wording import failure, how_read, slips


class Task(NamedTuple):
    """What the work is held to."""

    target: Peg | None
    rules: Rules
    disks: int | None = None  # for work that does not say


def check_text(
    text: str, task: Task, typed: int | None = None, labels: Mapping[str, Peg] | None = None
) -> Report:
    """`typed` is the number of disks that the program was given, and `labels` its names for the pegs."""
    target, rules, disks = task
    try:
        reading = read(text, rules=rules, labels=labels, disks=typed, unless_stated=disks)
        if not reading.ordered and (target or rules.restricted):
            raise Unreadable("unknown-order", labels=listed(reading.labels), peg=target or rules.pegs[-1])
    except Unreadable as problem:
        verdict = Verdict.NO_MOVES if problem.no_moves else Verdict.UNREADABLE
        return Report(verdict, str(problem), cause=problem.cause)
    reading = replace(reading, target=reading.target or _called_the_target(reading.labels))
    run = replayed(reading.moves, reading.disks, rules, reading.from_snapshots)
    return check_run(run, task._replace(target=target or reading.target), reading)


def _called_the_target(labels: Mapping[str, Peg]) -> Peg | None:
    """Pegs that are labelled as source, spare and target say where the tower should end."""
    job = jobs(list(labels))
    source, spare, target = (labels.get(named(job, role) or "") for role in ("source", "spare", "target"))
    return target if source == "A" and spare else None


def check_run(run: Run, task: Task, reading: Reading | None = None) -> Report:
    verdict = verdict_of(run, task.target)
    sizes = {"length": len(reading.moves) if reading else run.length, "disks": run.disks}
    opening = (messages.READ_SNAPSHOTS if reading and reading.from_snapshots else messages.READ_TEXT).format(
        **sizes
    )
    symptom = None if verdict == Verdict.OPTIMAL else failure(verdict, run, task.target)
    if run.fault and reading:
        symptom = joined(symptom, Sentence(messages.PRINTED_AT, line=reading.quote(run.length - 1)))
    finding = diagnose_output(reading, task.target) if symptom and reading and run.rules == CLASSIC else None
    forbidden = run.fault and run.fault.rule == "not-permitted"
    said = (
        reading.moves[run.length - 1].disk if reading and run.fault and not reading.from_snapshots else None
    )
    renumbered = [messages.RENUMBERED] * (said not in (None, run[-1].disk) if run.fault else False)
    promised = [messages.OWN_TARGET] * bool(
        verdict == Verdict.WRONG_PEG and reading and reading.target == task.target
    )
    overruled = [messages.OWN_HEIGHT.format(**sizes)] * (task.disks not in (None, run.disks))
    return Report(
        verdict,
        str(
            joined(symptom, finding and finding.words, by="\n")
            if symptom
            else messages.PASSED_TEXT.format(peg=tower_peg(run), **sizes)
        ),
        disks=None if verdict == Verdict.OPTIMAL else run.disks,
        cause=finding.cause if finding else "forbidden-move" if forbidden else None,
        run=run,
        reading=how_read([opening, *renumbered, *promised], reading.labels if reading else {}, run),
        remarks=(*overruled, *(slips(reading, run) if reading else ())),
        symptom=symptom,
        finding=finding,
    )
