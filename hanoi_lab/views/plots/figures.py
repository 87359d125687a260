"""`draw` and its kin: one picture on an Axes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...puzzle import Position, Rules, Run
from ..drawing import Pen, sketch_call_tree, sketch_position, sketch_positions
from ..look import known_theme
from ..scenes import Judged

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
    return _drawn(lambda pen: sketch_position(pen, position, rules, caption, roles, pile), ax, theme)


def draw_call_tree(run: Run | Judged, ax: "Axes | None" = None, *, theme: str = "light") -> "Axes":
    """Draw the calls of a Run, and return the Axes. Calls that move nothing are left out."""
    return _drawn(lambda pen: sketch_call_tree(pen, run), ax, theme, inches_wide=9)


def draw_positions(
    disks: int,
    run: Run | Judged | None = None,
    *,
    rules: Rules | None = None,
    ax: "Axes | None" = None,
    theme: str = "light",
) -> "Axes":
    """Draw the map of positions, with a Run on it if one is given, and return the Axes."""
    return _drawn(lambda pen: sketch_positions(pen, disks, run, rules), ax, theme)


def _drawn(sketch: Callable[[Pen], None], ax: "Axes | None", theme: str, inches_wide: float = 6.4) -> "Axes":
    from .pen import AxesPen

    sketch(pen := AxesPen(known_theme(theme)))
    return pen.put_on(ax, inches_wide)
