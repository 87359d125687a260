"""From the records of a traced run to a Plan, the tree of calls that every picture is drawn from."""

from collections import defaultdict, deque
from collections.abc import Sequence
from functools import cache
from itertools import islice
from types import CodeType
from typing import Generic, TypeVar

from ..puzzle import Plan
from .channels import printed_lines
from .roles import Roles, calls_itself, is_wrapper, solver_record
from .running import Origin, Record, Watched
from .running.code import source_of
from .running.watching import brief

Leaf = TypeVar("Leaf")

DEEPEST = 40  # only runaway recursion goes further; deeper calls are folded into this level
MOST_CALLS, RUNAWAY_CALLS = 60_000, 2_000
RECEIVERS = ("self", "cls")


class Calls(Generic[Leaf]):
    """The calls worth showing. A helper that only prints or moves counts as part of the call that used it."""

    def __init__(self, watched: Watched, leaves: Sequence[tuple[Leaf, Origin | None]], roles: Roles) -> None:
        self._roles = roles
        self._source = cache(source_of)
        records = list(islice(watched.records(), RUNAWAY_CALLS if watched.stopped else MOST_CALLS))
        self._shown = self._choose(records, watched.recursive)
        self._parts: dict[Record, list[tuple[int, int, int, Record | int]]] = defaultdict(list)
        self._leaves = [leaf for leaf, _ in leaves]
        for record in records:
            if record in self._shown and record.caller:
                owner, line = self._owner(record.caller)
                self._parts[owner].append((record.caller.time, 0, line, record))
        for index, (_, origin) in enumerate(leaves):
            owner, line = self._owner(origin) if origin else (watched.top, 0)
            self._parts[owner].append((origin.time if origin else 0, 1 + index, line, index))
        self.root = watched.top
        while not self._is_solver(self.root, watched):
            busy = [part for _, part in self.parts(self.root) if self._matters(part, watched)]
            if len(busy) != 1 or not isinstance(busy[0], Record):
                break
            self.root = busy[0]
        # A generator that is resumed out of turn, or a result that is rearranged, makes no tree.
        self.in_order = self.root is not watched.top and self._indexes(self.root) == list(range(len(leaves)))

    def _choose(self, records: list[Record], recursive: set[CodeType]) -> set[Record]:
        shown: set[Record] = set()
        for record in reversed(records):
            code = record.code
            solver = code is self._roles.code or code in recursive or calls_itself(code)
            if solver or record.depth == 0 or not shown.isdisjoint(record.children):
                shown.add(record)
        depths: dict[Record | None, int] = defaultdict(int)
        for record in records:
            if record in shown and is_wrapper(record.code) and record.children:
                shown.remove(record)
            depths[record] = depths[record.caller.record if record.caller else None] + (record in shown)
            if depths[record] > DEEPEST:
                shown.discard(record)
        return shown

    def _is_solver(self, record: Record, watched: Watched) -> bool:
        return record is not watched.top and (
            record.code is self._roles.code or record.code in watched.recursive
        )

    def _matters(self, part: Record | int, watched: Watched) -> bool:
        if not isinstance(part, Record) or self._is_solver(part, watched):
            return True
        return any(self._matters(inner, watched) for _, inner in self.parts(part))

    def _owner(self, origin: Origin) -> tuple[Record, int]:
        while origin.record not in self._shown and origin.record.caller:
            origin = origin.record.caller
        return origin.record, origin.line

    def parts(self, record: Record) -> list[tuple[int, Record | int]]:
        """Each line that did something, with the call that it made or the index of its leaf."""
        return [
            (line, part)
            for _, _, line, part in sorted(self._parts.get(record, ()), key=lambda each: each[:2])
        ]

    def _indexes(self, record: Record) -> list[int]:
        return [
            at
            for _, part in self.parts(record)
            for at in (self._indexes(part) if isinstance(part, Record) else [part])
        ]

    def plan(self, record: Record | None = None) -> Plan[Leaf]:
        record = record or self.root
        parts = self.parts(record)
        source, spare, target = self._roles.pegs(record)
        return Plan(
            tuple(self.plan(part) if isinstance(part, Record) else self._leaves[part] for _, part in parts),
            label(record, self._roles),
            self._roles.size(record),
            source,
            spare,
            target,
            arguments=arguments_of(record, self._roles),
            result=None if record.result is None else brief(record.result),
            code=self._source(record.code),
            lines=tuple(line for line, _ in parts),
            last_line=record.line,
        )


def printing_plan(watched: Watched) -> Plan[str] | None:
    """The calls of any function, with the lines that it printed as their leaves."""
    solver = solver_record(watched)
    calls = Calls(watched, list(printed_lines(watched.written)), Roles(solver.code if solver else None))
    return calls.plan() if calls.in_order else None


def _as_it_began(record: Record, name: str) -> str:
    value = record.lists.get(name, record.arguments[name])
    holds_lists = isinstance(value, list) and any(isinstance(item, list) for item in value)
    return "…" if holds_lists or isinstance(value, dict | deque | set) else brief(value)


def label(record: Record, roles: Roles) -> str:
    """A call as it would be typed."""
    return f"{record.code.co_name}({', '.join(value for _, value in arguments_of(record, roles))})"


def arguments_of(record: Record, roles: Roles) -> tuple[tuple[str, str], ...]:
    """A stack of disks is shown as its peg. Anything that may have changed since is left out."""
    return tuple(
        (name, roles.stacks.get(id(value)) or _as_it_began(record, name))
        for name, value in record.arguments.items()
        if name not in RECEIVERS
    )
