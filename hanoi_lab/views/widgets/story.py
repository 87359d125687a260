"""A Trace as data for the browser: its calls, and a numbered moment for each thing that they did."""

from typing import Any

from ...puzzle import Code
from ...tracing import RUNAWAY_CALLS, Call, Event, Raised, Returned, Trace, source_of
from .listings import Listings

MOST_CALLS, MOST_MOMENTS = 3000, 12_000  # of a Trace that is shown whole
RUNAWAY_MOMENTS = 4 * RUNAWAY_CALLS
LONGEST_TEXT = 2000
SHOWN = ("calls", "prints", "yields", "raises", "catches", "ends")

Row = dict[str, Any]


class Story:
    """A moment names its top frame, and each frame the one below it, so equal stacks are sent once."""

    def __init__(self, trace: Trace) -> None:
        self._trace, self._listings = trace, Listings()
        self.calls: list[Row] = []
        self.frames: list[Row] = []
        self.moments: list[Row] = [{"kind": "start"}]
        self.opening = 0  # the moment at which the player opens
        self.whole = True
        self._numbers: dict[Call, int] = {}
        self._sources: dict[int, int | None] = {}
        self._waiting: list[int | None] = []  # for each call under way, its caller's frame
        moments = sum(event.kind in SHOWN for event in trace.events)
        abridged = trace.stopped or moments > MOST_MOMENTS or len(trace.calls) > MOST_CALLS
        for event in trace.events:
            calling = event.kind == "calls" and len(self.calls) >= RUNAWAY_CALLS
            if abridged and event.call.caller and (calling or len(self.moments) >= RUNAWAY_MOMENTS):
                self.whole = False
                self._moment("unshown", event)
                break
            self._tell(event)
        if trace.raised and self.whole:
            self._end_at_the_error()

    @property
    def data(self) -> Row:
        story = {"calls": self.calls, "frames": self.frames, "moments": self.moments}
        return {"codes": self._listings.rows, "story": story}

    def stack_at(self, moment: int) -> list[str]:
        """The calls that are under way, newest first."""
        labels, frame = [], self.moments[moment].get("frame")
        while frame is not None:
            labels.append(self.calls[self.frames[frame]["call"]]["label"])
            frame = self.frames[frame]["below"]
        return labels

    def _tell(self, event: Event) -> None:
        call, value = event.call, event.value
        if event.kind in ("calls", "resumes"):
            self._waiting.append(self._frame(event, next=event.goes_on_at) if call.caller else None)
            if event.kind == "calls":
                self._begin(value)
        elif call.caller is None:
            return
        elif event.kind == "prints":
            self._moment("prints", event, text=value[:LONGEST_TEXT] + "…" * (len(value) > LONGEST_TEXT))
        elif event.kind == "yields":
            self._moment("yields", event, result=value.text)
        elif event.kind in ("raises", "catches"):
            self.opening = len(self.moments) if event is self._trace.failed_at else self.opening
            self._moment(event.kind, event, error=str(value), errorName=value.kind.__name__)
        elif event.kind == "ends":
            self._end(event)
        if event.kind in ("yields", "passes on", "ends"):
            self._waiting.pop()

    def _begin(self, call: Call) -> None:
        self._numbers[call] = len(self.calls)
        if id(call.code) not in self._sources:
            source = source_of(call.code)
            self._sources[id(call.code)] = self._listings.number(source and Code(*source))
        self.calls.append(
            {
                "label": call.label(),
                "arguments": call.written_arguments(),
                "code": self._sources[id(call.code)],
                "parent": self._numbers[call.parent] if call.parent else None,
                "began": len(self.moments),
                "fate": _fate(call),
                "result": self._trace.told_result(call),
                "errorName": call.outcome.kind.__name__ if isinstance(call.outcome, Raised) else None,
            }
        )
        if not call.remembered:
            self.frames.append({"call": self._numbers[call], "below": self._waiting[-1]})
            self.moments.append({"kind": "begins", "frame": len(self.frames) - 1})

    def _end(self, event: Event) -> None:
        row = self.calls[self._numbers[event.call]]
        if row["fate"] != "raises":  # which has had its moment
            self._moment(row["fate"], event, result=row["result"], errorName=row["errorName"])
        row["ended"] = len(self.moments) - 1

    def _end_at_the_error(self) -> None:
        """Nothing more happens in its callers, so they are all shown as cut short at once."""
        while self.moments[-1]["kind"] == "cut":
            self.moments.pop()
        self.moments[-1]["fatal"] = True
        for row in self.calls:
            if "ended" in row:
                row["ended"] = min(row["ended"], len(self.moments) - 1)

    def _frame(self, event: Event, **facts: object) -> int:
        call = event.call
        where = {"line": None if call.remembered else event.line, "variables": event.written_variables()}
        self.frames.append({"call": self._numbers[call], "below": self._waiting[-1], **where, **facts})
        return len(self.frames) - 1

    def _moment(self, kind: str, event: Event, **facts: object) -> None:
        self.moments.append({"kind": kind, "frame": self._frame(event), **facts})


def _fate(call: Call) -> str:
    outcome = call.outcome
    if isinstance(outcome, Returned):
        return "remembered" if call.remembered else "returns"
    if isinstance(outcome, Raised):
        return "raises" if outcome.at and outcome.at.call is call else "cut"
    return "dropped" if outcome.why == "dropped" else "stopped"
