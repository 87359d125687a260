"""`hanoi-lab start`: from nothing to the first lesson."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from ..exercises import last_worked_on
from ..language import _
from .commands import command, option
from .lessons import FOLDER, copy_lessons, default_folder

Command = TypeVar("Command", bound=Callable[..., None])


def server_options(command: Command) -> Command:
    port = option(
        "--port",
        type=click.IntRange(1, 65535),
        metavar="PORT",
        help=_("The port to try first (8888). If it is busy, a free one is used."),
    )
    no_browser = option("--no-browser", is_flag=True, help=_("Only print the address."))
    return port(no_browser(command))


@command(
    help=_(
        "Copy any missing lessons to DIR and open JupyterLab at the one last worked on.\n\nDIR is "
        "./hanoi-lessons unless you name another. A file that is already there is never overwritten."
    )
)
@click.argument("folder", metavar="[DIR]", type=FOLDER, required=False)
@server_options
def start(folder: Path | None, port: int | None, no_browser: bool) -> None:
    folder = copy_lessons(folder or default_folder())
    from .server import serve

    serve(folder, last_worked_on(folder).file, port, browser=not no_browser)
