"""The exercises, questions and activities of the course, one file for each lesson.

A lesson begins `from hanoi_lab.exercises import lesson04 as lesson`. Learners keep their copies of the
lessons, so a name that a lesson has used must keep working.
"""

from typing import TYPE_CHECKING

from ..on_demand import on_demand
from .any_work import check
from .course import LESSONS, Map, last_worked_on
from .edition import edition_of, solve_cells, translate_cells
from .progress import Progress

if TYPE_CHECKING:
    from .marking import copies_in, mark, report_of, summed_up, unless_borrowed

__getattr__ = on_demand(
    __name__, {".marking": ("copies_in", "mark", "report_of", "summed_up", "unless_borrowed")}
)

__all__ = [
    "LESSONS",
    "Map",
    "Progress",
    "check",
    "copies_in",
    "edition_of",
    "last_worked_on",
    "mark",
    "report_of",
    "solve_cells",
    "summed_up",
    "translate_cells",
    "unless_borrowed",
]
