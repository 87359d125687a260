"""`hanoi-lab show`: the board in the terminal."""

import sys

import click

from ..language import _
from ..puzzle import MAX_DRAWN_DISKS, Peg, Rules, TooLarge, disk_count
from ..solvers import solve
from ..views import messages as captions
from ..views import permitted, text_board
from . import messages
from .commands import command, option
from .options import NEGATIVE_NUMBERS, plain_errors, rules_option, target_option

MOST_MOVES = 2**20
ASCII_ARROWS = str.maketrans({"→": "->", "↔": "<->"})


def _say(text: str) -> None:
    """In ASCII, which every console can show."""
    click.echo(text.translate(ASCII_ARROWS))


@command(
    help=_("Solve a tower of DISKS disks, and draw the board after each move."),
    context_settings=NEGATIVE_NUMBERS,
)
@click.argument("disks", type=int)
@option("--step", "stepping", is_flag=True, help=_("Wait for Enter before each move."))
@rules_option
@target_option
def show(disks: int, stepping: bool, rules: Rules, target: Peg | None) -> None:
    with plain_errors():
        run = solve(disk_count(disks, MAX_DRAWN_DISKS), "A", target, rules=rules)
        if run.length > MOST_MOVES and not stepping:
            raise TooLarge(messages.TOO_LONG_TO_SHOW.format(disks=disks, length=run.length, limit=MOST_MOVES))
    position = run.start
    _say(
        "\n".join(
            filter(None, [permitted(rules), captions.START.format(length=run.length), text_board(position)])
        )
    )
    for step, move in enumerate(run, 1):
        if stepping:
            click.echo(messages.PRESS_ENTER, nl=not sys.stdin.isatty(), err=True)
            answer = sys.stdin.readline()
            if not answer or answer.strip().lower() == "q":
                return
        position = position.after(move, rules)
        _say(f"\n{captions.STEP.format(step=step, length=run.length, move=move)}\n{text_board(position)}")
    _say(f"\n{messages.SHOWN.format(length=run.length)}")
