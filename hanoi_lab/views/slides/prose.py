"""A Markdown cell as HTML that needs no network."""

import re
from base64 import b64encode
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

import nh3
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from ..widgets import coloured

ATTRIBUTES = {**nh3.ALLOWED_ATTRIBUTES, "*": {"class", "data-line", "style"}}
SCHEMES = {"data", "http", "https", "mailto"}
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


class Renderer(IPythonRenderer):
    def block_code(self, code: str, info: str | None = None) -> str:
        return listing(code, (info or "text").strip())

    def inline_math(self, body: str) -> str:
        """Drawn by matplotlib, since MathJax needs a network. What it cannot draw stays as TeX."""
        from matplotlib import rc_context
        from matplotlib.mathtext import MathTextParser, math_to_image

        tex = f"${' '.join(body.split())}$"
        try:
            with rc_context({"savefig.transparent": True}):
                math_to_image(tex, file := BytesIO(), format="svg")
        except ValueError:
            return escape(tex)
        _, height, depth, *_ = MathTextParser("path").parse(tex)
        size = f"height: {height / FORMULA_POINTS:.2f}em; vertical-align: {-depth / FORMULA_POINTS:.2f}em"
        source = f"data:image/svg+xml;base64,{b64encode(file.getvalue()).decode()}"
        return f'<img class="hanoi-formula" src="{source}" alt="{escape(body)}" style="{size}">'

    def block_math(self, body: str) -> str:
        return f"<center>{self.inline_math(body)}</center>"


def prose(source: str, folder: Path, attachments: dict[str, Any]) -> tuple[str, list[str]]:
    """The HTML, with its tags balanced and no scripts, and the pictures that could not be put into it."""
    missing = []

    def offline(tag: str, name: str, value: str) -> str | None:
        if name == "src" and not value.startswith("data:"):
            missing.append(value)
            return None
        return value

    # nbconvert refuses a whole cell for one attachment that is lost.
    source = re.sub(r"attachment:([^\s)]+)", lambda found: found[0 if found[1] in attachments else 1], source)
    settings: dict[str, Any] = {"embed_images": True, "path": str(folder), "attachments": attachments}
    html = MarkdownWithMath(Renderer(escape=False, exclude_anchor_links=True, **settings)).render(source)
    return nh3.clean(html, attributes=ATTRIBUTES, attribute_filter=offline, url_schemes=SCHEMES), missing
