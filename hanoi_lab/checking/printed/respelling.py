"""Moves that are not written as two pegs apart, spelled out. Every line keeps its number."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby, pairwise

from .fields import LETTER
from .spacing import one_apart, set_apart

OPENING = 60  # lines: a text that is written in one of these ways shows it within them
CELLS = re.compile(r"\[ ?\d\d? ?\](?: ?\[ ?\d\d? ?\])+")
GLUED_STACK = re.compile(r"^([A-Z])([1-9]*) ?$")
NAMED_STACK = re.compile(r"^[^\d:]{0,20}\b\w:\s*$")
BARE_STACK = re.compile(r"(?:\s*\d\d?\b)+\s*")
LIST_OF_LISTS = re.compile(r"^\[[\[(].*")
DISK_AND_PEG = re.compile(
    rf"^\D{{0,30}}(\d\d?) (?:(?:is )?(?:move[ds]|goes) )?(?:on)?to (?:[a-z]{{3,9}} )?(\d|{LETTER})\W{{0,3}}$"
)
DISK_AND_WAY = re.compile(
    r"^\D{0,30}(\d\d?)\D{1,20}?\b(left|right|(?:anti|counter)?-?clockwise)\W{0,3}$", re.IGNORECASE
)
NAMED_DISK = re.compile(r"(?<=[\[ ])'([^'\d]+)'(?=\]|, '[^']+'[,\]])")
NUMBERED_ROW = re.compile(r"^(?!\d+ ?$)(?=.*[1-9])(?:[\d_]|[^\w<>←-⇿]){1,200}$")
EMPTY_ROW = re.compile(r"\W*0(?:\W+0)+\W*")
DRAWN_ROW = re.compile(r"^\s*(?:[^\w\s]+\s+){2}[^\w\s]+\s*$")
BAR = re.compile(r"[*#█]+(?:\|[*#█]+)?")
POLE = "|!:.│┃║"


def respellings(lines: Sequence[str], lone: Collection[str]) -> Iterator[list[str]]:
    """`lone` has the labels of the pegs, if there is known to be just one disk."""
    if spelled := [one_apart(line, lone) for line in lines] if lone else set_apart(lines):
        yield spelled
    ways: dict[re.Pattern[str], Callable[[Sequence[str]], list[str]]] = {
        LIST_OF_LISTS: lambda lines: [re.sub(r"[\[\]]", "", line).strip() for line in lines],
        NAMED_DISK: _numbered,
        DISK_AND_PEG: lambda lines: _followed(lines, DISK_AND_PEG),
        DISK_AND_WAY: lambda lines: _followed(lines, DISK_AND_WAY),
        NUMBERED_ROW: lambda lines: _as_stacks(lines, _by_number),
        CELLS: _as_lists,
        GLUED_STACK: lambda lines: [GLUED_STACK.sub(_apart, line) for line in lines],
        NAMED_STACK: _beside_their_names,
        DRAWN_ROW: lambda lines: _as_stacks(lines, _by_width),
        BAR: lambda lines: _as_stacks(lines, _by_middle),
    }
    opening = [line[:200] for line in lines[:OPENING]]
    for sign, way in ways.items():
        if any(map(sign.search, opening)) and any(spelled := way(lines)):
            yield spelled


def _apart(stack: re.Match[str]) -> str:
    return f"{stack[1]}: {' '.join(stack[2])}"


def _beside_their_names(lines: Sequence[str]) -> list[str]:
    """A line with a peg's name, and then a line with its disks."""
    spelled = list(lines)
    for at, (name, disks) in enumerate(pairwise(lines)):
        if NAMED_STACK.match(name) and BARE_STACK.fullmatch(disks):
            spelled[at : at + 2] = f"{name.strip()} {disks.strip()}", ""
    return spelled if spelled != lines else []


