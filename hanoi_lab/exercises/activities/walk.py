"""Lesson 12: play by hand, and watch the moves cross the map of positions."""

import ipywidgets

from ...puzzle import Position, Run, disk_count
from ...replies import Card, picture
from ...views.drawing import sketch_positions, svg
from ...views.widgets import play
from ..coach import Desk, Slot
from . import messages

MOST_DISKS = 4  # beyond that the codes no longer fit on the map


class Walk(Desk):
    def __init__(self, start: str, goal: str) -> None:
        self._game = play(disk_count(Position(start).disks, MOST_DISKS), start=start, goal=goal)
        self._game.layout.width = "50%"
        self._task = Card(messages.WALK, messages.WALK_TASK.format(start=start, goal=goal))
        self._map = ipywidgets.HTML(layout={"width": "48%"})
        self._said = Slot()
        super().__init__(repr(self._task), self._said, ipywidgets.HBox([self._game, self._map]))
        self._game.on_move(self._follow)
        self._follow(self._game.run)

    @property
    def run(self) -> Run:
        return self._game.run

    def _follow(self, run: Run) -> None:
        codes = " ".join(run.position(step).code for step in range(run.length + 1))
        walked = messages.WALKED.format(codes=codes)
        self._map.value = picture(svg(lambda pen: sketch_positions(pen, run.disks, run)), walked, 32)
        self._said.show(Card(self._task.headline, f"{self._task.text}\n{walked}"))
        self._changed()

    def _repr_html_(self) -> str:
        return f"{self._said.value}{self._game._repr_html_()}{self._map.value}"
