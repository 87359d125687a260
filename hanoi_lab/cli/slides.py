"""`hanoi-lab slides`: the lecture, or any notebook, as one page."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from ..exercises import edition_of
from ..language import _, language
from ..replies import printable
from . import messages
from .commands import asked_for_a_language, command, speak
from .lessons import LECTURE, fresh_copy
from .options import plain_errors, tidy_when_ended

if TYPE_CHECKING:
    from ..views.slides import Deck


def save_lecture(file: Path) -> "Deck":
    """In the language that is spoken."""
    from ..views.slides import save_slides

    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        (copy := Path(scratch, LECTURE.name)).write_text(fresh_copy(LECTURE, solved=False), encoding="utf-8")
        return save_slides(copy, file)


@command(
    help=_(
        "Build the 50-minute lecture, or your NOTEBOOK, into slides that work offline.\n\nFor a copy of the"
        " lecture to edit, run `hanoi-lab lessons DIR --solved`."
    )
)
@click.argument(
    "notebook", nargs=-1, metavar="[NOTEBOOK]", type=click.Path(True, dir_okay=False, path_type=Path)
)
@click.argument("file", metavar="FILE.html", type=click.Path(path_type=Path))
def slides(notebook: tuple[Path, ...], file: Path) -> None:
    from ..views.slides import save_slides

    if len(notebook) > 1 or file.suffix.lower() == ".ipynb":
        raise click.UsageError(str(messages.SLIDES_USAGE))
    if notebook and not asked_for_a_language():
        speak(edition_of(notebook[0]) or language())
    with plain_errors(), tidy_when_ended():
        deck = save_slides(notebook[0], file) if notebook else save_lecture(file)
    for warning in deck.warnings:
        click.echo(printable(warning), err=True)
    click.echo(messages.WROTE_SLIDES.format(count=len(deck.slides), path=file))
