"""Judging moves by replay, whether a learner lists them or their function makes them."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeAlias

from ...checking import Report, Verdict, check
from ...puzzle import CLASSIC, Move, Position, Rules, Run
from ...replies import Sentence, joined
from ...solvers import solve_between
from ...tracing import Trace, brief, watch
from . import messages
from .feedback import NotStarted, NotYet, Reply
from .functions import QUICK, same_again, watched
from .pace import Case
from .printing import alike, lines_in, pegs_in, quoted
from .writing import Function, function_in

Order: TypeAlias = Callable[..., Case]  # from n, source, spare and target to the arguments

# Source, spare and target in every order, the familiar one first.
SEATINGS = ("ABC", "ACB", "BAC", "BCA", "CAB", "CBA")
MOST_DISKS = 7
LIKE_A_MOVE = re.compile(r"->|=>|→|\b(source|spare|target)\b")
TITLE = re.compile(r"(?i)\b(disks|hanoi|solv(ing|ed)|solution|moves|done|finished)\b|^(tower|[=*#-]{2})")
NAMED_DISK = re.compile(r"(?i)\bdisk[ #]*(\d+)")
QUOTED_NAME = re.compile(r"\b(source|spare|target)\W+(to\W+)?(source|spare|target)\b")


def filled_in(work: object) -> list[Any]:
    """Return the work as a list, once no `...` is left in it."""
    if work is ...:
        raise NotStarted
    if not isinstance(work, list | tuple | Run):
        raise NotYet(Sentence(messages.NOT_A_LIST, value=brief(work)))
    if any(item is ... for item in work) or not work:
        raise NotStarted
    return list(work)


def pair_of(move: object) -> str | None:
    """ "AC" for a move written "AC", "a -> c", ("A", "C") or as a Move."""
    if isinstance(move, Move):
        return move.source + move.target
    if isinstance(move, list | tuple) and all(isinstance(peg, str) for peg in move):
        move = "".join(move)
    if not isinstance(move, str):
        return None
    letters = "".join(filter(str.isalnum, move.replace(" to ", ""))).upper()
    return letters if len(letters) == 2 and letters.isascii() else None


def route(work: object, start: str, goal: str, rules: Rules = CLASSIC) -> Run:
    """Replay a learner's list of moves, which should be a shortest way from start to goal."""
    moves = []
    for step, move in enumerate(filled_in(work), 1):
        if (pair := pair_of(move)) is None:
            raise NotYet(Sentence(messages.NOT_A_MOVE, step=step, value=brief(move)))
        moves.append(pair)
    run = Run(start, moves, rules)
    if run.fault:
        raise NotYet(
            Sentence(messages.ILLEGAL, step=run.length, move=moves[run.length - 1], reason=run.fault),
            run=run,
            verdict=Verdict.ILLEGAL_MOVE,
        )
    if run.end.code != goal:
        raise NotYet(Sentence(messages.ELSEWHERE, end=run.end, goal=Position(goal, rules.pegs)), run=run)
    shortest = solve_between(start, goal, rules=rules).length
    if run.length > shortest:
        raise NotYet(Sentence(messages.TOO_LONG, length=run.length, shortest=shortest), run=run)
    return run


def _moves_in(trace: Trace, disks: int) -> list[str]:
    """A short function may word each of its lines differently, so as a last resort each is read alone."""
    listed = trace.value if isinstance(trace.value, list | tuple) else []
    if listed and all(pairs := [pair_of(move) or "" for move in listed]):
        return pairs
    if not (lines := _untitled(lines_in(trace.printed))):
        return _read("\n".join(map(str, listed)), disks)
    if len(moves := _read("\n".join(lines), disks)) >= min(len(lines), 2**disks - 1):
        return moves
    each = [_read(line, disks) for line in lines]
    for line, found in zip(lines, each, strict=True):
        if not found and len(pegs_in(line)) < 2 and (LIKE_A_MOVE.search(line) or not any(each)):
            unread = Sentence(messages.UNREAD_LINE, line=quoted([line]))
            words = joined(unread, QUOTED_NAME.search(line) and messages.NAMES_IN_QUOTES)
            raise NotYet(Sentence(messages.FAILED, call=trace.call, problem=words), call=trace.call)
    return max(moves, [move for found in each for move in found], key=len)


