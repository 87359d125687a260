"""Learn recursion with the Tower of Hanoi. Start with `solve`, `check` and `explore`."""

from typing import TYPE_CHECKING

from .language import set_language
from .on_demand import on_demand as _on_demand
from .puzzle import (
    ADJACENT,
    CLASSIC,
    CYCLIC,
    NEVER_A_TO_B,
    THROUGH_C,
    IllegalMove,
    Move,
    Position,
    Rules,
    Run,
    TooLarge,
    Unsolvable,
)
from .solvers import solve, solve_between

if TYPE_CHECKING:
    from .checking import Report, check, trace
    from .views.plots import animate, draw, draw_call_tree, draw_growth, draw_positions, storyboard
    from .views.widgets import explore, explore_calls, play

__getattr__ = _on_demand(
    __name__,
    {
        ".checking": ("Report", "trace"),
        ".exercises": ("check",),
        ".views.plots": ("animate", "draw", "draw_call_tree", "draw_growth", "draw_positions", "storyboard"),
        ".views.widgets": ("explore", "explore_calls", "play"),
    },
)

__all__ = [
    "ADJACENT",
    "CLASSIC",
    "CYCLIC",
    "NEVER_A_TO_B",
    "THROUGH_C",
    "IllegalMove",
    "Move",
    "Position",
    "Report",
    "Rules",
    "Run",
    "TooLarge",
    "Unsolvable",
    "animate",
    "check",
    "draw",
    "draw_call_tree",
    "draw_growth",
    "draw_positions",
    "explore",
    "explore_calls",
    "play",
    "set_language",
    "solve",
    "solve_between",
    "storyboard",
    "trace",
]


def __dir__() -> list[str]:
    return __all__
