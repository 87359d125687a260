"""A student's marks, from the latest of their tries."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePath

from ..checking import LANGUAGES, MISCONCEPTIONS
from ..exercises import LESSONS, edition_of
from ..language import listed
from ..replies import Sentence, Status, Wording
from . import messages
from .files import File
from .layouts import COPY_NUMBER, Handed, Owner, handed_in
from .results import Row
from .worker import HOMEWORK, Mark

STATUSES: tuple[Status, ...] = ("passed", "not_yet", "not_started")
UNOPENED = ("cannot-open", "broken-archive", "broken-notebook", "empty-file", "not-text", "too-long")
NO_SOLUTION = ("no-solver", "not-a-solver", "no-main", "nothing-printed")
TESTS = re.compile(r"^test|[_a-z]Tests?\.|_tests?\.")
AT_ONCE_SECONDS = 5  # files that were unpacked or downloaded together have much the same time

Try = tuple[Handed, Row]


@cache
def exercise_columns() -> list[str]:
    return [lesson.column(name) for lesson in LESSONS for name in lesson.exercises]


@dataclass
class Student:
    name: str  # no two have the same
    id: str
    handed: list[Handed]
    marks: dict[str, Mark] = field(default_factory=dict)  # of the exercises that were handed in
    homework: dict[str, Mark] = field(default_factory=dict)  # by the name of the file
    notes: list[Wording] = field(default_factory=list)

    @property
    def files(self) -> list[File]:
        return [each.file for each in self.handed if each.file.gets_a_row]

    def edition(self, encoding: str | None) -> str | None:
        """The language of most of their lessons."""
        editions = Counter(
            filter(None, (edition_of(each.path, encoding) for each in self.files if not each.trouble))
        )
        return max(editions, key=editions.__getitem__, default=None)

    def status(self, column: str) -> Status:
        if column != HOMEWORK:
            return self.marks[column].status if column in self.marks else "not_started"
        return _together(mark.status for mark in self.homework.values())

    def standing(self, columns: Iterable[str]) -> Status:
        return _together(map(self.status, columns))

    @property
    def misconceptions(self) -> list[str]:
        causes = (mark.cause for mark in (*self.marks.values(), *self.homework.values()))
        return sorted(MISCONCEPTIONS.keys() & causes)

    @property
    def totals(self) -> list[int]:
        counts = Counter(map(self.status, exercise_columns()))
        return [counts[status] for status in STATUSES]

    def take(self, rows: Iterable[Row]) -> None:
        """The rows of their files, in order."""
        lessons, programs = defaultdict[str, list[Try]](list), list[Try]()
        for handed, row in zip((each for each in self.handed if each.file.gets_a_row), rows, strict=True):
            for lesson in {name.partition(".")[0] for name in row.marks} - {HOMEWORK}:
                lessons[lesson].append((handed, row))
            if HOMEWORK in row.marks and row.whole.cause in UNOPENED:
                self.notes.append(
                    Sentence(messages.NOT_MARKED, file=self._name(handed), reason=row.whole.details)
                )
            elif HOMEWORK in row.marks:
                programs.append((handed, row))
        for lesson, tries in sorted(lessons.items()):
            marks = self._latest(tries)[1].marks
            self.marks |= {name: mark for name, mark in marks.items() if name.startswith(f"{lesson}.")}
        for handed, row in map(self._latest, _by_language(programs, beside_lessons=bool(lessons))):
            self.homework[self._name(handed)] = row.whole
        if not self.files:
            self.notes.append(Sentence(messages.NO_WORK, files=listed(map(self._name, self.handed[:5]))))
        self.notes += [messages.LATE] * any(each.late for each in self.handed)
        owner = self.handed[0].owner
        self.notes += [Sentence(messages.KEPT_APART, place=owner.place)] * owner.apart

    def forget_replays(self) -> None:
        for marks in (self.marks, self.homework):
            marks.update({name: mark._replace(replay=None) for name, mark in marks.items()})

    def _latest(self, tries: list[Try]) -> Try:
        upload = max(handed.upload for handed, _ in tries)
        last = [each for each in tries if each[0].upload == upload]
        newest = max(handed.file.saved for handed, _ in last)
        recent = [each for each in last if each[0].file.saved >= newest - AT_ONCE_SECONDS]
        latest = max(recent, key=lambda each: _order(each[0].file))
        if others := [self._name(each[0]) for each in tries if each is not latest]:
            note = messages.TRIES if len(recent) == 1 else messages.TRIES_AT_ONCE
            self.notes.append(Sentence(note, latest=self._name(latest[0]), others=listed(others)))
            names = {COPY_NUMBER.sub("", each[0].file.name) for each in tries}
            self.notes += [messages.PERHAPS_SEVERAL] * bool(latest[0].owner.place and len(names) > 1)
        return latest

    def _name(self, handed: Handed) -> str:
        """With as many of its folders as it takes to tell it from their other files."""
        own = PurePath(str(handed.file)).parts
        twins = [PurePath(str(each.file)).parts for each in self.handed if each.file.name == handed.file.name]
        enough = (
            size for size in range(1, len(own)) if sum(each[-size:] == own[-size:] for each in twins) == 1
        )
        return "/".join(own[-next(enough, 0) :])


def _together(statuses: Iterable[Status]) -> Status:
    kinds = set(statuses) or {"not_started"}
    return kinds.pop() if len(kinds) == 1 else "not_yet"


def _order(file: File) -> tuple[int, float, str]:
    number = COPY_NUMBER.search(file.name)
    return int(number[1]) if number else 0, file.saved, str(file)


def _by_language(programs: list[Try], beside_lessons: bool) -> list[list[Try]]:
    """Notes, printed output, helpers and tests count only where there is nothing else."""

    def ending(each: Try) -> str:
        return PurePath(each[0].file.name).suffix.lower()

    code = [each for each in programs if ending(each) in (".py", ".ipynb", ".json", *LANGUAGES)]
    solutions = [each for each in code if each[1].whole.cause not in NO_SOLUTION]
    solutions = [each for each in solutions if not TESTS.search(each[0].file.name)] or solutions
    with_moves = [each for each in programs if each[1].whole.disks or each[1].passed]
    languages = defaultdict(list)
    for each in solutions or with_moves or ([] if beside_lessons else code or programs):
        languages[LANGUAGES.get(ending(each))].append(each)
    return list(languages.values())


def students_of(files: Sequence[File]) -> list[Student]:
    """Two who have one name are told apart by the system's number, or else by where their work is."""
    owners = defaultdict[Owner, list[Handed]](list)
    for handed in handed_in(files):
        owners[handed.owner].append(handed)
    names = Counter(owner.name.casefold() for owner in owners)
    students = []
    for owner, theirs in owners.items():
        twin = messages.TWIN.format(name=owner.name, which=owner.id or owner.place)
        students.append(Student(twin if names[owner.name.casefold()] > 1 else owner.name, owner.id, theirs))
    return sorted(students, key=lambda student: student.name.casefold())
