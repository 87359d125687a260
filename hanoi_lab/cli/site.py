"""`hanoi-lab site`: the course for a browser, with nothing to install."""

import shlex
import subprocess
import sys
from pathlib import Path

import click

from ..language import _
from . import messages
from .commands import command, option
from .lessons import FOLDER, fresh_copy, masters
from .options import plain_errors, tidy_when_ended
from .slides import save_lecture


def _lessons() -> dict[str, str]:
    return {each.name: fresh_copy(each, solved=False) for each in masters()}


@command(
    help=_(
        "Build the course in DIR, as a site that any file server can serve.\n\nIt holds every language, and"
        " opens in the one that you choose. It needs the extra hanoi-lab[site], and the first time a "
        "network. A site that was built in DIR before is replaced, and no other file is."
    )
)
@click.argument("folder", metavar="DIR", type=FOLDER)
@option("--pyodide", metavar="DIR", type=FOLDER, help=messages.PYODIDE_HELP)
def site(folder: Path, pyodide: Path | None) -> None:
    from ..site import build_site

    folder = folder.expanduser()
    with plain_errors(), tidy_when_ended():
        build_site(folder, _lessons, save_lecture, pyodide and pyodide.expanduser(), click.echo)
    as_typed = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    serve = [
        sys.executable,
        "-m",
        "http.server",
        "--bind",
        "127.0.0.1",
        "--directory",
        str(folder.absolute()),
    ]
    click.echo(messages.BUILT_SITE.format(folder=folder.absolute(), command=as_typed(serve)))
