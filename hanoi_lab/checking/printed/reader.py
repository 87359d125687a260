"""From text to a Reading."""

import re
from collections.abc import Mapping

from ...puzzle import CLASSIC, Peg, Rules
from .reading import PrintedMove, Reading, Unreadable


def read(
    text: str, *, rules: Rules = CLASSIC, labels: Mapping[str, Peg] | None = None, disks: int | None = None
) -> Reading:
    """Read the lines that name exactly two pegs as moves."""
    known = dict(labels or {peg: peg for peg in rules.pegs})
    label = re.compile(rf"(?<![A-Za-z0-9])(?:{'|'.join(map(re.escape, known))})(?![A-Za-z0-9])")
    moves = []
    for number, line in enumerate(text.splitlines(), 1):
        named = label.findall(line)
        if len(named) == 2:
            moves.append(PrintedMove(known[named[0]], known[named[1]], None, number))
    if not moves:
        raise Unreadable("No moves were printed.", "nothing-printed", no_moves=True)
    return Reading(moves, len(moves).bit_length() if disks is None else disks, known)
