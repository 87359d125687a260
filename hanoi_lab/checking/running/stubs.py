"""Telling an exercise that has not been started from one that is wrong."""

import ast
import dis
from types import CodeType

from .code import innermost, source_of

IDLE = {"RESUME", "NOP", "RETURN_VALUE", "POP_TOP", "RETURN_GENERATOR", "COPY_FREE_VARS"}


def is_stub(function: object) -> bool:
    """Is the body only a docstring, `pass`, `...` or `raise NotImplementedError`?"""
    written = innermost(function)
    return written is not None and _does_nothing(written.__code__)


def _does_nothing(code: CodeType) -> bool:
    for step in dis.get_instructions(code):
        if step.argval == "NotImplementedError":
            return True
        if step.opname not in IDLE and not ("CONST" in step.opname and step.argval in (None, ...)):
            return False
    return True


def first_gap(function: object) -> int | None:
    """The line of the first `...` that is left in a function."""
    written = innermost(function)
    if not (source := source_of(written.__code__) if written else None):
        return None
    try:
        nodes = list(ast.walk(ast.parse(source.text)))
    except SyntaxError:
        return None
    # In an annotation such as tuple[int, ...], the dots are meant.
    meant = {node for outer in nodes if isinstance(outer, ast.Subscript) for node in ast.walk(outer)}
    gaps = (
        node for node in nodes if isinstance(node, ast.Constant) and node.value is ... and node not in meant
    )
    return min((source.first_line + gap.lineno - 1 for gap in gaps), default=None)
