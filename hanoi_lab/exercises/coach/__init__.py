"""What every lesson's exercises are made of."""

from .exercise import Exercise, exercise
from .feedback import Feedback, NotStarted, NotYet
from .functions import brief, expect, forbid_recursion, require_recursion, returned, started, watched, written
from .hints import board, diagram, figure, steps
from .moves import SEATINGS, filled_in, pair_of, pairs, prints_route, route, solves, solves_from_anywhere
from .question import Question

__all__ = [
    "Exercise",
    "exercise",
    "Feedback",
    "NotStarted",
    "NotYet",
    "brief",
    "expect",
    "forbid_recursion",
    "require_recursion",
    "returned",
    "started",
    "watched",
    "written",
    "board",
    "diagram",
    "figure",
    "steps",
    "SEATINGS",
    "filled_in",
    "pair_of",
    "pairs",
    "prints_route",
    "route",
    "solves",
    "solves_from_anywhere",
    "Question",
]
