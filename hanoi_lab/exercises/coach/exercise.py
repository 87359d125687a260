"""An exercise: a judge, three hints and a solution."""

import ast
import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import takewhile
from textwrap import dedent
from typing import Any

from ...language import Phrase, with_own_remarks
from ...replies import Card, Sentence, Wording, joined
from ...tracing import unwritten
from . import messages
from .arranging import Shuffled
from .borrowing import behind_this_check, borrowed
from .enrolment import Part
from .feedback import Feedback, NotStarted, NotYet, Reply
from .hints import Picture
from .jumble import Jumble
from .ladder import Checked, Rung
from .statements import Statement
from .writing import helpers_of

HINTS = 3


@dataclass(repr=False)
class Exercise(Part):
    """The judge takes the learner's work and returns a word of praise, or raises NotYet or NotStarted."""

    judge: Callable[..., Wording]
    nudge: Phrase
    picture: Picture
    code: str  # of the solution, with its comments in English
    given: str = ""  # code in the lesson that the answer calls
    hints_given: int = 0

    @property
    def answer(self) -> str:
        return with_own_remarks(self.code)

    def check(self, *work: object) -> Feedback:
        """Judge the work, and say what to look at next."""
        made_by, names = behind_this_check(self.name)
        feedback = self.judged(*work, made_by=made_by, names=names)
        result = self._entry("results")
        if feedback.status == "not_yet" or feedback.status != result.recall():  # or it is only run again
            result.keep(feedback.status)
        if feedback:
            rungs = [Rung(messages.COMPARE_BUTTON, self.solution())]
            return Checked(**vars(feedback), rungs=rungs, opened=self._entry("compared"))
        rungs = [
            Rung(messages.HINT_BUTTON.format(number=number, total=HINTS), self._hint(number))
            for number in range(1, HINTS + 1)
        ]
        rungs.append(Rung(messages.SOLUTION_BUTTON, self.solution()))
        return Checked(**vars(feedback), rungs=rungs, opened=self._entry("hints"))

    def judged(
        self, *work: object, made_by: Iterable[Statement] = (), names: Mapping[str, Any] | None = None
    ) -> Feedback:
        """The verdict alone. `made_by` are the statements behind the work, and `names` what they have set."""
        try:
            self._refuse_wrong_count(work)
            if name := borrowed(work, made_by, names or {}):
                raise NotYet(Sentence(messages.BORROWED, name=name), cause="borrowed")
            return Feedback("passed", self.judge(*work))
        except Reply as reply:
            return (self._comes_first(work) or reply).feedback

    def _comes_first(self, work: tuple[object, ...]) -> Reply | None:
        """Work that fails is not to blame if it is unfinished, or builds on an exercise that fails."""
        for function in filter(callable, work):
            if gap := unwritten(function):
                return NotStarted(gap if gap.facts else messages.FILL_IN)
        for name, helper in (each for function in work for each in helpers_of(function)):
            own = self.judge.__globals__.get(name)
            if isinstance(own, Exercise) and own is not self and len(own._takes) == 1:
                try:
                    own.judge(helper)
                except Reply as reply:
                    if unwritten(helper):
                        return NotYet(Sentence(messages.UNFINISHED_HELPER, name=name))
                    fact = Sentence(messages.FAILING_HELPER, name=name)
                    return NotYet(joined(fact, reply.feedback.words, by="\n"))
        return None

    def hint(self, number: int | None = None) -> Card:
        """The next hint, or hint 1 (a question), 2 (a picture) or 3 (the solution, shuffled)."""
        if number is None:
            number = self.hints_given = self.hints_given % HINTS + 1
        if number not in range(1, HINTS + 1):
            raise ValueError(messages.NO_SUCH_HINT.format(number=number, total=HINTS))
        opened = self._entry("hints")
        opened.keep(max(opened.recall(0), int(number)))
        return self._hint(number)

    def _hint(self, number: int) -> Card:
        headline = messages.HINT.format(number=number, total=HINTS)
        if number == 1:
            return Card(headline, self.nudge)
        if number == 2:
            return self.picture.card(headline)
        earlier = takewhile(lambda each: each is not self, exercises_in(self.judge.__globals__).values())
        given = [code for each in earlier for code in (each.given, each.answer)] + [self.given]
        return Shuffled(headline, Jumble(self.answer, given, self.judged), self._entry("arranged"))

    def solution(self) -> Card:
        return Card(messages.SOLUTION, listing=self.answer)

    @cached_property
    def defines(self) -> set[str]:
        """The names that the solution sets."""
        return {name for node in ast.parse(self.answer).body for name in Statement(node, 0).sets}

    @property
    def asks_for(self) -> list[str]:
        """The names that the lesson hands to the check."""
        return [self.name] if self.name in self.defines else self._takes

    @property
    def _takes(self) -> list[str]:
        return list(inspect.signature(self.judge).parameters)

    def _refuse_wrong_count(self, work: tuple[object, ...]) -> None:
        names = self._takes
        if len(work) != len(names):
            raise NotYet(Sentence(messages.WRONG_WORK, count=len(names), arguments=", ".join(names)))

    def __repr__(self) -> str:
        return messages.EXERCISE.format(name=self.judge.__name__)


def exercise(
    *, nudge: Phrase, picture: Picture, solution: str, given: str = ""
) -> Callable[[Callable[..., Wording]], Exercise]:
    """Turn a judge into an Exercise."""
    return partial(Exercise, nudge=nudge, picture=picture, code=dedent(solution).strip(), given=dedent(given))


def exercises_in(lesson: dict[str, Any]) -> dict[str, Exercise]:
    """Those among the names of a lesson's module, in their order."""
    return {name: each for name, each in lesson.items() if isinstance(each, Exercise)}
