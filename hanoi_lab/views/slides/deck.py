"""Cells into slides, by Jupyter's slideshow metadata."""

import os
import re
from base64 import b64encode
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any

from nbconvert.filters.ansi import strip_ansi

from ...language import spelt_out
from ..assets import page
from ..files import replacing
from . import messages
from .prose import Prose, listing
from .running import LIVE, executed

WIDGET = "application/vnd.jupyter.widget-view+json"
PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif")
HIDING = {"hide-input", "remove-input"}
BODY = '<main class="hanoi-deck" tabindex="-1"><h1 class="hanoi-spoken">{title}</h1>\n{slides}\n</main>'


@dataclass
class Slide:
    shown: list[str] = field(default_factory=list)  # the first part, and then each fragment
    notes: str = ""

    def html(self, number: int) -> str:
        first, *fragments = self.shown
        return (
            f'<section class="hanoi-slide" tabindex="0" aria-label="{messages.SLIDE.format(number=number)}">'
            + first
            + "".join(f'<div class="hanoi-fragment">{each}</div>' for each in fragments)
            + f'<div class="hanoi-notes" tabindex="0">{self.notes}</div>' * bool(self.notes)
            + "</section>"
        )


def kind_of(cell: Any) -> str:
    return str(cell.metadata.get("slideshow", {}).get("slide_type") or "-")


class Deck:
    """`saved` holds the data of each live board or question, and `warnings` what had to be left out."""

    def __init__(self, cells: list[Any], folder: Path) -> None:
        self.saved: list[object] = []
        self.warnings: list[str] = []
        self._folder, slides = folder, [Slide([""])]
        marked = any(kind_of(cell) in ("slide", "subslide") for cell in cells)
        for self._number, cell in enumerate(cells, 1):
            kind = kind_of(cell) if marked or kind_of(cell) != "-" else "slide"
            if kind in ("slide", "subslide"):
                slides.append(Slide([""]))
            elif kind == "fragment":
                slides[-1].shown.append("")
            if kind == "notes":
                slides[-1].notes += self._cell(cell)
            elif kind != "skip":
                slides[-1].shown[-1] += self._cell(cell)
        self.slides = [slide for slide in slides if any(slide.shown)]

    def _cell(self, cell: Any) -> str:
        if cell.cell_type == "raw" or not cell.source.strip():
            return ""
        if cell.cell_type == "markdown":
            return self._prose(cell.source, cell.get("attachments", {}))
        pictured = any(
            kind in output.get("data", ()) for output in cell.outputs for kind in (LIVE, *PICTURES)
        )
        collapsed = cell.metadata.get("jupyter", {}).get("source_hidden")
        hidden = pictured or collapsed or HIDING & set(cell.metadata.get("tags", ()))
        # Beside a plot, a cell's value is something like <Axes: >.
        outputs = [
            each for each in cell.outputs if not (pictured and set(each.get("data", ())) == {"text/plain"})
        ]
        return ("" if hidden else listing(cell.source)) + "".join(map(self._output, outputs))

    def _prose(self, source: str, attachments: dict[str, Any]) -> str:
        prose = Prose(self._folder, attachments)
        made = prose.html(source)
        self.warnings += [words.format(number=self._number, source=thing) for words, thing in prose.troubles]
        return f'<div class="hanoi-prose">{made}</div>'

    def _output(self, output: Any) -> str:
        data = output.get("data", {})
        if LIVE in data:
            self.saved.append(data[LIVE])
            return f'<div class="hanoi-frame" data-saved="{len(self.saved) - 1}"></div>'
        if WIDGET in data:
            self.warnings.append(messages.NOT_LIVE.format(number=self._number))
        if "text/markdown" in data:
            return self._prose(data["text/markdown"], {})
        return f'<div class="hanoi-output">{data.get("text/html") or _picture(data) or _text(output)}</div>'


def _picture(data: dict[str, str]) -> str:
    for kind in filter(data.__contains__, PICTURES):
        encoded = b64encode(data[kind].encode()).decode() if kind == "image/svg+xml" else data[kind]
        return f'<img src="data:{kind};base64,{escape(encoded)}" alt="{escape(data.get("text/plain", ""))}">'
    return ""


def _text(output: Any) -> str:
    error = f"{output.ename}: {output.evalue}" if output.output_type == "error" else ""
    text = error or output.get("text") or output.get("data", {}).get("text/plain", "")
    return f"<pre>{escape(strip_ansi(text).rstrip())}</pre>"


def save_slides(notebook: Path, path: str | os.PathLike[str]) -> Deck:
    """Run the notebook, and write its slides. If a cell fails, an older file stays as it was."""
    if Path(path).suffix.lower() not in (".html", ".htm"):
        raise ValueError(messages.NOT_HTML.format(path=path))
    with replacing(path) as draft:
        cells = executed(notebook)
        deck = Deck(cells, notebook.absolute().parent)
        if not deck.slides:
            raise ValueError(messages.NO_SLIDES.format(path=notebook))
        words = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        title = heading[1] if (heading := re.search(r"^# +(.+)", words, re.MULTILINE)) else notebook.stem
        slides = "\n".join(slide.html(number) for number, slide in enumerate(deck.slides, 1))
        body = BODY.format(title=escape(title), slides=slides)
        text = page(
            title, body, {"words": spelt_out(messages.WORDS), "saved": deck.saved}, "deck.js", "slides.css"
        )
        draft.write_text(text, encoding="utf-8", errors="replace", newline="\n")
    return deck
