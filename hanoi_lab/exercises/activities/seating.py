"""Lesson 03: give each peg its role in one smaller job after another."""

from functools import partial
from typing import Any

import ipywidgets

from ...replies import Card, picture
from ...solvers import solve
from ...views.drawing import sketch_position, svg
from ..coach import Feedback, Slot, button, row, show_if
from . import messages
from .activity import Activity, action


class Seating(Activity):
    """The smaller jobs of a three-disk tower, and then theirs."""

    def __init__(self) -> None:
        self._run = solve(3)
        assert self._run.root
        larger = [self._run.root, *self._run.root.children]
        self._jobs = [(outer, job) for outer in larger for job in outer.children]
        self._seats = [
            ipywidgets.ToggleButtons(options="ABC", description=str(role), style={"button_width": "3em"})
            for role in messages.ROLES
        ]
        for role, seat in enumerate(self._seats):
            seat.observe(partial(self._pressed, role), "value")
        self._task, self._reply, self._picture = Slot(), Slot(), ipywidgets.HTML()
        # Next is a button of its own, or a double click on Check would skip the reply.
        self._next = button(messages.NEXT_JOB, self.go_on)
        check = button(messages.CHECK_SEATS, self.check)
        self._next.on_click(lambda _: check.focus())  # since Next itself then goes
        controls = ipywidgets.VBox([*self._seats, row(check, self._next)])
        self._begin()
        super().__init__(self._job, "", self._task, row(self._picture, controls), self._reply)

    def _begin(self, number: int = 0) -> None:
        self.number = number
        self._chosen: list[str | None] = [None] * 3
        self._feedback: Feedback | None = None

    def seat(self, source: str | None, spare: str | None, target: str | None) -> Feedback:
        """Judge a seating for the current job."""
        outer, job = self._jobs[self.number]
        seating = (source, spare, target)
        if None in seating:
            return Feedback("not_yet", messages.EMPTY_SEAT)
        if len(set(seating)) < 3:
            return Feedback("not_yet", messages.TWO_SEATS.format(peg=max(seating, key=seating.count)))
        if seating == (outer.source, outer.spare, outer.target):
            return Feedback("not_yet", messages.SAME_SEATS)
        if source != job.source:
            return Feedback("not_yet", messages.WRONG_SOURCE.format(peg=source))
        if target != job.target:
            reply = messages.IN_THE_WAY if job.start == outer.start else messages.NOT_ON_TOP
            return Feedback("not_yet", reply.format(disk=outer.n, peg=target))
        return Feedback("passed", messages.SEATED.format(source=source, spare=spare, target=target))

    @action
    def choose(self, role: int, peg: str | None) -> None:
        if peg in ("A", "B", "C"):
            self._chosen[role], self._feedback = peg, None

    @action
    def check(self) -> None:
        self._feedback = self.seat(*self._chosen)

    @action
    def go_on(self) -> None:
        if self._feedback and not self._last:
            self._begin(self.number + 1)

    def _pressed(self, role: int, change: Any) -> None:
        if change.new != self._chosen[role]:
            self.choose(role, change.new)

    @property
    def _last(self) -> bool:
        return self.number == len(self._jobs) - 1

    @property
    def _job(self) -> Card:
        outer, job = self._jobs[self.number]
        text = messages.JOB.format(
            number=self.number + 1,
            total=len(self._jobs),
            n=outer.n,
            source=outer.source,
            spare=outer.spare,
            target=outer.target,
            phase=messages.CLEAR_THE_WAY if job.start == outer.start else messages.REBUILD,
        )
        return Card(messages.SEATING, text)

    def _redraw(self) -> None:
        job, seated = self._jobs[self.number][1], bool(self._feedback)
        position = self._run.position(job.start)
        self._task.show(self._job)
        self._picture.value = picture(
            svg(lambda pen: sketch_position(pen, position, pile=job.n)), str(position)
        )
        for seat, peg in zip(self._seats, self._chosen, strict=True):
            seat.value = peg
        replies = [] if self._feedback is None else [self._feedback.card]
        self._reply.show(*replies, *[Card(messages.DONE, messages.ALL_SEATED)] * (seated and self._last))
        show_if(self._next, seated and not self._last)

    def _repr_html_(self) -> str:
        seats = [f"{role}: {peg}" for role, peg in zip(messages.ROLES, self._chosen, strict=True) if peg]
        return f"{self._task.value}{self._picture.value}<p>{', '.join(seats)}</p>{self._reply.value}"
