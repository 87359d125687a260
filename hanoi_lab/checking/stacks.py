"""Moves that were made, not reported: a disk left one list and turned up in another."""

from collections import deque
from collections.abc import Hashable, Mapping
from typing import Any

from ..puzzle import Peg
from ..tracing import Event, Followed
from .channels import Channel, Made
from .names import jobs, named
from .printed import natural_order


def made_on_stacks(
    lists: list[Followed], pegs: str, disks: int, handed: Mapping[int, Peg], target: Peg | None
) -> Channel | None:
    towers = [each for each in lists if _is_tower(each, disks)]
    if not towers:
        return None
    tower = min(towers, key=lambda each: each.changes[0][0].time)
    sizes: list[Any] = list(tower.first)
    # A tower that is built as 1, 2, 3 and used from its end has its disks numbered from the bottom.
    from_the_end = tower.changes[0][2] == tower.first[:-1] and id(tower.items) not in handed
    if all(isinstance(size, int) for size in sizes) and not (from_the_end and sizes == sorted(sizes)):
        sizes.sort(reverse=True)
    elif tower.changes[0][2] == tower.first[1:]:  # names show no size, so the top is the end that is used
        sizes.reverse()
    number = {size: disks - level for level, size in enumerate(sizes)}
    others = [each for each in lists if not each.first_length and _holds_only(each, number)]
    transfers = [each for each in _transfers([tower, *others]) if each[2] in sizes]
    if not transfers:
        return None
    peg_of = dict(handed) if id(tower.items) in handed else _pegs(tower, others, lists, pegs, target)
    peg_of |= {each.owner: peg for each in lists if each.owner and (peg := peg_of.get(id(each.items)))}
    moves = [
        Made(peg_of.get(id(source.items), "?"), peg_of.get(id(receiver.items), "?"), number[size])
        for source, receiver, size, _ in transfers
    ]
    return Channel(
        "stacks", moves, lambda: [event for *_, event in transfers], exact_disks=True, stacks=peg_of
    )


def tower_of(lists: list[Followed]) -> tuple[object, ...]:
    """The disks that one of these lists began with and handed to others, if any did."""
    towers = (each.first for each in lists if each.first and _is_tower(each, each.first_length))
    return next((tower for tower in towers if made_on_stacks(lists, "ABC", len(tower), {}, None)), ())


def _is_tower(followed: Followed, disks: int) -> bool:
    first = followed.first
    distinct = (
        all(isinstance(item, Hashable) and not isinstance(item, tuple) for item in first)
        and len(set(first)) == disks
        and len({isinstance(item, str) for item in first}) < 2  # or one of them is the peg's name
    )
    return distinct and len(first) == disks and bool(followed.changes) and followed.changes[0][1] < disks


def _holds_only(followed: Followed, number: Mapping[object, int]) -> bool:
    sizes = list(number)  # a list, since what is looked up may not be hashable
    return all(
        length <= len(sizes) and all(item in sizes for item in contents)
        for _, length, contents in followed.changes
    )


def _transfers(stacks: list[Followed]) -> list[tuple[Followed, Followed, object, Event]]:
    """A disk may be taken before it is put down, or copied before it is taken."""
    changes = sorted(
        ((change, stack) for stack in stacks for change in stack.changes), key=lambda pair: pair[0][0].time
    )
    held = {stack: stack.first for stack in stacks}
    taken: dict[object, deque[Followed]] = {}
    put: dict[object, deque[Followed]] = {}
    transfers = []
    for (origin, _, after), stack in changes:
        before, held[stack] = held[stack], after
        for size in [*before, *after]:
            if (size in before) != (size in after):
                (taken if size in before else put).setdefault(size, deque()).append(stack)
                if taken.get(size) and put.get(size):
                    transfers.append((taken[size].popleft(), put[size].popleft(), size, origin))
    return transfers


def _pegs(
    tower: Followed, others: list[Followed], lists: list[Followed], pegs: str, target: Peg | None
) -> dict[int, Peg]:
    """The tower's list is A. The others follow in the order of their names, or else as they were found."""
    beside = [each for each in others if each.group == tower.group]
    rest = beside if len(beside) == len(pegs) - 1 else sorted(others, key=lambda each: not each.changes)
    rest = sorted(rest[: len(pegs) - 1], key=lists.index)
    if order := natural_order([each.name for each in (tower, *rest)], len(pegs)):
        rest.sort(key=lambda each: order.index(each.name))
    receiver = named(jobs([each.name for each in (tower, *rest)]), "target")
    if receiver in (names := [each.name for each in rest]):
        rest.insert(pegs.index(target or pegs[-1]) - 1, rest.pop(names.index(receiver)))
    return {id(each.items): peg for each, peg in zip([tower, *rest], pegs, strict=False)}
