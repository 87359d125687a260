"""A Trace: what a function did, as a tree of calls on one clock."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from types import CodeType
from typing import Any, Literal, NamedTuple, TypeAlias

from ..replies import Sentence
from . import messages
from .bytecode import drops_result
from .code import line_of
from .values import Value

RESUMABLE = CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR
RUNAWAY_CALLS = 300  # are shown of a run that was stopped, or that is too large to show whole
DIAGNOSED_CALLS = 3000  # a mistake in a recursion shows long before this
RECEIVERS = ("self", "cls")
LONGEST_QUOTED_LINE = 90

Kind: TypeAlias = Literal[
    "calls",  # the value is the smaller Call, which begins now
    "resumes",  # the value is a generator's Call, which goes on now
    "prints",  # text
    "yields",  # a Value, and the generator is set aside
    "passes on",  # the same, for a Value that a smaller call has just yielded
    "sets",  # the Value of a list, tuple or string that this line gave to a variable, or made longer
    "changes",  # a Followed list has a new length
    "raises",  # Raised
    "catches",  # Raised
    "lets through",  # Raised: an except line was tried, and the call ended with that error all the same
    "ends",  # the call's outcome
]


# A variable as plain data: its name, text and identity, and "own", "shared" or "lent" to inner functions.
Written: TypeAlias = tuple[str, str, int | None, str]


class Variable(NamedTuple):
    name: str
    value: Value
    shared: bool  # a global, or a variable of an enclosing function


@dataclass(eq=False, repr=False, slots=True)
class Event:
    """One thing that a call did. Its time is its place in the Trace's events."""

    time: int
    kind: Kind
    call: "Call"
    line: int
    value: Any = None
    variables: tuple[Variable, ...] | None = None  # None past the lines that are recorded in detail
    next_line: int | None = None  # where the call went on once the smaller one was back, if it did
    offset: int = 0  # of the instruction that made the smaller call

    def written_variables(self, shown_as: Mapping[int, str] | None = None) -> tuple[Written, ...] | None:
        if self.variables is None:
            return None
        return tuple(
            (
                name,
                value.shown(shown_as),
                value.identity,
                "shared" if shared else "lent" if name in self.call.code.co_cellvars else "own",
            )
            for name, value, shared in self.variables
        )

    @property
    def goes_on_at(self) -> int | None:
        """The line that the caller runs once this smaller call is back. None if it runs no more."""
        last: Event = self.value.entered
        return self.next_line or (last.next_line if last.call is self.call else None)

    @property
    def place(self) -> Sentence:
        text = line_of(self.call.code, self.line).replace("`", "'")
        quotable = 0 < len(text) <= LONGEST_QUOTED_LINE
        return Sentence(messages.LINE_AND_CODE if quotable else messages.LINE, line=self.line, code=text)


class Returned(NamedTuple):
    value: Value


class Raised(NamedTuple):
    kind: type[BaseException]
    text: str
    at: Event | None  # where it was raised; None if that was outside the learner's code

    def __str__(self) -> str:
        return f"{self.kind.__name__}: {self.text}" if self.text else self.kind.__name__


class Stopped(NamedTuple):
    why: str  # a key of messages.STOPPED; or "dropped", for a generator that was not run to its end
    at: Event | None = None

    @property
    def ran_away(self) -> bool:
        """As against asking for input, or trying to exit."""
        return self.why not in ("input", "exit")


Outcome: TypeAlias = Returned | Raised | Stopped


@dataclass(eq=False, repr=False, slots=True)
class Call:
    """One call, or one generator's whole life."""

    code: CodeType
    arguments: dict[str, Value]  # as they were when it began
    caller: Event | None
    depth: int
    line: int  # the one that it is running, or ran last
    outcome: Outcome = Stopped("dropped")  # noqa: RUF009
    entered: Event | None = None  # the event that began it or, for a generator, last resumed it
    remembered: bool = False  # a cache answered, so none of its lines ran
    children: "list[Call]" = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    lines_run: dict[int, None] = field(default_factory=dict)  # in the order in which each was first run

    @property
    def name(self) -> str:
        return self.code.co_name

    @property
    def parent(self) -> "Call | None":
        return self.caller.call if self.caller and self.depth else None

    @property
    def is_generator(self) -> bool:
        return bool(self.code.co_flags & RESUMABLE)

    @property
    def result(self) -> Value | None:
        return self.outcome.value if isinstance(self.outcome, Returned) else None

    @property
    def dropped(self) -> bool:
        """Did nothing take its result?"""
        return bool(self.caller and drops_result(self.caller.call.code, self.caller.offset, self.name))

    def written_arguments(self, shown_as: Mapping[int, str] | None = None) -> tuple[tuple[str, str], ...]:
        given = self.arguments.items()
        return tuple((name, value.shown(shown_as)) for name, value in given if name not in RECEIVERS)

    def label(self, shown_as: Mapping[int, str] | None = None) -> str:
        """The call as it would be typed. `shown_as` names some objects, by their identity."""
        code, pieces = self.code, []
        named = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        keyword_only = named[code.co_argcount :]
        for name in sorted(self.arguments, key=lambda name: name in keyword_only):
            value = self.arguments[name]
            text = value.shown(shown_as)
            if name in named and name not in RECEIVERS:
                pieces.append(f"{name}={text}" if name in keyword_only else text)
            elif name not in named and value.size:
                pieces.append(f"**{text}" if text.startswith("{") else text[1:-1].rstrip(","))
        return f"{self.name}({', '.join(pieces)})"

    def stack(self) -> "list[Call]":
        """Its callers, the outermost first, and then itself."""
        calls = [self]
        while parent := calls[-1].parent:
            calls.append(parent)
        return calls[::-1]

    def family(self) -> "Iterator[Call]":
        """Itself, and every call beneath it."""
        waiting = [self]
        while waiting:
            yield (call := waiting.pop())
            waiting += reversed(call.children)

    def __str__(self) -> str:
        return self.label()


