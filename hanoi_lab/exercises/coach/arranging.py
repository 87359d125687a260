"""The third hint: the pieces of a solution, to be put in order."""

from typing import Any

import traitlets

from ...language import spelt_out
from ...replies import Card
from ...views import Entry
from ...views.widgets import View
from . import messages
from .cards import Desk, Shown, Slot
from .jumble import DEEPEST, Jumble, Order

INTRODUCTIONS = {
    "items": messages.SHUFFLED_LIST,
    "tokens": messages.SHUFFLED_PIECES,
    "lines": messages.SHUFFLED_LINES,
}


class Shuffled(Shown, Card):
    """A Card that lists the pieces. In a notebook they can be moved, and `arranged` keeps their order."""

    jumble: Jumble
    arranged: Entry

    def __init__(self, headline: str, jumble: Jumble, arranged: Entry) -> None:
        super().__init__(headline, INTRODUCTIONS[jumble.kind], listing=jumble.source(jumble.shuffled))
        self.jumble, self.arranged = jumble, arranged

    def _desk(self) -> Desk:
        return Arranging(self)

    def _repr_html_(self) -> str:
        return Card(self.headline, self.text, listing=self.left)._repr_html_()

    @property
    def left(self) -> str:
        """The code as the learner has left it."""
        return self.jumble.source(self.order)

    @property
    def order(self) -> Order:
        kept: Order = self.arranged.recall()
        return kept if self.jumble.holds(kept) else self.jumble.shuffled


class Pieces(View):
    setup = traitlets.Dict().tag(sync=True)
    order = traitlets.List[Any]().tag(sync=True)


class Arranging(Desk):
    def __init__(self, hint: Shuffled) -> None:
        jumble, lines = hint.jumble, hint.jumble.kind == "lines"
        words = {
            "how": messages.ARRANGE_LINES if lines else messages.ARRANGE_PIECES,
            "place": messages.INDENTED_PLACE if lines else messages.PLACE,
            "check": messages.CHECK_ORDER,
            "again": messages.AGAIN,
        }
        setup = {
            "words": spelt_out(words),
            "deepest": DEEPEST * lines,
            "before": jumble.before,
            "after": jumble.after,
        }
        self.pieces = Pieces(
            "arranging-widget.js", setup=setup | {"shuffled": jumble.shuffled}, order=list(hint.order)
        )
        self._reply = Slot()
        super().__init__(repr(hint), Slot(Card(hint.headline, hint.text)), self.pieces, self._reply)
        self._hint, self._entry = hint, hint.arranged
        self.pieces.observe(self._moved, "order")
        self.pieces.on_msg(self._check)

    def _moved(self, _: object) -> None:
        self._entry.keep(self.pieces.order)
        self._reply.show()
        self._changed()

    def _check(self, _: object, asked: dict[str, Order], __: object) -> None:
        """The order comes with the request, which can overtake news of the last move."""
        with self._showing_errors():
            self.pieces.order = list(asked["order"])
            self._reply.show(self._hint.jumble.check(asked["order"]).card)

    def _repr_html_(self) -> str:
        return self._hint._repr_html_()
