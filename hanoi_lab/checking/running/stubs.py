"""Telling an exercise that has not been started from one that is wrong."""

import ast
import dis
from types import CodeType

from .code import innermost, source_of

IDLE = {"RESUME", "NOP", "RETURN_VALUE", "POP_TOP", "RETURN_GENERATOR", "COPY_FREE_VARS"}


def is_stub(function: object) -> bool:
    """Is the body only a docstring, `pass` or `raise NotImplementedError`, or is a `...` left in it?"""
    written = innermost(function)
    if written is None:
        return False
    return _does_nothing(written.__code__) or _has_gap(written.__code__)


def _does_nothing(code: CodeType) -> bool:
    for step in dis.get_instructions(code):
        if step.argval == "NotImplementedError":
            return True
        if step.opname not in IDLE and not ("CONST" in step.opname and step.argval in (None, ...)):
            return False
    return True


def _has_gap(code: CodeType) -> bool:
    source = source_of(code)
    try:
        tree = ast.parse(source.text if source else "")
    except SyntaxError:
        return False
    # In an annotation such as tuple[int, ...], the dots are meant.
    meant = {
        id(node) for outer in ast.walk(tree) if isinstance(outer, ast.Subscript) for node in ast.walk(outer)
    }
    return any(
        isinstance(node, ast.Constant) and node.value is ... and id(node) not in meant
        for node in ast.walk(tree)
    )