@dataclass(eq=False)
class Followed:
    """A list that was in reach of the first calls."""

    items: "list[Any] | deque[Any]"
    name: str  # the variable, key or attribute that led to it
    group: object  # shared by lists that were found side by side
    first: tuple[object, ...]  # what it held then, if it was short
    first_length: int
    owner: int | None = None  # the identity of an object that holds this list and no other
    # After each change: where it was made, the new length, and the contents if short.
    changes: list[tuple[Event, int, tuple[object, ...]]] = field(default_factory=list)
    added: list[object] = field(default_factory=list)  # its new items, if it only ever grew


Rows: TypeAlias = dict[str, tuple[Any, ...]]


class Table(NamedTuple):
    """Short lists that were found side by side, each under its name, key or index."""

    first: Rows
    last: Rows
    of_parameters: bool = False  # whose names say what a list is for in one call, and not which it is


class Change(NamedTuple):
    """Something that outlives the run, and that the run changed. It has been put back since."""

    name: str
    is_default: bool
    added: object = None  # what is new in it, if it is a list or a string that was replaced


@dataclass(frozen=True, repr=False, eq=False)
class Trace:
    call: str  # as it would be typed
    top: Call  # stands for whoever ran the function: its children are the outermost calls
    calls: list[Call]  # in the order in which they began
    events: list[Event]
    outcome: Outcome
    value: Any  # the result itself; for a generator, a list of all that it yielded
    yielded: list[Event] | None  # where each of those came from
    lists: list[Followed]
    tables: list[Table]
    changes: list[Change]
    recursive: set[CodeType]  # the functions that were running twice at once
    lines: int
    seconds: float
    again: "Trace | None" = None  # the same call once more, if what this one left behind made a difference

    @cached_property
    def printed(self) -> str:
        return "".join(event.value for event in self.events if event.kind == "prints")

    @property
    def recursed(self) -> bool:
        return bool(self.recursive)

    @cached_property
    def recursive_calls(self) -> list[Call]:
        calls = self.calls[:DIAGNOSED_CALLS]
        return [call for call in calls if call.code in self.recursive and not call.is_generator]

    @property
    def stopped(self) -> Stopped | None:
        return self.outcome if isinstance(self.outcome, Stopped) else None

    @property
    def raised(self) -> Raised | None:
        return self.outcome if isinstance(self.outcome, Raised) else None

    @property
    def failed_at(self) -> Event | None:
        return None if isinstance(self.outcome, Returned) else self.outcome.at

    def trouble(self, endless: bool = False) -> Sentence | None:
        """What it raised, or why it was stopped. `endless` says that it is known not to be merely long."""
        if isinstance(self.outcome, Returned):
            return None
        at = self.outcome.at
        place = at.place if at else messages.SOMEWHERE
        if isinstance(self.outcome, Raised):
            error = str(self.outcome).rstrip(": .")
            return Sentence(messages.ERROR if at else messages.BAD_CALL, place=place, error=error)
        wordings = messages.STOPPED | messages.ENDLESS if endless else messages.STOPPED
        return Sentence(wordings[self.outcome.why], place=place, depth=at.call.depth + 1 if at else 0)

    @cached_property
    def _answering(self) -> set[CodeType]:
        """The functions whose results are taken, or are something."""
        taken = (call for call in self.calls if call.parent and not call.dropped)
        something = (call for call in self.calls if call.result and not call.result.is_none)
        return {call.code for call in (*taken, *something)}

    def told_result(self, call: Call) -> str | None:
        """What a call returned. None is left unsaid where the function is called only for what it does."""
        result = call.result
        if result is None or not result.is_none:
            return result and result.text
        return result.text if call.code in self._answering and not call.is_generator else None
