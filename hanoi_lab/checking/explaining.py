"""The Report on one attempt: what was called, what went wrong, and why."""

from ..puzzle import Move
from ..replies import Sentence, Wording, joined
from ..tracing import calls_itself
from . import boards, messages
from .attempts import Attempt, Trial
from .diagnosis import diagnose
from .diagnosis.whole_run import unreached_print
from .report import Report
from .verdicts import Verdict
from .wording import failure, how_read


def report_on(attempt: Attempt, trial: Trial, opening: Sentence | None = None) -> Report:
    verdict, run, channel, recursed = attempt.verdict, attempt.run, attempt.channel, attempt.trace.recursed
    # The call inside a lambda says more than the lambda's own.
    inside = attempt.calls.first_named if trial.convention.name == "<lambda>" else None
    call = attempt.roles.label(inside) if inside else attempt.call
    called: list[Wording] = [
        messages.CALLED.format(call=call),
        *([messages.WAYS[channel.way]] if channel else []),
    ]
    how = how_read(called, channel.reading.labels if channel and channel.reading else {}, run)
    if verdict == Verdict.OPTIMAL or (not attempt.disks and verdict == Verdict.NO_MOVES):
        return Report(Verdict.OPTIMAL, "", run=run, reading=how, recursed=recursed, call=call)
    if attempt.astray:
        words = joined(opening, attempt.astray.words)
        return Report(
            verdict,
            str(words),
            attempt.disks,
            boards.CAUSE,
            run,
            how,
            recursed=recursed,
            call=call,
            symptom=words,
        )
    problem = attempt.problem if verdict == Verdict.UNREADABLE else None
    seen = failure(verdict, run, attempt.target, attempt.trace.trouble(endless=True) or problem)
    symptom, finding = joined(opening, seen, _illegal_move(attempt)), diagnose(attempt, trial)
    advice = (
        (unreached_print(attempt.trace) or messages.HOW_TO_REPORT) if verdict == Verdict.NO_MOVES else None
    )
    return Report(
        verdict,
        str(joined(symptom, str(finding) if finding else advice, by="\n")),
        attempt.disks,
        finding.cause if finding else problem.cause if problem else None,
        run,
        how,
        recursed=recursed,
        call=call,
        symptom=symptom,
        finding=finding,
    )


def _illegal_move(attempt: Attempt) -> Sentence | None:
    run = attempt.run
    if run.fault and attempt.verdict != Verdict.ILLEGAL_MOVE:
        return Sentence(messages.ALSO_ILLEGAL, step=run.length, reason=run.fault)
    # In a loop, the line that makes a move is seldom the line that chose it.
    recursive = attempt.trace.recursed or (attempt.solver and calls_itself(attempt.solver.code))
    if run.fault and recursive and (maker := run.call(-1)) and not maker.plan.remembered:
        own = (part for part in maker.parts() if isinstance(part.action, Move))
        line = next(part.line for part in own if part.start == run.length - 1)
        return Sentence(messages.MADE_BY, line=line, call=maker.plan.label)
    return None
