"""What `check` answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..puzzle import Run
from ..replies import COLOURS, HEADLINES, Card, Sentence, Status, joined, printable
from ..tracing import Finding
from . import messages
from .verdicts import Verdict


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
    call: str | None = None  # the call that was judged, as it would be typed
    symptom: Sentence | None = None  # what went wrong, with no word of why
    finding: Finding | None = None  # why, with the calls and lines that show it

    def __post_init__(self) -> None:
        vars(self).update(
            findings=printable(self.findings),
            reading=printable(self.reading),
            remarks=tuple(map(printable, self.remarks)),
        )

    @property
    def passed(self) -> bool:
        return self.verdict == Verdict.OPTIMAL

    @property
    def status(self) -> Status:
        if self.verdict == Verdict.NOT_STARTED:
            return "not_started"
        return "passed" if self.passed else "not_yet"

    @property
    def step(self) -> int | None:
        """The illegal move, counting from 1."""
        return self.run.length if self.run and self.verdict == Verdict.ILLEGAL_MOVE else None

    @property
    def lesson(self) -> str | None:
        """The lesson that treats the cause."""
        from .diagnosis import MISCONCEPTIONS

        return MISCONCEPTIONS[self.cause].lesson if self.cause in MISCONCEPTIONS else None

    @property
    def headline(self) -> str:
        return str(messages.CANNOT_JUDGE if self.verdict == Verdict.UNREADABLE else HEADLINES[self.status])

    @property
    def details(self) -> str:
        """The message without its headline."""
        remarks = [messages.REMARK.format(remark=remark) for remark in self.remarks]
        return "\n".join(filter(None, [self.findings, *remarks, self.reading]))

    @property
    def message(self) -> str:
        return str(joined(self.headline, self.details))

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self, **_: Any) -> str:
        return Card(self.headline, self.details, COLOURS[self.status])._repr_html_()
