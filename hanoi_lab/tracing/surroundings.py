"""What the code sees in place of the screen, the keyboard and the clock. Other threads see the real ones."""

import builtins
import io
import logging
import os
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from threading import current_thread, get_ident
from types import FunctionType
from typing import Any, NoReturn

from .recorder import Recorder

REAL_SLEEP = time.sleep
LONGEST_SLEEP = 10  # seconds; a shorter one is taken for a pause in an animation, and skipped


SCREEN_COMMANDS = ("cls", "clear", "pause", "color", "title", "chcp", "mode")
under_way: "list[Surroundings]" = []


class _Stream(io.TextIOBase):
    encoding = "utf-8"

    def reconfigure(self, **_: object) -> None:
        """Programs that print Chinese on Windows often begin with this."""


class _Bytes(io.RawIOBase):
    """Some programs write to `sys.stdout.buffer`, or wrap it to choose their own encoding."""

    def __init__(self, write: Callable[[str], int]) -> None:
        self._write = write

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._write(bytes(data).decode(errors="replace"))
        return len(data)


@io.TextIOBase.register
class _Switch:
    """Is one thing to the traced code, and the real thing to everyone else and ever after."""

    def __init__(self, real: Any, stand_in: Any, is_ours: Callable[[], bool]) -> None:
        self._choose: Callable[[], Any] = lambda: stand_in if is_ours() else real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._choose(), name)

    def __call__(self, *arguments: object, **keywords: object) -> Any:
        return self._choose()(*arguments, **keywords)

    def __iter__(self) -> Any:
        return iter(self._choose())


class Surroundings:
    """Output is recorded, sleeping takes no time, and input and exit stop the run."""

    def __init__(self, recorder: Recorder, functions: Iterable[FunctionType]) -> None:
        self.recorder, self._thread = recorder, get_ident()
        self._codes = {id(function.__code__) for function in functions}

    def install(self, cleanup: ExitStack) -> None:
        keyboard, errors = _Stream(), _Stream()
        vars(keyboard).update(read=self._ask, readline=self._ask)
        vars(errors).update(write=len)
        quiet = self._switch(sys.stderr, errors)
        screens = {id(sys.stderr): quiet, id(sys.stdout): self._screen(sys.stdout)}
        changes: list[tuple[object, str, object]] = [
            (sys, "stdout", screens[id(sys.stdout)]),
            (sys, "__stdout__", self._screen(sys.__stdout__ or sys.stdout)),
            (sys, "stderr", quiet),
        ]
        for holder, name, stand_in in (
            (sys, "stdin", keyboard),
            (builtins, "input", self._ask),
            (builtins, "exit", self._leave),
            (builtins, "quit", self._leave),
            (builtins, "breakpoint", lambda *_, **__: None),
            (os, "_exit", self._leave),
            (os, "system", partial(_system, os.system)),
            (time, "sleep", self._sleep),
        ):
            if hasattr(holder, name):
                changes.append((holder, name, self._switch(getattr(holder, name), stand_in)))
        settings = {logger: _settings(logger) for logger in _loggers()}
        cleanup.callback(_reset_logging, settings, logging.root.manager.disable)
        for handler in {handler for logger in settings for handler in logger.handlers}:
            if screen := screens.get(id(vars(handler).get("stream"))):
                changes.append((handler, "stream", screen))
        for owner, name, value in changes:
            cleanup.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)

    def stand_in(self, value: object) -> object:
        """For what the code has imported by name. A notebook's own exit() would end the kernel."""
        if value is REAL_SLEEP:
            return self._switch(value, self._sleep)
        return self._switch(value, self._leave) if type(value).__name__.endswith("ExitAutocall") else value

    @property
    def _current(self) -> "Surroundings":
        """A script may keep a stand-in, as with `print = sys.stdout.write`, and use it in a later run."""
        return self if self in under_way or not under_way else under_way[-1]

    def _is_ours(self) -> bool:
        recorder, thread = self._current.recorder, self._current._thread
        return recorder.tracing and (get_ident() == thread or current_thread() in recorder.threads)

    def _switch(self, real: object, stand_in: object) -> _Switch:
        return _Switch(real, stand_in, self._is_ours)

    def _screen(self, real: Any) -> _Switch:
        # One print writes many pieces, and each call made here would pass through the tracer.
        def write(text: str) -> int:
            recorder = self.recorder if self.recorder.tracing else self._current.recorder
            # A thread that was there before, as in a pool, may be running the code all the same.
            ours = (
                get_ident() == self._thread or self._is_ours() or id(sys._getframe(1).f_code) in self._codes
            )
            if not (ours and recorder.tracing):
                return int(real.write(text) or 0)
            if not isinstance(text, str):
                raise TypeError(f"write() argument must be str, not {type(text).__name__}")
            recorder.letters += len(text)
            if recorder.stopped or recorder.letters > recorder.limits.letters:
                recorder.stop("output")
            recorder.unsent.append(text)
            return len(text)

        screen = self._switch(real, stream := _Stream())
        vars(stream).update(write=write, buffer=_Bytes(write))
        vars(screen).update(write=write)
        return screen

    def _ask(self, *_: object) -> NoReturn:
        self._current.recorder.stop("input")

    def _leave(self, *_: object, **__: object) -> NoReturn:
        self._current.recorder.stop("exit")

    def _sleep(self, seconds: float) -> None:
        if seconds > LONGEST_SLEEP:
            self._current.recorder.stop("sleep")


def _system(real: Callable[[str], int], command: str) -> int:
    """The real screen is not the code's to clear."""
    return 0 if str(command).lower().startswith(SCREEN_COMMANDS) else real(command)


def _loggers() -> list[logging.Logger]:
    made = list(logging.root.manager.loggerDict.values())
    return [logging.root, *(each for each in made if isinstance(each, logging.Logger))]


def _settings(logger: logging.Logger) -> tuple[list[logging.Handler], int, bool, bool]:
    return logger.handlers[:], logger.level, logger.propagate, logger.disabled


def _reset_logging(settings: dict[logging.Logger, Any], disabled: int) -> None:
    """Even `logging.info` adds a handler, after which the learner's own `basicConfig` would do nothing."""
    for logger in _loggers():
        # A library that is imported during the run sets up its logger once, and must keep it.
        if logger not in settings and logger.name != "__main__" and logger.name in sys.modules:
            continue
        before = settings.get(logger, ([], logging.NOTSET, True, False))
        if _settings(logger) != before:
            logger.handlers[:], level, logger.propagate, logger.disabled = before
            logger.setLevel(level)
    if logging.root.manager.disable != disabled:
        logging.disable(disabled)
