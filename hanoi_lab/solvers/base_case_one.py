"""The same recursion, stopping one level sooner: a single disk just moves."""

from collections.abc import Iterator

from ..puzzle import Move, Peg


def hanoi(n: int, source: Peg, spare: Peg, target: Peg) -> Iterator[Move]:
    """Move the top n disks from source to target."""
    if n == 1:
        yield Move(1, source, target)
    elif n > 1:  # a plain else would never end for 0 disks
        yield from hanoi(n - 1, source, target, spare)  # clear the way
        yield Move(n, source, target)  # move the bottom disk
        yield from hanoi(n - 1, spare, source, target)  # rebuild
