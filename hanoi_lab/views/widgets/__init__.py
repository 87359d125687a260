"""Runs that move in the browser. The JavaScript is in ../static."""

from .calls_player import explore_calls
from .cells import open_cells
from .frame import Frame
from .game import play
from .listings import coloured
from .player import explore
from .view import View

__all__ = ["Frame", "View", "coloured", "explore", "explore_calls", "open_cells", "play"]
