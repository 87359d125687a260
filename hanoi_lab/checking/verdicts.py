"""What a replay comes to."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from ..puzzle import Peg, Position, Rules, Run
from ..solvers import solve


class Verdict(StrEnum):
    NOT_STARTED = "not_started"
    OPTIMAL = "optimal"
    LEGAL_NOT_OPTIMAL = "legal_not_optimal"
    ILLEGAL_MOVE = "illegal_move"
    INCOMPLETE = "incomplete"
    WRONG_PEG = "wrong_peg"
    NEVER_ENDS = "never_ends"
    RAISES = "raises"
    NO_MOVES = "no_moves"
    UNREADABLE = "unreadable"

    def __repr__(self) -> str:
        return repr(self.value)


UNSEEN = (Verdict.NO_MOVES, Verdict.UNREADABLE)


def replayed(moves: Sequence[Any], disks: int, rules: Rules, exact_disks: bool) -> Run:
    """Beside right moves a wrong disk number is only a slip. Otherwise it may show the first fault."""
    from .printed import real_disks

    start = Position.tower(disks, "A", rules.pegs)
    if exact_disks:
        return Run(start, ((move.disk, *move[:2]) for move in moves), rules)
    run = Run(start, (move[:2] for move in moves), rules)
    if tower_peg(run) or not (named := real_disks(moves, disks)):
        return run
    pairs = zip(named, moves, strict=True)
    return Run(start, (move[:2] if disk is None else (disk, *move[:2]) for disk, move in pairs), rules)


def tower_peg(run: Run) -> Peg | None:
    """The peg that holds every disk at the end, unless it is the one they started on."""
    pegs = set(run.end.code)
    return pegs.pop() if len(pegs) == 1 and pegs != {"A"} and not run.fault else None


def verdict_of(run: Run, target: Peg | None) -> Verdict:
    if run.fault:
        return Verdict.ILLEGAL_MOVE
    if not run.length:
        return Verdict.NO_MOVES
    if (end := tower_peg(run)) is None:
        return Verdict.INCOMPLETE
    if target not in (None, end):
        return Verdict.WRONG_PEG
    shortest = solve(run.disks, "A", end, rules=run.rules).length
    return Verdict.OPTIMAL if run.length <= shortest else Verdict.LEGAL_NOT_OPTIMAL
