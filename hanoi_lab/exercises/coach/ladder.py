"""A check's reply, with the ladder of hints beneath it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from ...replies import Card, Wording
from ...views import Entry
from . import messages
from .arranging import Arranging, Shuffled
from .cards import Desk, Shown, Slot, button, row, show_if
from .feedback import Feedback


class Rung(NamedTuple):
    label: Wording
    card: Card


@dataclass(frozen=True, repr=False, kw_only=True)
class Checked(Shown, Feedback):
    rungs: Sequence[Rung]
    opened: Entry  # how many of them

    def _desk(self) -> Desk:
        return Ladder(self)


class Ladder(Desk):
    """Each rung has a button of its own, so that a double click opens only one."""

    def __init__(self, checked: Checked) -> None:
        self._buttons = [
            button(rung.label, partial(self._open, count)) for count, rung in enumerate(checked.rungs, 1)
        ]
        self._close = button(messages.CLOSE_BUTTON, partial(self._open, 0))
        self._cards = row()
        self._cards.layout.display = "block"
        super().__init__(repr(checked), Slot(checked.card), self._cards, row(*self._buttons, self._close))
        self._checked, self._entry = checked, checked.opened
        self._redraw()

    def _open(self, count: int) -> None:
        self._entry.keep(count)
        self._redraw()
        # The button that was pressed is gone, and Shift+Enter does nothing until another has the focus.
        [*self._buttons, self._close][count].focus()

    def _redraw(self) -> None:
        self._opened = max(self._entry.recall(0), 0)
        for rung in self._checked.rungs[len(self._cards.children) : self._opened]:
            self._cards.children += (self._showing(rung.card),)
        for count, card in enumerate(self._cards.children):
            show_if(card, count < self._opened)
        for count, each in enumerate(self._buttons):
            show_if(each, count == self._opened)
        show_if(self._close, self._opened)
        self._changed()

    def _showing(self, card: Card) -> Slot | Arranging:
        if isinstance(card, Shuffled):
            arranging = Arranging(card)
            arranging.pieces.observe(lambda _: self._changed(), "order")
            return arranging
        return Slot(card)

    def _repr_html_(self) -> str:
        """Each hint is folded inside the one before, so they open in order with no Python."""
        folded = ""
        for count, (label, card) in reversed(list(enumerate(self._checked.rungs))):
            listing = card.left if isinstance(card, Shuffled) else card.listing
            untitled = Card("", card.text, card.colour, listing, card.pictures)
            opened = " open" * (count < self._opened)
            folded = f"<details{opened}><summary>{label}</summary>{untitled._repr_html_()}{folded}</details>"
        return self._checked.card._repr_html_() + folded
