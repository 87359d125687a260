"""Cards in widgets."""

from collections.abc import Callable
from typing import Any

import ipywidgets

from ...replies import Card, Wording
from ...views.widgets import Frame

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


class Slot(ipywidgets.HTML):  # type: ignore[misc]
    """A place in a widget for cards that come and go. Screen readers announce them."""

    def __init__(self, *cards: Card) -> None:
        super().__init__()
        if cards:
            self.show(*cards)

    def show(self, *cards: Card) -> None:
        self.value = f'<div role="status">{"".join(card._repr_html_() for card in cards)}</div>'


def row(*children: ipywidgets.Widget) -> ipywidgets.HBox:
    return ipywidgets.HBox(children, layout={"flex_flow": "row wrap", "align_items": "center"})


def button(label: Wording, press: Callable[[], object], **layout: str) -> ipywidgets.Button:
    made = ipywidgets.Button(description=str(label), layout=layout)
    made.on_click(lambda _: press())
    return made


def show_if(widget: ipywidgets.Widget, wanted: object) -> None:
    widget.layout.display = None if wanted else "none"


class Desk(Frame):
    """The frame of a question, a check or an activity."""

    def __init__(self, title: str, *children: ipywidgets.Widget) -> None:
        super().__init__(title, "hanoi-coach")
        self.children = [ipywidgets.HTML(STYLE, layout={"display": "none"}), *children, self.trouble]


class Shown:
    """Something that gets a new Desk each time that a notebook shows it."""

    def _desk(self) -> Desk:
        raise NotImplementedError

    def _ipython_display_(self) -> None:
        self._desk()._ipython_display_()

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return self._desk()._repr_mimebundle_()
