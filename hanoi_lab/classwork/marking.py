"""From the files to everything that is written of them."""

from collections.abc import Sequence
from contextlib import closing
from itertools import islice

from tqdm import tqdm

from ..language import speaking
from . import messages
from .gradebook import Student
from .pages import Pages
from .processes import judge_all
from .results import Row
from .worker import Settings


def mark_class(students: Sequence[Student], pages: Pages | None, settings: Settings, jobs: int) -> list[Row]:
    """Give each student their marks, and return a row for each file. Replays are kept only until written."""
    editions = [
        (student.edition(settings.encoding) or settings.language) if pages else None for student in students
    ]
    in_turn = [
        (file, settings._replace(page=edition))
        for student, edition in zip(students, editions, strict=True)
        for file in student.files
    ]
    rows: list[Row] = []
    with (
        closing(judge_all(in_turn, jobs)) as judged,
        tqdm(
            judged, total=len(in_turn), unit=str(messages.FILE_UNIT), leave=False, ascii=True, mininterval=0.5
        ) as bar,
    ):
        coming = iter(bar)
        for student, edition in zip(students, editions, strict=True):
            student.take(theirs := list(islice(coming, len(student.files))))
            if pages and edition:
                with speaking(edition):
                    pages.write_for(student)
            student.forget_replays()
            rows += (row.without_replays() for row in theirs)
    if pages:
        pages.write_for_the_class(students)
    return rows
