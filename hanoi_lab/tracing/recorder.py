"""Following a function line by line, with sys.settrace, and noting what each call does."""

import sys
from collections import deque
from collections.abc import Mapping
from inspect import CO_NEWLOCALS
from threading import Thread
from time import perf_counter
from types import CodeType, FrameType
from typing import Any, NoReturn

from .bytecode import except_lines
from .code import is_learners, parameters
from .frames import COMPREHENSIONS, Function, Running
from .guard import Limits, Meter, Parting, Stop
from .lists import Lists
from .tables import Tables
from .trace import RESUMABLE, Call, Event, Kind, Outcome, Raised, Returned, Stopped
from .values import Values, error_text

DISCOVERY_DEPTH = 4  # deeper calls only pass on the lists that the first ones had
GRACE_SECONDS = 0.4  # before a library is interrupted, which may be in the middle of an import
TIDYING_SECONDS = 0.05
GOING_ON = ("calls", "resumes", "prints", "yields", "raises")
LOOP_ENDS = ("FOR_ITER", "END_FOR", "SEND", "END_SEND")  # their StopIteration is Python's own business


class Recorder:
    def __init__(self, limits: Limits, meter: Meter) -> None:
        self.limits, self.meter = limits, meter
        self.top = Call(parameters.__code__, {}, None, -1, 0)
        self.calls: list[Call] = []
        self.events: list[Event] = []
        self.values, self.lists, self.tables = Values(), Lists(), Tables()
        self.recursive: set[CodeType] = set()
        self.threads: set[Thread] = set()  # those that the code has started
        self.unsent: list[str] = []  # printed since the last event
        self.lines = self.letters = 0
        self.tracing = False
        self.stopped: Stopped | None = None
        self.last_yield: Event | None = None  # where the value was made, before it was passed up
        self._stack = [Running(self.top, None, Function(self.top.code))]
        self._functions: dict[int, Function | None] = {}  # by id, since equal code may be in two files
        self._codes: list[CodeType] = []  # which keeps those ids good
        self._generators: dict[FrameType, Running] = {}
        self._yielded: object = None
        self._tidy_until = 0.0
        self._leaving: tuple[BaseException, Raised] | None = None  # how a call has just ended

    def note(self, kind: Kind, value: object = None, inner: FrameType | None = None) -> Event:
        running = self._stack[-1]
        call = running.call
        event = Event(len(self.events), kind, call, call.line, value)
        if self.lines <= self.limits.detail and running.frame and kind != "passes on":
            event.variables = running.variables(self.values, inner)
        if running.waiting and kind in GOING_ON and running.waiting.value is not value:
            running.waiting.next_line, running.waiting = call.line, None
        self.events.append(event)
        call.events.append(event)
        return event

    def catch_up(self) -> None:
        """Note what the current line has done since the last event."""
        if self.unsent:
            pieces, self.unsent = self.unsent, []
            self.note("prints", "".join(pieces))
        if self.lists.followed and self.lists.changed():
            self.lists.note(self.note("changes"))

    def stop(self, why: str) -> NoReturn:
        self.cut_off(why)
        # A script is halted at its call as if by `input`, and the call needs the script's files open.
        self._tidy_until = self._tidy_until or perf_counter() + TIDYING_SECONDS * (why != "input")
        # When a tracer raises, Python switches tracing off, and then throws away that frame's tracer.
        tracers = (self.enter.__code__, self._step.__code__, self._step_inside.__code__)
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code not in tracers and not is_learners(frame.f_code):
            frame = frame.f_back
        if frame and frame.f_code in tracers and frame.f_back:
            frame.f_back.f_trace = Parting(self._trace_again)
        raise Stop(self._end_tidying)

    def _end_tidying(self) -> None:
        self._tidy_until = perf_counter()

    def _step_after_stop(self, event: str) -> None:
        """A `finally` or a `with` may put things away. A handler may not carry on with the work."""
        if event in ("line", "opcode") and perf_counter() >= self._tidy_until:
            self.stop("steps")

    def cut_off(self, why: str) -> None:
        if self.stopped:
            return
        self.stopped = Stopped(why)  # first, so that nothing below is stopped in its turn
        self.catch_up()
        if len(self._stack) > 1:
            at = self.note("ends")
            self.stopped = at.value = Stopped(why, at)
        for running in [*self._stack[1:], *self._generators.values()]:
            running.call.outcome = self.stopped

    def let_go(self) -> None:
        """The frames of a stopped run hold all its data, and would outlive it."""
        del self._stack[1:]
        self._generators.clear()
        self._leaving = self._yielded = None

    def remembered(self, code: CodeType, arguments: Mapping[str, object], result: object) -> None:
        """Note a call that a cache has answered."""
        if self.tracing and not self.stopped:
            self.catch_up()
            call = self._begin(code, parameters(code), arguments, None)
            call.remembered, call.outcome = True, Returned(self.values.capture(result, self._detailed))
            call.events.append(Event(len(self.events), "ends", call, call.line, call.outcome))
            self.events += call.events

    def raised(self, error: BaseException) -> Raised:
        """The record of an error that has reached the current call."""
        leaving, self._leaving = self._leaving, None
        if leaving and leaving[0] is error:
            return leaving[1]
        text = error_text(error)
        if len(self._stack) == 1:
            return Raised(type(error), text, None)
        at = self.note("raises")
        at.value = Raised(type(error), text, at)
        return Raised(*at.value)

    @property
    def _detailed(self) -> bool:
        return self.lines <= self.limits.detail

    def enter(self, frame: FrameType, event: str, value: object) -> Any:
        """The tracer, which Python calls as each frame begins or is resumed."""
        code = frame.f_code
        try:
            function = self._functions[id(code)]
        except KeyError:
            function = self._functions[id(code)] = Function(code) if is_learners(code) else None
            self._codes.append(code)
        if function is None:
            if code is Thread.start.__code__:
                self.threads.add(frame.f_locals["self"])
            if perf_counter() > self.meter.due and self.tracing and not self.stopped:
                self._look(GRACE_SECONDS)
            return None
        if self.stopped:
            if function.running:  # or it could go so deep that there is no room for the tracer
                self.stop("depth")
            function.running += 1
            return self._step
        if code.co_name in COMPREHENSIONS:
            return self._step_inside
        if len(self._stack) > self.limits.depth:
            self.stop("depth")
        if self.unsent or (self.lists.followed and self.lists.changed()):
            self.catch_up()
        self._leaving = None
        if running := self._generators.get(frame):
            running.raised_at = -1
            if self.limits.detail:
                resumed = self.note("resumes", running.call, frame.f_back)
                self._stack[-1].waiting = running.call.entered = resumed
        else:
            variables = frame.f_locals if code.co_flags & CO_NEWLOCALS else {}
            running = Running(
                self._begin(code, function.parameters, variables, frame.f_back), frame, function
            )
            if running.call.depth < DISCOVERY_DEPTH:
                self.lists.discover(list(variables.items()), running.call)
            if running.call.depth == 0:  # a table that it makes for itself is its own business
                self.tables.discover(list(variables.items()))
            if code.co_flags & RESUMABLE:
                self._generators[frame] = running
        if function.running:
            self.recursive.add(code)
        function.running += 1
        self._stack.append(running)
        self.lines += 1
        if function.jumps_to_itself:
            frame.f_trace = self._step
            frame.f_trace_opcodes = True
        return self._step

    def _begin(
        self, code: CodeType, names: tuple[str, ...], variables: Mapping[str, object], inner: FrameType | None
    ) -> Call:
        above, capture = self._stack[-1], self.values.capture
        written, keep = self.lines <= self.limits.detail, self.limits.detail > 0
        event = above.waiting = self.note("calls", None, inner)
        event.offset = above.frame.f_lasti if above.frame else 0
        arguments = {name: capture(variables[name], written, keep) for name in names if name in variables}
        call = event.value = Call(code, arguments, event, above.call.depth + 1, code.co_firstlineno)
        call.entered = event
        above.call.children.append(call)
        self.calls.append(call)
        return call

    def _step(self, frame: FrameType, event: str, value: Any) -> Any:
        if not self.tracing:
            return None
        if self.stopped:
            self._step_after_stop(event)
            return self._step
        running = self._stack[-1]
        if self.unsent or (self.lists.followed and self.lists.changed()):
            self.catch_up()
        if event == "line":
            call = running.call
            if self.lines <= self.limits.detail:
                for sequence in running.newly_set():
                    self.note("sets", self.values.capture(sequence, written=False))
            line = call.line = frame.f_lineno or call.line
            call.lines_run[line] = None
            if running.waiting:
                running.waiting.next_line, running.waiting = line, None
            if running.errors:
                self._follow_handler(running, running.errors)
        elif event == "return":
            self._leave(running, value)
        elif event == "exception":
            self._meet(running, value[1])
        self.lines += 1
        if event != "return" and (self.lines > self.limits.lines or perf_counter() > self.meter.due):
            self._look()
        return self._step

    def _step_inside(self, frame: FrameType, event: str, value: object) -> Any:
        """A comprehension has a frame, but to a learner it is a line of the call that wrote it."""
        if not self.tracing:
            return None
        if self.stopped:
            self._step_after_stop(event)
        elif event == "line":
            self.catch_up()
            running = self._stack[-1]
            if running.wrote(frame):
                running.call.line = frame.f_lineno or running.call.line
            self.lines += 1
            if self.lines > self.limits.lines or perf_counter() > self.meter.due:
                self._look()
        return self._step_inside

    def _look(self, grace: float = 0) -> None:
        self.meter.look()
        if self.meter.megabytes > self.limits.megabytes * (2 if grace else 1):
            self.stop("memory")
        own_seconds = self.meter.seconds - self.values.seconds
        if self.lines > self.limits.lines or own_seconds > self.limits.seconds + grace:
            self.stop("steps")

    def _meet(self, running: Running, error: BaseException) -> None:
        if isinstance(error, RecursionError):
            self.stop("depth")
        if isinstance(error, StopIteration | StopAsyncIteration) and running.instruction in LOOP_ENDS:
            return
        raised = Raised(GeneratorExit, "", None) if isinstance(error, GeneratorExit) else self.raised(error)
        running.errors = {**dict(deque((running.errors or {}).items(), 8)), id(error): (error, raised)}
        running.raised_at, running.catching, running.catch = running.frame.f_lasti, True, None

    def _follow_handler(self, running: Running, errors: dict[int, tuple[BaseException, Raised]]) -> None:
        """Python does not say that an error is caught, but it does run the except line."""
        if (handled := id(sys.exception())) not in errors:
            return
        _, raised = errors[handled] = errors.pop(handled)
        call = running.call
        if running.catching and raised.at:
            if call.line in except_lines(call.code) or running.instruction == "POP_TOP":  # or a bare one
                running.catch = running.catch or self.note("catches", raised)
                running.catch.line = call.line
            elif running.catch:
                running.catching = False

    def _leave(self, running: Running, value: object) -> None:
        call, frame, instruction = running.call, running.frame, running.instruction
        call.line = frame.f_lineno or call.line
        # An error that leaves a frame looks like a return of None, but stands on another instruction.
        thrown_in = value is None and frame.f_lasti == running.raised_at
        if call.code.co_flags & RESUMABLE and instruction in ("YIELD_VALUE", "RESUME") and not thrown_in:
            self._yield(call, value)
        else:
            outcome: Outcome
            if instruction in ("RETURN_VALUE", "RETURN_CONST") or not running.errors:
                outcome = Returned(self.values.capture(value, self.lines <= self.limits.detail))
            else:
                *_, self._leaving = running.errors.values()
                raised = self._leaving[1]
                outcome = Stopped("dropped") if raised.kind is GeneratorExit else raised
                if running.catch and running.catch.value is raised:
                    running.catch.kind = "lets through"
            call.outcome = outcome
            self.note("ends", outcome)
            self._generators.pop(frame, None)
            if isinstance(outcome, Stopped) and not call.lines_run:
                self._forget(call)
        running.function.running -= 1
        self._stack.pop()

    def _yield(self, call: Call, value: object) -> None:
        last = self.events[-2 if self.events[-1].kind == "sets" else -1]
        if last.kind in ("yields", "passes on") and last.call is not call and value is self._yielded:
            if self.limits.detail:
                self.note("passes on", last.value)
        else:
            self._yielded = value
            self.last_yield = self.note("yields", self.values.capture(value, self._detailed, keep=False))

    def _forget(self, call: Call) -> None:
        """A generator that is thrown away unused is entered only to be closed."""
        assert call.caller
        above = call.caller.call
        del self.events[call.caller.time :], self.calls[-1], above.children[-1], above.events[-1]
        self._stack[-2].waiting = None

    def _trace_again(self) -> None:
        if self.tracing:
            frame: FrameType | None = sys._getframe()
            while frame and frame.f_code.co_name != "_run_under_guard":
                if is_learners(frame.f_code):
                    frame.f_trace = self._step
                    frame.f_trace_opcodes = False
                frame = frame.f_back
            sys.settrace(self.enter)
