"""A whole lesson's marks as one Report."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from types import CodeType
from typing import Any, Protocol

from ...checking import Report, Verdict, in_scratch
from ...language import listed
from ...replies import Sentence, Status, Wording, joined
from ...tracing import watch
from ..coach import PATIENT, Feedback, NotYet
from . import messages
from .copies import copies_in
from .marks import mark


class Judged(Protocol):
    @property
    def status(self) -> Status: ...
    @property
    def verdict(self) -> Verdict: ...
    @property
    def cause(self) -> str | None: ...
    @property
    def details(self) -> Wording: ...


def report_of(feedback: Feedback) -> Report:
    usual = {"passed": Verdict.OPTIMAL, "not_started": Verdict.NOT_STARTED, "not_yet": Verdict.INCOMPLETE}
    verdict, run = feedback.verdict or usual[feedback.status], feedback.run
    if verdict == Verdict.NOT_STARTED:  # the checker's word for an empty function, in work that is begun
        verdict = usual[feedback.status]
    return Report(verdict, feedback.message, None if run is None else run.disks, feedback.cause, run)


def summed_up(marks: Mapping[str, Judged]) -> tuple[Verdict, str, str | None]:
    """A lesson's verdict, its words, and the exercise to look at first. Each is named as "lesson04.hanoi"."""
    short = {name: name.partition(".")[2] for name in marks}
    wrong = [name for name in marks if marks[name].status == "not_yet"]
    unstarted = [short[name] for name in marks if marks[name].status == "not_started"]
    lessons = listed(dict.fromkeys(name.partition(".")[0].removeprefix("lesson") for name in marks))
    passed = len(marks) - len(wrong) - len(unstarted)
    words = joined(
        Sentence(messages.TALLY, lesson=lessons, passed=passed, total=len(marks)),
        *(Sentence(messages.REPLY, name=short[name], reply=marks[name].details) for name in wrong),
        unstarted and Sentence(messages.UNSTARTED, names=listed(unstarted)),
        by="\n",
    )
    if first := min(wrong, key=lambda name: not marks[name].cause, default=None):
        return marks[first].verdict, str(words), first
    begun = Verdict.INCOMPLETE if passed else Verdict.NOT_STARTED
    return begun if unstarted else Verdict.OPTIMAL, str(words), None


def check_copy(path: Path, encoding: str | None) -> Report | None:
    """In this very process, and so with every statement under guard. None if the file is no lesson."""
    if not (copies := copies_in(path, encoding)):
        return None

    def judge() -> Report:
        reports = {
            copy.lesson.column(name): report_of(mark(copy, name, _guarded))
            for copy in copies
            for name in copy.exercises
        }
        verdict, words, first = summed_up(reports)
        return replace(reports[first], findings=words) if first else Report(verdict, words)

    return in_scratch(judge)


def _guarded(code: CodeType, names: dict[str, Any]) -> None:
    errors = []

    def execute() -> None:
        try:
            exec(code, names)
        except Exception as error:
            errors.append(error)

    trace = watch(execute, limits=PATIENT._replace(detail=0))
    if trouble := trace.trouble():
        raise EOFError if trace.stopped and trace.stopped.why == "input" else NotYet(trouble)
    if errors:
        raise errors[0]
