"""One solver, called one way, with one number of disks after another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from time import thread_time
from typing import Any

from ..puzzle import Move, Peg, Position, Rules, Run
from ..solvers import solve
from .calling import Convention
from .channels import Channel, Made, reported
from .names import jobs, named
from .plans import Calls
from .printed import Reading, Unreadable
from .roles import Roles, count_parameter, labels_among, solver_record
from .running import Record, Watched, watch
from .running.guard import Limits
from .stacks import made_on_stacks
from .verdicts import Verdict, tower_peg, verdict_of

GLANCE = Limits(lines=40_000, seconds=0.25, letters=200_000, depth=100)  # for runs that decide no verdict
SLOWER = 6
LINES_TO_BEGIN, LINES_FOR_A_MOVE = 60_000, 6_000  # far more than drawing a board or a search needs


def replayed(moves: Sequence[Any], disks: int, rules: Rules, exact_disks: bool) -> Run:
    """A wrong disk number in a sentence is only a slip, but a wrong disk off a real stack is a wrong move."""
    steps = ((move.disk, move.source, move.target) if exact_disks else move[:2] for move in moves)
    return Run(Position.tower(disks, "A", rules.pegs), steps, rules)


@dataclass(frozen=True)
class Attempt:
    disks: int
    call: str  # as it would be typed
    watched: Watched
    channel: Channel | None
    replay: Run
    verdict: Verdict
    target: Peg | None
    problem: Unreadable | None
    solver: Record | None
    roles: Roles

    @cached_property
    def calls(self) -> Calls[Move]:
        """Moves after an illegal one were never replayed, so the disks that they would take are unknown."""
        made = self.channel.moves if self.channel else []
        moves = [*self.replay, *(Move(move.disk or 0, *move[:2]) for move in made[self.replay.length :])]
        return Calls(self.watched, list(zip(moves, (move.origin for move in made), strict=True)), self.roles)

    @cached_property
    def run(self) -> Run:
        plan = self.calls.plan() if self.calls.in_order else None
        return Run(self.replay.start, self.replay, self.replay.rules, plan=plan)


class Trial:
    def __init__(
        self, function: Callable[..., Any], convention: Convention, rules: Rules, target: Peg | None
    ) -> None:
        self.function, self.convention, self.rules = function, convention, rules
        self.target = target or convention.target
        self.attempts: list[Attempt] = []
        self._roles = Roles(labels=convention.labels)
        self._delivers: Peg | None = None  # where a single disk goes
        self._look_ahead()

    def _look_ahead(self) -> None:
        """One disk shows too little to tell the labels, or which argument counts the disks."""
        disks = len(self.rules.pegs) + 1
        ahead = self.attempt(disks, GLANCE)
        if solver := ahead.solver:
            count = count_parameter(solver, disks)
            labels = self._roles.labels or self._labels(
                solver, count, ahead.channel.reading if ahead.channel else None
            )
            self._roles = Roles(solver.code, count, labels=labels)

    def _labels(self, solver: Record, count: str | None, reading: Reading | None) -> dict[str, Peg]:
        """Those that the solver was given, unless it reports others or starts from another one."""
        given = labels_among(solver, count, self.rules.pegs)
        if reading is None or len(reading.labels) < len(self.rules.pegs):
            return given
        job = jobs(list(solver.arguments))
        if not reading.ordered and set(given) == set(reading.labels) and not named(job, "target"):
            return reading.labels
        same_start = any(given.get(label) == "A" for label, peg in reading.labels.items() if peg == "A")
        names_source = named(job, "source")
        return given if same_start or (names_source and set(given) == set(reading.labels)) else reading.labels

    def run(self, most: int, limits: Limits) -> Attempt:
        """Try 1 disk, then 2, and so on. Return the first attempt that fails, or the last."""
        for disks in range(1, most + 1):
            began = thread_time()
            lines = LINES_TO_BEGIN + LINES_FOR_A_MOVE * solve(disks, rules=self.rules).length
            attempt = self.attempt(disks, limits._replace(lines=min(lines, limits.lines)))
            self.attempts.append(attempt)
            # A slow solver that has been right so far earns more time, since the next tower is larger.
            limits = limits._replace(seconds=max(limits.seconds, SLOWER * (thread_time() - began)))
            if attempt.verdict != Verdict.OPTIMAL:
                break
            self.target = self.target or tower_peg(attempt.replay)
        return attempt

    def attempt(self, disks: int, limits: Limits) -> Attempt:
        arguments = self.convention.arguments(disks)
        prepare = partial(self.convention.prepare, disks=disks)
        watched = watch(
            self.function, arguments.positional, arguments.keywords, limits=limits, prepare=prepare
        )
        channels, problem = reported(watched, self.rules, self._roles.labels, disks)
        if stacks := made_on_stacks(watched.lists, self.rules.pegs, disks, arguments.stacks, self.target):
            channels.insert(0, stacks if arguments.stacks else _relabelled(stacks, channels))
        elif self.convention.style.stack:
            channels, problem = [], None  # lists that are only printed would pass for numbered pegs
        solver = solver_record(watched)
        roles = replace(self._roles, stacks=channels[0].stacks if stacks else arguments.stacks)
        target = self.target or self._named_target(solver, roles)
        judged: list[tuple[Channel | None, Run]] = [
            (each, replayed(each.moves, disks, self.rules, each.exact_disks))
            for each in _believed(channels, self.rules)
        ]
        # Code that reports its moves in two ways has to be right in both.
        wrong = [(channel, run) for channel, run in judged if verdict_of(run, target) != Verdict.OPTIMAL]
        channel, run = (wrong or judged or [(None, replayed([], disks, self.rules, False))])[0]
        verdict = verdict_of(run, target)
        if watched.stopped:
            verdict = Verdict.RAISES if watched.ended_early else Verdict.NEVER_ENDS
        elif watched.exception:
            verdict = Verdict.RAISES
        elif problem and channel is None:
            verdict = Verdict.UNREADABLE
        if disks == 1 and verdict != Verdict.ILLEGAL_MOVE:
            self._delivers = tower_peg(run)
        if solver:
            roles = self._seated(solver, roles, self._delivers or target)
        return Attempt(disks, arguments.text, watched, channel, run, verdict, target, problem, solver, roles)

    @staticmethod
    def _named_target(solver: Record | None, roles: Roles) -> Peg | None:
        seats = roles.seats(solver) if solver and roles.code else {}
        job = jobs(list(seats))
        target = seats.get(named(job, "target") or "")
        return target if target != "A" and seats.get(named(job, "source") or "", "A") == "A" else None

    @staticmethod
    def _seated(solver: Record, roles: Roles, goal: Peg | None) -> Roles:
        """The source is whichever parameter holds A, and the target whichever one a single disk goes to."""
        seats = roles.seats(solver)
        if len(set(seats.values())) != len(seats) or len(seats) not in (2, 3) or "A" not in seats.values():
            return replace(roles, code=solver.code)
        by_peg = {peg: name for name, peg in seats.items()}
        source = by_peg.pop("A")
        target = by_peg.pop(goal if goal in by_peg else list(by_peg)[-1])
        return replace(
            roles, code=solver.code, source=source, target=target, spare=next(iter(by_peg.values()), None)
        )


def _believed(channels: list[Channel], rules: Rules) -> list[Channel]:
    """Beside a real list of moves, a heading or a returned pair of numbers is not a second one."""
    plain = [each for each in channels if not (each.reading and each.reading.doubtful)] or channels
    longest = max((len(each.moves) for each in plain), default=0)
    on_pegs = [
        each
        for each in plain
        if all(move.source in rules.pegs and move.target in rules.pegs for move in each.moves)
    ]
    return [each for each in plain if len(each.moves) == longest or (len(each.moves) > 1 and each in on_pegs)]


def _relabelled(stacks: Channel, channels: list[Channel]) -> Channel:
    """Lists have no names of their own. If the same moves were also reported, use the names in the report."""
    for other in channels:
        if len(other.moves) == len(stacks.moves):
            pairs = {
                pair
                for made, said in zip(stacks.moves, other.moves, strict=True)
                for pair in zip(made[:2], said[:2], strict=True)
            }
            peg = dict(pairs)
            if len(peg) == len(pairs) == len(set(peg.values())) and peg.get("A") == "A":
                peg |= zip(
                    sorted({*stacks.stacks.values()} - {*peg}),
                    sorted({*stacks.stacks.values()} - {*peg.values()}),
                    strict=False,
                )
                moves = [Made(peg[move.source], peg[move.target], *move[2:]) for move in stacks.moves]
                return replace(
                    stacks, moves=moves, stacks={key: peg.get(old, old) for key, old in stacks.stacks.items()}
                )
    return stacks
