"""`draw_growth`: how the number of moves grows with the number of disks."""

from collections.abc import Iterable
from itertools import cycle
from typing import TYPE_CHECKING

from ...puzzle import CLASSIC, CYCLIC, NEVER_A_TO_B, THROUGH_C, Rules, disk_count
from ...solvers import solve
from ..look import DISK_COLOURS, LIGHT
from . import messages

if TYPE_CHECKING:
    from matplotlib.axes import Axes

COMPARED = (CLASSIC, THROUGH_C, CYCLIC, NEVER_A_TO_B, Rules(pegs="ABCD"))
COLOURS = [DISK_COLOURS[index][0] for index in (4, 5, 2, 6, 0, 1)]  # yellow is too faint for a line


def draw_growth(
    disks: int = 10, rules: Rules | Iterable[Rules] = COMPARED, *, ax: "Axes | None" = None, log: bool = True
) -> "Axes":
    """Plot the fewest moves for 1 to `disks` disks under each set of rules, and return the Axes."""
    from .pen import axes_for

    counts = range(1, disk_count(disks) + 1)
    chosen = [rules] if isinstance(rules, Rules) else list(rules)
    curves = [[float(solve(n, rules=each).length) for n in counts] for each in chosen]
    ax = axes_for(ax, (6.4, 4), LIGHT, framed=True)
    for each, lengths, colour, marker in zip(chosen, curves, cycle(COLOURS), cycle("osD^vP")):
        plain = len(each.pegs) > 3 and not each.restricted
        name = messages.PEGS.format(count=len(each.pegs)) if plain else repr(each)
        ax.plot(counts, lengths, color=colour, marker=marker, markevery=max(1, len(counts) // 12), label=name)
    ax.set(xlabel=messages.DISKS_AXIS, ylabel=messages.MOVES_AXIS, yscale="log" if log else "linear")
    ax.locator_params("x", integer=True)
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(alpha=0.3)
    ax.legend(frameon=False)
    return ax
