"""The nouns of the puzzle. Every picture and every verdict is computed from a Run."""

from .call import Call
from .errors import IllegalMove, TooLarge, Unsolvable
from .limits import whole_number
from .move import Move, Peg
from .plan import Code, Plan
from .position import Position
from .rules import ADJACENT, CLASSIC, CYCLIC, NAMED_RULES, NEVER_A_TO_B, THROUGH_C, Rules
from .run import Run

__all__ = [
    "ADJACENT",
    "CLASSIC",
    "CYCLIC",
    "NAMED_RULES",
    "NEVER_A_TO_B",
    "THROUGH_C",
    "Call",
    "Code",
    "IllegalMove",
    "Move",
    "Peg",
    "Plan",
    "Position",
    "Rules",
    "Run",
    "TooLarge",
    "Unsolvable",
    "whole_number",
]
