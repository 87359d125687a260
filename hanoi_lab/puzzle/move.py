"""One disk going from one peg to another."""

from typing import NamedTuple, TypeAlias

from . import messages

Peg: TypeAlias = str


class Move(NamedTuple):
    """Disk 1 is the smallest. A move from an empty peg, which is always refused, has disk 0."""

    disk: int
    source: Peg
    target: Peg

    def __str__(self) -> str:
        return (messages.MOVE if self.disk else messages.EMPTY_MOVE).format(**self._asdict())
