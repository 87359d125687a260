"""Build the tree of calls, then read it from left to right."""

from collections.abc import Iterator
from typing import NamedTuple

from ..puzzle import Move, Peg


class Tree(NamedTuple):
    left: "Tree | None"  # clear the way
    move: Move  # move the bottom disk
    right: "Tree | None"  # rebuild


def call_tree(n: int, source: Peg, spare: Peg, target: Peg) -> Tree | None:
    if n <= 0:
        return None
    left = call_tree(n - 1, source, target, spare)
    right = call_tree(n - 1, spare, source, target)
    return Tree(left, Move(n, source, target), right)


def in_order(tree: Tree | None) -> Iterator[Move]:
    if tree is not None:
        yield from in_order(tree.left)
        yield tree.move
        yield from in_order(tree.right)


def hanoi(n: int, source: Peg, spare: Peg, target: Peg) -> Iterator[Move]:
    """Move the top n disks from source to target."""
    return in_order(call_tree(n, source, spare, target))
