"""One guarded call of a learner's function, and everything that came of it."""

import reprlib
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from types import CodeType
from typing import Any

from . import messages
from .code import is_learners, place
from .guard import Limits, Stop, surroundings
from .lists import Followed
from .recorder import Origin, Record, Recorder
from .state import MISSING, State

LONGEST_ERROR = 300

_brief = reprlib.Repr()
_brief.maxlist = _brief.maxtuple = 12
_brief.maxstring = _brief.maxlong = 60
_brief.maxother = 200


def brief(value: object) -> str:
    """A value as short text, without the memory address that would differ from run to run."""
    try:
        text = _brief.repr(value)
    except ValueError:  # a number with thousands of digits
        return "…"
    return f"<{getattr(value, '__name__', type(value).__name__)}>" if " at 0x" in text else text


@dataclass(frozen=True, repr=False)
class Watched:
    value: Any  # for a generator, a list of all that it yielded
    written: list[tuple[Origin, str]]
    yields: list[Origin] | None  # where each of those came from
    logs: list[tuple[Followed, list[object]]]  # each list that only grew, and its new items
    lists: list[Followed]
    rebound: list[object]  # what was added to global lists and strings that were replaced, not changed
    top: Record  # its children are the outermost calls
    recursive: set[CodeType]
    lines: int
    stopped: tuple[str, Origin] | None
    exception: Exception | None
    raised_at: tuple[CodeType, int] | None
    grew_default: bool  # it left something in a default argument

    @property
    def printed(self) -> str:
        return "".join(text for _, text in self.written)

    @property
    def recursed(self) -> bool:
        return bool(self.recursive)

    @property
    def ended_early(self) -> bool:
        """Was it stopped by its own call of input or exit, and not for running away?"""
        return self.stopped is not None and self.stopped[0] in ("input", "exit")

    @property
    def cut_off(self) -> str:
        """Why it was stopped, or nothing if it was not."""
        if not self.stopped:
            return ""
        why, origin = self.stopped
        return messages.CUT_OFF[why].format(place=place(origin.record.code, origin.line))

    @property
    def error(self) -> str:
        """What it raised, and at which of the learner's lines, or nothing."""
        if self.exception is None:
            return ""
        text = traceback.format_exception_only(self.exception)[-1].partition(":")[2].strip()[:LONGEST_ERROR]
        sentence = messages.ERROR if self.raised_at else messages.BAD_CALL
        where = place(*self.raised_at) if self.raised_at else ""
        return sentence.format(place=where, name=type(self.exception).__name__, text=text).rstrip(": .") + "."

    def records(self) -> Iterator[Record]:
        """Every call, in the order in which they began."""
        waiting = self.top.children[::-1]
        while waiting:
            yield (record := waiting.pop())
            waiting += reversed(record.children)


def watch(
    function: Callable[..., Any],
    arguments: Sequence[object] = (),
    keywords: Mapping[str, object] | None = None,
    *,
    limits: Limits = Limits(),  # noqa: B008
    prepare: Callable[[State], None] | None = None,
) -> Watched:
    """Call the function. Its output is kept, and its globals and defaults are left as they were found."""
    state, recorder = State(function), Recorder(limits)
    try:
        if prepare:
            prepare(state)
        recorder.lists.discover([(name, value) for _, name, value in state.variables], state)
        with surroundings(state, recorder.write, recorder.stop):
            value, yields, exception = _run_under_guard(recorder, function, arguments, keywords or {})
        if yields is None and isinstance(value, list) and 0 < len(value) == len(recorder.yields):
            yields = recorder.yields  # list(generator)
        lists = list(recorder.lists.followed.values())
        logs = [(each, list(each.items)[each.first_length :]) for each in lists if _only_grew(each)]
        if state.holds(value) and isinstance(value, list | dict | set):
            # What earlier runs left in a global or default list is not this run's work.
            value = next((new for each, new in logs if each.items is value), copy(value))
        return Watched(
            value=value,
            written=recorder.written,
            yields=yields,
            logs=logs,
            lists=lists,
            rebound=list(_rebound(state)),
            top=recorder.top,
            recursive=recorder.recursive,
            lines=recorder.lines,
            stopped=recorder.stopped,
            exception=exception,
            raised_at=_raised_at(exception),
            grew_default=any(each.items is default for each, _ in logs for default in state.defaults),
        )
    finally:
        state.restore()


def _run_under_guard(
    recorder: Recorder,
    function: Callable[..., Any],
    arguments: Sequence[object],
    keywords: Mapping[str, object],
) -> tuple[Any, list[Origin] | None, Exception | None]:
    value: Any = None
    yields: list[Origin] | None = None
    exception = None
    with recorder.recording():
        try:
            value = function(*arguments, **keywords)
            if isinstance(value, Iterator):
                iterator, value, yields = value, [], []
                for item in iterator:
                    # A list that is yielded again and again has to be seen as it is now.
                    value.append(copy(item) if isinstance(item, list) else item)
                    yields.append(recorder.yields[-1] if recorder.yields else recorder.here())
                    if len(value) > recorder.limits.lines:
                        recorder.stop("steps")
        except Stop:
            pass
        except (SystemExit, RecursionError) as ending:
            why = "exit" if isinstance(ending, SystemExit) else "depth"
            code, line = _raised_at(ending) or (recorder.top.code, 0)
            recorder.stopped = recorder.stopped or (why, Origin(0, Record(code, {}, None, 0, line), line))
        except Exception as error:
            exception = None if recorder.stopped else error
    return value, yields, exception


def _raised_at(exception: BaseException | None) -> tuple[CodeType, int] | None:
    frames = traceback.walk_tb(exception.__traceback__) if exception else ()
    places = [(frame.f_code, line) for frame, line in frames if is_learners(frame.f_code.co_filename)]
    return places[-1] if places else None


def _only_grew(followed: Followed) -> bool:
    lengths = [followed.first_length, *(length for _, length, _ in followed.changes)]
    return len(lengths) > 1 and lengths == sorted(lengths)


def _rebound(state: State) -> Iterator[object]:
    for namespace, name, before in {(id(each[0]), each[1]): each for each in state.variables}.values():
        after = namespace.get(name, MISSING)
        if after is not before and isinstance(after, list | str):
            kept = type(before) is type(after) and isinstance(before, list | str) and len(after) > len(before)
            yield after[len(before) :] if kept and after[: len(before)] == before else after  # type: ignore[arg-type]
