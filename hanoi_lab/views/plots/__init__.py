"""Pictures of a Run, in matplotlib."""

from .animation import animate
from .call_tree import draw_call_tree
from .growth import draw_growth
from .position import draw
from .positions import draw_positions
from .storyboard import storyboard

__all__ = ["animate", "draw", "draw_call_tree", "draw_growth", "draw_positions", "storyboard"]
