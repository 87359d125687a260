"""One guarded call of a learner's function."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import replace
from itertools import islice
from typing import Any

from .guard import Limits, Meter, Stop, undisturbed
from .recorder import Recorder
from .stand_ins import StandIns
from .state import State
from .surroundings import Surroundings, under_way
from .trace import Event, Outcome, Returned, Stopped, Trace
from .values import as_typed

MOST_NESTED = 2  # a checked function may use a check, but one that checks itself would never end


def watch(
    function: Callable[..., Any],
    arguments: Sequence[object] = (),
    keywords: Mapping[str, object] | None = None,
    *,
    limits: Limits = Limits(),  # noqa: B008
    prepare: Callable[[State], None] | None = None,
    twice: bool = False,
) -> Trace:
    """Call the function. Its output is kept, and its globals and defaults are left as they were found.

    With `twice`, a call that leaves something behind is made again, to see whether that matters.
    """
    given = State((*arguments, *(keywords or {}).values()) if twice else ())
    with _guarded(function, limits, prepare) as run:
        trace = run(arguments, keywords or {})
        # A method is meant to change its own object.
        leaves_something = any(change.name != "self" for change in trace.changes)
        if not (twice and leaves_something and trace.calls and isinstance(trace.outcome, Returned)):
            return trace
        given.restore()
        again = run(arguments, keywords or {})
    if _answer(again) == _answer(trace):
        return trace
    # Chance or the clock may have made the difference. If so, a fresh start will differ too.
    given.restore()
    fresh = watch(function, arguments, keywords, limits=limits, prepare=prepare)
    return replace(trace, again=again) if _answer(fresh) == _answer(trace) else trace


def _answer(trace: Trace) -> object:
    if not isinstance(trace.outcome, Returned):
        return None
    result = trace.outcome.value
    return trace.printed if result.is_none else (result.text, result.size)


@contextmanager
def _guarded(
    function: Callable[..., Any], limits: Limits, prepare: Callable[[State], None] | None
) -> Iterator[Callable[[Sequence[object], Mapping[str, object]], Trace]]:
    with undisturbed(), ExitStack() as cleanup:
        outer = [each.recorder for each in under_way if each.recorder.tracing]
        if len(outer) >= MOST_NESTED:
            outer[0].cut_off("nested")
            outer[-1].stop("nested")
        state = State(function)
        cleanup.callback(state.restore)
        if prepare:
            prepare(state)
        surroundings = Surroundings(Recorder(limits, Meter(cleanup)), state.functions)
        under_way.append(surroundings)
        cleanup.callback(under_way.pop)
        surroundings.install(cleanup)
        stand_in = StandIns(surroundings)
        state.substitute(stand_in)
        # The tracer and the stand-ins take frames too, and those must not count against the learner.
        cleanup.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        sys.setrecursionlimit(sys.getrecursionlimit() + 2 * limits.depth)

        def run(arguments: Sequence[object], keywords: Mapping[str, object]) -> Trace:
            if surroundings.recorder.events:
                surroundings.recorder = Recorder(limits._replace(detail=0), Meter(cleanup))
            return _traced(surroundings.recorder, state, stand_in(function), arguments, keywords)

        yield run


def _traced(
    recorder: Recorder,
    state: State,
    function: Callable[..., Any],
    arguments: Sequence[object],
    keywords: Mapping[str, object],
) -> Trace:
    call = as_typed(function, *arguments, **keywords)
    recorder.lists.discover(state.globals, state)
    recorder.tables.discover(state.globals, state.globals_now)
    # A handler that is cut short leaves its error as the current one. A generator keeps that to itself.
    [(value, yielded, error)] = (_run_under_guard(recorder, each, arguments, keywords) for each in [function])
    recorder.meter.look()
    outcome: Outcome
    if isinstance(error, RecursionError):
        recorder.cut_off("depth")
    if recorder.stopped:
        outcome = recorder.stopped
    elif error:
        raised = recorder.raised(error)
        outcome = Stopped("exit", raised.at) if isinstance(error, SystemExit) else raised
    else:
        outcome = Returned(recorder.values.capture(value))
    if not recorder.stopped:
        recorder.catch_up()
    recorder.let_go()
    lists = list(recorder.lists.followed.values())
    for followed in lists:
        lengths = [followed.first_length, *(length for _, length, _ in followed.changes)]
        if len(lengths) > 1 and lengths == sorted(lengths):
            followed.added = list(islice(followed.items, followed.first_length, recorder.limits.lines))
    return Trace(
        call=call,
        top=recorder.top,
        calls=recorder.calls,
        events=recorder.events,
        outcome=outcome,
        # A global or a default is about to be put back as it was.
        value=copy(value) if state.holds(value) and isinstance(value, list | dict | set) else value,
        yielded=yielded,
        lists=lists,
        tables=list(recorder.tables.finished()),
        changes=state.changes(),
        recursive=recorder.recursive,
        lines=recorder.lines,
        seconds=recorder.meter.seconds,
    )


def _run_under_guard(
    recorder: Recorder,
    function: Callable[..., Any],
    arguments: Sequence[object],
    keywords: Mapping[str, object],
) -> tuple[Any, list[Event] | None, BaseException | None]:
    """Tracing begins and ends in this one frame, so that no frame but the function's can be stopped."""
    value: Any = None
    yielded: list[Event] | None = None
    previous, recorder.tracing = sys.gettrace(), True
    try:
        sys.settrace(recorder.enter)
        value = function(*arguments, **keywords)
        if isinstance(value, Iterator):
            iterator, value, yielded = value, [], []
            for item in iterator:
                # A list that is yielded again and again has to be seen as it is now.
                value.append(item[:] if type(item) is list else item)
                yielded.append(recorder.last_yield or recorder.note("changes"))
                if len(value) > recorder.limits.lines:
                    recorder.stop("steps")
    except Stop:
        recorder.tracing = False
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return value, yielded, error
    finally:
        recorder.tracing = False
        sys.settrace(previous)
    return value, yielded, None
