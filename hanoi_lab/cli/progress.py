"""`hanoi-lab progress`: what is done, and what comes next."""

from pathlib import Path

import click

from ..exercises import Map
from ..language import _
from . import messages
from .commands import command
from .lessons import FOLDER, default_folder, language_of


@command(
    help=_(
        "Show which lessons in DIR are done, and which comes next.\n\nDIR is ./hanoi-lessons unless you "
        "name another."
    )
)
@click.argument("folder", metavar="[DIR]", type=FOLDER, required=False)
def progress(folder: Path | None) -> None:
    folder = (folder or default_folder()).expanduser().absolute()
    language_of(folder)
    course = Map(folder)
    if not any(each.worked or (folder / each.lesson.file).exists() for each in course.standings):
        raise click.ClickException(messages.NO_COPIES.format(folder=folder))
    click.echo(repr(course))
