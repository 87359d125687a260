"""`hanoi-lab progress`: what is done, and what comes next."""

from pathlib import Path

import click

from ..exercises import Map
from . import messages
from .lessons import FOLDER, default_folder


@click.command()
@click.argument("folder", metavar="[DIR]", type=FOLDER, required=False)
def progress(folder: Path | None) -> None:
    """Show which lessons in DIR are done, and which comes next.

    DIR is ./hanoi-lessons unless you name another.
    """
    folder = (folder or default_folder()).expanduser().absolute()
    course = Map(folder)
    if not any(each.worked or (folder / each.lesson.file).exists() for each in course.standings):
        raise click.ClickException(messages.NO_COPIES.format(folder=folder))
    click.echo(repr(course))
