"""A prediction: the learner commits to an option, and each option has its own reply."""

from functools import partial
from string import ascii_lowercase
from typing import Any

from ...language import Phrase, listed
from ...replies import Card
from ...views import Entry
from . import messages
from .cards import Desk, Shown, Slot, button, row, show_if
from .enrolment import Part
from .feedback import Feedback


class Question(Part, Shown):
    """`options` maps each option to its reply. `right` is the letter of the right one."""

    def __init__(self, text: Phrase, options: dict[Phrase | str, Phrase], *, right: str) -> None:
        self._text, self.right = text, right
        self._options = dict(zip(ascii_lowercase, options, strict=False))
        self._replies = dict(zip(ascii_lowercase, options.values(), strict=False))

    @property
    def text(self) -> str:
        return str(self._text)

    @property
    def options(self) -> dict[str, str]:
        return {letter: str(option) for letter, option in self._options.items()}

    def answer(self, letter: str) -> Feedback:
        """The reply to an option. Pressing the option's button does the same."""
        chosen = str(letter).strip(" ()").lower()
        if chosen not in self.options:
            raise ValueError(messages.NO_SUCH_OPTION.format(letters=listed(self.options), letter=letter))
        _note(self._entry("answers"), chosen)
        return self.reply_to(chosen)

    def reply_to(self, letter: str) -> Feedback:
        return Feedback("passed" if letter == self.right else "not_yet", self._replies[letter])

    @property
    def labels(self) -> dict[str, str]:
        return {letter: f"({letter}) {option}" for letter, option in self.options.items()}

    def __repr__(self) -> str:
        return repr(Card(messages.QUESTION, "\n".join([self.text, *self.labels.values()])))

    def _repr_slide_(self) -> dict[str, Any]:
        options = [
            {"label": label, "reply": str(self._replies[letter])} for letter, label in self.labels.items()
        ]
        return {"question": self.text, "options": options, "right": list(self.options).index(self.right)}

    def _desk(self) -> Desk:
        return Asking(self, self._entry("answers"))


def _note(answers: Entry, letter: str) -> None:
    """Each letter that has been tried stands once, with the latest last."""
    answers.keep([*(each for each in answers.recall([]) if each != letter), letter])


class Asking(Desk):
    def __init__(self, question: Question, answers: Entry) -> None:
        asked, self._reply = Slot(Card(messages.QUESTION, question.text)), Slot()
        self._buttons = {
            letter: button(label, partial(self._choose, letter)) for letter, label in question.labels.items()
        }
        self._again = row(button(messages.AGAIN, self._restart))
        super().__init__(repr(question), asked, *self._buttons.values(), self._reply, self._again)
        self._question, self._entry = question, answers
        self._redraw()

    def _choose(self, letter: str) -> None:
        _note(self._entry, letter)
        self._redraw()

    def _restart(self) -> None:
        self._entry.keep([])
        self._buttons["a"].focus()  # in place of the button that is about to go
        self._redraw()

    def _redraw(self) -> None:
        question = self._question
        self._tried = [letter for letter in self._entry.recall([]) if letter in list(question.options)]
        for letter, option in self._buttons.items():
            option.icon = ("check" if letter == question.right else "times") if letter in self._tried else ""
        self._cards = [question.reply_to(letter).card for letter in self._tried[-1:]]
        self._reply.show(*self._cards)
        show_if(self._again, self._tried)
        self._changed()

    def _repr_html_(self) -> str:
        question = self._question
        marks = {letter: " ✓" if letter == question.right else " ✗" for letter in self._tried}
        options = [label + marks.get(letter, "") for letter, label in question.labels.items()]
        asked = Card(messages.QUESTION, "\n".join([question.text, *options]))
        return "".join(card._repr_html_() for card in [asked, *self._cards])
