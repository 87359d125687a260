"""`explore_calls`."""

from collections.abc import Callable
from typing import Any

from ...replies import GREY, Card, Sentence, joined
from ...tracing import Limits, Trace, brief, cause_of, unwritten, watch
from . import messages
from .boards import Controls
from .frame import slider
from .stepper import Stepper
from .story import Story

SHOWING = Limits(detail=60_000)


class CallsPlayer(Stepper):
    """`step` is its slider, `trace` is what the function did, and `finding` is its plain mistake, if any."""

    def __init__(self, trace: Trace, started: bool) -> None:
        self.trace, self.finding = trace, cause_of(trace) if started else None
        story = Story(trace) if started and trace.calls else None
        note = str(self._note(story) if started else messages.NOT_STARTED)
        panels = ["code", "stack", "tree", *["moves"] * bool(trace.printed)] if story else []
        opening = story.opening if story else 0
        title = " \n".join(filter(None, [messages.CALLS_PLAYER.format(call=trace.call), note]))
        last = len(story.moments) - 1 if story else 0
        data = (story.data if story else {}) | {"runs": [{"notches": last, "note": note}]}
        super().__init__(title, {"panels": panels, "step": str(opening), "notch": opening}, lambda: (data, 0))
        self.step = slider("step", messages.STEP, value=opening, max=last)
        board = Controls(self.step, self._options)
        board.library = data
        self._lay_out([self.step] if story else [], board, (title, last))
        self._story = story

    def _repr_html_(self) -> str:
        stack = self._story.stack_at(self.step.value) if self._story else []
        cards = [Card("", f"{self!r}\n{self._controls.place.get('caption', '')}".strip())]
        cards += [Card(messages.STACK, colour=GREY, listing="\n".join(stack))] * bool(stack)
        return "".join(card._repr_html_() for card in cards)

    def _note(self, story: Story | None) -> Sentence:
        trouble = self.trace.trouble(endless=bool(self.finding))
        if story is None:
            return trouble or Sentence(messages.NO_CALLS, call=self.trace.call)
        shown = None
        if not story.whole:
            some, calls = len(story.calls), len(self.trace.calls)
            wording = messages.FIRST_CALLS_OF_MORE if self.trace.stopped else messages.FIRST_CALLS
            wording = messages.FIRST_STEPS if some == calls else wording
            shown = Sentence(wording, shown=some, calls=calls, steps=len(story.moments) - 2)
        return joined(joined(trouble, shown), self.finding and self.finding.words, by="\n")


def explore_calls(function: Callable[..., Any], *arguments: object, **keywords: object) -> CallsPlayer:
    """Step through the calls of any recursive function, with its code, its stack and its tree."""
    if not callable(function):
        raise TypeError(messages.NOT_A_FUNCTION.format(value=brief(function)))
    trace = watch(function, arguments, keywords, limits=SHOWING, twice=True)
    return CallsPlayer(trace, started=trace.recursed or not unwritten(function))
