"""The ways in which a request can be impossible."""

from ..replies import Wording


class IllegalMove(ValueError):
    """A move that breaks a rule. `rule` is its key in `messages.BROKEN_RULE`."""

    def __init__(self, message: Wording, rule: str = "") -> None:
        super().__init__(str(message))
        self.rule, self.words = rule, message


class Unsolvable(ValueError):
    """No sequence of permitted moves reaches the goal."""


class TooLarge(ValueError, OverflowError):
    """A request past one of the limits."""
