"""What `hanoi-lab check` prints."""

from collections.abc import Iterable, Sequence

import click

from ..classwork import FILE_COLUMNS, HOMEWORK, STATUSES, File, Row, Student, common_faults, one_line
from ..language import Phrase, listed
from ..replies import Wording
from ..views import columns, padded
from . import messages

LISTED = 8


def _print_table(rows: Iterable[Sequence[object]]) -> None:
    cells = [list(map(one_line, row)) for row in rows]
    widths = [max(map(columns, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo("  ".join(map(padded, row, widths)).rstrip())


def _print_notes(heading: Phrase, notes: Sequence[tuple[str, Wording]]) -> None:
    if notes:
        click.echo("\n".join(["", str(heading), *(one_line(f"  {whose}: {note}") for whose, note in notes)]))


def print_skipped(files: Sequence[File]) -> None:
    if skipped := [repr(str(file)) for file in files if not file.gets_a_row and not file.is_stamp]:
        more = [messages.MORE.format(count=len(skipped) - LISTED)] * (len(skipped) > LISTED)
        click.echo(messages.SKIPPED.format(files=listed(skipped[:LISTED] + more)), err=True)


def print_rows(rows: Sequence[Row]) -> None:
    _print_table([FILE_COLUMNS[:5], *(row.cells[:5] for row in rows)])
    notes = [(row.file, each) for row in rows for each in (*row.unexplained, *row.whole.remarks)]
    _print_notes(messages.REMARKS, notes)
    click.echo(f"\n{messages.PASSED.format(passed=sum(row.passed for row in rows), total=len(rows))}")
    if faults := common_faults(rows):
        click.echo(messages.SUMMARY)
        _print_table((f"{count:5}", *heading) for heading, count in faults.most_common())


def print_students(students: Sequence[Student]) -> None:
    click.echo()
    rows = ([each.name, *each.totals, each.status(HOMEWORK)] for each in students)
    _print_table([["student", *STATUSES, HOMEWORK], *rows])
    _print_notes(messages.NOTES, [(each.name, note) for each in students for note in each.notes])
