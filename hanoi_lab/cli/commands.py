"""What every command shares: `--lang`, and help that is put into words only once the language is known."""

import gettext
import locale
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, pairwise, takewhile
from typing import Any

import click

from ..language import (
    CATALOGUES,
    DOMAIN,
    EDITIONS,
    ENGLISH,
    VARIABLE,
    edition_named,
    language,
    locale_of,
    set_language,
    speaking,
)
from ..replies import Sentence, Wording
from ..views import padded, wrapped
from . import messages

FLAG, ASKED, OFFERED = "--lang", "hanoi_lab.asked", "hanoi_lab.offered"


class Worded:
    """click keeps `help` as text, which would fix its language at import."""

    def __init__(self, *arguments: Any, help: Wording, **settings: Any) -> None:
        self._help = help
        super().__init__(*arguments, **settings)

    help: Any = property(lambda self: str(self._help), lambda self, _: None)


class Option(Worded, click.Option):
    pass


class Formatter(click.HelpFormatter):
    """click's own breaks lines only at spaces, and takes every letter to be one column wide."""

    def write_text(self, text: str) -> None:
        self.write_dl([("", text)], col_spacing=0)

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        rows = list(rows)
        margin = self.current_indent + max(len(term) for term, _ in rows) + col_spacing
        for term, text in rows:
            lead = " " * self.current_indent + term
            paragraphs = (wrapped(each, self.width - margin) or [""] for each in text.split("\n"))
            for line in chain.from_iterable(paragraphs):
                self.write(f"{padded(lead, margin)}{line}".rstrip() + "\n")
                lead = ""


class Context(click.Context):
    formatter_class = Formatter


class Command(Worded, click.Command):
    context_class = Context

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        words = Sentence(messages.LANGUAGE_HELP, names=", ".join(EDITIONS))
        self.params.append(Option([FLAG], metavar="LANG", expose_value=False, help=words))

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if made_once := super().get_help_option(ctx):
            made_once.help = str(messages.HELP_HELP)
        return made_once

    def get_short_help_str(self, limit: int = 0) -> str:
        return str(self.help).partition("\n")[0]


class Group(Command, click.Group):
    def main(self, *arguments: Any, **settings: Any) -> Any:
        with speaking(ENGLISH), _click_as_it_was():
            return super().main(*arguments, **settings)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The language is needed first: any other argument may call for help, or be refused."""
        words = list(takewhile("--".__ne__, args))
        parts = [part for word in words for part in (word.split("=", 1) if word.startswith(FLAG) else [word])]
        named = [name for flag, name in pairwise(parts) if flag == FLAG]
        ctx.meta[ASKED] = named[-1] if named else os.environ.get(VARIABLE, "").strip() or None
        try:
            speak(ENGLISH if ctx.meta[ASKED] is None else ctx.meta[ASKED])
        except ValueError as error:
            raise click.BadParameter(str(error), ctx, param_hint=FLAG if named else VARIABLE) from None
        if set(words) & set(ctx.help_option_names):
            offer_own_language(ctx)
        return super().parse_args(ctx, args)


command, option = partial(click.command, cls=Command), partial(click.option, cls=Option)


def speak(name: str) -> None:
    """click's own words come from gettext's default domain, in the language that LANGUAGE names."""
    set_language(name)
    if language() != ENGLISH:
        gettext.bindtextdomain(gettext.textdomain(DOMAIN), CATALOGUES)
        os.environ["LANGUAGE"] = locale_of(language())


@contextmanager
def _click_as_it_was() -> Iterator[None]:
    """For a program that calls the command more than once."""
    domain, chosen = gettext.textdomain(), os.environ.get("LANGUAGE")
    try:
        yield
    finally:
        gettext.textdomain(domain)
        os.environ.pop("LANGUAGE", None)
        os.environ.update({} if chosen is None else {"LANGUAGE": chosen})


def asked_for_a_language() -> bool:
    return click.get_current_context().meta.get(ASKED) is not None


def offer_own_language(context: click.Context) -> None:
    """Someone who has chosen no language, on a system that has one of ours, is told in it how to switch."""
    settings = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    own = edition_named(next(settings, _windows_language()).partition(":")[0])
    undecided = context.meta[ASKED] is None and OFFERED not in context.meta and language() == ENGLISH
    if undecided and own and own != ENGLISH:
        context.meta[OFFERED] = own
        with speaking(own):
            click.echo(messages.OWN_LANGUAGE.format(edition=own), err=True)


def _windows_language() -> str:
    if sys.platform == "win32":
        from ctypes import windll

        return locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
