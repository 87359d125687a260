"""Replaying labels before anyone knows how many disks there are, or which label is which peg."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, permutations
from typing import NamedTuple

from .forms import Row
from .reading import PrintedMove

MOST_RUNS = 200


class Walk(NamedTuple):
    disks: int  # how many were taken from the start peg
    legal: int  # moves before the first illegal one
    towers: list[int]  # the steps after which all the disks so far stood on another peg
    solved: bool


def walk(rows: Sequence[Row | PrintedMove], begin: int = 0, start: str | None = None) -> Walk:
    """Play from rows[begin], with as many disks on the start peg as the moves ask for."""
    stacks: dict[str, list[int]] = defaultdict(list)
    start = (rows[begin].source if start is None else start).upper() if begin < len(rows) else ""
    disks = 0
    towers: list[int] = []
    for step in range(begin, len(rows)):
        source, target = rows[step].source.upper(), rows[step].target.upper()
        leaves, reaches = stacks[source], stacks[target]
        if not leaves and source == start:
            disks += 1
            leaves.append(disks)
        if not leaves or source == target or (reaches and reaches[-1] < leaves[-1]):
            return Walk(disks, step - begin, towers, False)
        reaches.append(leaves.pop())
        if len(reaches) == disks and target != start:
            towers.append(step + 1)
    return Walk(disks, len(rows) - begin, towers, towers[-1:] == [len(rows)])


def is_stray(pair: tuple[str, ...] | None, labels: Iterable[str], ends: Sequence[str]) -> bool:
    """It leads from one peg to another, and is not the whole job, which a heading may name."""
    return pair in {*permutations(labels, 2)} - {tuple(ends)}


def second_run(rows: Sequence[Row]) -> int | None:
    """Where a second run begins, if the rows are shortest solutions of one job, laid end to end."""
    played = walk(rows)
    steps = [other.place - one.place for one, other in pairwise(rows)]
    gaps, closest = steps[: played.legal], max(min(steps, default=0), 1)
    # Or a tower is rebuilt, and other lines come before a move that cannot follow.
    if played.towers[-1:] == [played.legal] and 2 < len(gaps) == played.legal and gaps[-1] > max(gaps[:-1]):
        return played.legal
    # Or each paragraph is a solution, from whichever peg; or one is, and the others set out as it does.
    cuts = [0, *(index for index, step in enumerate(steps, 1) if step > closest), len(rows)]
    parts = [rows[begin:end] for begin, end in pairwise(cuts)] if 2 < len(cuts) < MOST_RUNS else []
    solved = [walk(part).solved for part in parts]
    if any(solved) and (all(solved) or all(part[2:] and part[0].source == rows[0].source for part in parts)):
        return cuts[1]
    if len({row[1:] for row in rows[:MOST_RUNS]}) == 1:  # one move over and over is a fault, not many runs
        return None

    def endings(begin: int) -> list[int]:
        if rows[begin].source != rows[0].source or len({rows[begin].disk, rows[0].disk} - {None}) > 1:
            return []
        ends = walk(rows, begin).towers[-MOST_RUNS:]
        return [
            end
            for end in ends
            if rows[end - 1].target == rows[-1].target and (end - begin + 1).bit_count() == 1
            if end - begin + 1 == 2 ** walk(rows[begin:end]).disks
        ]

    waiting = [(end, end) for end in endings(0) if end < len(rows)]
    seen: set[int] = set()
    while waiting and len(seen) < MOST_RUNS:
        second, begin = waiting.pop()
        if begin == len(rows):
            return second
        if begin not in seen:
            seen.add(begin)
            waiting += [(second, end) for end in endings(begin)]
    return None
