"""Which function is the solver, and which of its parameters hold n and the pegs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import CodeType

from ..puzzle import Peg
from .names import jobs, named
from .printed.labels import natural_order, seated
from .running import Record, Watched

COMPREHENSIONS = ("<listcomp>", "<genexpr>", "<dictcomp>", "<setcomp>")


def calls_itself(code: CodeType) -> bool:
    return code.co_name in code.co_names or code.co_name in code.co_freevars


def is_wrapper(code: CodeType) -> bool:
    """A decorator's inner function, or a comprehension: a frame that the learner never thinks about."""
    return code.co_name in COMPREHENSIONS or not (code.co_argcount + code.co_kwonlyargcount)


def solver_record(watched: Watched) -> Record | None:
    """The first call of a recursive function, or failing that the first call that was given pegs."""
    records = [record for record in watched.records() if not is_wrapper(record.code)]
    recursive = (
        record for record in records if record.code in watched.recursive or calls_itself(record.code)
    )
    plain = (record for record in records if record.code.co_name != "<lambda>")
    return next(recursive, None) or next(plain, None) or next(iter(records), None)


def labels_among(record: Record, count: str | None, pegs: str) -> dict[str, Peg]:
    """The labels that the solver was given, if its arguments show them all."""
    given = {
        name: str(value)
        for name, value in record.arguments.items()
        if name != count and type(value) in (str, int) and value != ""
    }
    job = jobs(list(given))
    given = {name: label for name, label in given.items() if job.get(name) not in ("tally", "count", "log")}
    source, target = named(job, "source"), named(job, "target")
    if len(set(given.values())) != len(given) or len(given) not in (2, len(pegs)):
        return {}
    order = natural_order(given.values(), len(pegs))
    if order and None in order and all(label.isdecimal() for label in given.values()):
        first = 0 if "0" in given.values() else 1
        order = [str(number) for number in range(first, first + len(pegs))]
    if order and None in order and set(given.values()) <= set(pegs):
        order = list(pegs)
    if order and None not in order:
        return seated(order, given[source] if source else order[0], pegs)
    if len(given) < len(pegs):
        return {}
    by_role = sorted(given, key=lambda name: (name != source, name == target))
    return dict(zip((given[name] for name in by_role), pegs, strict=True))


def count_parameter(record: Record, disks: int) -> str | None:
    """Found with more disks than pegs, so that no peg's number can be mistaken for it."""
    sizes = {name: value for name, value in record.arguments.items() if type(value) is int}
    if disks not in sizes.values() and len(record.lists) == 1:
        sizes = {name: len(items) for name, items in record.lists.items()}
    return next((name for name, size in sizes.items() if size == disks), None)


@dataclass(frozen=True)
class Roles:
    """The names of the solver's parameters, by the job that each does."""

    code: CodeType | None = None
    n: str | None = None
    source: str | None = None
    spare: str | None = None
    target: str | None = None
    labels: Mapping[str, Peg] = field(default_factory=dict)
    stacks: Mapping[int, Peg] = field(default_factory=dict)

    def size(self, record: Record) -> int | None:
        if record.code is not self.code or self.n is None:
            return None
        value = record.arguments.get(self.n)
        return len(record.lists[self.n]) if self.n in record.lists else value if type(value) is int else None

    def peg(self, value: object) -> Peg | None:
        if isinstance(value, tuple):
            return next(filter(None, map(self.peg, value)), None)
        if type(value) in (str, int):
            return self.labels.get(str(value))
        return self.stacks.get(id(value))

    def seats(self, record: Record) -> dict[str, Peg]:
        """The peg in each parameter that holds one."""
        job = jobs(list(record.arguments))
        found = {name: self.peg(value) for name, value in record.arguments.items() if name != self.n}
        return {
            name: peg for name, peg in found.items() if peg and job.get(name) not in ("tally", "count", "log")
        }

    def pegs(self, record: Record) -> tuple[Peg | None, Peg | None, Peg | None]:
        """A call's source, spare and target. A solver that takes two pegs has the third as its spare."""
        if record.code is not self.code:
            return None, None, None
        source, spare, target = (
            self.peg(record.arguments.get(name or "")) for name in (self.source, self.spare, self.target)
        )
        free = {*self.labels.values()} - {source, target}
        return (
            source,
            free.pop() if self.spare is None and source and target and len(free) == 1 else spare,
            target,
        )
