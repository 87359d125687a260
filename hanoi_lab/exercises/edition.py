"""The editions of a notebook: with the solutions filled in, and in each language."""

import re
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from ..language import EDITIONS, ENGLISH, Phrase, edition_named, language, speaking, with_own_remarks
from .course import LESSONS, Lesson

if TYPE_CHECKING:
    from nbformat import NotebookNode  # takes seconds to import, and every lesson would wait for it

    from .coach import Exercise

CHOICE = re.compile(r"""^[\w.]*set_language\(\s*["']([^"']+)["']\s*\)""", re.MULTILINE)


def exercise_in(cell: "NotebookNode") -> "Exercise | None":
    """The exercise that a cell's metadata names, such as "lesson04.hanoi"."""
    name = cell.metadata.get("hanoi_lab", {}).get("exercise")
    if name is None:
        return None
    lesson, _, attribute = name.partition(".")
    exercise: Exercise = getattr(import_module(f".{lesson}", __package__), attribute)
    return exercise


def solve_cells(notebook: "NotebookNode") -> None:
    """Put each solution in place of its stub, above the cell's last line, which calls the check."""
    for cell in notebook.cells:
        if exercise := exercise_in(cell):
            gap = "\n\n\n" if "def " in exercise.code else "\n\n"
            cell.source = exercise.code + gap + cell.source.splitlines()[-1]


def translate_cells(notebook: "NotebookNode") -> None:
    """Into the language that is spoken. Of the code, only the line that names the language changes."""
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.source = with_own_remarks(CHOICE.sub(f'set_language("{language()}")', cell.source))
        else:
            cell.source = str(Phrase(cell.source))


def headings_of(lesson: Lesson) -> dict[str, str]:
    """Its first line, in each language."""
    headings = {}
    for edition in EDITIONS:
        with speaking(edition):
            headings[edition] = f"# {lesson}"
    return headings


def edition_of(path: Path, encoding: str | None = None) -> str | None:
    """The language of a copy of a lesson or of the lecture. None for any other file."""
    from ..checking import Trouble, is_notebook, notebook_cells, text_of

    try:
        text, _ = text_of(path, encoding)
        sources, prose = notebook_cells(text) if is_notebook(text) else ([text], [])
    except Trouble:
        return None
    code, headings = "\n".join(sources), {each.strip().partition("\n")[0] for each in prose}
    chosen = map(edition_named, CHOICE.findall(code))
    titled = (edition for each in LESSONS for edition, line in headings_of(each).items() if line in headings)
    return next(filter(None, chain(chosen, titled)), ENGLISH if "hanoi_lab.exercises" in code else None)