def _untitled(lines: list[str]) -> list[str]:
    """A title or a farewell may name the pegs. It comes first or last, and is like no other line."""
    naming = [line for line in lines if pegs_in(line) or LIKE_A_MOVE.search(line)]
    lone = [line for line in naming[:1] + naming[-1:] if [line] in alike(lines)]
    titles = {line for line in lone if TITLE.search(line) and not NAMED_DISK.search(line)}
    return lines if titles == set(naming) else [line for line in lines if line not in titles]


def _read(text: str, disks: int) -> list[str]:
    from ...checking import Unreadable, read  # slow, and a lesson's first cell has no need of it

    labels = {peg: peg for peg in CLASSIC.pegs}
    with suppress(Unreadable):
        reading = read(text, labels=labels, disks=disks)
        moves = [move.source + move.target for move in reading.moves]
        if reading.labels == labels and all(len(move) == 2 for move in moves):
            return moves
    return []


def _takes_tower(solver: Function, order: Order, disks: int, pegs: str, rules: Rules) -> Trace:
    """One call should take a shortest way, and do so again if it is made again."""
    trace = watched(solver, *(case := order(disks, *pegs)), twice=True)
    moves = _moves_in(trace, disks)
    try:
        _names_its_disks(trace.printed, route(moves, pegs[0] * disks, pegs[-1] * disks, rules))
    except Reply as reply:
        problem = reply.feedback.words if moves else messages.NO_MOVES
        words = Sentence(messages.FAILED, call=trace.call, problem=problem)
        run, verdict = reply.feedback.run, reply.feedback.verdict
        raise NotYet(words, case=case, call=trace.call, run=run, verdict=verdict) from None
    same_again(trace, lambda each: _moves_in(each, disks))
    return trace


def _names_its_disks(printed: str, run: Run) -> None:
    """They may be numbered in any way, or not at all, so long as two disks do not share a number."""
    named = list(map(int, NAMED_DISK.findall(printed)))
    if len(named) == run.length and len(set(named)) < run.disks:
        step = next(step for step, move in enumerate(run) if named[step] != move.disk)
        raise NotYet(Sentence(messages.WRONG_DISK, step=step + 1, named=named[step], disk=run[step].disk))


def solves_from_anywhere(work: object, disks: int, order: Order, rules: Rules = CLASSIC) -> list[Trace]:
    traces: list[Trace] = []
    for pegs in SEATINGS if order(disks, *"ABC") != order(disks, *"CBA") else SEATINGS[:1]:
        try:
            traces.append(_takes_tower(function_in(work), order, disks, pegs, rules))
        except NotYet as reply:
            if traces and rules == CLASSIC:
                words = joined(reply.feedback.words, messages.FIXED_PEGS, by="\n")
                reply.feedback = replace(reply.feedback, words=words)
            raise
    return traces


def usual_order(n: int, *pegs: str) -> Case:
    return n, *pegs


def checked(
    solver: Function, order: Order = usual_order, rules: Rules = CLASSIC, pegs: str = "ABC"
) -> Report:
    """The solver should pass `check`. Where it prints, though, what it prints is all that counts."""
    report = check(lambda n: solver(*order(n, *pegs)), target=pegs[-1], rules=rules)
    if report.passed:
        return report
    # `check` does not know the pegs as we do, and also follows lists that the solver keeps for itself.
    trace = watch(solver, order(disks := report.disks or 1, *pegs), limits=QUICK)
    if trace.printed.strip() and not trace.trouble():
        moves, judged = _moves_in(trace, disks), list(map(pair_of, report.run or ()))
        if judged != (moves[: len(judged)] if report.step else moves):
            traces = [_takes_tower(solver, order, n, pegs, rules) for n in range(1, MOST_DISKS + 1)]
            return Report(Verdict.OPTIMAL, "", recursed=traces[-1].recursed)
    words = joined(report.symptom, report.finding.words, by="\n") if report.finding else report.findings
    raise NotYet(
        words,
        case=(report.disks,),
        call=report.call,
        cause=report.cause,
        run=report.run,
        verdict=report.verdict,
    )


def solves(work: object, order: Order = usual_order, rules: Rules = CLASSIC) -> Report:
    """As `checked`, and it should use the pegs that it is given."""
    report = checked(function_in(work), order, rules)
    solves_from_anywhere(work, 3, order, rules)
    return report
