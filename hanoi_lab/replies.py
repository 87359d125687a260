"""What is said to a learner: a Sentence keeps its facts until it is shown, and a Card shows it."""

import re
from base64 import b64encode
from dataclasses import dataclass
from functools import reduce
from html import escape
from typing import Literal, TypeAlias

from .language import NEXT_SENTENCE, Phrase, _, language

Status: TypeAlias = Literal["passed", "not_yet", "not_started"]

GREEN, ORANGE, GREY, BLUE = "#009E73", "#E69F00", "#8A8F98", "#56B4E9"
COLOURS: dict[Status, str] = {"passed": GREEN, "not_yet": ORANGE, "not_started": GREY}
HEADLINES: dict[Status, Phrase] = {
    "passed": _("Right."),
    "not_yet": _("Not yet."),
    "not_started": _("Not started."),
}


class Sentence:
    """A template, and the facts for its named fields. With no facts, the text stands as it is."""

    def __init__(self, template: Phrase | str, /, **facts: object) -> None:
        self.template, self.facts = template, facts

    def __str__(self) -> str:
        return self.template.format(**self.facts) if self.facts else str(self.template)

    def __repr__(self) -> str:
        return f"Sentence({str(self)!r})"


Wording: TypeAlias = Sentence | Phrase | str


def printable(text: str) -> str:
    """A learner's text may hold escape codes, which a terminal would obey."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", "\ufffd", text)


def joined(*sentences: object, by: str = "") -> Sentence:
    """One after another, as the language joins sentences or else `by` this. None and "" are left out."""
    first, *others = [each for each in sentences if each] or [""]
    link = f"{{sentences}}{by}{{sentence}}" if by else NEXT_SENTENCE
    start = Sentence("{sentence}", sentence=first)
    return reduce(lambda before, each: Sentence(link, sentences=before, sentence=each), others, start)


def picture(svg: str, alt: str, ems: int = 26) -> str:
    """As an image, since a notebook that is not trusted drops an <svg>. It takes the page's colour scheme."""
    return (
        '<style>.hanoi-picture { color-scheme: light; } [data-jp-theme-light="false"] .hanoi-picture '
        "{ color-scheme: dark; }</style>"
        f'<img class="hanoi-picture" src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}" '
        f'alt="{escape(alt)}" style="width: {ems}em; max-width: 100%">'
    )


@dataclass(frozen=True, repr=False)
class Card:
    """All text is escaped, so a learner's words stay words. `Backticks` mark code."""

    headline: Wording
    text: Wording = ""
    colour: str = BLUE
    listing: str = ""  # shown as it stands, in a fixed-width font
    pictures: tuple[str, ...] = ()  # SVG

    @property
    def _spoken(self) -> str:
        return str(joined(self.headline, self.text)).strip()

    def __repr__(self) -> str:
        return printable(self._spoken + (f"\n\n{self.listing}" if self.listing else ""))

    def _repr_html_(self) -> str:
        text = re.sub(r"`([^`\n]+)`", r"<code>\1</code>", escape(str(self.text))).replace("\n", "<br>")
        body = f"<b>{escape(str(self.headline))}</b> {text}"
        if self.listing:
            fixed = "margin: 0.6em 0; line-height: 1.35; font-family: monospace"
            body += f'<pre style="{fixed}">{escape(self.listing)}</pre>'
        if self.pictures:
            width = 34 if len(self.pictures) == 1 else 23
            body += "<br>" + " ".join(picture(svg, self._spoken, width) for svg in self.pictures)
        style = (
            f"border-left: 5px solid {self.colour}; padding: 0.3em 0.8em; margin: 0.2em 0; max-width: 52em"
        )
        # The class names keep MathJax from reading dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore" lang="{language()}" style="{style}">{body}</div>'
