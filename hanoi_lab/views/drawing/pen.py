"""The marks that pictures are made of, in the picture's own units, with y growing downwards."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from ..look import Theme

Point = tuple[float, float]


@dataclass(eq=False, kw_only=True)
class Mark:
    layer: int = 1  # a higher one covers a lower
    shown: bool = True


@dataclass(eq=False)
class Words(Mark):
    at: Point
    text: str
    size: float
    colour: str | None = None  # the theme's ink
    bold: bool = False
    anchor: Literal["center_baseline", "center", "baseline"] = "center_baseline"  # what of the text is `at`
    layer: int = field(default=5, kw_only=True)


@dataclass(eq=False)
class Box(Mark):
    middle: Point
    width: float
    height: float
    radius: float
    fill: str = "none"
    edge: str = "none"
    line: float = 0

    @property
    def corner(self) -> Point:
        return self.middle[0] - self.width / 2, self.middle[1] - self.height / 2

    @property
    def rounding(self) -> float:
        return min(self.radius, self.width / 2, self.height / 2)


@dataclass(eq=False)
class Dot(Mark):
    middle: Point
    radius: float
    fill: str
    edge: str
    line: float


@dataclass(eq=False)
class Lines(Mark):
    lines: Sequence[Sequence[Point]]
    colour: str
    line: float
    dashes: tuple[int, int] | None = None  # on and off, in widths of the line


SomeMark = TypeVar("SomeMark", bound=Mark)


class Pen(ABC):
    """Collects the marks of one picture. They can still be moved after they are added."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.marks: list[Mark] = []

    def begin(self, width: float, bottom: float, top: float = 0) -> None:
        self.paper = self.add(Box((width / 2, (top + bottom) / 2), width, bottom - top, 0, self.theme.paper))
        self.paper.layer = 0

    def add(self, mark: SomeMark) -> SomeMark:
        self.marks.append(mark)
        return mark

    @abstractmethod
    def width_of(self, line: str, bold: bool) -> float:
        """The width of one line of text of size 1."""

    def fitted(self, text: str, size: float, room: float, bold: bool = False) -> float:
        """The given size, or a smaller one at which the text fits in the room."""
        if not text.strip():
            return size
        return min(size, room / max(self.width_of(line, bold) for line in text.split("\n")))


def arrowhead(tail: Point, tip: Point, size: float) -> list[Point]:
    """The two barbs of an arrow, as a line through its tip."""
    along = complex(*tail) - complex(*tip)
    left, right = (complex(*tip) + size * along / abs(along) * complex(0.87, side) for side in (0.5, -0.5))
    return [(left.real, left.imag), tip, (right.real, right.imag)]
