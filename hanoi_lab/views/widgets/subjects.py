"""What a player shows: one Run for each place on the disk slider."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from ...checking import Report, Verdict, retracer
from ...puzzle import MAX_DRAWN_DISKS, MAX_TRACED_DISKS, Peg, Position, Rules, Run, Unsolvable, disk_count
from ...replies import joined
from ...solvers import solve
from ...tracing import brief
from . import messages

USUAL_MOST, MOST_WHEN_SLOW = 10, 7


class Showing(NamedTuple):
    run: Run
    note: str = ""  # what is wrong with it


class Subject(NamedTuple):
    disks: int
    choices: range  # for the disk slider
    showing: Callable[[int], Showing]
    at_mistake: bool = False


def subject_of(work: Any, disks: int, rules: Rules, target: Peg | None) -> Subject:
    if work is None:
        return _solved(disk_count(disks, MAX_DRAWN_DISKS), "A", target, rules)
    if isinstance(work, Run):
        disk_count(work.disks, MAX_DRAWN_DISKS)
        root = work.root
        if (
            root
            and root.source
            and root.target
            and not root.start
            and work.length == root.stop
            and root.n == work.disks
        ):
            own = solve(work.disks, root.source, root.target, rules=work.rules).root
            if own and own.plan is root.plan:
                return _solved(work.disks, root.source, root.target, work.rules)
        return Subject(work.disks, range(work.disks, work.disks + 1), lambda _: Showing(work))
    if isinstance(work, Report):
        rules = rules if work.run is None else work.run.rules
        return _judged(work, disks if work.run is None else work.run.disks, rules)._replace(
            at_mistake=not work.passed
        )
    if callable(work):
        disks = disk_count(disks, MAX_TRACED_DISKS)
        return _judged(retracer(work, target, rules)(disks), disks, rules)
    raise TypeError(messages.NOT_A_SUBJECT.format(value=brief(work)))


def _choices(disks: int, slow: bool) -> range:
    return range(min(disks, 1), max(disks, MOST_WHEN_SLOW if slow else USUAL_MOST) + 1)


def _solved(disks: int, source: Peg, target: Peg | None, rules: Rules) -> Subject:
    searched = rules.restricted and len(rules.pegs) > 3

    def showing(n: int) -> Showing:
        try:
            return Showing(solve(n, source, target, rules=rules))
        except Unsolvable as reason:  # fewer disks may still be possible
            return Showing(Run(Position.tower(n, source, rules.pegs), (), rules), str(reason))

    return Subject(disks, _choices(disks, searched), showing)


def _judged(report: Report, disks: int, rules: Rules) -> Subject:
    @lru_cache(maxsize=16)
    def showing(n: int) -> Showing:
        same = report.run is not None and report.run.disks == n
        judged = report.retrace(n) if report.retrace and not same else report
        note = "" if judged.passed else str(joined(judged.headline, judged.findings))
        if judged.call and judged.run is not None and judged.run.length and judged.run.root is None:
            note = f"{note}\n{messages.NO_TREE.format(call=judged.call)}".lstrip()
        if judged.verdict == Verdict.NOT_STARTED:
            note = str(messages.NOT_STARTED)
        return Showing(
            Run(Position.tower(n, "A", rules.pegs), (), rules) if judged.run is None else judged.run, note
        )

    return Subject(
        disk_count(disks, MAX_DRAWN_DISKS),
        _choices(disks, rules.restricted) if report.retrace else range(disks, disks + 1),
        showing,
    )
