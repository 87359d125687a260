"""One recursion for any permitted moves on three pegs, provided that every peg can reach every other.

Amir Sapir proved in 2004 that it is the shortest for all 18 such sets of moves.
"""

from collections.abc import Iterator

from ..puzzle import Move, Peg, Rules


def hanoi(n: int, source: Peg, spare: Peg, target: Peg, rules: Rules) -> Iterator[Move]:
    """Move the top n disks from source to target, by permitted moves only."""
    if n > 0 and rules.permits(source, target):
        yield from hanoi(n - 1, source, target, spare, rules)  # clear the way
        yield Move(n, source, target)  # move the bottom disk
        yield from hanoi(n - 1, spare, source, target, rules)  # rebuild
    elif n > 0:
        yield from hanoi(n - 1, source, spare, target, rules)  # clear the way
        yield Move(n, source, spare)  # move the bottom disk halfway
        yield from hanoi(n - 1, target, spare, source, rules)  # clear the way again
        yield Move(n, spare, target)  # move the bottom disk home
        yield from hanoi(n - 1, source, spare, target, rules)  # rebuild
