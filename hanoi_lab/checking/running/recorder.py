"""Following a function line by line, with sys.settrace, and noting each call that it makes."""

import dis
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from inspect import CO_GENERATOR, CO_NEWLOCALS
from time import perf_counter, thread_time
from types import CodeType, FrameType
from typing import Any, NamedTuple, NoReturn

from .code import is_learners, parameters
from .guard import Limits, Stop
from .lists import Lists

DISCOVERY_DEPTH = 4  # deeper calls only pass on the lists that the first ones had
KEPT_ITEMS = 14
GRACE_SECONDS = 0.4  # before a library is interrupted, which may be in the middle of an import


@dataclass(eq=False, repr=False, slots=True)
class Record:
    """One call, or one generator's whole life."""

    code: CodeType
    arguments: dict[str, Any]
    caller: "Origin | None"
    depth: int
    line: int  # the line that it is running, or ran last
    lists: dict[str, list[Any]] = field(default_factory=dict)  # how its list arguments began
    children: "list[Record]" = field(default_factory=list)
    lines_run: set[int] = field(default_factory=set)
    result: Any = None
    frame: FrameType | None = None  # held for a generator, which is known by it when it resumes


class Origin(NamedTuple):
    """Where and when something happened."""

    time: int
    record: Record
    line: int


@lru_cache(maxsize=256)
def _jumps_to_itself(code: CodeType) -> bool:
    """Python 3.11 reports no line for a one-line `while True: pass`."""
    return any("JUMP" in step.opname and step.argval == step.offset for step in dis.get_instructions(code))


class Recorder:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.top = Record(_jumps_to_itself.__wrapped__.__code__, {}, None, -1, 0)  # stands for the checker
        self.lists = Lists()
        self.written: list[tuple[Origin, str]] = []
        self.stopped: tuple[str, Origin] | None = None  # why, and where
        self.yields: list[Origin] = []  # where each value was first yielded, before being passed up
        self._yielded: tuple[object, int] = (None, 0)  # the last value, and the depth it has risen to
        self.recursive: set[CodeType] = set()
        self.lines = 0
        self._stack = [self.top]
        self._open: dict[CodeType, int] = {}
        self._generators: dict[int, Record] = {}
        self._time = self._letters = 0
        self._writing = (-1, Origin(0, self.top, 0))
        self._began = self._deadline = self._worked_before = 0.0
        self._tracing = False

    @contextmanager
    def recording(self) -> Iterator[None]:
        previous, self._began, self._worked_before = sys.gettrace(), perf_counter(), thread_time()
        self._deadline = self._began + self.limits.seconds
        self._tracing = True
        sys.settrace(self._call)
        try:
            yield
        finally:
            self._tracing = False
            sys.settrace(previous)

    def here(self) -> Origin:
        self._time += 1
        return Origin(self._time, self._stack[-1], self._stack[-1].line)

    def stop(self, why: str) -> NoReturn:
        self.stopped = self.stopped or (why, self.here())
        raise Stop(self._trace_again)

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._letters += len(text)
        if self.stopped or self._letters > self.limits.letters:
            self.stop("output")
        # One print writes many pieces. They share an origin until another line of code runs.
        if self._writing[0] != self.lines:
            self._writing = (self.lines, self.here())
        self.written.append((self._writing[1], text))
        return len(text)

    def tick(self) -> None:
        self.lines += 1
        if (
            self.stopped
            or self.lines > self.limits.lines
            or (perf_counter() > self._deadline and self._out_of_time())
        ):
            self.stop("steps")

    def _out_of_time(self) -> bool:
        """On a busy machine the clock runs while the code does not, and that is not the code's fault."""
        worked, seconds = thread_time() - self._worked_before, self.limits.seconds
        self._deadline = perf_counter() + seconds - worked
        return worked > 0.9 * seconds or worked < 0.1 * (perf_counter() - self._began)

    def _trace_again(self) -> None:
        if self._tracing:
            frame: FrameType | None = sys._getframe()
            while frame and frame.f_code.co_name != "_run_under_guard":
                if is_learners(frame.f_code.co_filename):
                    frame.f_trace = self._step
                    frame.f_trace_opcodes = False
                frame = frame.f_back
            sys.settrace(self._call)

    def _call(self, frame: FrameType, event: str, value: object) -> Any:
        code = frame.f_code
        # A named tuple's constructor is compiled from a string, as a learner's code may be.
        if not is_learners(code.co_filename) or code.co_varnames[:1] == ("_cls",):
            if not self.stopped and perf_counter() > self._deadline + GRACE_SECONDS and self._tracing:
                self.stop("steps")
            return None
        if len(self._stack) > self.limits.depth:
            self.stop("depth")
        self._note_lists()
        record = self._generators.get(id(frame))
        if record is None:
            record = self._begin(frame)
        if self._open.get(code):
            self.recursive.add(code)
        self._open[code] = self._open.get(code, 0) + 1
        self._stack.append(record)
        self.lines += 1
        if _jumps_to_itself(code):
            frame.f_trace = self._step
            frame.f_trace_opcodes = True
        return self._step

    def _begin(self, frame: FrameType) -> Record:
        code, caller = frame.f_code, self.here()
        variables = frame.f_locals if code.co_flags & CO_NEWLOCALS else {}
        arguments = {name: variables[name] for name in parameters(code) if name in variables}
        record = Record(code, arguments, caller, caller.record.depth + 1, frame.f_lineno)
        caller.record.children.append(record)
        for name, value in arguments.items():
            if isinstance(value, list):
                record.lists[name] = value[:KEPT_ITEMS]
        if record.depth < DISCOVERY_DEPTH:
            self.lists.discover(list(variables.items()), record)
        if code.co_flags & CO_GENERATOR:
            record.frame = frame
            self._generators[id(frame)] = record
        return record

    def _step(self, frame: FrameType, event: str, value: object) -> Any:
        if not self._tracing:
            return None
        if self.stopped:
            return self.stop("steps") if event in ("line", "opcode") else self._step
        self._note_lists()
        record = self._stack[-1]
        if event == "line":
            record.line = frame.f_lineno
            record.lines_run.add(record.line)
            self.tick()
        elif event == "opcode":
            self.tick()
        elif event == "return":
            record.line = frame.f_lineno or record.line
            if record.frame is None:
                record.result = value
            elif value is not None:
                if value is not self._yielded[0] or record.depth >= self._yielded[1]:
                    self.yields.append(self.here())
                self._yielded = (value, record.depth)
            self._open[record.code] -= 1
            self._stack.pop()
            self.lines += 1
        elif isinstance(value, tuple) and value[0] is RecursionError:
            self.stop("depth")
        elif (
            isinstance(value, tuple) and value[0] is GeneratorExit and record.caller and not record.lines_run
        ):
            record.caller.record.children.remove(record)  # thrown away without ever having run
        return self._step

    def _note_lists(self) -> None:
        if self.lists.followed and self.lists.changed():
            self.lists.note(self.here())
