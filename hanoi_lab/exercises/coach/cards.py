"""The boxes in which exercises speak. All text is escaped, so a learner's words stay words."""

from base64 import b64encode
from dataclasses import dataclass
from html import escape
from typing import Any

import ipywidgets

from ...checking.report import boxed, marked_up
from ...views.look import DISK_COLOURS

(ORANGE, _), (BLUE, _), (GREEN, _) = DISK_COLOURS[:3]
GREY = "#8A8F98"

STYLE = """<style>
.hanoi-coach:not(:has(.hanoi-frame)) { max-width: 52em; }
.hanoi-coach .widget-html-content { line-height: 1.5; min-width: 0; }
.hanoi-coach, .hanoi-coach .jupyter-widgets { font-size: var(--jp-content-font-size1, 14px); }
.hanoi-coach .jupyter-button {
  width: auto; height: auto; padding: 0.4em 0.9em; line-height: 1.4; white-space: normal; text-align: left;
  border-radius: 4px;
}
.hanoi-coach code { padding: 0 0.25em; border-radius: 3px; background: #8883; }
</style>"""


@dataclass(frozen=True, repr=False)
class Card:
    headline: str
    text: str = ""
    colour: str = BLUE
    listing: str = ""  # shown as it stands, in a fixed-width font
    pictures: tuple[bytes, ...] = ()

    def __repr__(self) -> str:
        return f"{self.headline} {self.text}".strip() + (f"\n\n{self.listing}" if self.listing else "")

    def _repr_html_(self) -> str:
        body = f"<b>{escape(self.headline)}</b> {marked_up(self.text)}"
        if self.listing:
            body += f'<pre style="margin: 0.6em 0; line-height: 1.35">{escape(self.listing)}</pre>'
        if self.pictures:
            width = "26em" if len(self.pictures) == 1 else "20em"
            body += "<br>" + " ".join(
                f'<img src="data:image/png;base64,{b64encode(png).decode()}" alt="{escape(self.text)}" '
                f'style="width: {width}; max-width: 100%">'
                for png in self.pictures
            )
        return boxed(body, self.colour)


class Slot(ipywidgets.HTML):  # type: ignore[misc]
    """A place in a widget for cards that come and go. Screen readers announce them."""

    def show(self, *cards: Card) -> None:
        self.value = f'<div role="status">{"".join(card._repr_html_() for card in cards)}</div>'


def row(*children: ipywidgets.Widget) -> ipywidgets.HBox:
    return ipywidgets.HBox(children, layout={"flex_flow": "row wrap", "align_items": "center"})


def bundle(still: Card, *children: ipywidgets.Widget) -> dict[str, Any]:
    """What a notebook shows: the live children, or the still card where no kernel runs."""
    box = ipywidgets.VBox([ipywidgets.HTML(STYLE, layout={"display": "none"}), *children])
    box.add_class("hanoi-coach")
    return {**box._repr_mimebundle_(), "text/plain": repr(still), "text/html": still._repr_html_()}
