"""Pictures of a Run, in matplotlib.

matplotlib takes longer to import than all the rest, so `pen`, `camera` and `films` are imported only to draw.
"""

from .animation import animate
from .exporting import ending_of
from .figures import draw, draw_call_tree, draw_positions
from .growth import draw_growth
from .storyboard import storyboard

__all__ = ["animate", "draw", "draw_call_tree", "draw_growth", "draw_positions", "ending_of", "storyboard"]
