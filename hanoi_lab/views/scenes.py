"""A Run as the steps that a viewer sees: what moves, what the caption says, and each peg's role."""

import reprlib
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ..language import Phrase, listed
from ..puzzle import (
    MAX_DISKS,
    MAX_DRAWN_DISKS,
    Call,
    Peg,
    Plan,
    Position,
    Rules,
    Run,
    disk_count,
    integer,
    whole_number,
)
from ..puzzle import messages as puzzle_messages
from ..replies import Wording
from . import messages

CLEAR, BOTTOM, REBUILD, BOTTOMS = range(4)  # places in messages.STEP_NAMES


class Judged(Protocol):
    """What a picture needs of a Report."""

    @property
    def run(self) -> Run | None: ...
    @property
    def verdict(self) -> str: ...
    @property
    def message(self) -> str: ...


@dataclass(frozen=True)
class Scene:
    """The board after one step."""

    position: Position
    caption: str = ""
    roles: dict[Peg, str] = field(default_factory=dict)
    pile: tuple[int, ...] = ()  # the disks to outline
    moved: tuple[int, ...] = ()  # the disks that went from source to target, or tried to
    source: Peg = ""
    target: Peg = ""
    refused: bool = False
    note: str = ""  # what went wrong


class _Step(NamedTuple):
    start: int  # it stands for the moves run[start:stop]
    stop: int
    pile: tuple[int, ...] = ()  # empty for a single move
    caller: Call | None = None
    place: int | None = None  # which of the caller's parts it is


def run_of(work: Run | Judged) -> Run:
    """A Run, or the one in a Report."""
    if isinstance(work, Run):
        return work
    if not hasattr(work, "verdict"):
        shown = work.__name__ if hasattr(work, "__name__") else reprlib.repr(work)
        raise TypeError(messages.NOT_A_RUN.format(value=shown))
    if work.run is None:
        raise ValueError(messages.NOTHING_TO_REPLAY.format(message=work.message))
    return work.run


def role_names(source: Peg | None, spares: str | None, target: Peg | None) -> dict[Peg, str]:
    """The word under each peg. Faulty code can give one peg two roles."""
    roles: dict[Peg, list[Phrase]] = {}
    for pegs, role in ((source, messages.SOURCE), (spares, messages.SPARE), (target, messages.TARGET)):
        for peg in pegs or "":
            roles.setdefault(peg, []).append(role)
    return {peg: listed(names) for peg, names in roles.items()}


def permitted(rules: Rules) -> str:
    """The permitted moves in one line, or nothing if every move is permitted."""
    moves = [
        f"{one} ↔ {other}" if rules.permits(other, one) else f"{one} → {other}"
        for one, other in map(tuple, rules.allowed)
        if one < other or not rules.permits(other, one)
    ]
    return messages.PERMITTED.format(moves=listed(moves) or rules.arrows) if rules.restricted else ""


