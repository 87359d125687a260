"""A teaching solver's source, so that the player can follow a lazy Run through it."""

import linecache
from collections.abc import Callable
from functools import cache
from itertools import takewhile

from ..puzzle import Code


@cache
def listing(solver: Callable[..., object]) -> tuple[Code, tuple[int, ...]]:
    """The source without its annotations, which a beginner has not met, and its lines that yield."""
    code = solver.__code__
    # inspect.getsource would take as long as listing a million moves.
    below = linecache.getlines(code.co_filename)[code.co_firstlineno :]
    body = [line.rstrip() for line in takewhile(lambda line: line.startswith(" "), below)]
    lines = [f"def {code.co_name}({', '.join(code.co_varnames[: code.co_argcount])}):", *body]
    yielding = tuple(number for number, line in enumerate(lines, 1) if line.lstrip().startswith("yield "))
    return Code("\n".join(lines)), yielding
