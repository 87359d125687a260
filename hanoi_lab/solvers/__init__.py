"""Ways to solve the puzzle.

`solve` and `solve_between` give lazy Runs of any size. The teaching solvers, one to a file, are plain
generators of Moves: recursive, base_case_one, in_order, explicit_stack, smallest_disk, binary_counter
and restricted.
"""

from .between import solve_between
from .towers import solve

__all__ = ["solve", "solve_between"]