def _as_lists(lines: Sequence[str]) -> list[str]:
    """A line to a peg, with each of its places in brackets."""
    spelled = [CELLS.sub(lambda cells: re.sub(r"\] ?\[", ", ", cells[0]), line) for line in lines]
    return spelled if sum(map(str.__ne__, spelled, lines)) > 2 else []


def _numbered(lines: Sequence[str]) -> list[str]:
    """Disks that are bars or letters, in lists that are sometimes empty, go by width or by the alphabet."""
    found = {name for line in lines for name in NAMED_DISK.findall(line)}
    names = sorted(found, key=lambda name: (len(name.strip()), name))
    number = {name: str(size) for size, name in enumerate(names, 1)}
    stacks = any("[]" in line for line in lines)
    return [NAMED_DISK.sub(lambda disk: number[disk[1]], line) for line in lines] if stacks else []


def _followed(lines: Sequence[str], pattern: re.Pattern[str]) -> list[str]:
    """A named disk leaves the peg where it last was. Nothing, unless each is free to go."""
    said = {
        index: (int(found[1]), found[2].upper())
        for index, line in enumerate(lines)
        if (found := pattern.match(line))
    }
    places = [place for _, place in said.values()]
    pegs = next((row for row in ("123", "012") if {*places} <= {*row}), "ABC")
    start = next(peg for peg in pegs if peg not in places[:2])
    peg_of, spelled = {disk: start for disk, _ in said.values()}, list(lines)
    for index, (disk, place) in said.items():
        step = 1 if place in ("RIGHT", "CLOCKWISE") else -1
        source = peg_of[disk]
        target = place if len(place) == 1 else pegs[(pegs.index(source) + step) % 3]
        if any(other < disk and peg in (source, target) for other, peg in peg_of.items()):
            return []
        peg_of[disk], spelled[index] = target, f"disk {disk}: {source} -> {target}"
    return spelled if said else []


def _by_number(line: str) -> list[tuple[int, int]]:
    disks = re.finditer("[1-9]", line.expandtabs()) if NUMBERED_ROW.match(line) else ()
    return [(int(found[0]), found.start()) for found in disks]


def _by_width(line: str) -> list[tuple[int, int]]:
    """Three pieces of one width are the pegs' bases."""
    pieces = line.split() if DRAWN_ROW.match(line) else ()
    disks = [(len(piece), column) for column, piece in enumerate(pieces) if piece.strip(POLE)]
    return disks if len(dict(disks)) == len(disks) else []


def _by_middle(line: str) -> list[tuple[int, int]]:
    """With no pegs drawn, a bar's middle shows where it is."""
    bars = () if any(map(str.isalnum, line)) else BAR.finditer(line.expandtabs())
    return [(len(bar[0]), sum(bar.span())) for bar in bars]


def _as_stacks(lines: Sequence[str], disks_in: Callable[[str], list[tuple[int, int]]]) -> list[str]:
    """Boards that are drawn with a column to a peg. `disks_in` gives a line's disks and their columns."""
    boards: list[tuple[int, dict[int, int]]] = []
    spelled = ["" if EMPTY_ROW.fullmatch(line) else line for line in lines]
    for _, rows in groupby(enumerate(map(disks_in, lines)), lambda row: bool(row[1])):
        disks = [(index, disk) for index, row in rows for disk in row]
        for index, _ in disks:
            spelled[index] = ""
        board = dict(disk for _, disk in disks)
        if len(board) < len(disks):
            return []
        boards += [(disks[0][0], board)] if board else []
    columns = sorted({column for _, board in boards for column in board.values()})
    if (
        not (boards[1:] and 1 < len(columns) < 4)
        or len({at for _, at in sorted(boards[0][1].items())[1:]}) > 1
    ):
        return []
    for index, board in boards:
        stacks = [sorted((disk for disk in board if board[disk] == at), reverse=True) for at in columns]
        spelled[index] = " ".join(map("{}: {}".format, "ABC", [*stacks, []]))
    return spelled
