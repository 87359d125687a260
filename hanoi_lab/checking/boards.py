"""Where a solver's own disks end up. It may report right moves, and make others on its board."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..puzzle import Peg, Run
from ..replies import Sentence
from ..tracing import Rows, Table
from . import messages
from .verdicts import Verdict, tower_peg

CAUSE = "stacks-disagree"


class Astray(NamedTuple):
    verdict: Verdict
    words: Sentence


class Board(NamedTuple):
    start: str  # the name of the row that held the tower
    tower: list[float]
    end: Rows
    named: bool  # the names of its rows may be those of pegs


def astray(tables: Sequence[Table], run: Run, labels: Mapping[str, Peg], followed: bool) -> Astray | None:
    """`run` is right. If its disks were `followed` from list to list, only their last peg is in doubt."""
    boards = (_board(each, run) for table in tables for each in _both_ways(table))
    if run.disks < 2 or (board := next(filter(None, boards), None)) is None:  # later ones are copies
        return None
    start, tower, end, named = board
    pegs = _pegs(board, labels) if named else {}
    held = {name: _disks(row) for name, row in end.items()}
    holders = [name for name in held if held[name] == tower and name != start]
    if holders and (not pegs or tower_peg(run) in map(pegs.get, holders)):
        return None
    used = held[start] != tower or (pegs and any(held[name] for name in held if name != start))
    if not (holders or (used and not followed)):
        return None
    stacks = ", ".join(f"{name}: {list(row)}" for name, row in end.items())
    words = Sentence(messages.STACKS_DISAGREE, disks=run.disks, stacks=stacks)
    return Astray(Verdict.WRONG_PEG if holders else Verdict.INCOMPLETE, words)


def _both_ways(table: Table) -> Iterator[Table]:
    """A grid has a row to a peg, or a row to a level."""
    yield table
    if all(map(str.isdecimal, table.first)):
        yield Table(_columns(table.first), _columns(table.last))


def _columns(rows: Rows) -> Rows:
    return {str(at): column for at, column in enumerate(zip(*rows.values(), strict=False))}


def _board(table: Table, run: Run) -> Board | None:
    """One row began with a tower, and the others were empty and have held nothing but its disks."""
    first, last, of_parameters = table
    for start, row in first.items():
        tower = _disks(row)
        if len(tower) != run.disks or sorted({*tower}) not in (tower, tower[::-1]) or start not in last:
            continue
        empty = [name for name in first if len(first[name]) in (0, len(row)) and not _disks(first[name])]
        spare = [name for name in empty if name in last and {*last[name]} <= {*row, *first[name]}]
        if len(spare) >= len(run.rules.pegs) - 1:
            end = {name: last[name] for name in last if name in (start, *spare)}
            return Board(start, tower, end, named=not of_parameters)
    return None


def _disks(row: tuple[Any, ...]) -> list[float]:
    """An array of fixed length has 0, -1, None or a blank in its empty places."""
    return [item for item in row if isinstance(item, int | float) and item > 0]


def _pegs(board: Board, labels: Mapping[str, Peg]) -> dict[str, Peg]:
    """The peg for each row, if the rows go by the labels in the moves or by one less."""
    named = {label.upper(): peg for label, peg in labels.items()}
    indexed = {str(int(label) - 1): peg for label, peg in labels.items() if label.isdecimal()}
    for known in (named, indexed):
        pegs = {name: known[name.upper()] for name in board.end if name.upper() in known}
        if len(pegs) == len(labels) > 2 and pegs.get(board.start) == "A":
            return pegs
    return {}
