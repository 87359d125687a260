"""The nouns of the puzzle. Every picture and every verdict is computed from a Run."""

from . import messages
from .call import Call
from .errors import IllegalMove, TooLarge, Unsolvable
from .limits import (
    MAX_ANIMATED_MOVES,
    MAX_CHECKED_MOVES,
    MAX_DISKS,
    MAX_DRAWN_DISKS,
    MAX_SEARCHED_POSITIONS,
    MAX_TEXT_BYTES,
    MAX_TRACED_DISKS,
    disk_count,
    integer,
    whole_number,
)
from .move import Move, Peg
from .plan import Code, Ending, Pause, Plan, length_of
from .position import Position, as_position
from .rules import (
    ADJACENT,
    CLASSIC,
    CYCLIC,
    NAMED_RULES,
    NEVER_A_TO_B,
    THROUGH_C,
    Rules,
    known_peg,
    known_rules,
)
from .run import Run

__all__ = [
    "ADJACENT",
    "CLASSIC",
    "CYCLIC",
    "MAX_ANIMATED_MOVES",
    "MAX_CHECKED_MOVES",
    "MAX_DISKS",
    "MAX_DRAWN_DISKS",
    "MAX_SEARCHED_POSITIONS",
    "MAX_TEXT_BYTES",
    "MAX_TRACED_DISKS",
    "NAMED_RULES",
    "NEVER_A_TO_B",
    "THROUGH_C",
    "Call",
    "Code",
    "Ending",
    "IllegalMove",
    "Move",
    "Pause",
    "Peg",
    "Plan",
    "Position",
    "Rules",
    "Run",
    "TooLarge",
    "Unsolvable",
    "as_position",
    "disk_count",
    "integer",
    "known_peg",
    "known_rules",
    "length_of",
    "messages",
    "whole_number",
]
