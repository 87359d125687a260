"""Lists that change while the code runs, whichever call changes them."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from types import CellType, FunctionType
from typing import Any

from .code import is_learners, is_learners_class
from .trace import Event, Followed

MOST_LISTS, MOST_IN_A_GROUP = 24, 12
SHORT = 64  # a longer list is not copied at each change


class Lists:
    def __init__(self) -> None:
        self.followed: dict[int, Followed] = {}
        self._lists: list[Any] = []
        self._lengths: list[int] = []

    def discover(
        self, variables: Iterable[tuple[str, object]], group: object, depth: int = 3, owner: int | None = None
    ) -> None:
        """Follow the lists in these variables, looking inside containers and the learner's own objects."""
        for name, value in variables:
            if isinstance(value, int | str) or id(value) in self.followed or len(self._lists) >= MOST_LISTS:
                continue
            if type(value) is FunctionType and depth and is_learners(value.__code__):
                self.discover(_enclosed(value), group, depth - 1)  # a helper may first be called deep down
            parts = inside(value) if depth else []
            holders = [(key, item) for key, item in parts if _can_hold_lists(item)]
            if isinstance(value, list | deque) and not (holders and len(parts) <= 5 and _all_stacks(holders)):
                self.followed[id(value)] = Followed(value, name, group, _contents(value), len(value), owner)
                self._lists.append(value)
                self._lengths.append(len(value))
            elif len(holders) == 1:  # an object round one list, perhaps with a name of its own
                names = [item for _, item in parts if isinstance(item, str)]
                own = names[0] if len(names) == 1 else name
                self.discover([(own, holders[0][1])], group, depth - 1, owner or id(value))
            elif holders:
                self.discover(holders, id(value), depth - 1)

    def changed(self) -> bool:
        return self._lengths != [*map(len, self._lists)]

    def note(self, event: Event) -> None:
        for index, items in enumerate(self._lists):
            if len(items) != self._lengths[index]:
                self._lengths[index] = len(items)
                self.followed[id(items)].changes.append((event, len(items), _contents(items)))


def _contents(items: "list[Any] | deque[Any]") -> tuple[object, ...]:
    return tuple(items) if len(items) <= SHORT else ()


def inside(value: object) -> list[tuple[str, object]]:
    pairs: Iterable[tuple[object, object]] = ()
    if isinstance(value, dict):
        pairs = value.items()
    elif isinstance(value, list | tuple):
        pairs = enumerate(value)
    elif _is_own_object(value):
        pairs = [
            *vars(value).items(),
            *(pair for pair in vars(type(value)).items() if isinstance(pair[1], list)),
        ]
    return [(str(key), item) for key, item in islice(pairs, MOST_IN_A_GROUP)]


def _enclosed(function: FunctionType) -> Iterator[tuple[str, object]]:
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        if cell != CellType():
            yield name, cell.cell_contents


def _is_own_object(value: object) -> bool:
    return is_learners_class(type(value)) and hasattr(value, "__dict__")


def _can_hold_lists(value: object) -> bool:
    return isinstance(value, list | deque | dict | tuple) or _is_own_object(value)


def _all_stacks(holders: list[tuple[str, object]]) -> bool:
    """A list of stacks has an empty one. A log, each entry a small list or tuple, has none."""
    return any(_is_own_object(item) or item in ([], deque()) for _, item in holders)
