"""The exercises, questions and activities of the course, one file for each lesson.

A lesson begins `from hanoi_lab.exercises import lesson04 as lesson`. Learners keep their copies of the
lessons, so a name that a lesson has used must keep working.
"""

from .edition import solve_cells

__all__ = ["solve_cells"]
