"""Learn recursion with the Tower of Hanoi. Start with `solve`, `check` and `explore`."""

from importlib import import_module
from typing import TYPE_CHECKING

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

# Loaded on first use: matplotlib and ipywidgets take a second to import.
_ON_DEMAND = {
    ".checking": ("Report", "check", "trace"),
    ".views.plots": ("animate", "draw", "draw_call_tree", "draw_growth", "draw_positions", "storyboard"),
    ".views.widgets": ("explore", "explore_calls", "play"),
}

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
    "solve",
    "solve_between",
    "storyboard",
    "trace",
]


def __getattr__(name: str) -> object:
    for module, names in _ON_DEMAND.items():
        if name in names:
            return getattr(import_module(module, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
