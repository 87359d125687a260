"""Everything that a function can reach and change, saved so that it can be put back."""

from array import array
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from operator import eq, is_
from types import FunctionType, MethodType, ModuleType
from typing import Any

from .bytecode import names_used
from .code import is_learners, is_learners_class, is_learners_file, layers, nested
from .trace import Change
from .values import slots

MOST_OBJECTS, MOST_ITEMS = 5000, 300
PLAIN = (int, float, str, bytes, type(None), ModuleType)
# Where the standard library keeps classes that only hold what a learner puts in them.
HOLDERS = ("types", "argparse", "queue", "collections")
MISSING: Any = object()


@dataclass
class Place:
    """Somewhere that values are kept: a variable, a list, the attributes of a class."""

    read: Callable[[], list[Any]]
    write: Callable[[list[Any]], object]
    same: Callable[[Any, Any], object] = is_
    variable: bool = False
    settable: bool = True  # a global that the code only reads is for others to change

    def __post_init__(self) -> None:
        self.saved = self.start = self.read()

    def differs(self, values: list[Any]) -> bool:
        now = self.read()
        return len(now) != len(values) or not all(map(self.same, now, values))


class State:
    """Globals, defaults, closures and attributes, followed from a function through all that it uses."""

    def __init__(self, function: object) -> None:
        self.variables: dict[tuple[int, str], object] = {}  # by the id of the namespace, and the name
        self.functions: list[FunctionType] = []
        self._places: list[tuple[Place, Change]] = []
        self._seen: dict[int, object] = {}
        waiting = deque([(function, Change("self", False))])
        while waiting and len(self._seen) < MOST_OBJECTS:
            thing, path = waiting.popleft()
            if isinstance(thing, PLAIN) or id(thing) in self._seen:
                continue
            self._seen[id(thing)] = thing
            for place, name in self._places_in(thing, path):
                self._places.append((place, name))
                waiting += ((each, name) for each in place.saved[-MOST_ITEMS:])
            waiting += ((each, path) for each in _parts_of(thing))

    @property
    def globals(self) -> list[tuple[str, object]]:
        return [(name, value) for (_, name), value in self.variables.items()]

    def globals_now(self) -> list[tuple[str, object]]:
        scopes = {id(each.__globals__): each.__globals__ for each in self.functions}
        return [(name, scopes.get(scope, {}).get(name)) for scope, name in self.variables]

    @property
    def lists(self) -> "list[list[Any] | deque[Any]]":
        return [each for each in self._seen.values() if isinstance(each, list | deque)]

    def holds(self, thing: object) -> bool:
        return id(thing) in self._seen

    def substitute(self, stand_in: Callable[[Any], object]) -> None:
        """Until `restore`, put stand-ins in place of things that cannot be run as they are."""
        for place, _ in self._places:
            place.start = place.read()
            if len(place.start) <= MOST_ITEMS and place.differs(others := list(map(stand_in, place.start))):
                place.write(others)
                place.start, place.settable = others, True

    def changes(self) -> list[Change]:
        return [
            name._replace(added=_added(place.start[0], place.read()[0]) if place.variable else None)
            for place, name in self._places
            if place.settable and place.differs(place.start)
        ]

    def restore(self) -> None:
        for place, _ in self._places:
            if place.settable and place.differs(place.saved):
                place.write(place.saved)

    def _places_in(self, thing: Any, path: Change) -> Iterator[tuple[Place, Change]]:
        kind = type(thing)
        if isinstance(thing, FunctionType):
            yield from self._places_of_function(thing)
        elif isinstance(thing, dict):
            yield Place(lambda: [*thing, *thing.values()], lambda saved: _refill(thing, _paired(saved))), path
        elif isinstance(thing, list | deque | set):
            yield Place(lambda: list(thing), partial(_refill, thing)), path
        elif isinstance(thing, bytearray | array):
            yield Place(lambda: [thing[:]], lambda saved: thing.__setitem__(slice(None), saved[0]), eq), path
        elif kind.__name__ == "ndarray" and thing.size <= MOST_OBJECTS:
            same = lambda one, other: one.tobytes() == other.tobytes()  # noqa: E731
            yield Place(lambda: [thing.copy()], lambda saved: thing.__setitem__(..., saved[0]), same), path
        elif isinstance(thing, type) and is_learners_class(thing):
            place = Place(partial(_class_attributes, thing), partial(_reset_class, thing))
            yield place, Change(thing.__name__, False)
        elif is_learners_class(kind):
            for name, _ in slots(kind):
                yield _attribute(thing, name), path

    def _places_of_function(self, function: FunctionType) -> Iterator[tuple[Place, Change]]:
        code, scope = function.__code__, function.__globals__
        if not is_learners(code):  # a decorator's wrapper, perhaps, which may hold a function that is
            cells = (_attribute(cell, "cell_contents", settable=False) for cell in function.__closure__ or ())
            yield from (
                (each, Change(function.__name__, False)) for each in cells if any(map(callable, each.saved))
            )
            return
        self.functions.append(function)
        yield Place(lambda: [vars(function)], len), Change(function.__name__, False)
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            yield _attribute(cell, "cell_contents"), Change(name, False)
        defaults = function.__defaults__ or ()
        for place, name in enumerate(code.co_varnames[code.co_argcount - len(defaults) : code.co_argcount]):
            yield _default(function, place), Change(name, True)
        for name in (keywords := function.__kwdefaults__ or {}):
            yield _entry(keywords, name), Change(name, True)
        stored = {
            name for each in nested(code) for name, _ in names_used(each, "STORE_GLOBAL", "DELETE_GLOBAL")
        }
        names = dict.fromkeys(name for each in nested(code) for name in each.co_names)
        for name in names:
            if name in scope or name in stored:
                value = self.variables[id(scope), name] = scope.get(name, MISSING)
                yield _entry(scope, name, variable=True, settable=name in stored), Change(name, False)
                file = vars(value).get("__file__") if isinstance(value, ModuleType) else None
                if file and is_learners_file(file):
                    yield from ((_entry(vars(value), each), Change(each, False)) for each in names)


