"""What became of each file, and what went wrong most often."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..checking import MISCONCEPTIONS, Verdict
from ..exercises import summed_up
from . import messages
from .worker import HOMEWORK, Mark


class Row(NamedTuple):
    file: str
    marks: dict[str, Mark]  # one for each exercise of a lesson, or else one for the homework

    @property
    def whole(self) -> Mark:
        if HOMEWORK in self.marks:
            return self.marks[HOMEWORK]
        verdict, message, first = summed_up(self.marks)
        facts = self.marks[first][1:4] if first else (None, None, None)
        return Mark(verdict, *facts, message)

    @property
    def passed(self) -> bool:
        return all(mark.status == "passed" for mark in self.marks.values())

    @property
    def unexplained(self) -> list[str]:
        """Where no misconception is named, the reply is all that an instructor has to go on."""
        if HOMEWORK in self.marks:
            return [] if self.passed or self.whole.cause in MISCONCEPTIONS else [self.whole.message]
        wrong = ((name, mark) for name, mark in self.marks.items() if mark.status == "not_yet")
        return [f"{name}: {mark.details}" for name, mark in wrong if mark.cause not in MISCONCEPTIONS]

    @property
    def cells(self) -> tuple[object, ...]:
        return (self.file, *self.whole[:5])

    def without_replays(self) -> "Row":
        return self._replace(marks={name: mark._replace(replay=None) for name, mark in self.marks.items()})


def common_faults(rows: Iterable[Row]) -> Counter[tuple[str, str]]:
    """The number of files with each fault, which is given as its title and the lesson that treats it."""
    faults = Counter[tuple[str, str]]()
    for row in rows:
        faults.update({_heading(mark) for mark in row.marks.values() if mark.status != "passed"})
    return faults


def _heading(mark: Mark) -> tuple[str, str]:
    if known := MISCONCEPTIONS.get(mark.cause or ""):
        return str(known.title), known.lesson
    if mark.status == "not_started":
        return str(messages.UNSTARTED), ""
    unread = mark.cause and mark.verdict == Verdict.UNREADABLE
    otherwise = messages.UNREAD if unread else mark.cause or messages.NO_CAUSE.format(verdict=mark.verdict)
    return str(messages.TITLES.get(mark.cause or "", otherwise)), ""
