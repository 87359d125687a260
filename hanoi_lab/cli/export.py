"""`hanoi-lab export`: a film, a page or a storyboard."""

import re
from pathlib import Path

import click

from ..language import _
from ..puzzle import Peg, Rules
from ..replies import Sentence
from ..solvers import solve
from . import messages
from .commands import command, option
from .options import NEGATIVE_NUMBERS, plain_errors, rules_option, target_option, tidy_when_ended

FILMS, PAGES, STORYBOARDS = (".gif", ".mp4"), (".html",), (".pdf", ".png", ".svg")
PROJECTOR_WIDTH = 1280
USUAL_PANELS = "board,code,tree,stack"


@command(
    help=_(
        "Write the solution for DISKS disks to FILE.\n\nFILE ends in .gif or .mp4 for a film, in .html for "
        "a player that works offline, or in .pdf, .png or .svg for a storyboard to print."
    ),
    context_settings=NEGATIVE_NUMBERS,
)
@click.argument("disks", type=int)
@click.argument("file", type=click.Path(path_type=Path))
@rules_option
@target_option
@option("--depth", type=int, help=_("Move piles as one. With 1, any tower takes three steps."))
@option("--panels", metavar="LIST", help=Sentence(messages.PANELS_HELP, usual=USUAL_PANELS))
@option("--code", metavar="LANGUAGE", type=str.lower, help=messages.CODE_HELP)
def export(
    disks: int,
    file: Path,
    rules: Rules,
    target: Peg | None,
    depth: int | None,
    panels: str | None,
    code: str | None,
) -> None:
    from ..views.plots import animate, ending_of, storyboard

    with plain_errors(), tidy_when_ended():
        ending = ending_of(file, (*FILMS, *PAGES, *STORYBOARDS))
        if ending not in PAGES and (panels or code):
            raise ValueError(messages.ONLY_A_PAGE.format(path=file))
        run = solve(disks, "A", target, rules=rules)
        if ending in FILMS:
            animate(run, depth, width=PROJECTOR_WIDTH if ending == ".mp4" else 800).save(file)
        elif ending in STORYBOARDS:
            storyboard(run, depth).save(file)
        else:
            from ..views.widgets import explore

            chosen = re.findall(r"[^\s,;，]+", (panels or "").lower()) or USUAL_PANELS.split(",")
            explore(run, depth=depth, panels=chosen, code=code or "python").save(file)
    click.echo(messages.WROTE.format(path=file))
