"""Read the moves out of a program's output. Judging them is somebody else's job."""

from .reader import read
from .reading import PrintedMove, Reading, Unreadable

__all__ = ["PrintedMove", "Reading", "Unreadable", "read"]
