"""Reading the frame of a call that has not ended."""

from collections import deque
from dis import opname
from inspect import CO_NEWLOCALS
from types import CodeType, FrameType
from typing import Any

from .bytecode import jumps_to_itself, names_used
from .code import parameters
from .trace import Call, Event, Raised, Variable
from .values import Values

MOST_VARIABLES = 24
COMPREHENSIONS = ("<listcomp>", "<genexpr>", "<dictcomp>", "<setcomp>")
SEQUENCES = (list, tuple, str, deque)


class Function:
    """What is worked out once for each piece of code."""

    def __init__(self, code: CodeType) -> None:
        self.parameters, self.instructions = parameters(code), [opname[byte] for byte in code.co_code]
        self.stored_globals = dict.fromkeys(name for name, _ in names_used(code, "STORE_GLOBAL"))
        self.jumps_to_itself = jumps_to_itself(code)
        self.running = 0  # its calls that are on the stack


class Running:
    waiting: Event | None = None  # its last smaller call, until it is seen to go on
    errors: dict[int, tuple[BaseException, Raised]] | None = None  # by id, the one in flight last
    raised_at = -1  # the instruction
    catching = False
    catch: Event | None = None
    _sequences: dict[str, tuple[int, int]] | None = None  # the id and the length of each

    def __init__(self, call: Call, frame: Any, function: Function) -> None:
        self.call, self.frame, self.function = call, frame, function

    @property
    def instruction(self) -> str:
        return self.function.instructions[int(self.frame.f_lasti)]

    def wrote(self, comprehension: FrameType) -> bool:
        return comprehension.f_code.co_qualname.startswith(f"{self.call.code.co_qualname}.")

    def variables(self, values: Values, inner: FrameType | None) -> tuple[Variable, ...]:
        """Its own, those of the comprehension that it is in, and the globals that it sets."""
        code, scope, stored = self.call.code, self.frame.f_globals, self.function.stored_globals
        found = dict(self.frame.f_locals) if code.co_flags & CO_NEWLOCALS else {}
        if inner and inner.f_code.co_name in COMPREHENSIONS and self.wrote(inner):
            found |= {name: value for name, value in inner.f_locals.items() if name[0] != "."}
        found |= {name: scope[name] for name in stored if name in scope}
        return tuple(
            Variable(name, values.capture(value, keep=False), name in stored or name in code.co_freevars)
            for name, value in list(found.items())[:MOST_VARIABLES]
            if not callable(value)
        )

    def newly_set(self) -> list[object]:
        """The sequences that its last line gave to a variable, or made longer."""
        variables = self.frame.f_locals if self.call.code.co_flags & CO_NEWLOCALS else {}
        before = self._sequences
        now = self._sequences = {
            name: (id(value), len(value)) for name, value in variables.items() if type(value) in SEQUENCES
        }
        return [] if before is None else [variables[name] for name in now if before.get(name) != now[name]]
