"""Putting a replay into words."""

from collections.abc import Iterator, Mapping, Sequence

from ..language import listed
from ..puzzle import Peg, Run
from ..replies import Sentence, Wording, joined
from ..solvers import solve
from . import messages
from .printed import Reading
from .verdicts import Verdict, tower_peg


def failure(verdict: Verdict, run: Run, target: Peg | None, reason: object = None) -> Sentence:
    end = tower_peg(run)
    return Sentence(
        messages.FAILURE[verdict],
        disks=run.disks,
        step=run.length,
        reason=reason or run.fault,
        position=run.end,
        peg=end,
        target=target,
        shortest=solve(run.disks, "A", end, rules=run.rules).length if end else None,
    )


def how_read(opening: Sequence[Wording], labels: Mapping[str, Peg], run: Run) -> str:
    """For example: Called as hanoi(3, 1, 3). The moves are printed. The tower ends on C."""
    sentences = list(opening)
    if any(label.upper() != peg for label, peg in labels.items()):
        in_order = sorted(labels, key=labels.__getitem__)
        sentences.append(
            messages.READ_AS.format(labels=listed(in_order), pegs=listed(sorted(labels.values())))
        )
    if end := tower_peg(run):
        sentences.append(messages.ENDS_ON.format(peg=end))
    return str(joined(*sentences))


def slips(reading: Reading, run: Run) -> Iterator[str]:
    """Wrong numbers beside right moves."""
    if run.fault or reading.from_snapshots:
        return
    if reading.total not in (None, run.length):
        yield messages.WRONG_TOTAL.format(disks=run.disks, total=reading.total, length=run.length)
    named = {
        (said.disk, move.disk) for said, move in zip(reading.moves, run, strict=True) if said.disk is not None
    }
    # Numbering from 0, from the largest, or by width is a choice, so long as each disk keeps its own number.
    if len(named) != len(dict(named)) or len(named) != len({disk for _, disk in named}):
        pairs = enumerate(zip(reading.moves, run, strict=True), 1)
        step, (said, move) = next(pair for pair in pairs if pair[1][0].disk not in (None, pair[1][1].disk))
        yield messages.WRONG_DISK.format(disks=run.disks, step=step, named=said.disk, disk=move.disk)
