"""`draw_growth`: how the number of moves grows with the number of disks."""

from collections.abc import Iterable
from itertools import cycle
from typing import TYPE_CHECKING

from ...puzzle import CLASSIC, CYCLIC, NEVER_A_TO_B, THROUGH_C, Rules, disk_count
from ...solvers import solve
from ..drawing import Curve, sketch_growth
from ..look import DISK_COLOURS, LIGHT
from ..messages import DISKS_AXIS, MOVES_AXIS
from . import messages
from .plain import has_matplotlib, shown_as_svg

if TYPE_CHECKING:
    from matplotlib.axes import Axes

COMPARED = (CLASSIC, THROUGH_C, CYCLIC, NEVER_A_TO_B, Rules(pegs="ABCD"))
COLOURS = [DISK_COLOURS[index][0] for index in (4, 5, 2, 6, 0, 1)]  # yellow is too faint for a line


def draw_growth(
    disks: int = 10, rules: Rules | Iterable[Rules] = COMPARED, *, ax: "Axes | None" = None, log: bool = True
) -> "Axes":
    """Plot the fewest moves for 1 to `disks` disks under each set of rules, and return the Axes."""
    counts = range(1, disk_count(disks) + 1)
    compared = [rules] if isinstance(rules, Rules) else list(rules)
    if not has_matplotlib():
        return shown_as_svg(
            lambda pen: sketch_growth(pen, _curves(compared, counts), log), messages.GROWTH, 6.4
        )
    from .fonts import families, legibly
    from .pen import axes_for

    with legibly():
        curves, family = _curves(compared, counts), families()
        ax = axes_for(ax, (6.4, 4), LIGHT, framed=True)
        ax.set_xlabel(str(DISKS_AXIS), family=family)
        ax.set_ylabel(str(MOVES_AXIS), family=family)
    for (name, colour, lengths), marker in zip(curves, cycle("osD^vP")):
        ax.plot(counts, lengths, color=colour, marker=marker, markevery=max(1, len(counts) // 12), label=name)
    ax.set(yscale="log" if log else "linear")
    ax.locator_params("x", integer=True)
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(alpha=0.3)
    ax.legend(frameon=False, prop={"family": family})
    return ax


def _curves(compared: list[Rules], counts: range) -> list[Curve]:
    return [
        Curve(_name(each), colour, [float(solve(n, rules=each).length) for n in counts])
        for each, colour in zip(compared, cycle(COLOURS))
    ]


def _name(rules: Rules) -> str:
    plain = len(rules.pegs) > 3 and not rules.restricted
    return messages.PEGS.format(count=len(rules.pegs)) if plain else repr(rules)
