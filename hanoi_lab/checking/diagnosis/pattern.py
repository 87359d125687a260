"""Holding each call up against the pattern: clear the way, move the bottom disk, rebuild."""

import dis
from collections.abc import Iterator
from inspect import CO_GENERATOR
from typing import NamedTuple

from ...puzzle import CLASSIC, Peg
from ..attempts import GLANCE, Attempt, Trial
from ..plans import label
from ..roles import calls_itself
from ..running import Record
from ..running.code import source_of
from ..verdicts import Verdict
from .finding import Finding
from .seating import misseated

MOST_CALLS = 600


class Step(NamedTuple):
    line: int
    call: Record | None  # a smaller call, or
    move: tuple[Peg, Peg] | None  # a move of the call's own


def diagnose_pattern(attempt: Attempt, trial: Trial) -> Finding | None:
    solver = attempt.solver
    if (
        attempt.replay.rules != CLASSIC
        or solver is None
        or attempt.verdict in (Verdict.NEVER_ENDS, Verdict.UNREADABLE)
    ):
        return None
    if not calls_itself(solver.code) or not attempt.calls.in_order:
        return None
    records = [record for record in attempt.watched.records() if record.code is solver.code][:MOST_CALLS]
    if attempt.verdict == Verdict.RAISES:  # the calls were cut short, so only what they did do can be judged
        found = misseated(attempt, solver, [step.call for step in _steps(attempt, solver) if step.call][:2])
        return found if attempt.replay.fault or isinstance(attempt.watched.exception, IndexError) else None
    found = next((found for record in records if (found := _deviation(attempt, record, records))), None)
    if found and found.cause != "return-ends-the-call-early" and attempt.channel is None:
        # With no moves at any size, the code may be making them in some way that cannot be seen.
        return found if trial.attempt(3, GLANCE).channel else None
    return found


def _steps(attempt: Attempt, record: Record) -> list[Step]:
    moves = attempt.channel.moves if attempt.channel else []
    steps = [
        Step(line, part, None) if isinstance(part, Record) else Step(line, None, moves[part][:2])
        for line, part in attempt.calls.parts(record)
    ]
    # Moving the bottom disk may be written as a call with one disk.
    middle = steps[1].call if len(steps) == 3 and all(step.call for step in steps) else None
    if middle and attempt.roles.size(middle) == 1:
        source, _, target = attempt.roles.pegs(middle)
        steps[1] = Step(steps[1].line, None, (source or "?", target or "?"))
    return steps


def _deviation(attempt: Attempt, record: Record, records: list[Record]) -> Finding | None:
    roles = attempt.roles
    n, (source, spare, target), call = roles.size(record), roles.pegs(record), label(record, roles)
    if n is None:
        return None
    steps = _steps(attempt, record)
    moves, calls = [step for step in steps if step.move], [step.call for step in steps if step.call]
    shape = "".join("m" if step.move else "c" for step in steps)
    pairs = [step.move for step in moves]
    if n <= 0:
        return Finding("base-case-off-by-one", call=call, line=moves[0].line) if moves else None
    if n == 1 and not steps:
        return Finding("base-case-off-by-one", "idle", call=call)
    if pairs == [(source, spare), (spare, target)] and shape in ("mm", "cmcmc", "cmmc"):
        return Finding("via-taken-literally", call=call)
    if n == 1 and shape in ("mcmc", "mccc") and moves[0].line < steps[1].line:
        return Finding("base-case-falls-through", call=call, line=moves[0].line)
    if "mm" in shape and len(pairs) == 2 and pairs[0] == pairs[1]:
        return Finding("move-reported-twice", call=call, line=moves[1].line)
    if (
        n > 1
        and len(pairs) > 1
        and (source, target) in pairs
        and {(source, spare), (spare, target)} & set(pairs)
    ):
        return Finding("pile-moved-as-one-disk") if n > 2 else None
    if shape in ("c", "cm") and _returns_early(record, shape):
        return Finding("return-ends-the-call-early", call=call, line=record.line)
    if shape == "cc":
        return Finding("missing-move", call=call)
    if n > 1 and shape in ("cm", "mc"):
        if record.code.co_flags & CO_GENERATOR and _mentions_of_itself(record) > 1:
            return Finding("missing-yield-from", call=call)
        return Finding("missing-call", "first" if shape == "mc" else "", call=call)
    if n > 1 and shape in ("mcc", "ccm"):
        return Finding(
            "move-in-wrong-position", "late" if shape == "ccm" else "", call=call, line=moves[0].line
        )
    if shape not in ("cmc", "m") or source is None or target is None:
        return None
    if n > 2 and [roles.size(smaller) for smaller in calls] == [1, 1]:
        return Finding("pile-moved-as-one-disk")
    if n == 2 and shape == "m" and calls_itself(record.code) and not record.code.co_flags & CO_GENERATOR:
        return Finding("base-case-off-by-one", "hasty", call=call)
    for smaller in calls if n > 1 else ():
        if roles.size(smaller) != n - 1 and smaller.caller:
            return Finding(
                "pile-wrong-size", line=smaller.caller.line, caller=call, call=label(smaller, roles)
            )
    # A wrong move comes before the second call, so it is the one to mend first.
    if n > 1 and (found := misseated(attempt, record, calls if pairs == [(source, target)] else calls[:1])):
        return found
    if pairs != [(source, target)]:
        line, outermost = moves[0].line, roles.pegs(records[0])[::2]
        everywhere = [pair for other in records for pair in _moves_on(attempt, other, line)]
        wrong = [end for end, peg in enumerate((source, target)) if (pairs[0] or "??")[end] != peg]
        # A line that was right in the outermost call, and never varies, has the letters written into it.
        fixed = all(len({pair[end] for pair in everywhere}) == 1 for end in wrong)
        if (
            fixed
            and record is not attempt.solver
            and all((pairs[0] or "??")[end] == outermost[end] for end in wrong)
        ):
            return Finding("roles-confused-with-labels", line=line, call=call, source=source, target=target)
        return Finding("move-names-wrong-pegs", call=call, line=line, move=" → ".join(pairs[0] or ()))
    return None


def _moves_on(attempt: Attempt, record: Record, line: int) -> Iterator[tuple[Peg, Peg]]:
    return (step.move for step in _steps(attempt, record) if step.move and step.line == line)


def _mentions_of_itself(record: Record) -> int:
    return sum(step.argval == record.code.co_name for step in dis.get_instructions(record.code))


def _returns_early(record: Record, shape: str) -> bool:
    """It ended on `return smaller_call(...)`, or on a return that has more of its own block beneath it."""
    if source := source_of(record.code):
        lines = source.text.splitlines()[record.line - source.first_line :]
        if len(lines) > 1 and lines[0].strip().startswith("return"):
            return record.code.co_name in "".join(lines[1:])
    names = [
        step.opname
        for step in dis.get_instructions(record.code)
        if step.positions and step.positions.lineno == record.line
    ]
    return (
        names[-1:] == ["RETURN_VALUE"]
        and names[-2:-1] != []
        and names[-2].startswith("CALL")
        and (shape == "c" or source is None)
    )
