"""Keep the unfinished work in a list, where the recursion kept it in waiting calls."""

from collections.abc import Iterator

from ..puzzle import Move, Peg


def hanoi(n: int, source: Peg, spare: Peg, target: Peg) -> Iterator[Move]:
    """Move the top n disks from source to target."""
    jobs = [("pile", n, source, spare, target)]
    while jobs:
        kind, n, source, spare, target = jobs.pop()
        if kind == "disk":
            yield Move(n, source, target)
        elif n > 0:  # the last job pushed is the first one done
            jobs.append(("pile", n - 1, spare, source, target))  # rebuild
            jobs.append(("disk", n, source, spare, target))  # move the bottom disk
            jobs.append(("pile", n - 1, source, target, spare))  # clear the way
