"""What both players are: sliders above a view, with options, and a page that can be saved."""

import os
from collections.abc import Callable
from typing import Any

import ipywidgets

from ...language import spelt_out
from . import messages
from .boards import Controls, MatplotlibBoard
from .frame import Frame
from .page import save_page

Data = dict[str, Any]


class Stepper(Frame):
    def __init__(self, title: str, options: Data, library: Callable[[], tuple[Data, int]]) -> None:
        """`library` gives all that a saved page can show, and which of its runs the page opens with."""
        super().__init__(title)
        self._options, self._library = options, library

    def _lay_out(self, sliders: list[ipywidgets.IntSlider], board: Controls, what: object) -> None:
        """The sliders and the board go back to where they were left, if the cell showed the same `what`."""
        self._sliders, self._controls = sliders, board
        self.children = [
            ipywidgets.HBox(sliders).add_class("hanoi-sliders"),
            board,
            *board.beneath,
            self.trouble,
        ]
        if not isinstance(board, MatplotlibBoard):
            self.add_class("hanoi-wakeful")
        self._resume((what, self._options), self._go_back)
        board.observe(self._note_place, "place")

    def _note_place(self, _: object = None) -> None:
        self._keep({"sliders": [each.value for each in self._sliders], "place": self._controls.place})

    def _go_back(self, state: Data) -> None:
        for slider, value in zip(self._sliders, state["sliders"], strict=True):
            slider.value = value
        if place := state["place"]:
            self._controls.place = {name: str(abs(int(place[name]))) for name in ("step", "index")} | {
                "depth": place["depth"] if isinstance(place["depth"], int) else None,
                "caption": str(place["caption"]),
                "byCall": bool(place["byCall"]),
                "language": str(place.get("language", "python")),
            }
        if self._sliders:
            self._controls.notch = self._sliders[-1].value

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the player, as it stands, to one .html file that needs no Python and no network."""
        save_page(path, self._repr_slide_())

    def _repr_slide_(self) -> Data:
        library, first = self._library()
        settings = {"words": spelt_out(messages.WORDS), "options": self._options}
        return {"settings": settings, "library": library, "first": first, "place": self._controls.here()}
