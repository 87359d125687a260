"""`hanoi-lab start`: from nothing to the first lesson."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from .lessons import FOLDER, MASTERS, copy_lessons

FIRST_LESSON = "00_start_here.ipynb"
DEFAULT_FOLDER = Path("hanoi-lessons")

Command = TypeVar("Command", bound=Callable[..., None])


def server_options(command: Command) -> Command:
    port = click.option(
        "--port",
        type=click.IntRange(1, 65535),
        metavar="PORT",
        help="The port to try first (8888). If it is busy, a free one is used.",
    )
    no_browser = click.option("--no-browser", is_flag=True, help="Only print the address.")
    return port(no_browser(command))


def _default_folder() -> Path:
    # A learner who comes back by way of their own folder wants their work, not new copies inside it.
    resuming = Path(FIRST_LESSON).exists() and Path.cwd().resolve() != MASTERS
    return Path() if resuming else DEFAULT_FOLDER


@click.command()
@click.argument("folder", metavar="[DIR]", type=FOLDER, required=False)
@server_options
def start(folder: Path | None, port: int | None, no_browser: bool) -> None:
    """Copy any missing lessons to DIR and open JupyterLab there.

    DIR is ./hanoi-lessons unless you name another. A file that is already there is never overwritten.
    """
    folder = copy_lessons(folder or _default_folder())
    from .server import serve

    serve(folder, FIRST_LESSON, port, browser=not no_browser)
