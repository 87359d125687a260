"""The map of the course, and how far along it a learner is."""

from collections.abc import Iterator
from html import escape
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from ..language import Phrase, _
from ..views import columns, padded
from . import messages
from .progress import Progress

if TYPE_CHECKING:
    from .coach import Exercise


class Lesson(NamedTuple):
    file: str
    title: Phrase
    aim: Phrase
    minutes: int

    @property
    def module(self) -> str:
        return f"lesson{self.file[:2]}"

    @property
    def imported(self) -> ModuleType:
        """This brings ipywidgets, which most commands need not wait for."""
        return import_module(f".{self.module}", __package__)

    @property
    def names(self) -> dict[str, Any]:
        return vars(self.imported)

    @property
    def exercises(self) -> "dict[str, Exercise]":
        from .coach import exercises_in

        return exercises_in(self.names)

    def column(self, exercise: str) -> str:
        """An exercise's name among all the lessons', such as "lesson04.hanoi"."""
        return f"{self.module}.{exercise}"

    @property
    def link(self) -> str:
        return f'<a href="{self.file}">{self}</a>'

    def __str__(self) -> str:
        return f"{self.file[:2]} {self.title}"


LESSONS = (
    Lesson("00_start_here.ipynb", _("Start here"), _("see how the lessons work"), 5),
    Lesson("01_two_disks.ipynb", _("Two disks"), _("solve the smallest puzzle by hand"), 10),
    Lesson("02_the_pile.ipynb", _("The pile"), _("see every tower as two things"), 15),
    Lesson("03_pegs_change_roles.ipynb", _("Pegs change roles"), _("tell a peg's letter from its job"), 15),
    Lesson("04_write_it.ipynb", _("Write it"), _("write the recursive solver"), 20),
    Lesson("05_be_the_computer.ipynb", _("Be the computer"), _("run the call stack by hand"), 25),
    Lesson("06_bug_clinic.ipynb", _("Bug clinic"), _("repair broken solvers"), 20),
    Lesson(
        "07_build_the_board.ipynb", _("Build the board"), _("make a whole program that draws the moves"), 40
    ),
    Lesson("08_count_the_moves.ipynb", _("Count the moves"), _("prove how many moves it takes"), 25),
    Lesson("09_the_call_tree.ipynb", _("The call tree"), _("see all the calls at once"), 20),
    Lesson("10_without_recursion.ipynb", _("Without recursion"), _("solve it with loops, in three ways"), 35),
    Lesson("11_change_the_rules.ipynb", _("Change the rules"), _("solve three harder puzzles"), 45),
    Lesson(
        "12_the_map_of_positions.ipynb", _("The map of positions"), _("walk a map of the whole puzzle"), 30
    ),
    Lesson("13_beyond_hanoi.ipynb", _("Beyond Hanoi"), _("use the method on new problems"), 35),
)


def last_worked_on(folder: Path) -> Lesson:
    """The first lesson, if none has been."""
    return max(LESSONS, key=lambda lesson: Progress(folder, lesson.module).worked)


class Standing(NamedTuple):
    lesson: Lesson
    passed: int = 0
    total: int = 0
    worked: str = ""
    problem: str = ""  # with its file

    @property
    def done(self) -> bool:
        return 0 < self.passed == self.total

    def __str__(self) -> str:
        if self.problem or not self.worked:
            return str(messages.UNKNOWN) if self.problem else ""
        return (
            str(messages.DONE) if self.done else messages.PARTLY.format(passed=self.passed, total=self.total)
        )


def _standing(folder: Path | None, lesson: Lesson) -> Standing:
    if folder is None:
        return Standing(lesson)
    progress = Progress(folder, lesson.module)
    if not (worked := progress.worked):
        return Standing(lesson, problem=progress.problem)
    exercises, results = lesson.exercises, progress.recall("results")
    return Standing(lesson, sum(results.get(name) == "passed" for name in exercises), len(exercises), worked)


class Map:
    """Shows itself in a notebook. With no folder, it is the map of someone who has not begun."""

    def __init__(self, folder: Path | None) -> None:
        self.standings = [_standing(folder, lesson) for lesson in LESSONS]
        self.problems = [each.problem for each in self.standings if each.problem]
        # Lesson 00 holds this map, so coming back to it says nothing of where the learner had got to.
        begun = [each for each in self.standings[1:] if each.worked]
        at = self.standings.index(max(begun, key=lambda each: each.worked)) if begun else 0
        ahead = self.standings[at:] + self.standings[1:at]
        self.begun, self.next = bool(begun), next((each.lesson for each in ahead if not each.done), None)

    def rows(self) -> Iterator[tuple[Lesson, str]]:
        for each in self.standings:
            words = messages.NEXT.format(standing=each).strip() if each.lesson == self.next else str(each)
            yield each.lesson, words

    def what_next(self, linked: bool = False) -> str:
        if self.next is None:
            return str(messages.ALL_DONE)
        return messages.NEXT_LESSON.format(lesson=self.next.link if linked else self.next)

    def __repr__(self) -> str:
        width = max(columns(str(lesson)) for lesson in LESSONS)
        lines = [f"{padded(str(lesson), width)}  {standing}".rstrip() for lesson, standing in self.rows()]
        return "\n".join([*lines, "", *self.problems, self.what_next()])

    def _repr_html_(self) -> str:
        rows = [_row("td", each.link, each.aim, each.minutes, standing) for each, standing in self.rows()]
        table = f"<thead>{_row('th', *messages.HEADINGS)}</thead><tbody>{''.join(rows)}</tbody>"
        problems = "".join(f"<p>{escape(problem)}</p>" for problem in self.problems)
        return f'<table style="font-size: 1em">{table}</table>{problems}'


def _row(tag: str, *cells: object) -> str:
    return "<tr>" + "".join(f'<{tag} style="text-align: left">{cell}</{tag}>' for cell in cells) + "</tr>"
