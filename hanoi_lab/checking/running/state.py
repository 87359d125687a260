"""Everything that a function can reach and change, saved so that it can be put back."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from types import CellType, FunctionType, MethodType, ModuleType
from typing import Any

from .code import is_learners, layers, nested

MOST_OBJECTS, MOST_ITEMS = 5000, 300
PLAIN = (int, float, str, bytes, type(None), ModuleType)
MISSING = object()


class State:
    """Globals, defaults, closures and attributes, followed from the function through all that it uses."""

    def __init__(self, function: object) -> None:
        self.variables: list[tuple[dict[str, Any], str, object]] = []  # a namespace, a name, its value
        self.defaults: list[object] = []
        self.functions: list[FunctionType] = []
        self._undo: list[Callable[[], object]] = []
        self._seen: dict[int, object] = {}
        waiting = deque([function])
        while waiting and len(self._seen) < MOST_OBJECTS:
            thing = waiting.popleft()
            if not isinstance(thing, PLAIN) and id(thing) not in self._seen:
                self._seen[id(thing)] = thing
                waiting += self._save(thing)

    def holds(self, thing: object) -> bool:
        return id(thing) in self._seen

    def restore(self) -> None:
        for undo in self._undo:
            undo()
        for namespace, name, value in self.variables:
            if value is MISSING:
                namespace.pop(name, None)
            else:
                namespace[name] = value

    def _save(self, thing: Any) -> Iterator[object]:
        if isinstance(thing, list | deque | set | dict):
            self._undo.append(
                partial(_refill, thing, dict(thing) if isinstance(thing, dict) else list(thing))
            )
        if isinstance(thing, list | deque | tuple | dict) and len(thing) <= MOST_ITEMS:
            yield from thing.values() if isinstance(thing, dict) else thing
        if isinstance(thing, FunctionType):
            yield from self._save_function(thing)
        elif isinstance(thing, MethodType):
            yield from (thing.__self__, thing.__func__)
        elif isinstance(thing, partial):
            yield from (thing.func, thing.args, thing.keywords)
        elif isinstance(thing, staticmethod | classmethod):
            yield thing.__func__
        elif isinstance(thing, type):
            if _is_learners_class(thing):
                before = {
                    name: value for name, value in vars(thing).items() if name[:2] != "__" or callable(value)
                }
                self._undo.append(partial(_reset_class, thing, before))
                yield from (*before.values(), *thing.__bases__)
        elif hasattr(type(thing), "cache_clear"):
            # A cached call would be missing from the trace, and would print nothing.
            thing.cache_clear()
            self._undo.append(thing.cache_clear)
            yield from layers(thing)
        elif _is_learners_class(type(thing)):
            yield from (getattr(thing, "__dict__", None), type(thing))

    def _save_function(self, function: FunctionType) -> Iterator[object]:
        yield function.__dict__
        for cell in function.__closure__ or ():
            with suppress(ValueError):
                value = cell.cell_contents
                if is_learners(function.__code__.co_filename):
                    self._undo.append(partial(_reset_cell, cell, value))
                    yield value
                elif callable(value):
                    yield value
        if not is_learners(function.__code__.co_filename):
            return
        self.functions.append(function)
        defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
        self.defaults += defaults
        yield from defaults
        names = dict.fromkeys(name for code in nested(function.__code__) for name in code.co_names)
        for name in names:
            value = function.__globals__.get(name, MISSING)
            self.variables.append((function.__globals__, name, value))
            yield value
            if isinstance(value, ModuleType) and is_learners(getattr(value, "__file__", None) or "<frozen"):
                yield from (vars(value).get(attribute) for attribute in names)


def _is_learners_class(kind: type) -> bool:
    methods = [value for value in vars(kind).values() if isinstance(value, FunctionType)]
    return kind.__module__ == "__main__" or any(is_learners(each.__code__.co_filename) for each in methods)


def _refill(container: Any, contents: Any) -> None:
    container.clear()
    (container.extend if isinstance(container, list | deque) else container.update)(contents)


def _reset_cell(cell: CellType, value: object) -> None:
    cell.cell_contents = value


def _reset_class(kind: type, before: dict[str, object]) -> None:
    for name, value in list(vars(kind).items()):
        if name not in before and name[:2] != "__":
            delattr(kind, name)
        elif name in before and value is not before[name]:
            setattr(kind, name, before[name])
