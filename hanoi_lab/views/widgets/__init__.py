"""Runs that move in the browser. The JavaScript is in ../static."""

from .game import play
from .player import explore, explore_calls

__all__ = ["explore", "explore_calls", "play"]
