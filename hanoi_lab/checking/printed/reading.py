"""What a program's output says, before anyone judges it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...puzzle import Peg


class PrintedMove(NamedTuple):
    source: Peg  # "A", "B", ...; a label that stands for no peg stays as it was printed
    target: Peg
    disk: int | None  # the disk that the text names, counting from 1 for the smallest
    line: int  # the line of the text, counting from 1


@dataclass(frozen=True)
class Reading:
    moves: Sequence[PrintedMove]
    disks: int  # the height of the tower: given, stated in the text, or worked out from the moves
    labels: dict[str, Peg]  # each printed label, and the peg it was taken for
    from_snapshots: bool = False  # the stacks were shown, so `disk` is the disk that really moved
    target: Peg | None = None  # where the text itself says that the tower should end
    total: int | None = None  # the number of moves that the text claims to have made
    remarks: tuple[str, ...] = ()


class Unreadable(ValueError):
    """The text cannot be replayed. The message is for the learner; `cause` is a short name for it.

    `no_moves` is true when the text plainly holds no moves, and false when it is ambiguous.
    """

    def __init__(self, message: str, cause: str, no_moves: bool = False) -> None:
        super().__init__(message)
        self.cause = cause
        self.no_moves = no_moves
