"""Source as students hand it in, made into something that Python can parse."""

import ast
import linecache
import re
import unicodedata
import warnings
from collections.abc import Iterator
from itertools import count
from textwrap import dedent
from typing import NamedTuple

from ...replies import Sentence
from . import messages

QUOTES = str.maketrans("‘’“”–−", "''\"\"--")
RUN_THEIR_CODE = ("time", "timeit", "capture", "prun")  # of IPython's magics
PRINT_STATEMENT = re.compile(r"^(?:[^#\n]*:)?[ \t]*(print(?:[ \t]+[\w\[]|[ \t]*[\"']).*)", re.MULTILINE)
_cells = count(1)


class Cell(NamedTuple):
    filename: str
    source: str
    statements: list[ast.stmt]
    remarks: tuple[str, ...] = ()
    error: Sentence | None = None
    python_2: bool = False


def _plain_spaces(source: str) -> str:
    kinds = {letter: unicodedata.category(letter) for letter in set(source)}
    return source.translate(
        {ord(letter): " " if kind == "Zs" else "" for letter, kind in kinds.items() if kind in ("Zs", "Cf")}
    )


def _as_ipython_would(source: str) -> str:
    """Magics, shell commands and pasted prompts become plain Python."""
    from IPython.core.inputtransformer2 import TransformerManager

    blank = re.match(r"(?:[ \t]*\n)*", source)  # which it drops, and the lines must keep their numbers
    try:
        return (blank[0] if blank else "") + str(TransformerManager().transform_cell(source))  # type: ignore[no-untyped-call]
    except (SyntaxError, RuntimeError):
        return source


def parsed(source: str, number: int, repair: bool = True) -> Iterator[Cell]:
    """Each repair is tried only if the source does not parse without it. `number` is a cell's, or 0.

    Without `repair`, only what IPython itself would do is done.
    """
    repairs = (
        (dedent, ""),
        (_plain_spaces, messages.ODD_SPACES),
        (_as_ipython_would, ""),
        (lambda text: unicodedata.normalize("NFKC", text).translate(QUOTES), messages.ODD_PUNCTUATION),
    )
    filename = f"<homework {next(_cells)}>"
    remarks: list[str] = []
    for mend, remark in (each for each in repairs if repair or not each[1]):
        mended = mend(source)
        remarks += [str(remark)] * bool(remark and mended != source)
        source = mended
        try:
            with warnings.catch_warnings(action="ignore"):
                compile(source, filename, "exec", dont_inherit=True)
                statements = ast.parse(source).body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as problem:
            error = problem
        else:
            linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
            yield from _with_magics(Cell(filename, source, [], tuple(remarks)), statements, number, repair)
            return
    line, reason = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
    text = "".join(source.split("\n")[line - 1 : line]).strip()[:80].replace("`", "'")
    template = messages.SYNTAX_ERROR_IN_CELL if number else messages.SYNTAX_ERROR
    old = PRINT_STATEMENT.search(source) if "print" in text or isinstance(error, TabError) else None
    words = Sentence(messages.PYTHON_2, text=old[1].strip()[:80]) if old else None
    yield Cell(
        filename,
        source,
        [],
        (),
        words or Sentence(template, line=line, number=number, reason=reason, text=text),
        bool(old),
    )


def _with_magics(cell: Cell, statements: list[ast.stmt], number: int, repair: bool) -> Iterator[Cell]:
    """The code inside a magic such as %%time is a cell of its own."""
    for statement in statements:
        match statement:
            case ast.Expr(
                ast.Call(ast.Attribute(attr=how), [ast.Constant(magic), *_, ast.Constant(str(code))])
            ) if how in ("run_cell_magic", "run_line_magic") and magic in RUN_THEIR_CODE and code[:1] != "-":
                yield cell
                yield from parsed("\n" * (how == "run_cell_magic") + code, number, repair)
                cell = cell._replace(statements=[])
            case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]), body):
                cell.statements.extend(body)
            case _:
                cell.statements.append(statement)
    yield cell
