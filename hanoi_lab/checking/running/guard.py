"""Stopping code that runs away, asks for input or tries to exit."""

import builtins
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, NamedTuple, NoReturn

from .state import State

REAL_SLEEP = time.sleep
LONGEST_SLEEP = 10  # seconds; a shorter one is taken for a pause between moves, and skipped


class Limits(NamedTuple):
    lines: int = 1_500_000
    seconds: float = 0.9
    letters: int = 1_000_000
    depth: int = 600


class Stop(BaseException):
    """Passes through `except Exception`. Python switches tracing off when a tracer raises, and a bare
    `except:` can still swallow this, so it switches tracing back on as it is thrown away."""

    def __init__(self, when_swallowed: Callable[[], None]) -> None:
        super().__init__()
        self._when_swallowed = when_swallowed

    def __del__(self) -> None:
        self._when_swallowed()


class _Screen(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, write: Callable[[str], int]) -> None:
        self.write = write  # type: ignore[method-assign]

    def reconfigure(self, **_: object) -> None:
        """Programs that print Chinese on Windows often begin with this."""


class _Keyboard(io.TextIOBase):
    def __init__(self, ask: Callable[..., NoReturn]) -> None:
        self.read = self.readline = ask  # type: ignore[method-assign]


@contextmanager
def _replaced(namespace: dict[str, Any], name: str, value: object) -> Iterator[None]:
    before, namespace[name] = namespace[name], value
    try:
        yield
    finally:
        namespace[name] = before


@contextmanager
def surroundings(
    state: State, write: Callable[[str], int], stop: Callable[[str], NoReturn]
) -> Iterator[None]:
    """Output goes to `write`, sleeping takes no time, and input and exit call `stop`."""

    def ask(*_: object) -> NoReturn:
        stop("input")

    def leave(*_: object, **__: object) -> NoReturn:
        stop("exit")

    def sleep(seconds: float) -> None:
        if seconds > LONGEST_SLEEP:
            stop("sleep")

    changes: list[tuple[dict[str, Any], str, object]] = [
        (vars(builtins), "input", ask),
        (vars(builtins), "exit", leave),
        (vars(builtins), "quit", leave),
        (vars(sys), "stdin", _Keyboard(ask)),
        (vars(os), "_exit", leave),
        (vars(time), "sleep", sleep),
    ]
    for namespace, name, value in state.variables:
        if value is REAL_SLEEP:
            changes.append((namespace, name, sleep))
        elif name in ("exit", "quit") and type(value).__module__.startswith(("IPython", "ipykernel")):
            changes.append((namespace, name, leave))  # a notebook's own exit() would end the kernel
    with ExitStack() as stack:
        for namespace, name, value in changes:
            if name in namespace:
                stack.enter_context(_replaced(namespace, name, value))
        stack.enter_context(redirect_stdout(_Screen(write)))
        stack.enter_context(redirect_stderr(_Screen(len)))
        yield
