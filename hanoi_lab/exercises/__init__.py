"""The exercises, questions and activities of the course, one file for each lesson.

A lesson begins `from hanoi_lab.exercises import lesson04 as lesson`. Learners keep their copies of the
lessons, so a name that a lesson has used must keep working.
"""

from .course import Map, last_worked_on
from .edition import solve_cells

__all__ = ["Map", "last_worked_on", "solve_cells"]
