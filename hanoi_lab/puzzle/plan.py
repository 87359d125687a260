"""What one call does: some moves of its own and some smaller calls, in order."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .move import Move, Peg


class Code(NamedTuple):
    """A function's source, numbered as its author sees it."""

    text: str
    first_line: int = 1
    translations: tuple[tuple[str, str], ...] = ()  # a language, and the same lines in it
    ours: bool = False  # so its comments are in the catalogues


class Pause(NamedTuple):
    """A traced call, as it was at one of its parts."""

    variables: tuple[tuple[str, str, int | None, str], ...] | None  # name, text, identity and scope
    next_line: int | None = None  # where it went on after a smaller call, if it did


class Ending(NamedTuple):
    """How a traced call failed to return: "raises", "cut", "stopped", "unshown" or "unfinished"."""

    kind: str
    error: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class Plan:
    """Moves and smaller Plans.

    A solver's equal calls share one Plan. That is how a few hundred Plans hold the 2**64 - 1 moves
    of the legend. Whatever is not known about a call is None or empty.
    """

    parts: tuple["Move | Plan", ...]
    label: str = ""  # the call as it would be typed: hanoi(2, 'A', 'C', 'B')
    n: int | None = None
    source: Peg | None = None
    spare: Peg | None = None  # with more than three pegs, all the free ones: "BC"
    target: Peg | None = None
    smallest: int = 1  # the pile is disks smallest to smallest + n - 1; above 1 only with extra pegs
    arguments: tuple[tuple[str, str], ...] = ()  # each parameter's name, and its value as text
    result: str | None = None  # what the call returned, as text
    code: Code | None = None
    lines: tuple[int, ...] = ()  # the line of code behind each part
    last_line: int | None = None  # the line on which the call ended
    pauses: tuple[Pause, ...] = ()  # one for each part, and one for the end
    ending: Ending | None = None
    remembered: bool = False  # a cache answered it
    length: int = field(init=False)  # moves, counting those of the smaller calls

    def __post_init__(self) -> None:
        object.__setattr__(self, "length", sum(map(length_of, self.parts)))

    def __repr__(self) -> str:
        return f"<Plan {self.label}: length {self.length}>"


def length_of(part: object) -> int:
    return part.length if isinstance(part, Plan) else 1
