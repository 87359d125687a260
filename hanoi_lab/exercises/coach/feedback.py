"""What a check answers."""

from dataclasses import dataclass

from ...checking import Verdict
from ...puzzle import Run
from ...replies import COLOURS, HEADLINES, Card, Status, Wording
from . import messages


class Reply(Exception):
    """What a judge has to say of work that does not pass, and the facts that it rests on."""

    status: Status

    def __init__(
        self,
        words: Wording = messages.FILL_IN,
        *,
        case: tuple[object, ...] | None = None,
        call: str | None = None,
        cause: str | None = None,
        run: Run | None = None,
        verdict: Verdict | None = None,
    ) -> None:
        super().__init__(words)
        self.feedback = Feedback(self.status, words, case, call, cause, run, verdict)


class NotYet(Reply):
    """Raised by a judge, for work that is wrong."""

    status = "not_yet"


class NotStarted(Reply):
    """Raised by a judge that finds the work as the lesson left it."""

    status = "not_started"


@dataclass(frozen=True, repr=False)
class Feedback:
    """True only when passed."""

    status: Status
    words: Wording
    case: tuple[object, ...] | None = None  # the arguments with which the work failed
    call: str | None = None  # that call, as it would be typed
    cause: str | None = None
    run: Run | None = None  # the moves that it made
    verdict: Verdict | None = None  # where one of the checker's fits

    @property
    def message(self) -> str:
        return str(self.words)

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def card(self) -> Card:
        return Card(HEADLINES[self.status], self.message, COLOURS[self.status])

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return repr(self.card)

    def _repr_html_(self) -> str:
        return self.card._repr_html_()
