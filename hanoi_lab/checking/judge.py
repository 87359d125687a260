"""`check` and `trace`. The checker behind them is imported on their first call, not with a lesson."""

from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any

from ..language import listed
from ..puzzle import CLASSIC, MAX_TRACED_DISKS, Peg, Rules, Run, disk_count, known_peg, known_rules
from ..solvers import solve
from ..tracing import brief
from . import messages
from .report import Report
from .verdicts import Verdict


def known_goal(target: Peg | None, rules: Rules) -> None:
    """Refuse a target, or rules, with which nothing could pass."""
    pegs = known_rules(rules).pegs
    if target is not None and known_peg(target, pegs) == "A":
        raise ValueError(messages.TARGET_IS_START.format(pegs=listed(pegs[1:])))
    solve(3, "A", target, rules=rules)


def known_encoding(encoding: str | None) -> None:
    try:
        " ".encode(encoding or "utf-8")
    except LookupError:
        raise ValueError(messages.NO_SUCH_ENCODING.format(encoding=encoding)) from None


def known_height(disks: int | None) -> int | None:
    if disks is not None and not disk_count(disks):
        raise ValueError(str(messages.NO_DISKS))
    return None if disks is None else disk_count(disks)


def check(
    work: Callable[..., Any] | str | PathLike[str] | Sequence[Any] | Run,
    *,
    target: Peg | None = None,
    rules: Rules = CLASSIC,
    disks: int | None = None,
    encoding: str | None = None,
) -> Report:
    """Replay the moves of a function, a script, a file or a program's output, and explain the first mistake.

    The tower starts on A. It must end on `target`, or where the parameters' names say; if neither
    says, any other peg will do. To say how a function is called, pass `lambda n: solver(..., n)`.
    `disks` is the height of the tower, for output that does not state it; `encoding` is a file's.
    Python runs in this process, guarded against accidents but not in a sandbox.
    """
    from .kinds import check_work
    from .texts import Task

    known_goal(target, rules)
    known_encoding(encoding)
    return check_work(work, Task(target, rules, known_height(disks)), encoding)


def retracer(function: Callable[..., Any], target: Peg | None, rules: Rules) -> Callable[[int], Report]:
    """Find how to call a function, and return a way to judge it with any one number of disks."""
    from .functions import check_function

    known_goal(target, rules)
    report = check_function(function, target, rules, most=len(rules.pegs) + 1)
    return report.retrace or (lambda _: report)


def trace(
    function: Callable[..., Any], disks: int = 3, *, target: Peg | None = None, rules: Rules = CLASSIC
) -> Run:
    """The Run that a function makes, with its calls. A wrong one ends at its first illegal move."""
    disks = disk_count(disks, MAX_TRACED_DISKS)
    if not callable(function):
        raise TypeError(messages.NOT_TRACEABLE.format(value=brief(function)))
    report = retracer(function, target, rules)(disks)
    if report.run is None or report.verdict == Verdict.UNREADABLE:
        raise ValueError(report.message)
    return report.run
