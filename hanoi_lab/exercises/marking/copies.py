"""Knowing a copy of a lesson by what is in it, whatever has been done to its name and its cells."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ...checking import Cell, Trouble, is_notebook, notebook_cells, parsed, text_of
from ..coach import Exercise, Part, Statement, Statements
from ..course import LESSONS, Lesson
from ..edition import headings_of

IMPORT = re.compile(r"\b(lesson\d\d) as lesson\b|\b(lesson\d\d)\.\w+\.check\(")
USE = re.compile(r"\blesson\.(\w+)")
DEFINED = re.compile(r"^[ \t]*def\s+(\w+)|^(\w+)\s*=", re.MULTILINE)
CHECKED = re.compile(r"^[^#\n]*?\b\w+\.(\w+)\.check\b", re.MULTILINE)
EXPORTED_CELL = re.compile(r"^(?:# In\[|# %%).*\n*", re.MULTILINE)


class Copy(NamedTuple):
    lesson: Lesson
    statements: Statements

    @property
    def exercises(self) -> dict[str, Exercise]:
        return self.lesson.exercises


def copies_in(path: Path, encoding: str | None = None) -> list[Copy]:
    """The lessons that a file holds: none, one, or several that were pasted together."""
    try:
        text, _ = text_of(path, encoding)
        if notebook := is_notebook(text):
            sources, prose = notebook_cells(text)
        elif path.suffix.lower() == ".py" and "hanoi_lab.exercises" in text:
            sources, prose = EXPORTED_CELL.split(text), []
        else:
            return []
    except Trouble:
        return []  # the checker of homework says why
    parts = _parts(sources, prose)
    return [Copy(lesson, Statements(_statements(sources, cells, notebook))) for lesson, cells in parts]


def _parts(sources: Sequence[str], prose: Sequence[str]) -> list[tuple[Lesson, Sequence[int]]]:
    """Each lesson, and the numbers of its cells."""
    lessons = {lesson.module: lesson for lesson in LESSONS}
    starts: dict[Lesson, int] = {}
    for number, source in enumerate(sources):
        for names in IMPORT.findall(re.sub(r"#.*", "", source)):
            if lesson := lessons.get("".join(names)):
                starts.setdefault(lesson, number)
    if not starts and (lesson := _likeliest("\n".join(sources), prose)):
        starts = {lesson: 0}
    bounds = pairwise([0, *list(starts.values())[1:], len(sources)])
    # Where two begin in one cell, there is no telling whose the later cells are.
    apart = len(set(starts.values())) == len(starts)
    return [(lesson, range(*next(bounds)) if apart else range(len(sources))) for lesson in starts]


def _likeliest(code: str, prose: Sequence[str]) -> Lesson | None:
    """With no import to go by. Homework too may define a `hanoi`, or a `push` and a `pop`."""
    used, defined = set(USE.findall(code)), set(map("".join, DEFINED.findall(code)))
    signs = Counter[Lesson]()
    for lesson in LESSONS:
        asked = {name for each in lesson.exercises.values() for name in each.asks_for}
        parts = {name for name, each in lesson.names.items() if isinstance(each, Part)}
        headings = tuple(headings_of(lesson).values())
        titled = any(text.lstrip().startswith(headings) for text in prose)
        signs[lesson] = len(parts & used) + titled + (len(asked) > 2 and asked <= defined)
    [(lesson, count)] = signs.most_common(1)
    return lesson if count else None


def _statements(sources: Sequence[str], cells: Sequence[int], notebook: bool) -> Iterator[Statement]:
    """Nothing is repaired, since Jupyter did not. A script has no cells, so each statement stands alone."""
    for number in cells:
        for cell in parsed(sources[number], number + 1, repair=False):
            for node in _what_was_meant(cell) if cell.error else cell.statements:
                yield Statement(node, number + 1, cell.filename, cell.error, alone=not notebook)


def _what_was_meant(broken: Cell) -> list[ast.stmt]:
    """Stand-ins for the definitions and the checks of a cell that does not parse."""
    meant = [f"def {a}(): pass" if a else f"{b} = None" for a, b in DEFINED.findall(broken.source)]
    meant += [f"lesson.{name}.check()" for name in CHECKED.findall(broken.source)]
    return [node for line in meant for cell in parsed(line, 0) for node in cell.statements]
