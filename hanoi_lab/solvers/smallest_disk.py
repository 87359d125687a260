"""Send disk 1 round in a circle. Between its moves, make the only other legal move."""

from collections.abc import Iterator

from ..puzzle import Move, Peg


def hanoi(n: int, source: Peg, spare: Peg, target: Peg) -> Iterator[Move]:
    """Move the top n disks from source to target."""
    stacks = {source: list(range(n, 0, -1)), spare: [], target: []}
    here, ahead, behind = (source, target, spare) if n % 2 else (source, spare, target)
    while len(stacks[target]) < n:
        stacks[ahead].append(stacks[here].pop())
        yield Move(1, here, ahead)
        here, ahead, behind = ahead, behind, here
        if len(stacks[target]) < n:
            smaller, larger = sorted([ahead, behind], key=lambda peg: min(stacks[peg], default=n + 1))
            stacks[larger].append(stacks[smaller].pop())
            yield Move(stacks[larger][-1], smaller, larger)
