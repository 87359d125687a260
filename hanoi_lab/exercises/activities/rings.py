"""Lesson 13: the Chinese rings, by hand."""

from dataclasses import replace
from functools import partial

from ...language import listed
from ...puzzle import disk_count
from ...replies import Card
from ..coach import Feedback, Slot, button, row
from . import messages
from .activity import Activity, action

MOST_RINGS = 9


def why_stuck(on: set[int], ring: int) -> str | None:
    """Ring 1 is always free. Another is free when the ring before it is the first that is on."""
    if ring > 1 and ring - 1 not in on:
        return messages.NEEDS_ON.format(ring=ring, other=ring - 1)
    if ring > 1 and min(on) < ring - 1:
        return messages.NEEDS_OFF.format(ring=ring, other=min(on))
    return None


def fewest_moves(rings: int) -> int:
    return (2 << rings) // 3


class Rings(Activity):
    def __init__(self, rings: int = 2) -> None:
        numbers = range(1, disk_count(rings, MOST_RINGS) + 1)
        self._buttons = {ring: button("", partial(self.move, ring)) for ring in numbers}
        self._reply = Slot()
        super().__init__(Card(messages.RINGS), rings, row(*self._buttons.values()), self._reply)

    @action
    def move(self, ring: int) -> None:
        if reason := why_stuck(self.on, ring):
            self.said = Feedback("not_yet", reason).card
            return
        self.on ^= {ring}
        self.moved.append(ring)
        rings, shortest = listed(self.moved), fewest_moves(len(self._buttons))
        if self.on:
            self.said = Card(messages.RINGS, messages.RINGS_MOVED.format(rings=rings))
        else:
            text = messages.RINGS_OFF.format(rings=rings, count=len(self.moved), shortest=shortest)
            self.said = Card(messages.DONE, text)

    def _begin(self) -> None:
        self.on: set[int] = set(self._buttons)
        self.moved: list[int] = []
        self.said = Card(messages.RINGS)

    def _redraw(self) -> None:
        self._reply.show(self.said)
        for ring, each in self._buttons.items():
            on = ring in self.on
            each.description = messages.RING[on].format(ring=ring)
            each.icon, each.button_style = ("circle-o", "primary") if on else ("", "")
            # A ring that is off hangs below the bar.
            each.layout.margin = "0 0.3em 1.6em" if on else "1.6em 0.3em 0"

    def _repr_html_(self) -> str:
        return replace(
            self.said, listing="\n".join(each.description for each in self._buttons.values())
        )._repr_html_()
