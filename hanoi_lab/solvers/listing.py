"""A teaching solver's source, so that the player can follow a lazy Run through it."""

import inspect
import re
from collections.abc import Callable
from functools import cache

from ..puzzle import Code


@cache
def listing(solver: Callable[..., object]) -> tuple[Code, tuple[int, ...]]:
    """The source without its annotations, which a beginner has not met, and its lines that yield."""
    _, *body = inspect.getsource(solver).splitlines()
    lines = [f"def {solver.__name__}({', '.join(inspect.signature(solver).parameters)}):", *body]
    yielding = tuple(number for number, line in enumerate(lines, 1) if re.match(r"\s+yield ", line))
    return Code("\n".join(lines)), yielding
