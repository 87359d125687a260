"""The notebook's cells, as its kernel sees them."""

import sys
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from ..memory import Entry, Memory
from .view import View


def running_cell() -> str | None:
    """Its id. Only a notebook that someone has open sends one: tests, nbval and nbconvert do not."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    return str(cell) if cell else None


def styles_reach_other_outputs() -> bool:
    """VS Code and Colab wall each output off."""
    return "google.colab" not in sys.modules and not (running_cell() or "").startswith("vscode")


class Cells:
    def __init__(self, shell: Any) -> None:
        self.folder = Path(shell.starting_dir)
        self.memory = Memory()  # of the boards and activities
        self.scribe = View("scribe-widget.js")
        self._clearing: defaultdict[str | None, list[Callable[[], object]]] = defaultdict(list)
        self._pending: list[Callable[[], object]] = []
        self._entries = 0
        shell.events.register("post_run_cell", self._after)
        shell.events.register("pre_run_cell", self._before)

    def when_run_again(self, clear: Callable[[], object]) -> None:
        """Call this once, just before the running cell's next run."""
        self._clearing[running_cell()].append(clear)

    def when_done(self, then: Callable[[], object]) -> None:
        """Call this once, after the running cell's last line."""
        self._pending.append(then)

    def next_entry(self) -> Entry:
        """A board or an activity is known by its cell, and by its turn in that cell."""
        self._entries += 1
        return Entry(self.memory, "activities", f"{running_cell()}/{self._entries}")

    def _after(self, _: object) -> None:
        while self._pending:
            self._pending.pop(0)()

    def _before(self, _: object) -> None:
        self._entries = 0
        for clear in self._clearing.pop(running_cell(), []):
            clear()


_cells_of = cache(Cells)


def open_cells() -> Cells | None:
    """None unless a cell of an open notebook is running."""
    return _cells_of(get_ipython()) if running_cell() else None
