"""The two spreadsheets: a row for each file, and a row for each student."""

import csv
import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from zlib import crc32

from ..checking import ENDINGS
from ..replies import joined
from . import messages
from .gradebook import STATUSES, Student, exercise_columns
from .results import Row
from .worker import HOMEWORK

LONGEST_CELL = 2000
FILE_COLUMNS = ("file", "verdict", "disks", "step", "cause", "message")
# Where the list separator is a semicolon, Excel begins a new cell after each.
FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")
NUMBER_IT_WOULD_CHANGE = re.compile(r"0\d+|\d{12,}|\d+[eE]\d+|\d+(?:[-/:.]\d+)+")


def one_line(value: object) -> str:
    """A student's text cannot move the cursor, or start a line of its own."""
    text = "" if value is None else str(value)
    return "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_CELL])


def _as_text(value: object) -> str:
    """Excel would run a cell that starts like a formula, and round or shorten a student's number."""
    text = one_line(value)
    return f"'{text}" if NUMBER_IT_WOULD_CHANGE.fullmatch(text) else FORMULA.sub(r"\1'", text)


def _write(path: Path, rows: Iterable[Iterable[str]]) -> None:
    # The byte-order mark is what tells Excel that the file is UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)


def _heading(sheet: Path) -> str | None:
    if not sheet.is_file():
        return None
    with sheet.open(encoding="utf-8-sig", errors="replace") as file:
        return file.readline(10 * LONGEST_CELL).rstrip()


def write_rows(rows: Iterable[Row], path: Path) -> None:
    _write(path, [FILE_COLUMNS, *(map(_as_text, row.cells) for row in rows)])


def refuse_other_sheets(sheet: Path) -> None:
    """`--csv *.py` names a submission as the sheet, and a sheet with more columns holds somebody's marks."""
    blank = _heading(sheet) == "" and not sheet.stat().st_size and sheet.suffix.lower() not in ENDINGS
    if not blank and _heading(sheet) not in (None, ",".join(FILE_COLUMNS)):
        raise ValueError(messages.NOT_OUR_SHEET.format(option="--csv", sheet=sheet))


def _gradebook_columns() -> list[str]:
    return ["student", "id", *STATUSES, HOMEWORK, *exercise_columns(), "notes", "checksum"]


def _checksum(marks: Iterable[str]) -> str:
    return f"x{crc32(','.join(marks).encode()):08x}"


def _row_of(student: Student) -> list[str]:
    statuses = map(student.status, [HOMEWORK, *exercise_columns()])
    marks = [*map(str, student.totals), *statuses, _as_text(str(joined(*student.notes)))]
    return [_as_text(student.name), _as_text(student.id), *marks, _checksum(marks)]


def write_gradebook(students: Iterable[Student], path: Path) -> None:
    _write(path, [_gradebook_columns(), *map(_row_of, students)])


def refuse_other_gradebooks(sheet: Path) -> None:
    """One in which a mark or a note has been changed is the instructor's work."""
    if _heading(sheet) not in (None, ",".join(_gradebook_columns())):
        raise ValueError(messages.NOT_OUR_SHEET.format(option="--gradebook", sheet=sheet))
    if sheet.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise ValueError(messages.NOT_CSV.format(sheet=sheet))
    if sheet.is_file():
        with sheet.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            if any(row and row[-1] != _checksum(row[2:-1]) for row in islice(csv.reader(file), 1, None)):
                raise ValueError(messages.EDITED.format(sheet=sheet))
