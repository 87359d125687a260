"""Which pegs there are, and which moves between them are permitted."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations
from string import ascii_uppercase

from ..language import listed
from . import messages
from .move import Peg


def peg_letters(pegs: Iterable[Peg]) -> str:
    """Return the pegs as one string, "ABC" or longer."""
    letters = "".join(map(str, pegs)) if isinstance(pegs, Iterable) else ""
    if len(letters) < 3 or not ascii_uppercase.startswith(letters):
        raise ValueError(messages.BAD_PEGS.format(pegs=pegs))
    return letters


def known_peg(peg: object, pegs: str) -> Peg:
    """Return peg if it is one of pegs."""
    if not isinstance(peg, str) or len(peg) != 1 or peg not in pegs:
        raise ValueError(messages.UNKNOWN_PEG.format(peg=peg, pegs=listed(pegs)))
    return peg


def _pair(pair: object, pegs: str) -> str:
    ends = tuple(pair) if isinstance(pair, str | tuple | list) else ()
    if ends not in list(permutations(pegs, 2)):
        raise ValueError(messages.BAD_PAIR.format(pair=pair, pegs=listed(pegs)))
    return "".join(ends)


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """`Rules(allowed=["AB", "BC", "CA"])` restricts the moves; `Rules(pegs="ABCD")` adds a peg.

    Under all rules, one top disk moves at a time and never lands on a smaller one.
    """

    allowed: tuple[str, ...]
    pegs: str

    def __init__(
        self, allowed: Iterable[Iterable[Peg]] | None = None, *, pegs: Iterable[Peg] = "ABC"
    ) -> None:
        letters = peg_letters(pegs)
        if allowed is None:
            allowed = permutations(letters, 2)
        if isinstance(allowed, str) or not isinstance(allowed, Iterable):
            raise TypeError(messages.BAD_ALLOWED.format(allowed=allowed))
        object.__setattr__(self, "pegs", letters)
        object.__setattr__(self, "allowed", tuple(sorted({_pair(pair, letters) for pair in allowed})))

    def permits(self, source: Peg, target: Peg) -> bool:
        return source + target in self.allowed

    @property
    def restricted(self) -> bool:
        """Is any move between two pegs forbidden?"""
        return len(self.allowed) < len(self.pegs) * (len(self.pegs) - 1)

    @property
    def arrows(self) -> str:
        """The permitted moves for reading: "A → B, B → C, C → A"."""
        return ", ".join(" → ".join(pair) for pair in self.allowed) or "—"

    def __repr__(self) -> str:
        for name, rules in NAMED_RULES.items():
            if rules == self:
                return name
        arguments = [f"allowed={list(self.allowed)}"] if self.restricted else []
        if self.pegs != CLASSIC.pegs:
            arguments.append(f"pegs={self.pegs!r}")
        return f"Rules({', '.join(arguments)})"


def known_rules(rules: object) -> Rules:
    """Return rules if it is a Rules."""
    if not isinstance(rules, Rules):
        raise TypeError(messages.NOT_RULES.format(rules=rules))
    return rules


CLASSIC = Rules()
THROUGH_C = Rules(allowed=["AC", "CA", "BC", "CB"])
CYCLIC = Rules(allowed=["AB", "BC", "CA"])
NEVER_A_TO_B = Rules(allowed=["AC", "BA", "BC", "CA", "CB"])
ADJACENT = Rules(allowed=["AB", "BA", "BC", "CB"])

NAMED_RULES = {
    "CLASSIC": CLASSIC,
    "THROUGH_C": THROUGH_C,
    "CYCLIC": CYCLIC,
    "NEVER_A_TO_B": NEVER_A_TO_B,
    "ADJACENT": ADJACENT,
}
