"""Misconceptions that show in the run as a whole, or across several numbers of disks."""

import re
from inspect import CO_GENERATOR

from ...puzzle import CLASSIC
from ...solvers import solve
from ..attempts import GLANCE, Attempt, Trial
from ..channels import lines_of
from ..names import jobs, named
from ..plans import label
from ..roles import calls_itself
from ..running import Record
from ..verdicts import Verdict, tower_peg
from .finding import Finding


def diagnose_whole_run(attempt: Attempt, trial: Trial) -> Finding | None:
    run, solver, verdict = attempt.replay, attempt.solver, attempt.verdict
    if run.fault and run.fault.rule == "not-permitted":
        return Finding("forbidden-move")
    if verdict in (Verdict.NEVER_ENDS, Verdict.RAISES, Verdict.UNREADABLE):
        return None
    if verdict == Verdict.WRONG_PEG:
        return _wrong_peg(attempt, trial)
    if verdict == Verdict.NO_MOVES and _only_counts(attempt, trial):
        return Finding("counts-instead-of-moves")
    if solver and attempt.disks > 1 and _never_runs_its_generators(attempt, solver):
        return Finding("missing-yield-from", call=label(solver, attempt.roles))
    if found := _discarded(attempt):
        return found
    if run.fault and run.fault.rule == "covered" and attempt.channel:
        pairs = [move[:2] for move in attempt.channel.moves]
        if pairs == [
            move[1:] for move in solve(attempt.disks, "A", pairs[-1][1] if pairs[-1][1] in "BC" else "C")
        ]:
            return Finding("wrong-end-of-stack")
    if solver and not attempt.watched.recursed and not calls_itself(solver.code) and attempt.disks > 1:
        smaller = trial.attempts[-2].replay if len(trial.attempts) > 1 else None
        if smaller and run.length == 3 and list(map(_pegs, run)) == list(map(_pegs, smaller)):
            return Finding("pile-moved-as-one-disk")
        if verdict == Verdict.NO_MOVES:
            return Finding("hard-coded-small-cases", smaller=attempt.disks - 1, disks=attempt.disks)
    return None


def _never_runs_its_generators(attempt: Attempt, solver: Record) -> bool:
    alone = not any(each.code is solver.code for each in attempt.watched.records() if each is not solver)
    return alone and bool(solver.code.co_flags & CO_GENERATOR) and calls_itself(solver.code)


def _pegs(move: tuple[int, str, str]) -> tuple[str, str]:
    return move[1:]


def _wrong_peg(attempt: Attempt, trial: Trial) -> Finding | None:
    ends = [tower_peg(trial.attempt(attempt.disks + more, GLANCE).replay) for more in (1, 2)]
    end, solver, roles = tower_peg(attempt.replay), attempt.solver, attempt.roles
    if ends == [attempt.target, end]:
        return Finding("parity-ignored")
    if solver is None or roles.target is None or ends != [end, end]:
        return None
    job = jobs(list(roles.seats(solver)))
    promised = named(job, "target") or (roles.spare if job.get(roles.target) == "spare" else None)
    if promised and promised != roles.target:
        return Finding("mixed-parameter-conventions", promised=promised, actual=roles.target)
    return Finding("top-call-argument-order", call=label(solver, roles), peg=end)


def _only_counts(attempt: Attempt, trial: Trial) -> bool:
    watched = trial.attempt(3, GLANCE).watched
    shortest = solve(3, rules=attempt.replay.rules).length
    said = re.findall(r"\d+", watched.printed)
    return (type(watched.value) is int and watched.value == shortest and not said) or said[-1:] == [
        str(shortest)
    ]


def _discarded(attempt: Attempt) -> Finding | None:
    if attempt.replay.rules != CLASSIC or (attempt.channel and attempt.channel.way != "returned"):
        return None
    used: set[Record] = set()
    for move in attempt.channel.moves if attempt.channel else ():
        origin = move.origin
        while origin:
            used.add(origin.record)
            origin = origin.record.caller
    for record in attempt.watched.records():
        lost = record.code is attempt.roles.code and record not in used and record is not attempt.solver
        if lost and record.caller and any(line.strip() for line in lines_of(record.result)):
            answer = set(lines_of(record.caller.record.result))
            if not answer.issuperset(lines_of(record.result)):
                return Finding("result-discarded", line=record.caller.line, call=label(record, attempt.roles))
    return None
