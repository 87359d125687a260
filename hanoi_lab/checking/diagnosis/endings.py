"""Why a run never ended, or ended in an error."""

import dis
import re
from itertools import pairwise

from ..attempts import Attempt
from ..plans import label
from ..running import Record
from .finding import Finding

BY_STOP = {"input": "asks-for-input", "exit": "calls-exit"}
DEEP = 30  # calls, for a tower of a few disks


def diagnose_ending(attempt: Attempt) -> Finding | None:
    watched = attempt.watched
    if watched.stopped:
        why, origin = watched.stopped
        if why in BY_STOP:
            return Finding(BY_STOP[why])
        deepest = max(watched.records(), key=lambda record: record.depth, default=origin.record)
        if why == "depth" or deepest.depth > DEEP:
            return _endless_recursion(attempt, deepest)
        looping = not watched.recursed or any(len(record.children) > DEEP for record in watched.records())
        return Finding("endless-loop") if looping and why != "sleep" else None
    if isinstance(watched.exception, NameError) and watched.raised_at:
        return _counter_scope(attempt)
    if (
        attempt.solver
        and watched.raised_at
        and f"{attempt.solver.code.co_name}() missing" in str(watched.exception)
    ):
        return Finding(
            "missing-argument", line=watched.raised_at[1], call=label(attempt.solver, attempt.roles)
        )
    if isinstance(watched.exception, TypeError | AttributeError) and "NoneType" in str(watched.exception):
        for record in watched.records():
            deeper = any(child.code is record.code for child in record.children)
            smallest = attempt.roles.size(record) in (0, 1) and not deeper
            if smallest and record.result is None and record.caller and watched.raised_at:
                code, line = watched.raised_at
                if record is not attempt.solver and code is record.code and line != record.line:
                    return Finding("base-case-returns-none", call=label(record, attempt.roles))
    return None


def _counter_scope(attempt: Attempt) -> Finding | None:
    """The variable was read and written by one line, as `steps += 1` does, before it had a value."""
    assert attempt.watched.raised_at
    code, line = attempt.watched.raised_at
    name = re.search(r"'(\w+)'", str(attempt.watched.exception))
    for step in dis.get_instructions(code):
        stores = (
            step.opname.startswith(("STORE_FAST", "STORE_GLOBAL"))
            and step.positions
            and step.positions.lineno == line
        )
        if name and stores and name[1] in (step.argval if isinstance(step.argval, tuple) else [step.argval]):
            return Finding("counter-scope", "unset" if step.opname == "STORE_GLOBAL" else "", name=name[1])
    return None


def _endless_recursion(attempt: Attempt, deepest: Record) -> Finding | None:
    roles, chain = attempt.roles, []
    record: Record | None = deepest
    while record:
        if (size := roles.size(record)) is not None:
            chain.append((record, size))
        record = record.caller.record if record.caller else None
    chain.reverse()
    if len(chain) < DEEP:
        return None
    for (caller, before), (call, after) in pairwise(chain):
        if after >= before and call.caller:
            names = {"caller": label(caller, roles), "call": label(call, roles)}
            return Finding("problem-does-not-shrink", line=call.caller.line, **names)
    usual = chain[-2][0].lines_run
    for record, size in chain:
        if size in (0, 1) and (special := record.lines_run - usual) and record.lines_run >= usual:
            return Finding("base-case-falls-through", call=label(record, roles), line=min(special))
    return Finding("missing-base-case", sizes=", ".join(str(size) for _, size in chain[:4]))
