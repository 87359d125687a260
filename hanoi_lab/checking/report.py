"""What `check` answers."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

from ..puzzle import Run
from . import messages
from .diagnosis import MISCONCEPTIONS
from .verdicts import Verdict

COLOURS = {Verdict.OPTIMAL: "#009E73", Verdict.NOT_STARTED: "#8A8F98"}
NOT_YET_COLOUR = "#E69F00"


def marked_up(text: str) -> str:
    """HTML for plain text in which `backticks` mark code. A learner's words stay words."""
    return re.sub(r"`([^`\n]+)`", r"<code>\1</code>", escape(text)).replace("\n", "<br>")


def boxed(body: str, colour: str) -> str:
    """The class names keep MathJax from reading dollar signs as mathematics."""
    style = f"border-left: 5px solid {colour}; padding: 0.3em 0.8em; margin: 0.2em 0; max-width: 52em"
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{body}</div>'


@dataclass(frozen=True, repr=False)
class Report:
    """True only when the verdict is "optimal", so `assert check(hanoi)` works."""

    verdict: Verdict
    findings: str  # the verdict, the cause and the question, in words
    disks: int | None = None  # the smallest number that fails
    cause: str | None = None
    run: Run | None = None  # what was replayed, with an illegal last move included
    reading: str = ""  # how the work was called and read
    remarks: tuple[str, ...] = ()  # slips that do not fail it
    recursed: bool = False
    retrace: Callable[[int], "Report"] | None = None  # the same work, judged with another number of disks

    @property
    def passed(self) -> bool:
        return self.verdict == Verdict.OPTIMAL

    @property
    def step(self) -> int | None:
        """The illegal move, counting from 1."""
        return self.run.length if self.run and self.verdict == Verdict.ILLEGAL_MOVE else None

    @property
    def lesson(self) -> str | None:
        """The lesson that treats the cause."""
        return MISCONCEPTIONS[self.cause].lesson if self.cause in MISCONCEPTIONS else None

    @property
    def headline(self) -> str:
        return messages.HEADLINES.get(self.verdict, messages.NOT_YET)

    @property
    def details(self) -> str:
        """The message without its headline."""
        remarks = [messages.REMARK.format(remark=remark) for remark in self.remarks]
        return "\n".join(filter(None, [self.findings, *remarks, self.reading]))

    @property
    def message(self) -> str:
        return f"{self.headline} {self.details}"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self, **_: Any) -> str:
        body = f"<b>{escape(self.headline)}</b> {marked_up(self.details)}"
        return boxed(body, COLOURS.get(self.verdict, NOT_YET_COLOUR))
