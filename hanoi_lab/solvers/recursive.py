"""The solver that the course arrives at. An empty pile needs no moves."""

from collections.abc import Iterator

from ..puzzle import Move, Peg


def hanoi(n: int, source: Peg, spare: Peg, target: Peg) -> Iterator[Move]:
    """Move the top n disks from source to target."""
    if n > 0:
        yield from hanoi(n - 1, source, target, spare)  # clear the way
        yield Move(n, source, target)  # move the bottom disk
        yield from hanoi(n - 1, spare, source, target)  # rebuild
