"""The moves that a run reported, whether it printed, returned, yielded or logged them."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, NamedTuple

from ..puzzle import Move, Peg, Rules, Run
from .printed import Reading, Unreadable, read
from .running import Origin, Record, Watched

Way = Literal["stacks", "yielded", "returned", "appended", "printed"]
MOST_LINES, MOST_ITEMS = 2_000_000, 600_000
FLOOD_LINES = 500  # of a run that was cut off: enough to replay its start


class Made(NamedTuple):
    source: Peg
    target: Peg
    disk: int | None
    origin: Origin | None


@dataclass(frozen=True)
class Channel:
    way: Way
    moves: list[Made]
    reading: Reading | None = None
    exact_disks: bool = False  # the disks were seen to move, not merely named
    stacks: dict[int, Peg] = field(default_factory=dict)  # the peg for each list, by id


Line = tuple[str, Origin | None]


def reported(
    watched: Watched, rules: Rules, labels: Mapping[str, Peg], disks: int
) -> tuple[list[Channel], Unreadable | None]:
    """Every channel that holds moves, and why the first that was ambiguous could not be read."""
    channels, problem = [], None
    most = FLOOD_LINES if watched.stopped else MOST_LINES
    for way, lines in _texts(watched, most):
        try:
            text = "\n".join(text for text, _ in lines[:most])
            reading = read(text, rules=rules, labels=labels or None, disks=disks)
        except Unreadable as reason:
            if not reason.no_moves and reason.cause != "no-moves-found":
                problem = problem or reason
            continue
        moves = [Made(*move[:3], lines[move.line - 1][1]) for move in reading.moves]
        channels.append(Channel(way, moves, reading, reading.from_snapshots))
    return channels, problem


def _texts(watched: Watched, most: int) -> Iterator[tuple[Way, list[Line]]]:
    if watched.yields is not None:
        pairs = zip(watched.value[:most], watched.yields, strict=False)
        yield "yielded", [(line, origin) for item, origin in pairs for line in lines_of(item)]
    for followed, logged_items in watched.logs:
        items = logged_items[:most]
        lengths = [length - followed.first_length for _, length, _ in followed.changes]
        origins = [
            followed.changes[min(bisect_right(lengths, at), len(lengths) - 1)][0] for at in range(len(items))
        ]
        if not all(isinstance(item, int) for item in items):
            yield (
                "appended",
                [(line, at) for item, at in zip(items, origins, strict=True) for line in lines_of(item)],
            )
    logged = any(
        watched.value is followed.items or watched.value is items for followed, items in watched.logs
    )
    if watched.yields is None and not logged and (lines := list(lines_of(watched.value))):
        yield "returned", list(zip(lines, _origins_of_results(watched.top, lines), strict=True))
    for value in watched.rebound:
        yield "appended", [(line, None) for line in lines_of(value)]
    if watched.written:
        yield "printed", list(islice(printed_lines(watched.written), most))


def printed_lines(written: Sequence[tuple[Origin, str]]) -> Iterator[Line]:
    """Each line, with the place that began it. Writes that do not end a line are kept apart by call."""
    begun: Origin | None = None
    pieces: list[str] = []
    for origin, text in written:
        if (
            begun
            and origin.record is not begun.record
            and text.strip()
            and origin.record.code is begun.record.code
        ):
            yield "".join(pieces), begun
            begun, pieces = None, []
        *whole, rest = text.replace("\r", "\n").split("\n")
        for piece in whole:
            yield "".join([*pieces, piece]), begun or origin
            begun, pieces = None, []
        if rest:
            begun = begun or origin
            pieces.append(rest)
    if pieces:
        yield "".join(pieces), begun


def lines_of(value: object, depth: int = 0) -> Iterator[str]:
    """A value as text, with a line for each move that it may hold."""
    if isinstance(value, Move):
        yield f"disk {value.disk} from {value.source} to {value.target}"
    elif isinstance(value, str):
        yield from value.replace("\r", "\n").rstrip("\n").split("\n")
    elif isinstance(value, Run):
        for move in value[:MOST_ITEMS]:
            yield from lines_of(move)
    elif isinstance(value, list | tuple | deque | dict) and depth < 20:
        items = list(value.values() if isinstance(value, dict) else value)[:MOST_ITEMS]
        if any(isinstance(item, list | tuple | deque | dict) or _is_whole_move(item) for item in items):
            if isinstance(value, dict) and all(isinstance(item, list) for item in items) and len(items) > 2:
                yield str(value)  # the stacks, under their names
            else:
                yield from (line for item in items for line in lines_of(item, depth + 1))
        elif items or depth:
            yield str(value)
    elif value is not None and not isinstance(value, Iterator | int):
        plain = type(value).__repr__ is object.__repr__ and type(value).__str__ is object.__str__
        yield from lines_of(getattr(value, "__dict__", None) if plain else str(value), depth + 1)


def _is_whole_move(item: object) -> bool:
    """As against one part of a move: a peg's label or a disk's number."""
    if isinstance(item, str):
        return not item.isalnum() or (len(item) == 2 and item.isascii() and item.isalpha()) or len(item) > 12
    return not isinstance(item, int | float | None)


def _origins_of_results(record: Record, lines: list[str]) -> list[Origin | None]:
    """Whose move is each line of a returned list? It is a call's own unless a smaller call returned it."""
    origins: list[Origin | None] = []
    time = record.caller.time if record.caller else 0
    for child in record.children if record.depth < 60 else ():
        part = list(lines_of(child.result))
        starts = range(len(origins), len(lines) - len(part) + 1)
        found = (
            next((at for at in starts if lines[at] == part[0] and lines[at : at + len(part)] == part), None)
            if part
            else None
        )
        if found is not None:
            origins += [Origin(time, record, record.line)] * (found - len(origins))
            origins += _origins_of_results(child, part)
        # The move goes after the first smaller call, even if that call had nothing to return.
        if child.caller and (found is not None or child is record.children[0]):
            time = child.caller.time
    return origins + [Origin(time, record, record.line)] * (len(lines) - len(origins))
