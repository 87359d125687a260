"""What every lesson's exercises are made of."""

from ...checking.running.watching import brief
from .exercise import Exercise, exercise
from .feedback import Feedback, NotStarted, NotYet
from .functions import (
    Function,
    calls_to,
    expect,
    forbid_recursion,
    in_any_order,
    require_recursion,
    returned,
    started,
    watched,
    written,
)
from .hints import board, diagram, figure, steps
from .moves import SEATINGS, filled_in, pair_of, route, solves, solves_from_anywhere, usual_call
from .question import Question

__all__ = [
    "SEATINGS",
    "Exercise",
    "Feedback",
    "Function",
    "NotStarted",
    "NotYet",
    "Question",
    "board",
    "brief",
    "calls_to",
    "diagram",
    "exercise",
    "expect",
    "figure",
    "filled_in",
    "forbid_recursion",
    "in_any_order",
    "pair_of",
    "require_recursion",
    "returned",
    "route",
    "solves",
    "solves_from_anywhere",
    "started",
    "steps",
    "usual_call",
    "watched",
    "written",
]
