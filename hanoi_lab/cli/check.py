"""`hanoi-lab check`: a class's work, a row for each file, and marks for each student."""

import os
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ..language import _, language, listed
from ..puzzle import MAX_DISKS, Peg, Rules
from ..views import replacing
from . import messages
from .commands import command, option
from .options import plain_errors, rules_option, target_option, tidy_when_ended

PLACE = click.Path(path_type=Path, readable=False)


def _there(context: click.Context, option: click.Parameter, paths: tuple[Path, ...]) -> tuple[Path, ...]:
    """A broken link is there too, and gets a row."""
    for path in paths:
        if not os.path.lexists(path):
            raise click.BadParameter(messages.NO_SUCH_PATH.format(path=path))
    return paths


@command(
    help=_(
        "Check lessons, Python, C, C++ and Java files and saved output, or folders and zip files of them."
        "\n\nThis runs the students' code with your own rights. It is no sandbox. The exit status is 0 if "
        "every file passes, and 1 if not."
    )
)
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PLACE, callback=_there)
@option(
    "--csv",
    "sheet",
    metavar="FILE",
    type=PLACE,
    help=_("Write the rows for a spreadsheet too."),
)
@option("--gradebook", metavar="FILE.csv", type=PLACE, help=_("Write a row of marks for each student."))
@option(
    "--feedback",
    metavar="DIR",
    type=PLACE,
    help=_("Write a page for each student, and one for the next class."),
)
@rules_option
@target_option
@option(
    "--disks",
    metavar="N",
    type=click.IntRange(1, MAX_DISKS),
    help=_("The number of disks, for output that does not say."),
)
@option(
    "--encoding", metavar="NAME", help=_("Read the files as this, such as gbk or big5, and do not guess.")
)
@option(
    "--jobs",
    type=click.IntRange(1, 64),
    help=_("How many to run at a time. Default: one for each processor."),
)
@option(
    "--seconds",
    type=click.FloatRange(1, 3600),
    default=20,
    help=_("The time limit for each file or exercise. Default: 20."),
)
def check(
    paths: tuple[Path, ...],
    sheet: Path | None,
    gradebook: Path | None,
    feedback: Path | None,
    rules: Rules,
    target: Peg | None,
    disks: int | None,
    encoding: str | None,
    jobs: int | None,
    seconds: float,
) -> None:
    from ..checking import known_encoding, known_goal
    from ..classwork import (
        Pages,
        Settings,
        gather,
        is_our_page,
        mark_class,
        refuse_other_gradebooks,
        refuse_other_sheets,
        students_of,
        write_gradebook,
        write_rows,
    )
    from .check_table import print_rows, print_skipped, print_students

    sheet, gradebook, feedback = (each and each.expanduser() for each in (sheet, gradebook, feedback))
    sheets = [os.path.realpath(each) for each in (sheet, gradebook) if each]
    with plain_errors(), tidy_when_ended(), ExitStack() as cleanup:
        known_goal(target, rules)
        known_encoding(encoding)
        if len(set(sheets)) < len(sheets):
            raise ValueError(messages.ONE_FILE_FOR_BOTH.format(path=sheet))
        if sheet:
            refuse_other_sheets(sheet)
        if gradebook:
            refuse_other_gradebooks(gradebook)
        scratch = Path(cleanup.enter_context(TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True)))
        files = gather(
            paths, scratch, encoding, lambda path: os.path.realpath(path) in sheets or is_our_page(path)
        )
        print_skipped(files)
        students = students_of(files)
        if not any(student.files for student in students):
            raise ValueError(messages.NOTHING_FOUND.format(paths=listed(paths)))
        # What cannot be written is refused now, not after the whole class has run.
        pages = Pages(feedback, students) if feedback else None
        rows_draft, marks_draft = (
            each and cleanup.enter_context(replacing(each)) for each in (sheet, gradebook)
        )
        settings = Settings(rules, target, seconds, disks, encoding, language())
        order = {str(file): place for place, file in enumerate(files)}
        rows = mark_class(students, pages, settings, jobs or min(os.cpu_count() or 1, 8))
        rows.sort(key=lambda row: order[row.file])
        if rows_draft:
            write_rows(rows, rows_draft)
        if marks_draft:
            write_gradebook(students, marks_draft)
    print_rows(rows)
    if gradebook or feedback:
        print_students(students)
    for path in filter(None, (gradebook, feedback)):
        click.echo(messages.WROTE.format(path=path))
    raise SystemExit(0 if all(row.passed for row in rows) else 1)
