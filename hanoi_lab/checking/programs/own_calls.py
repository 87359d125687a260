"""Learning from a script's own call how its solver is called, and how to give it another number of disks."""

import ast
from dataclasses import dataclass, replace
from inspect import CO_VARARGS, CO_VARKEYWORDS
from itertools import chain, islice
from types import CellType, CodeType, FunctionType
from typing import Any, NamedTuple, cast

from ...tracing import Call, State, brief, watch
from ..attempts import GLANCE
from ..calling import Arguments, Convention
from ..names import jobs, named
from ..stacks import tower_of
from .keys import KEYS
from .running import Caught, Script, Site

PROBE = 4  # disks: more than there are pegs, so that neither is taken for the other
MOST_FIXED, MOST_LITERALS = 10, 12


class NotReached(Exception):
    """The script did not come to its call again."""


def function_of(caught: Caught) -> FunctionType:
    code, variables = caught.code, caught.variables
    itself = (each for each in variables.values() if isinstance(each, FunctionType) and each.__code__ is code)
    cells = tuple(CellType(variables[name]) if name in variables else CellType() for name in code.co_freevars)
    return next(itself, None) or FunctionType(code, caught.names, closure=cells)


def arguments_of(caught: Caught) -> Arguments:
    code, variables = caught.code, caught.variables
    names = iter(code.co_varnames)
    given = {name: variables[name] for _, name in zip(range(code.co_argcount), names, strict=False)}
    keywords = {name: variables[name] for _, name in zip(range(code.co_kwonlyargcount), names, strict=False)}
    more = variables[next(names)] if code.co_flags & CO_VARARGS else ()
    keywords |= variables[next(names)] if code.co_flags & CO_VARKEYWORDS else {}
    shown = [brief(value) for name, value in given.items() if name not in ("self", "cls")]
    shown += [*map(brief, more), *(f"{name}={brief(value)}" for name, value in keywords.items())]
    name = code.co_qualname.split(".")[-2] if code.co_name == "__init__" else code.co_name
    return Arguments(
        function_of(caught), [*given.values(), *more], keywords, {}, f"{name}({', '.join(shown)})"
    )


class Sizes(NamedTuple):
    """What one call shows of the number of disks."""

    parameter: str | None = None  # the one that holds that number
    counted: int | None = None  # the number there, or in the recursion beneath it
    tower: tuple[object, ...] = ()  # the disks on a real stack


def sizes_of(caught: Caught | None) -> Sizes:
    if caught is None:
        return Sizes()
    function, positional, keywords, *_ = arguments_of(caught)
    trace = watch(function, positional, keywords, limits=GLANCE)
    for call in (*trace.calls[:1], *trace.recursive_calls[:1]):
        if count := _count_of(call):
            return Sizes(
                count if call.depth == 0 else None, whole_numbers(call)[count], tower_of(trace.lists)
            )
    return Sizes(tower=tower_of(trace.lists))


def whole_numbers(call: Call) -> dict[str, int]:
    return {name: value.plain for name, value in call.arguments.items() if type(value.plain) is int}


def _count_of(call: Call) -> str | None:
    """The argument that is smaller in every smaller call, or is named as a count, or is the only number."""
    numbers = whole_numbers(call)
    beneath = [each for each in islice(call.family(), 1, 200) if each.code is call.code]
    steps = [[above for above in each.stack() if above.code is call.code][-2:] for each in beneath]
    pairs = [(whole_numbers(outer), whole_numbers(inner)) for outer, inner in steps]
    falling = (
        name
        for name in numbers
        if pairs and all(inner.get(name, 0) < outer.get(name, 0) for outer, inner in pairs)
    )
    named = (name for name, job in jobs(list(numbers)).items() if job == "count")
    return next(chain(falling, named, numbers if len(numbers) in (1, 4) else ()), None)


@dataclass(frozen=True, kw_only=True)
class OwnCall(Convention):
    """The script is run again for each number of disks, as far as its call."""

    script: Script
    site: Site
    sizes: Sizes
    height: int  # of the author's own tower
    typed: bool = False
    literals: tuple[ast.Constant, ...] = ()  # where the source states that height

    def caught(self, disks: int) -> Caught:
        """A count that the script turns down, or never states, is put straight into the call."""
        stated = dict.fromkeys(() if self.only else self.literals, disks)
        told = self.script.run(disks if self.typed else PROBE, stated, self.site).caught
        caught = told or self.script.run(PROBE, until=self.site).caught
        if caught is None:  # it goes by chance or by the clock
            raise NotReached
        if not (self.only or (told and self.typed)):
            count, counted, tower = self.sizes
            if count and counted is not None:
                caught.variables[count] = counted + disks - self.height
            if tower and all(type(disk) is int for disk in tower):
                _restack(caught, tower, disks)
        return caught

    def arguments(self, disks: int) -> Arguments:
        return arguments_of(self.caught(disks))

    def prepare(self, state: State, disks: int) -> None:
        """The script has just done that itself."""


