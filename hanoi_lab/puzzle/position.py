"""Where every disk is, and which moves are legal from there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

from ..replies import Sentence
from . import messages
from .errors import IllegalMove
from .limits import disk_count
from .move import Move, Peg
from .rules import Rules, known_peg, known_rules, peg_letters

MoveLike: TypeAlias = Move | Sequence[Peg] | tuple[int, Peg, Peg]


@dataclass(frozen=True, repr=False)
class Position:
    """`Position("BBC")` has disks 1 and 2 on B and disk 3 on C.

    The disks on a peg can lie in only one order, so a letter for each disk says everything.
    """

    code: str
    pegs: str = "ABC"

    def __post_init__(self) -> None:
        if not isinstance(self.code, str):
            raise TypeError(messages.BAD_CODE.format(code=self.code))
        object.__setattr__(self, "pegs", peg_letters(self.pegs))
        disk_count(len(self.code))
        for peg in dict.fromkeys(self.code):
            known_peg(peg, self.pegs)

    @classmethod
    def tower(cls, disks: int, peg: Peg = "A", pegs: str = "ABC") -> Self:
        """All the disks on one peg."""
        return cls(known_peg(peg, pegs) * disk_count(disks), pegs)

    @property
    def disks(self) -> int:
        return len(self.code)

    @property
    def stacks(self) -> dict[Peg, list[int]]:
        """The disks on each peg, bottom first, in new lists that the caller may change."""
        stacks: dict[Peg, list[int]] = {peg: [] for peg in self.pegs}
        for disk in range(self.disks, 0, -1):
            stacks[self.code[disk - 1]].append(disk)
        return stacks

    def top(self, peg: Peg) -> int | None:
        """The top disk of a peg, or None if the peg is empty."""
        return self.code.find(known_peg(peg, self.pegs)) + 1 or None

    def after(self, move: MoveLike, rules: Rules | None = None) -> "Position":
        """The position after a move, such as "AC". Raises IllegalMove if it breaks a rule."""
        rules = Rules(pegs=self.pegs) if rules is None else known_rules(rules)
        moves, fault = replay(self, [move], rules)
        if fault:
            raise fault
        disk, _, target = moves[0]
        return Position(self.code[: disk - 1] + target + self.code[disk:], rules.pegs)

    def legal_moves(self, rules: Rules | None = None) -> list[Move]:
        rules = Rules(pegs=self.pegs) if rules is None else known_rules(rules)
        attempts = (replay(self, [pair], rules) for pair in rules.allowed)
        return [moves[0] for moves, fault in attempts if not fault]

    def __repr__(self) -> str:
        pegs = "" if self.pegs == "ABC" else f", pegs={self.pegs!r}"
        return f"Position({self.code!r}{pegs})"

    def __str__(self) -> str:
        return "  ".join(f"{peg}: {stack}" for peg, stack in self.stacks.items())


def as_position(position: Position | str, rules: Rules) -> Position:
    """A Position or its code, set on the pegs of these rules."""
    code = position.code if isinstance(position, Position) else position
    return Position(code, known_rules(rules).pegs)


def replay(start: Position, moves: Iterable[MoveLike], rules: Rules) -> tuple[list[Move], IllegalMove | None]:
    """Make the moves, up to and including the first illegal one. Return them, and its fault if any."""
    stacks = as_position(start, rules).stacks
    made: list[Move] = []
    distinct: dict[tuple[int, Peg, Peg], Move] = {}  # a million moves then share a few dozen objects
    for written in moves:
        named, source, target = _unpack(written)
        stack = stacks.get(source)
        key = (named if named is not None else stack[-1] if stack else 0, source, target)
        move = distinct.get(key) or distinct.setdefault(key, Move(*key))
        made.append(move)
        if fault := _fault(move, stacks, rules):
            return made, fault
        stacks[target].append(stacks[source].pop())
    return made, None


def _unpack(move: object) -> tuple[int | None, Peg, Peg]:
    if isinstance(move, tuple | str | list) and len(move) in (2, 3):
        disk, source, target = move[0] if len(move) == 3 else None, move[-2], move[-1]
        if isinstance(source, str) and isinstance(target, str) and (disk is None or isinstance(disk, int)):
            return disk, source, target
    raise TypeError(messages.BAD_MOVE.format(move=move))


def _fault(move: Move, stacks: dict[Peg, list[int]], rules: Rules) -> IllegalMove | None:
    disk, source, target = move
    details: dict[str, object] = {}
    if source not in stacks or target not in stacks:
        rule = "unknown-peg"
        details = {"peg": target if source in stacks else source, "pegs": ", ".join(stacks)}
    elif not stacks[source]:
        rule = "empty-peg"
    elif disk != stacks[source][-1]:
        rule = "covered" if disk in stacks[source] else "not-there"
        details = {"other": stacks[source][-1]}
    elif source == target:
        rule = "same-peg"
    elif not rules.permits(source, target):
        rule, details = "not-permitted", {"allowed": rules.arrows}
    elif stacks[target] and stacks[target][-1] < disk:
        rule, details = "larger-on-smaller", {"other": stacks[target][-1]}
    else:
        return None
    return IllegalMove(Sentence(messages.BROKEN_RULE[rule], **move._asdict(), **details), rule)
