"""Whose code a frame runs, and what that code says."""

import inspect
import linecache
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from textwrap import dedent
from types import CodeType, FunctionType, MethodType

from ...puzzle import Code
from . import messages

PACKAGE = Path(__file__).parents[2]
LIBRARIES = (
    "<frozen",
    str(PACKAGE),
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
)
TEACHING_SOLVERS = str(PACKAGE / "solvers")


@lru_cache(maxsize=4096)
def is_learners(filename: str) -> bool:
    """Anything outside Python, installed packages and this one, apart from our teaching solvers."""
    if filename.startswith(TEACHING_SOLVERS):
        return "def hanoi(" in "".join(linecache.getlines(filename)) and "frame_stewart" not in filename
    return not filename.startswith(LIBRARIES) and "site-packages" not in filename


def layers(function: object) -> Iterator[object]:
    """A callable, then whatever it wraps, down to the function that its author wrote."""
    for _ in range(20):
        yield function
        if isinstance(function, partial):
            function = function.func
        elif isinstance(function, MethodType):
            function = function.__func__
        elif hasattr(function, "__wrapped__"):
            function = function.__wrapped__
        elif not isinstance(function, FunctionType):
            function = inspect.getattr_static(type(function), "__call__", None)
            if not isinstance(function, FunctionType):
                return
        elif not function.__code__.co_argcount and (inner := _enclosed(function)):
            function = inner  # a decorator that passes on *args and does not use functools.wraps
        else:
            return


def _enclosed(function: FunctionType) -> FunctionType | None:
    for cell in function.__closure__ or ():
        with suppress(ValueError):
            if isinstance(cell.cell_contents, FunctionType) and cell.cell_contents is not function:
                return cell.cell_contents
    return None


def innermost(function: object) -> FunctionType | None:
    *_, last = layers(function)
    return last if isinstance(last, FunctionType) else None


def nested(code: CodeType) -> Iterator[CodeType]:
    """The code, and that of the functions and comprehensions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def parameters(code: CodeType) -> tuple[str, ...]:
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]


def source_of(code: CodeType) -> Code | None:
    try:
        lines, first = inspect.getsourcelines(code)
    except (OSError, TypeError, SyntaxError):
        return None
    return Code(dedent("".join(lines)).rstrip(), first)


def place(code: CodeType | None, line: int | None) -> str:
    if code is None or not line:
        return messages.SOMEWHERE
    text = linecache.getline(code.co_filename, line).strip().replace("`", "'")
    return (messages.LINE_AND_CODE if 0 < len(text) <= 90 else messages.LINE).format(line=line, code=text)
