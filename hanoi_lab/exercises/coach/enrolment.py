"""Tying a lesson's questions and exercises to its progress file."""

from typing import Any

from ...views import Entry, Memory
from ...views.widgets import open_cells
from ..progress import Progress


class Part:
    """A question or an exercise."""

    name = ""
    _progress: Memory | None = None

    def _entry(self, kind: str) -> Entry:
        """Outside an open notebook, nothing is read or kept."""
        return Entry(self._progress if self._progress and open_cells() else Memory(), kind, self.name)


def enrol(lesson: dict[str, Any]) -> None:
    """Name the parts in a lesson's module. The first lesson that a notebook imports also keeps its boards."""
    cells = open_cells()
    progress = Progress(cells.folder, lesson["__name__"].rpartition(".")[2]) if cells else None
    for name, part in lesson.items():
        if isinstance(part, Part):
            part.name, part._progress = name, progress
    if cells and progress and not isinstance(cells.memory, Progress):
        cells.memory = progress
        if not progress.worked:  # beginning a lesson is work on it, and looking back at one is not
            progress.save()