class Scenes:
    """`scenes[k]` is the Scene after k steps, up to `scenes.length`. Each is worked out when asked for.

    With a depth, a call that many levels down is one step, provided that it does move a pile.
    """

    def __init__(self, work: Run | Judged, depth: int | None = None, roles: bool = True) -> None:
        self.run = run = run_of(work)
        disk_count(run.disks, MAX_DRAWN_DISKS)
        self.depth = None if depth is None else whole_number(depth, puzzle_messages.THE_DEPTH)
        self.roles = roles and run.root is not None
        self.ending: Wording = run.fault.words if run.fault else ""
        if not isinstance(work, Run) and not run.fault:
            self.ending = messages.ENDINGS.get(work.verdict, "")
        self._piles: dict[Plan, tuple[int, ...]] = {}
        self._counts: dict[tuple[Plan, int], int] = {}
        self.length = run.length
        if self.depth is not None and run.length:
            if run.root is None:
                raise ValueError(str(messages.NO_PILES))
            self.length += self._count(run.root, self.depth) - self._moves_in(run.root)
        self.tallest_pile = max(map(len, self._piles.values()), default=1)

    def __getitem__(self, step: int) -> Scene:
        step = integer(step, puzzle_messages.THE_STEP)
        if not 0 <= step <= self.length:
            raise IndexError(puzzle_messages.NO_SUCH_STEP.format(step=step, length=self.length))
        note = str(self.ending) if step == self.length else ""
        coming = self._step(step + 1).pile if self.depth is not None and step < self.length else ()
        if step == 0:
            caption = messages.START.format(length=self.length)
            return Scene(self.run.start, caption, self._roles(self.run.root), coming, note=note)
        found = self._step(step)
        move = self.run[found.start]
        position, moved = self.run.position(found.stop), found.pile or (move.disk,)
        source = self.run.position(found.start).code[moved[0] - 1] if found.pile else move.source
        target = position.code[moved[0] - 1] if found.pile else move.target
        names = step_names(found.caller.plan) if found.caller else ()
        which = names[found.place] if names and found.place is not None else None
        name = (
            "" if which is None else messages.STEP_NAMES[BOTTOMS if which == BOTTOM and moved[1:] else which]
        )
        pile = found.pile if len(moved) > 1 or which != BOTTOM else ()
        refused = bool(self.run.fault) and step == self.length
        wording = messages.PILE_MOVE if len(moved) > 1 else puzzle_messages.MOVE
        words = (wording if moved[0] else puzzle_messages.EMPTY_MOVE).format(
            count=len(moved), disk=moved[0], source=source, target=target
        )
        sentence = messages.REFUSED_STEP if refused else messages.NAMED_STEP if name else messages.STEP
        caption = sentence.format(step=step, length=self.length, move=words, name=name)
        pile = pile or (() if moved[0] in coming else coming)
        return Scene(position, caption, self._roles(found.caller), pile, moved, source, target, refused, note)

    def moves_after(self, step: int) -> int:
        """How many single moves have been made after so many steps."""
        return self._step(step).stop if step else 0

    def step_after(self, moves: int) -> int:
        """The last step that is complete after so many single moves. There can be too many for `bisect`."""
        low, high = (moves, moves) if self.depth is None else (0, self.length)
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if self.moves_after(middle) <= moves else (low, middle - 1)
        return low

    def _roles(self, call: Call | None) -> dict[Peg, str]:
        return role_names(call.source, call.spare, call.target) if call and self.roles else {}

    def _step(self, step: int) -> _Step:
        call, levels = self.run.root, self.depth
        if call is None or levels is None:
            return _Step(step - 1, step, caller=self.run.call(step - 1) if self.roles else None)
        if step > self._count(call, levels):  # a move made after the outermost call returned
            stop = self.run.length - (self.length - step)
            return _Step(stop - 1, stop)
        caller, place = call, None
        while not (pile := self._pile(call, levels)):
            if call.depth > MAX_DISKS:
                stop = max(call.start, 0) + step
                return _Step(stop - 1, stop)
            caller, levels = call, _levels_inside(call, levels)
            for place, (action, start, _) in enumerate(caller.parts()):
                if isinstance(action, Call):
                    count = self._count(action, levels)
                    if step <= count:
                        call = action
                        break
                elif (count := int(0 <= start < self.run.length)) == step:
                    return _Step(start, start + 1, (), caller, place)
                step -= count
        return _Step(call.start, call.stop, pile, caller, place)

    def _count(self, call: Call, levels: int) -> int:
        """How many steps a call takes when it is opened by this many levels."""
        if not self._moves_in(call) or call.depth > MAX_DISKS:  # only runaway recursion goes so deep
            return self._moves_in(call)
        if self._pile(call, levels):
            return 1
        if self._whole(call) and (call.plan, levels) in self._counts:
            return self._counts[call.plan, levels]
        count, inside = 0, _levels_inside(call, levels)
        for action, start, _ in call.parts():
            count += self._count(action, inside) if isinstance(action, Call) else 0 <= start < self.run.length
        if self._whole(call):
            self._counts[call.plan, levels] = count
        return count

    def _pile(self, call: Call, levels: int) -> tuple[int, ...]:
        """The disks that a call carries as one, smallest first. Empty if it has to be opened."""
        if levels > 0 or not self._whole(call):
            return ()
        if call.plan not in self._piles:
            self._piles[call.plan] = _carried(self.run.position(call.start), self.run.position(call.stop))
        return self._piles[call.plan]

    def _moves_in(self, call: Call) -> int:
        return max(0, min(call.stop, self.run.length) - max(call.start, 0))

    def _whole(self, call: Call) -> bool:
        return call.start >= 0 and call.stop <= self.run.length - bool(self.run.fault)


def _levels_inside(call: Call, levels: int) -> int:
    """A wrapper, which only hands the work on to another call, does not use up a level."""
    return levels - (len(call.plan.parts) > 1)


def _carried(before: Position, after: Position) -> tuple[int, ...]:
    disks = [index + 1 for index, peg in enumerate(before.code) if peg != after.code[index]]
    for position in (before, after):
        if not disks or position.stacks[position.code[disks[0] - 1]][::-1][: len(disks)] != disks:
            return ()
    return tuple(disks)


def step_names(plan: Plan) -> tuple[int, ...]:
    """Which of the three steps each part is, where a call has the course's shape: a pile before and after."""
    if plan.n is None or not all(isinstance(part, Plan) for part in plan.parts[::2]):
        return ()
    return {3: (CLEAR, BOTTOM, REBUILD), 5: (CLEAR, BOTTOM, CLEAR, BOTTOM, REBUILD)}.get(len(plan.parts), ())
