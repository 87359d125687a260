"""Count the steps in binary. The lowest 1 in a step's number names the disk that moves."""

from collections.abc import Iterator

from ..puzzle import Move, Peg


def hanoi(n: int, source: Peg, spare: Peg, target: Peg) -> Iterator[Move]:
    """Move the top n disks from source to target."""
    for step in range(1, 2**n):
        disk = (step & -step).bit_length()
        earlier = step >> disk  # how often this disk has moved before
        # The bottom disk circles towards the target, and each disk circles against the one below it.
        circle = (source, spare, target) if (n - disk) % 2 else (source, target, spare)
        yield Move(disk, circle[earlier % 3], circle[(earlier + 1) % 3])
