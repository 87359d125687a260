"""The pen that draws on a matplotlib Axes, so that a picture looks the same at any size."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.font_manager import FontProperties
from matplotlib.patches import BoxStyle, Circle, FancyBboxPatch, Patch, PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import text_to_path

from ..drawing import Box, Dot, Lines, Mark, Pen, Words
from ..look import Theme
from . import messages
from .fonts import families, has_bold


def axes_for(ax: Axes | None, inches: tuple[float, float], theme: Theme, framed: bool = False) -> Axes:
    """The caller's Axes, or a new pyplot figure's, which a notebook shows when the cell ends."""
    if ax is None:
        from matplotlib import pyplot  # slow, and it chooses a backend

        figure = pyplot.figure(figsize=inches, facecolor=theme.paper, layout="tight" if framed else "none")
        return figure.add_subplot() if framed else figure.add_axes((0, 0, 1, 1))
    if not isinstance(ax, Axes):
        raise TypeError(messages.NOT_AXES.format(kind=type(ax).__name__))
    return ax


@cache
def _font(bold: bool, family: tuple[str, ...]) -> FontProperties:
    weight = "bold" if bold and all(map(has_bold, family)) else "normal"
    return FontProperties(
        family=list(family), style="normal", variant="normal", weight=weight, stretch="normal", size=100
    )


def _font_for(text: str, bold: bool) -> FontProperties:
    return _font(bold, families(text))


@lru_cache(maxsize=1024)
def _text_width(line: str, font: FontProperties) -> float:
    """With a little to spare, for rounding to pixels."""
    return 1.04 * text_to_path.get_text_width_height_descent(line, font, False)[0] / font.get_size()


class Sizer(Artist):
    """matplotlib measures type and lines in points. This is drawn first, and converts them then."""

    def __init__(self, ax: Axes, sizes: list[tuple[Callable[[float], None], float]]) -> None:
        super().__init__()
        self._ax, self._sizes, self._scale = ax, sizes, 0.0
        self.set(zorder=-1, in_layout=False)

    def draw(self, renderer: RendererBase) -> None:
        scale = self._ax.transData.get_affine().get_matrix()[0, 0] / renderer.points_to_pixels(1)
        if scale != self._scale:
            self._scale = scale
            for resize, size in self._sizes:
                resize(size * scale)


class AxesPen(Pen):
    """Each mark gets one artist, which is moved when the mark has moved."""

    def width_of(self, line: str, bold: bool) -> float:
        return _text_width(line, _font_for(line, bold))

    def put_on(self, ax: Axes | None, inches_wide: float = 6.4) -> Axes:
        paper, top = self.paper, self.paper.corner[1]
        ax = axes_for(ax, (inches_wide, inches_wide * paper.height / paper.width), self.theme)
        ax.set(xlim=(0, paper.width), ylim=(top + paper.height, top), aspect="equal")
        ax.set_axis_off()
        self._artists: dict[Mark, Text | Patch] = {}
        sizes: list[tuple[Callable[[float], None], float]] = []
        for mark in self.marks:
            if isinstance(mark, Words):
                label = self._artists[mark] = ax.text(0, 0, "", font=_font_for(mark.text, mark.bold))
                label.set(ha="center", va=mark.anchor, parse_math=False, usetex=False)
                sizes.append((label.set_fontsize, mark.size))
            elif isinstance(mark, Box | Dot | Lines):
                patch = self._artists[mark] = _patch(mark)
                ax.add_artist(patch)
                sizes.append((patch.set_linewidth, mark.line))
            self._artists[mark].set(zorder=mark.layer, in_layout=False)
        ax.add_artist(Sizer(ax, sizes))
        self.artists(self.marks)
        return ax

    def artists(self, marks: Iterable[Mark]) -> list[Artist]:
        """The artists of these marks, brought up to date."""
        found: list[Artist] = []
        for mark in marks:
            found.append(artist := self._artists[mark])
            artist.set_visible(mark.shown)
            match mark, artist:
                case Words(at, text, colour=colour), Text() as label:
                    label.set_position(at)
                    label.set_text(text)
                    label.set_color(colour or self.theme.ink)
                case Box(corner=(x, y)), FancyBboxPatch() as box:
                    box.set_x(x)
                    box.set_y(y)
                case Lines(lines, colour, shown=True), PathPatch() as strokes:
                    strokes.set_path(Path.make_compound_path(*map(Path, lines)))
                    strokes.set_edgecolor(colour)
        return found


def _patch(mark: Box | Dot | Lines) -> Patch:
    if isinstance(mark, Lines):
        dashes = (0, mark.dashes) if mark.dashes else "solid"
        empty = Path.make_compound_path()
        return PathPatch(empty, fill=False, capstyle="round", joinstyle="round", linestyle=dashes, snap=False)
    if isinstance(mark, Dot):
        return Circle(mark.middle, mark.radius, facecolor=mark.fill, edgecolor=mark.edge, snap=False)
    shape = BoxStyle("round", pad=0, rounding_size=mark.rounding)
    return FancyBboxPatch(
        mark.corner, mark.width, mark.height, shape, facecolor=mark.fill, edgecolor=mark.edge, snap=False
    )
