"""Options that several commands share."""

import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from string import ascii_uppercase

import click

from ..puzzle import CLASSIC, NAMED_RULES, Rules
from ..replies import Sentence
from . import messages
from .commands import option

RULE_NAMES = {name.lower().replace("_", "-"): rules for name, rules in NAMED_RULES.items()}


def parse_rules(text: str) -> Rules:
    """Read a name such as through-c, moves such as AB,BC,CA, or pegs such as ABCD."""
    if named := RULE_NAMES.get(re.sub(r"[\s_]+", "-", text.strip().lower())):
        return named
    words = re.findall(r"[^\s,;，]+", re.sub(r"\s*(->|→)\s*", "", text.upper()))
    if len(words) == 1 and len(words[0]) > 2 and ascii_uppercase.startswith(words[0]):
        return Rules(pegs=words[0])
    if words and all(re.fullmatch(r"([A-Z])(?!\1)[A-Z]", word) for word in words):
        last = max("C", *"".join(words))
        return Rules(words, pegs=ascii_uppercase[: ascii_uppercase.index(last) + 1])
    raise ValueError(messages.UNKNOWN_RULES.format(text=text, names=", ".join(RULE_NAMES)))


def _rules(context: click.Context, option: click.Parameter, text: str | None) -> Rules:
    try:
        return CLASSIC if text is None else parse_rules(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@contextmanager
def plain_errors() -> Iterator[None]:
    """The package's errors are written for people, so they need no traceback."""
    try:
        yield
    except BrokenPipeError:
        raise  # click ends quietly, as a command in a pipe should
    except (ValueError, OSError, RuntimeError) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def tidy_when_ended() -> Iterator[None]:
    """SIGTERM and a closed terminal unwind as Ctrl-C does, so that drafts and other processes go too."""
    endings = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    # nohup asks for the closing of the terminal to be ignored.
    previous = {each: handler for each in endings if (handler := signal.getsignal(each)) != signal.SIG_IGN}

    def unwind(*_: object) -> None:
        for ending in previous:  # a shell passes on a second one, which must not cut the tidying short
            signal.signal(ending, signal.SIG_IGN)
        raise KeyboardInterrupt

    try:
        for ending in previous:
            signal.signal(ending, unwind)
        yield
    finally:
        for ending, handler in previous.items():
            signal.signal(ending, handler)


# Without this, click would take the -1 in `show -1` for an option.
NEGATIVE_NUMBERS = {"ignore_unknown_options": True}
target_option = option("--target", metavar="PEG", type=str.upper, help=messages.TARGET_HELP)
rules_option = option(
    "--rules",
    metavar="RULES",
    callback=_rules,
    help=Sentence(messages.RULES_HELP, names=", ".join(RULE_NAMES)),
)
