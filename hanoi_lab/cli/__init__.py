"""The `hanoi-lab` command."""

import io
import sys

import click

from ..language import _
from .check import check
from .commands import Group, Option, offer_own_language
from .export import export
from .lessons import lessons
from .progress import progress
from .show import show
from .site import site
from .slides import slides
from .start import server_options, start


@click.group(
    cls=Group,
    help=_(
        "Learn recursion with the Tower of Hanoi.\n\nOn its own, hanoi-lab opens the course, as `hanoi-lab "
        "start` does."
    ),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@server_options
@click.version_option(
    package_name="hanoi-lab",
    message="hanoi-lab %(version)s",
    cls=Option,
    help=_("Show the version and exit."),
)
@click.pass_context
def main(context: click.Context, port: int | None, no_browser: bool) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name or a message that the console cannot spell must not end the command.
        sys.stdout.reconfigure(errors="backslashreplace")
    if context.invoked_subcommand not in (
        None,
        "start",
        "lessons",
        "progress",
    ):  # these look at their folder first
        offer_own_language(context)
    if context.invoked_subcommand is None:
        context.invoke(start, port=port, no_browser=no_browser)
    elif port is not None or no_browser:
        context.default_map = {"start": {"port": port, "no_browser": no_browser}}


for command in (start, lessons, progress, show, export, slides, site, check):
    main.add_command(command)
