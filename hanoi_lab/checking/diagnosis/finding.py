"""A misconception, found in one learner's code."""

from .misconceptions import MISCONCEPTIONS


class Finding:
    """`wording` picks one of the misconception's explanations; the details fill in its fields."""

    def __init__(self, cause: str, wording: str = "", **details: object) -> None:
        self.cause = cause
        self.text = MISCONCEPTIONS[cause].explanations[wording].format(**details)
