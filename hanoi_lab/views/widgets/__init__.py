"""Runs that move in the browser. The JavaScript is in ../static."""

from .assets import View
from .calls_player import explore_calls
from .cells import open_cells
from .frame import Frame
from .game import play
from .player import explore

__all__ = ["Frame", "View", "explore", "explore_calls", "open_cells", "play"]