def _restack(caught: Caught, tower: tuple[Any, ...], disks: int) -> None:
    """A tower that is written out disk by disk does not follow the count."""
    for stack in State((function_of(caught), caught.variables)).lists:
        if all(type(disk) is int for disk in stack) and tuple(stack) == tower:
            stack.clear()
            stack.extend(range(min(tower), min(tower) + disks)[:: 1 if tower[0] < tower[-1] else -1])


def own_call(script: Script, site: Site, pegs: str) -> OwnCall | None:
    """None if the call shows no number of disks."""
    first = script.run(PROBE, until=site)
    if first.caught is None:
        return None
    function, sizes = function_of(first.caught), sizes_of(first.caught)
    if (height := len(sizes.tower) or sizes.counted) is None:
        return None
    call = OwnCall(
        function, site.code.co_name, [], pegs, None, script=script, site=site, sizes=sizes, height=height
    )
    call = replace(call, goal=_handed_the_target(script, site.code))
    asked = first.steps[-1].typed_at or script.keys.arguments
    if asked and _follows_typing(script, site):
        return replace(call, height=PROBE, typed=True)
    if asked and script.keys != KEYS[0] and _follows_typing(script.with_keys(KEYS[0]), site):
        return None  # it took some other answer for the count
    if literals := [each for each in _literals(call) if _sets_the_size(call, each)]:
        height = height if sizes.tower else min(cast(int, each.value) for each in literals)
        call = replace(call, height=height, literals=tuple(each for each in literals if each.value == height))
    other = PROBE + (height == PROBE)
    if (sizes.parameter or call.literals) and (
        not sizes.tower or len(sizes_of(call.caught(other)).tower) == other
    ):
        return call
    return replace(call, only=height) if 0 < height <= MOST_FIXED else None


def _handed_the_target(script: Script, solver: CodeType) -> str | None:
    """A script's one call may say what it means by its variables, as `hanoi(3, start, via, end)` does."""
    nodes = [node for _, statement in script.statements for node in ast.walk(statement)]
    own = (node for node in nodes if isinstance(node, ast.FunctionDef) and node.name == solver.co_name)
    inside = {node for each in own for node in ast.walk(each)}
    calls = [node for node in nodes if isinstance(node, ast.Call) and node not in inside]
    calls = [each for each in calls if ast.unparse(each.func).rpartition(".")[2] == solver.co_name]
    if len(calls) != 1:  # of several, each may do a part of the job
        return None
    parameters = [name for name in solver.co_varnames[: solver.co_argcount] if name not in ("self", "cls")]
    pairs = zip(calls[0].args, parameters, strict=False)
    handed = {each.id: parameter for each, parameter in pairs if isinstance(each, ast.Name)}
    goal = handed.get(named(jobs(list(handed)), "target") or "")
    return goal if goal and jobs(parameters).get(goal) == "spare" else None


def _follows_typing(script: Script, site: Site) -> bool:
    return sizes_of(script.run(PROBE, until=site).caught) != sizes_of(
        script.run(PROBE - 1, until=site).caught
    )


def _literals(call: OwnCall) -> list[ast.Constant]:
    """Those that may state the height. A solver that counts its disks from 0 is given one less than that."""
    found: list[ast.Constant] = []
    waiting: list[tuple[ast.AST | None, ast.AST]] = [
        (None, statement) for _, statement in call.script.statements
    ]
    while waiting:
        above, node = waiting.pop()
        solver = call.sizes.parameter and isinstance(node, ast.FunctionDef) and node.name == call.name
        if isinstance(node, ast.Constant) and type(node.value) is int:
            found += [node] * (
                node.value - call.height in ((0, 1) if isinstance(above, ast.Assign) else (0,))
            )
        elif not (
            solver or (isinstance(node, ast.List) and node.elts and isinstance(node.elts[0], ast.Constant))
        ):
            waiting += ((node, child) for child in ast.iter_child_nodes(node))
    return found[:MOST_LITERALS]


def _sets_the_size(call: OwnCall, literal: ast.Constant) -> bool:
    """Three may as well be the number of pegs, or a peg's own, so the only way to tell is to change it."""
    other = PROBE + (literal.value == PROBE)
    more, before = other - cast(int, literal.value), call.sizes
    after = sizes_of(call.script.run(PROBE, {literal: other}, call.site).caught)
    counts = before.counted is not None and after.counted == before.counted + more
    return counts or (bool(before.tower) and len(after.tower) == len(before.tower) + more)
