"""Why a run never ended, or ended in an error."""

import re

from ...replies import Sentence
from ...tracing import Call, Finding, Raised, Stopped, endless_recursion, names_used, none_used
from ..attempts import Attempt
from .finding import found
from .misconceptions import MISCONCEPTIONS

BY_STOP = {"input": "asks-for-input", "exit": "calls-exit"}
DEEP = 30  # calls, for a tower of a few disks


def diagnose_ending(attempt: Attempt) -> Finding | None:
    if stopped := attempt.trace.stopped:
        return _why_stopped(attempt, stopped)
    if (raised := attempt.trace.raised) and raised.at:
        return (
            _counter_scope(raised)
            or _missing_argument(attempt, raised)
            or of_hanoi(none_used(attempt.trace), attempt)
        )
    return None


def of_hanoi(finding: Finding | None, attempt: Attempt) -> Finding | None:
    """A cause that any recursion can have, in the puzzle's own words where it has some."""
    if finding is None:
        return None
    facts = {
        name: attempt.roles.label(fact) if isinstance(fact, Call) else fact
        for name, fact in finding.words.facts.items()
    }
    if MISCONCEPTIONS[finding.cause].explanations[""]:
        return found(finding.cause, **facts)
    return Finding(finding.cause, Sentence(finding.words.template, **facts))


def _why_stopped(attempt: Attempt, stopped: Stopped) -> Finding | None:
    trace = attempt.trace
    if stopped.why in BY_STOP:
        return found(BY_STOP[stopped.why])
    if stopped.why == "depth" or (stopped.at and stopped.at.call.depth > DEEP):
        return of_hanoi(endless_recursion(trace, attempt.roles.n), attempt) if attempt.roles.n else None
    looping = not trace.recursed or any(len(call.children) > DEEP for call in trace.calls)
    return found("endless-loop") if looping and stopped.why in ("steps", "output") else None


def _counter_scope(raised: Raised) -> Finding | None:
    """The variable was read and written by one line, as `steps += 1` does, before it had a value."""
    name = re.search(r"'(\w+)'", raised.text)
    if raised.at and name and issubclass(raised.kind, NameError):
        for kind, wording in (("STORE_FAST", ""), ("STORE_GLOBAL", "unset")):
            if (name[1], raised.at.line) in names_used(raised.at.call.code, kind):
                return found("counter-scope", wording, name=name[1])
    return None


def _missing_argument(attempt: Attempt, raised: Raised) -> Finding | None:
    if attempt.solver and raised.at and f"{attempt.solver.name}() missing" in raised.text:
        return found("missing-argument", line=raised.at.line, call=attempt.roles.label(attempt.solver))
    return None
