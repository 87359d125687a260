"""Finding the solvers among the calls that a script made, and judging each as it was called."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from types import CodeType
from typing import NamedTuple

from ...tracing import Call, calls_itself
from ..attempts import GLANCE, Trial
from ..functions import check_function
from ..names import speaks_of_hanoi
from ..report import Report
from ..texts import Task
from ..verdicts import Verdict
from . import messages
from .candidates import conclusive, named_as_solver
from .own_calls import MOST_FIXED, PROBE, NotReached, OwnCall, own_call, whole_numbers
from .running import Execution, Script, Site, Step

MOST_CALLS = 20


class Judged(NamedTuple):
    call: OwnCall
    report: Report


class SolversCalled:
    def __init__(self, script: Script, execution: Execution, task: Task) -> None:
        self._script, self._task, self._seen = script, task, set[CodeType]()
        self.silent: list[Report] = []  # on what looks like a solver, but shows no moves
        tops = ((top, step) for step in execution.steps for top in step.trace.top.children)
        self.judged = [each for top, step in tops for each in self._among(top.children, step)]
        self.right = [each for each in self.judged if each.report.passed]
        self.wrong = [each for each in self.judged if not each.report.passed]
        self.names = {each.call.name for each in self.judged}

    def _among(self, calls: Iterable[Call], step: Step) -> list[Judged]:
        return [each for call in calls for each in self._within(call, step)]

    def _within(self, call: Call, step: Step) -> list[Judged]:
        """The call itself if it does one job with a count, or else the solvers that it calls."""
        if call.code in self._seen or len(self._seen) >= MOST_CALLS or not _is_busy(call):
            return []
        self._seen.add(call.code)
        numbers = {*whole_numbers(call).values()}
        if call.code in step.trace.recursive:
            return self._tried(call, step)
        if not numbers:
            return self._among(call.children, step) or self._tried(call, step)
        itself = self._tried(call, step)
        jobs = {child.code for child in call.children if numbers & {*whole_numbers(child).values()}}
        if itself and (itself[0].report.passed or len(jobs) < 2):
            return itself
        return self._among(call.children, step) or itself

    def _tried(self, call: Call, step: Step) -> list[Judged]:
        with suppress(NotReached):
            own = own_call(self._script, Site(step.statement, call.code), self._task.rules.pegs)
            moves = own is not None and self._makes_moves(own)
            recursive = calls_itself(call.code) and call.code.co_argcount > 2
            if own is None or not (moves or recursive or named_as_solver(call.name)):
                return []
            report = self._checked(own)
            if report.cause in ("asks-for-input", "calls-exit", "not-a-solver"):
                return []  # a whole program may well do the first two
            if (
                not own.sizes.parameter
                and report.run
                and report.run.fault
                and report.run.fault.rule == "unknown-peg"
            ):
                return []  # it plays several games, each with its own stacks
            if report.verdict == Verdict.RAISES:
                telling = moves or recursive
            else:
                telling = conclusive(report) or (moves and report.verdict == Verdict.NO_MOVES)
            if report.passed or (telling and speaks_of_hanoi(own.function)):
                return [Judged(own, report)]
            self.silent += [report] * (not own.only)
        return []

    def _makes_moves(self, own: OwnCall) -> bool:
        trial = Trial(own, self._task.rules, self._task.target, GLANCE)
        channel = trial.attempt(own.only or PROBE, GLANCE).channel
        return bool(channel and channel.moves[1:] and not (channel.reading and channel.reading.doubtful))

    def _checked(self, own: OwnCall) -> Report:
        target, rules, _ = self._task
        report = check_function(own.function, target, rules, known=own)
        _, counted, tower = own.sizes
        if not report.passed and own.typed and own.sizes.parameter and counted != PROBE:
            given = messages.OTHER_COUNT.format(typed=PROBE, given=counted)
            return replace(report, remarks=(*report.remarks, given))
        # A tower that cannot be seen cannot be made taller, and then a taller one's crash is our doing.
        too_tall = report.verdict == Verdict.RAISES and (report.disks or 0) > own.height > 1
        # A count that does not fit its tower makes no sense at another size.
        misfit = (
            not report.passed and tower and counted not in (None, own.height) and own.height <= MOST_FIXED
        )
        if (too_tall or misfit) and not own.typed:
            return check_function(own.function, target, rules, known=replace(own, only=own.height))
        return report


def _is_busy(call: Call) -> bool:
    """Could it be making moves? Most helpers cannot, and trying one is slow."""
    lazy = call.is_generator or (call.result and call.result.size)
    acts = islice((event for event in call.events if event.kind != "ends"), 2, None)
    return bool(lazy or call.children or any(acts) or calls_itself(call.code) or named_as_solver(call.name))
