"""Rows of plain values that lie side by side, as a run found them and as it left them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from .lists import SHORT, inside
from .trace import Rows, Table

Variables: TypeAlias = Sequence[tuple[str, object]]
Path: TypeAlias = tuple[str, ...]
PLAIN = (int, float, str, type(None))


class Tables:
    """Code may replace a row as well as change it, so each is looked up afresh at the end."""

    def __init__(self) -> None:
        self._found: list[tuple[dict[Path, Rows], Variables, Callable[[], Variables] | None]] = []

    def discover(self, variables: Variables, again: Callable[[], Variables] | None = None) -> None:
        """Globals can be read `again`. A call's parameters stay what they were."""
        if groups := dict(_groups(variables)):
            self._found.append((groups, variables, again))

    def finished(self) -> Iterator[Table]:
        for before, variables, again in self._found:
            for path, rows in _groups(again() if again else variables):
                if path in before:
                    yield Table(before[path], rows, of_parameters=not (again or path))


def _groups(variables: Variables, path: Path = ()) -> Iterator[tuple[Path, Rows]]:
    rows = {name: row for name, value in variables if (row := _row(value)) is not None}
    if len(rows) > 1:
        yield path, rows
    for name, value in variables if len(path) < 2 else ():
        if name not in rows:
            yield from _groups(inside(_listed(value)), (*path, name))


def _row(value: object) -> tuple[Any, ...] | None:
    row = _listed(value)
    if isinstance(row, list | deque) and len(row) <= SHORT and all(type(item) in PLAIN for item in row):
        return tuple(row)
    return None


def _listed(value: Any) -> object:
    return value.tolist() if type(value).__name__ == "ndarray" and value.size <= SHORT**2 else value
