"""Ways to see a Run: as text, in pictures (`drawing`, `plots`) and in the browser (`widgets`)."""

from . import messages
from .assets import page, script, style
from .files import replacing
from .lab import lab_settings
from .memory import Entry, Memory
from .scenes import Scenes, permitted
from .text import columns, padded, text_board, wrapped

__all__ = [
    "Entry",
    "Memory",
    "Scenes",
    "columns",
    "lab_settings",
    "messages",
    "padded",
    "page",
    "permitted",
    "replacing",
    "script",
    "style",
    "text_board",
    "wrapped",
]
