"""A page of feedback for each student, and one for the next class."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from html import escape
from itertools import count
from pathlib import Path
from typing import Any

from ..checking import MISCONCEPTIONS
from ..exercises import LESSONS
from ..language import Phrase
from ..replies import COLOURS, HEADLINES, Card, Wording, printable
from ..views import page, replacing
from . import messages
from .archives import file_name
from .gradebook import STATUSES, Student
from .specimens import specimen
from .worker import HOMEWORK, Mark, replay_of

CLASS_PAGE = "next-class.html"
SIGNATURE = "<!-- Written by hanoi-lab check, which may replace it. -->\n"
MOST_MISCONCEPTIONS = MOST_HARD = 5


def is_our_page(path: Path) -> bool:
    with suppress(OSError):
        if path.suffix == ".html" and path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                return file.read(len(SIGNATURE)) == SIGNATURE.encode()
    return False


class Pages:
    """Made before anything is run, so that a folder that will not do is refused at once."""

    def __init__(self, folder: Path, students: Sequence[Student]) -> None:
        self.for_the_class, self._paths = folder / CLASS_PAGE, dict[str, Path]()
        taken = {CLASS_PAGE}
        for student in students:
            endings = (f" ({number}).html" if number > 1 else ".html" for number in count(1))
            names = (file_name(student.name.lstrip(".") + ending) for ending in endings)
            name = next(each for each in names if each.casefold() not in taken)
            taken.add(name.casefold())
            self._paths[student.name] = folder / name
        for path in (self.for_the_class, *self._paths.values()):
            if (path.is_symlink() or path.exists()) and not is_our_page(path):
                raise ValueError(messages.NOT_OUR_PAGE.format(path=path))
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise OSError(messages.NO_FOLDER.format(folder=folder, reason=error.strerror)) from None

    def write_for(self, student: Student) -> None:
        sheet = Sheet(messages.STUDENTS_TITLE.format(name=student.name))
        begun = [
            each for each in LESSONS if any(each.column(name) in student.marks for name in each.exercises)
        ]
        if student.marks:
            passed = sum(mark.status == "passed" for mark in student.marks.values())
            sheet.add("p", messages.STUDENTS_TALLY.format(passed=passed, total=len(student.marks)))
        for note in student.notes:
            sheet.add("p", note)
        for lesson in begun:
            sheet.add("h2", str(lesson))
            for name in lesson.exercises:
                sheet.add_mark(name, student.marks.get(lesson.column(name)))
        if student.homework:
            sheet.add("h2", messages.HOMEWORK)
        for name, mark in student.homework.items():
            sheet.add_mark(name, mark)
        sheet.write(self._paths[student.name])

    def write_for_the_class(self, students: Sequence[Student]) -> None:
        """Nothing on it comes from a student's file but counts."""
        sheet = Sheet(messages.CLASS_TITLE, projected=True)
        sheet.add("h2", messages.HOW_FAR.format(count=len(students)))
        handed = {column for student in students for column in student.marks}
        parts = {str(each): [each.column(name) for name in each.exercises] for each in LESSONS}
        parts = {title: columns for title, columns in parts.items() if handed & set(columns)}
        parts |= {str(messages.HOMEWORK): [HOMEWORK]} if any(student.homework for student in students) else {}
        tallies = ((title, [each.standing(columns) for each in students]) for title, columns in parts.items())
        sheet.add_table(messages.LESSON_HEADINGS, tallies)

        marks = {column: [student.status(column) for student in students] for column in sorted(handed)}
        stuck = Counter({column: statuses.count("not_yet") for column, statuses in marks.items()})
        if hardest := (+stuck).most_common(MOST_HARD):
            sheet.add("h2", messages.HARDEST)
            sheet.add_table(messages.EXERCISE_HEADINGS, ((column, marks[column]) for column, _ in hardest))

        sheet.add("h2", messages.COMMONEST)
        causes = Counter(cause for student in students for cause in student.misconceptions)
        sheet.add("p", messages.SPECIMENS if causes else messages.NO_MISCONCEPTIONS)
        for cause, number in causes.most_common(MOST_MISCONCEPTIONS):
            title, file, _ = MISCONCEPTIONS[cause]
            lesson = next(each for each in LESSONS if each.file.startswith(file))
            sheet.add("h3", title)
            sheet.add("p", messages.MISCONCEPTION.format(count=number, total=len(students), lesson=lesson))
            sheet.add_player(replay_of(specimen(cause), explained=True))
        sheet.write(self.for_the_class)


class Sheet:
    """A page, from the top down. All text is escaped."""

    def __init__(self, title: Wording, projected: bool = False) -> None:
        self._title, self._projected = printable(str(title)), projected
        self._parts, self._players = list[str](), list[dict[str, Any]]()
        self.add("h1", title)

    def add(self, tag: str, text: Wording) -> None:
        self._parts.append(f"<{tag}>{escape(printable(str(text)))}</{tag}>")

    def add_mark(self, name: str, mark: Mark | None) -> None:
        if mark:
            self.add("h3", name)
            headline = mark.headline or HEADLINES[mark.status]
            self._parts.append(Card(headline, mark.details, COLOURS[mark.status])._repr_html_())
            self.add_player(mark.replay)

    def add_player(self, saved: dict[str, Any] | None) -> None:
        if saved:
            self._parts.append(f'<div class="hanoi-frame" data-saved="{len(self._players)}"></div>')
            self._players.append(saved)

    def add_table(self, headings: Sequence[Phrase], tallies: Iterable[tuple[str, Sequence[str]]]) -> None:
        rows = []
        for title, statuses in tallies:
            counts = {status: statuses.count(status) for status in STATUSES}
            shares = [(counts[status] / len(statuses), COLOURS[status]) for status in STATUSES[:2]]
            bar = "".join(f'<i style="width: {share:.1%}; background: {hue}"></i>' for share, hue in shares)
            cells = "".join(
                f"<td>{each}</td>" for each in [*counts.values(), f'<div class="hanoi-bar">{bar}</div>']
            )
            rows.append(f'<tr><th scope="row">{escape(title)}</th>{cells}</tr>')
        heading = "".join(f"<th>{each}</th>" for each in headings)
        self._parts.append(
            f"<table><thead><tr>{heading}<td></td></tr></thead><tbody>{''.join(rows)}</tbody></table>"
        )

    def write(self, path: Path) -> None:
        kind = "hanoi-sheet" + " hanoi-projected" * self._projected
        body = f'<main class="{kind}"><section>{"".join(self._parts)}</section></main>'
        text = page(self._title, body, self._players, "feedback.js", "sheet.css")
        with replacing(path) as draft:
            draft.write_text(SIGNATURE + text, encoding="utf-8", newline="\n")
