"""A start position, the rules, the moves, and (where known) the calls that made them."""

import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import overload

from . import fast, messages
from .call import Call
from .errors import IllegalMove, TooLarge
from .limits import MAX_LISTED_MOVES, integer
from .move import Move
from .plan import Plan, length_of
from .position import MoveLike, Position, as_position, replay
from .rules import CLASSIC, Rules

SHOWN_WHOLE = 15  # moves in the longest Run that prints in full
SHOWN_AT_EACH_END = 4


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Run:
    """`Run("AA", ["AB", "AC", "BC"])` replays moves from a position. It reads like a list of Moves.

    The first illegal move ends the Run. It stays as the last move, changes nothing on the board,
    and `fault` says which rule it breaks.
    """

    start: Position
    rules: Rules
    length: int
    fault: IllegalMove | None
    root: Call | None  # the outermost call
    _moves: tuple[Move, ...] | Call  # listed, or worked out on demand from a solver's call

    def __init__(
        self,
        start: Position | str,
        moves: Iterable[MoveLike] = (),
        rules: Rules = CLASSIC,
        *,
        plan: Plan | None = None,
    ) -> None:
        start = as_position(start, rules)
        if isinstance(moves, Run):
            len(moves)  # refuses a Run that is too long to list
        made, fault = replay(start, moves.split() if isinstance(moves, str) else moves, rules)
        root = Call(plan) if plan else None
        vars(self).update(
            start=start, rules=rules, length=len(made), fault=fault, root=root, _moves=tuple(made)
        )

    @classmethod
    def _from_solver(cls, start: Position, plan: Plan, rules: Rules) -> "Run":
        """Trust that the plan is legal and that each of its smaller calls moves a whole pile."""
        root = Call(plan)
        return cls(start, (), rules)._replace(length=plan.length, root=root, _moves=root)

    def _replace(self, **changes: object) -> "Run":
        run = object.__new__(Run)
        vars(run).update(vars(self), **changes)
        return run

    @property
    def disks(self) -> int:
        return self.start.disks

    @property
    def end(self) -> Position:
        return self.position(self.length)

    def position(self, step: int) -> Position:
        """The position after `step` moves."""
        step = integer(step, messages.THE_STEP)
        if not 0 <= step <= self.length:
            raise IndexError(messages.NO_SUCH_STEP.format(step=step, length=self.length))
        if isinstance(self._moves, Call):
            code = fast.code_at(self._moves.plan, self.start.code, step - self._moves.start)
        else:
            pegs = list(self.start.code)
            for disk, _, target in islice(self._moves, min(step, self.length - bool(self.fault))):
                pegs[disk - 1] = target
            code = "".join(pegs)
        return Position(code, self.rules.pegs)

    def stack(self, index: int) -> tuple[Call, ...]:
        """The calls under way during the move run[index], outermost first. Empty if they are unknown."""
        index = self._index(index)
        calls = []
        call = self.root
        while call and index < call.stop:
            calls.append(call)
            step, outer, call = call.start, call, None
            for part in outer.plan.parts:
                if index < step + length_of(part):
                    call = Call(part, step, outer.depth + 1) if isinstance(part, Plan) else None
                    break
                step += length_of(part)
        return tuple(calls)

    def call(self, index: int) -> Call | None:
        """The call that makes the move run[index], if it is known."""
        calls = self.stack(index)
        return calls[-1] if calls else None

    def _index(self, index: int) -> int:
        index = integer(index, messages.THE_INDEX)
        if not -self.length <= index < self.length:
            raise IndexError(messages.NO_SUCH_MOVE.format(index=index, length=self.length))
        return index % self.length

    def _between(self, start: int, stop: int) -> Iterator[Move]:
        if isinstance(self._moves, Call):
            return fast.moves_of(self._moves.plan, start - self._moves.start, stop - self._moves.start)
        return iter(self._moves[start:stop])

    def _slice(self, start: int, stop: int) -> "Run":
        root = self.root and Call(self.root.plan, self.root.start - start)
        return self._replace(
            start=self.position(start),
            length=stop - start,
            fault=self.fault if start < stop == self.length else None,
            root=root,
            _moves=root if isinstance(self._moves, Call) else self._moves[start:stop],
        )

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: "slice[int | None, int | None, None]") -> "Run": ...
    @overload
    def __getitem__(self, index: slice) -> "Run | list[Move]": ...
    def __getitem__(self, index: int | slice) -> "Move | Run | list[Move]":
        """One move, or a slice as a Run. A slice that skips moves cannot be played, so it is a list."""
        if not isinstance(index, slice):
            index = self._index(index)
            return next(self._between(index, index + 1))
        chosen = range(self.length)[index]
        if chosen.step == 1:
            return self._slice(chosen.start, max(chosen.start, chosen.stop))
        if not chosen:
            return []
        _listable((chosen[-1] - chosen[0]) // chosen.step + 1)
        first, last = sorted((chosen[0], chosen[-1]))
        if abs(chosen.step) > fast.BLOCK:
            return [self[each] for each in chosen]
        moves = list(islice(self._between(first, last + 1), 0, None, abs(chosen.step)))
        return moves if chosen.step > 0 else moves[::-1]

    def __iter__(self) -> Iterator[Move]:
        return self._between(0, self.length)

    def __len__(self) -> int:
        # list() asks for the length before it takes any memory, so this is the place to refuse it.
        return _listable(self.length)

    def __bool__(self) -> bool:
        return self.length > 0

    def __contains__(self, move: object) -> bool:
        return any(move == made for made in islice(self, len(self)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Run):
            return NotImplemented
        if (self.start, self.rules, self.length) != (other.start, other.rules, other.length):
            return False
        if self._moves == other._moves:
            return True
        return self.end == other.end and all(map(operator.eq, islice(self, len(self)), other))

    def __hash__(self) -> int:
        return hash((self.start, self.rules, self.length))

    def __repr__(self) -> str:
        title = messages.RUN.format(disks=self.disks, length=self.length)
        lines = [title if self.rules == CLASSIC else f"{title} ({self.rules!r})"]
        shown, width = range(self.length), len(str(self.length)) + 2
        ends = (
            [shown] if self.length <= SHOWN_WHOLE else [shown[:SHOWN_AT_EACH_END], shown[-SHOWN_AT_EACH_END:]]
        )
        for end in ends:
            if end.start:
                lines.append("…".rjust(width))
            lines += [f"{index + 1:{width}}. {self[index]}" for index in end]
        if self.fault:
            lines.append(messages.REFUSED.format(step=self.length, reason=self.fault))
        return "\n".join(lines)


def _listable(length: int) -> int:
    if length > MAX_LISTED_MOVES:
        raise TooLarge(messages.TOO_LONG_TO_LIST.format(length=length, limit=MAX_LISTED_MOVES))
    return length
