"""A Markdown cell as HTML that needs no network."""

import re
from base64 import b64encode
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nh3
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from ...language import Phrase
from ..widgets import coloured
from . import messages

ATTRIBUTES = {**nh3.ALLOWED_ATTRIBUTES, "*": {"class", "data-line", "style"}}
SCHEMES = {"data", "http", "https", "mailto"}
ATTACHED = "attachment:"
FORMULA_POINTS = 10  # matplotlib's size of type


def listing(source: str, language: str = "python") -> str:
    """Numbered lines, as in the player's code panel."""
    source = source.rstrip()
    lines = (
        f'<div class="hanoi-line" data-line="{number}">'
        + "".join(f'<span class="hanoi-{kind or "plain"}">{escape(text)}</span>' for kind, text in tokens)
        + "</div>"
        for number, tokens in enumerate(coloured(source, language), 1)
    )
    letters = max(map(len, source.split("\n")))
    return f'<div class="hanoi-source" style="--letters: {letters}">{"".join(lines)}</div>'


def formula(tex: str) -> str:
    """Drawn by matplotlib, since MathJax needs a network. It raises ValueError for what it cannot read."""
    from matplotlib import rc_context
    from matplotlib.mathtext import MathTextParser, math_to_image

    spelt_out = re.sub(r"\\(le|ge|ne)\b", r"\\\1q", " ".join(tex.split()))
    with rc_context({"savefig.transparent": True}):
        math_to_image(f"${spelt_out}$", file := BytesIO(), format="svg")
    _, height, depth, *_ = MathTextParser("path").parse(f"${spelt_out}$")
    size = f"height: {height / FORMULA_POINTS:.2f}em; vertical-align: {-depth / FORMULA_POINTS:.2f}em"
    source = f"data:image/svg+xml;base64,{b64encode(file.getvalue()).decode()}"
    return f'<img class="hanoi-formula" src="{source}" alt="{escape(tex)}" style="{size}">'


class Prose(IPythonRenderer):
    """`troubles` collects what could not be put into the page: a message, and the thing that it names."""

    def __init__(self, folder: Path, attachments: dict[str, Any]) -> None:
        named = {unquote(name): picture for name, picture in attachments.items()}
        super().__init__(
            False, embed_images=True, exclude_anchor_links=True, path=str(folder), attachments=named
        )
        self.troubles: list[tuple[Phrase, str]] = []

    def html(self, source: str) -> str:
        """With its tags balanced, and no scripts."""
        made = MarkdownWithMath(self).render(source)
        return nh3.clean(made, attributes=ATTRIBUTES, attribute_filter=self._offline, url_schemes=SCHEMES)

    def block_code(self, code: str, info: str | None = None) -> str:
        return listing(code, (info or "text").strip())

    def image(self, text: str, url: str, title: str | None = None) -> str:
        name = unquote(url).removeprefix(ATTACHED)
        return super().image(text, ATTACHED + name if name in self.attachments else name, title)

    def inline_math(self, body: str) -> str:
        try:
            return formula(body)
        except ValueError:
            self.troubles.append((messages.NO_FORMULA, " ".join(body.split())[:60]))
            return escape(body)

    def block_math(self, body: str) -> str:
        return f"<center>{self.inline_math(body)}</center>"

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(
            body if name.startswith("equation") else f"\\begin{{{name}}}{body}\\end{{{name}}}"
        )

    def _offline(self, tag: str, name: str, value: str) -> str | None:
        if name == "src" and not value.startswith("data:"):
            self.troubles.append((messages.NO_PICTURE, unquote(value)))
            return None
        return value
