"""What a check answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import ipywidgets

from . import messages
from .cards import GREEN, GREY, ORANGE, Card, Slot, bundle, row

Status = Literal["passed", "not_yet", "not_started"]
COLOURS = {"passed": GREEN, "not_yet": ORANGE, "not_started": GREY}


class NotYet(Exception):
    """Raised by a judge, with the reply to work that is wrong."""


class NotStarted(Exception):
    """Raised by a judge that finds the work as the lesson left it."""

    def __init__(self, reply: str = messages.FILL_IN) -> None:
        super().__init__(reply)


@dataclass(frozen=True, repr=False)
class Feedback:
    """True only when passed. In a notebook, a button beneath it climbs the ladder of hints."""

    status: Status
    message: str
    ladder: Sequence[tuple[str, Callable[[], Card]]] = ()  # each rung's button, and what it shows

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def card(self) -> Card:
        return Card(messages.HEADLINE[self.status], self.message, COLOURS[self.status])

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return repr(self.card)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        slot, shown = Slot(), [self.card]
        slot.show(*shown)
        if not self.ladder:
            return bundle(self.card, slot)
        rungs = list(self.ladder)
        button = ipywidgets.Button(description=rungs[0][0])

        def climb(_: object) -> None:
            if rungs:  # a double click can arrive after the last rung
                shown.append(rungs.pop(0)[1]())
                slot.show(*shown)
            if rungs:
                button.description = rungs[0][0]
            else:
                button.layout.display = "none"

        button.on_click(climb)
        return bundle(self.card, slot, row(button))
