"""`hanoi-lab slides`: the lecture, or any notebook, as one page."""

from pathlib import Path

import click

from ..puzzle import counted
from ..replies import printable
from . import messages
from .lessons import LECTURE
from .options import plain_errors, tidy_when_ended


@click.command()
@click.argument(
    "notebook", nargs=-1, metavar="[NOTEBOOK]", type=click.Path(True, dir_okay=False, path_type=Path)
)
@click.argument("file", metavar="FILE.html", type=click.Path(path_type=Path))
def slides(notebook: tuple[Path, ...], file: Path) -> None:
    """Build the 50-minute lecture, or your NOTEBOOK, into slides that work offline.

    For a copy of the lecture to edit, run `hanoi-lab lessons DIR --solved`.
    """
    from ..views.slides import save_slides

    if len(notebook) > 1 or file.suffix.lower() == ".ipynb":
        raise click.UsageError(messages.SLIDES_USAGE)
    with plain_errors(), tidy_when_ended():
        deck = save_slides(notebook[0] if notebook else LECTURE, file)
    for warning in deck.warnings:
        click.echo(printable(warning), err=True)
    click.echo(messages.WROTE_SLIDES.format(slides=counted(messages.SLIDES, len(deck.slides)), path=file))
