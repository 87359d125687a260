"""Source as students hand it in, made into something that Python can parse."""

import ast
import linecache
import re
import unicodedata
import warnings
from textwrap import dedent
from typing import NamedTuple

from . import messages

# A notebook's %magic, !command or help? line. `%time x = 1` keeps its Python.
MAGIC = re.compile(
    r"^([ \t]*)(?:%time[ \t]+(?=\S)|(?:%%?[A-Za-z]|!|\?|\w+[ \t]*=[ \t]*[%!]).*|[\w.]+\?+[ \t]*$)", re.M
)
QUOTES = str.maketrans("‘’“”–−", "''\"\"--")


class Cell(NamedTuple):
    filename: str
    source: str
    statements: list[ast.stmt]
    remarks: tuple[str, ...] = ()
    error: str = ""


def _plain_spaces(source: str) -> str:
    kinds = {letter: unicodedata.category(letter) for letter in set(source)}
    return source.translate(
        {ord(letter): " " if kind == "Zs" else "" for letter, kind in kinds.items() if kind in ("Zs", "Cf")}
    )


def _without_magics(source: str) -> str:
    return MAGIC.sub(
        lambda found: found[1] if found[0].rstrip().endswith("%time") else f"{found[1]}pass", source
    )


def parsed(source: str, number: int, alone: bool) -> Cell:
    """Each repair is tried only if the source does not parse without it. Lines keep their numbers."""
    repairs = (
        (str, ""),
        (_without_magics, ""),
        (_plain_spaces, messages.ODD_SPACES),
        (dedent, ""),
        (lambda text: unicodedata.normalize("NFKC", text).translate(QUOTES), messages.ODD_PUNCTUATION),
    )
    filename, error = f"<cell {number}>", ""
    remarks: list[str] = []
    for repair, remark in repairs:
        mended = repair(source)
        remarks += [remark] * bool(remark and mended != source)
        source = mended
        try:
            with warnings.catch_warnings(action="ignore"):
                compile(source, filename, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
                statements = ast.parse(source).body
        except SyntaxError as problem:
            where = "" if alone else messages.IN_CELL.format(number=number)
            text = (problem.text or "").strip()[:80]
            error = messages.SYNTAX_ERROR.format(
                line=problem.lineno, cell=where, reason=problem.msg, text=text
            )
        else:
            linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
            return Cell(filename, source, statements, tuple(remarks))
    return Cell(filename, source, [], error=error)
