"""`draw` and its kin: one picture on an Axes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...puzzle import Position, Rules, Run
from ...replies import Wording
from ..drawing import Pen, sketch_call_tree, sketch_position, sketch_positions
from ..look import known_theme
from ..scenes import Judged
from . import messages
from .plain import has_matplotlib, shown_as_svg

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def draw(
    position: Position | str,
    ax: "Axes | None" = None,
    *,
    rules: Rules | None = None,
    caption: str = "",
    roles: str | None = None,
    pile: int | None = None,
    theme: str = "light",
) -> "Axes":
    """Draw the board, and return its Axes.

    `roles="ACB"` writes source, spare and target under those pegs. `pile=2` outlines disks 1 and 2.
    """
    title = messages.BOARD.format(position=getattr(position, "code", position))
    return _drawn(lambda pen: sketch_position(pen, position, rules, caption, roles, pile), title, ax, theme)


def draw_call_tree(run: Run | Judged, ax: "Axes | None" = None, *, theme: str = "light") -> "Axes":
    """Draw the calls of a Run, and return the Axes. Calls that move nothing are left out."""
    return _drawn(lambda pen: sketch_call_tree(pen, run), messages.CALL_TREE, ax, theme, inches_wide=9)


def draw_positions(
    disks: int,
    run: Run | Judged | None = None,
    *,
    rules: Rules | None = None,
    ax: "Axes | None" = None,
    theme: str = "light",
) -> "Axes":
    """Draw the map of positions, with a Run on it if one is given, and return the Axes."""
    return _drawn(lambda pen: sketch_positions(pen, disks, run, rules), messages.MAP, ax, theme)


def _drawn(
    sketch: Callable[[Pen], None], title: Wording, ax: "Axes | None", theme: str, inches_wide: float = 6.4
) -> "Axes":
    colours = known_theme(theme)
    if not has_matplotlib():
        return shown_as_svg(sketch, title, inches_wide)
    from .fonts import legibly
    from .pen import AxesPen

    with legibly():
        sketch(pen := AxesPen(colours))
        return pen.put_on(ax, inches_wide)
