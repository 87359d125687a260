"""What both players are: sliders above a view, with options, and a page that can be saved."""

import os
from collections.abc import Callable
from typing import Any

import ipywidgets

from . import messages
from .boards import LiveBoard, MatplotlibBoard
from .frame import Frame
from .page import save_page

Data = dict[str, Any]


class Stepper(Frame):
    def __init__(self, title: str, options: Data, library: Callable[[], tuple[Data, int]]) -> None:
        """`library` gives all that a saved page can show, and which of its runs the page opens with."""
        super().__init__(title)
        self._options, self._library = options, library

    def _lay_out(
        self, sliders: list[ipywidgets.IntSlider], board: LiveBoard | MatplotlibBoard, what: object
    ) -> None:
        """The sliders and the board go back to where they were left, if the cell showed the same `what`."""
        self._sliders, self._board = sliders, board
        self.children = [ipywidgets.HBox(sliders).add_class("hanoi-sliders"), board, self.trouble]
        if isinstance(board, LiveBoard):
            self.add_class("hanoi-wakeful")
        self._resume((what, self._options), self._go_back)
        board.on_change(self._note_place)

    def _note_place(self, _: object = None) -> None:
        self._keep({"sliders": [each.value for each in self._sliders], "place": self._board.place})

    def _go_back(self, state: Data) -> None:
        for slider, value in zip(self._sliders, state["sliders"], strict=True):
            slider.value = value
        if place := state["place"]:
            self._board.place = {name: str(abs(int(place[name]))) for name in ("step", "index")} | {
                "depth": place["depth"] if isinstance(place["depth"], int) else None,
                "caption": str(place["caption"]),
                "byCall": bool(place["byCall"]),
            }
            self._board.notch = self._sliders[-1].value

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the player as one .html file, which plays in any browser with no Python and no network."""
        library, first = self._library()
        settings = {"words": messages.WORDS, "options": self._options}
        save_page(path, {"settings": settings, "library": library, "first": first})