def _parts_of(thing: Any) -> Iterator[object]:
    """What can be reached through a thing that cannot itself be changed."""
    kind = type(thing)
    if isinstance(thing, tuple):
        yield from thing[:MOST_ITEMS]
    elif isinstance(thing, MethodType):
        yield from (thing.__self__, thing.__func__)
    elif isinstance(thing, partial):
        yield from (thing.func, thing.args, thing.keywords)
    elif isinstance(thing, staticmethod | classmethod):
        yield thing.__func__
    elif isinstance(thing, type):
        yield from thing.__bases__ if is_learners_class(thing) else ()
    elif isinstance(thing, FunctionType):
        yield vars(thing).get("__wrapped__")
    elif hasattr(kind, "cache_clear"):
        yield from layers(thing)
    elif is_learners_class(kind) or kind.__module__ in HOLDERS:
        yield from (getattr(thing, "__dict__", None), kind)


def _entry(holder: dict[str, Any], name: str, **settings: bool) -> Place:
    def write(saved: list[Any]) -> object:
        return holder.pop(name, None) if saved[0] is MISSING else holder.update({name: saved[0]})

    return Place(lambda: [holder.get(name, MISSING)], write, is_, **settings)


def _attribute(holder: object, name: str, settable: bool = True) -> Place:
    def read() -> list[Any]:
        with suppress(AttributeError, ValueError):
            return [object.__getattribute__(holder, name)]
        return []

    def write(saved: list[Any]) -> None:
        return object.__setattr__(holder, name, *saved) if saved else delattr(holder, name)

    return Place(read, write, settable=settable)


def _default(function: FunctionType, place: int) -> Place:
    def write(saved: list[Any]) -> None:
        defaults = function.__defaults__ or ()
        function.__defaults__ = (*defaults[:place], *saved, *defaults[place + 1 :])

    return Place(lambda: list((function.__defaults__ or ())[place : place + 1]), write)


def _paired(keys_then_values: list[Any]) -> dict[Any, Any]:
    half = len(keys_then_values) // 2
    return dict(zip(keys_then_values[:half], keys_then_values[half:], strict=True))


def _refill(container: Any, contents: Any) -> None:
    container.clear()
    (container.extend if isinstance(container, list | deque) else container.update)(contents)


def _class_attributes(kind: type) -> list[Any]:
    found = {name: value for name, value in vars(kind).items() if name[:2] != "__" or callable(value)}
    return [*found, *found.values()]


def _reset_class(kind: type, saved: list[Any]) -> None:
    before, now = _paired(saved), _paired(_class_attributes(kind))
    for name in now.keys() - before.keys():
        delattr(kind, name)
    for name, value in before.items():
        if now.get(name, MISSING) is not value:
            setattr(kind, name, value)


def _added(before: Any, after: Any) -> object:
    if not isinstance(after, list | str):
        return None
    longer = type(before) is type(after) and len(after) > len(before) and after[: len(before)] == before
    return after[len(before) :] if longer else after
