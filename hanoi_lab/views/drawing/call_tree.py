"""Each call above the calls that it makes, and the moves in a row beneath."""

from typing import NamedTuple

from ...puzzle import Call, Move, Run
from .. import messages
from ..look import DISK_COLOURS
from ..scenes import Judged, run_of
from .pen import Box, Lines, Pen, Point, Words

WIDTH, ROW, TOP = 960, 84, 40
# Along the bottom, for a whole tree and for one whose deep calls are folded.
MOST_SLOTS, FOLDED_SLOTS = 31, 17


class Node(NamedTuple):
    call: Call
    x: float  # in slots
    parent: int | None
    folded: bool


def _slots(call: Call, levels: int) -> int:
    if not levels:
        return min(call.plan.length, 1)
    return sum(
        _slots(part.action, levels - 1) if isinstance(part.action, Call) else 1 for part in call.parts()
    )


def _levels(root: Call) -> int:
    levels, room = 1, MOST_SLOTS if root.plan.length <= MOST_SLOTS else FOLDED_SLOTS
    while levels < 12 and _slots(root, levels) < root.plan.length and _slots(root, levels + 1) <= room:
        levels += 1
    return levels


def _lay_out(root: Call) -> tuple[list[Node], list[tuple[int, Move | None]]]:
    """The calls that move anything, and for each slot its call and move. A folded call takes one slot."""
    nodes: list[Node] = []
    slots: list[tuple[int, Move | None]] = []

    def place(call: Call, parent: int | None, levels: int) -> None:
        index, first, own = len(nodes), len(slots), []
        nodes.append(Node(call, first, parent, not levels and call.plan.length > 1))
        if nodes[index].folded:
            slots.append((index, None))
            return
        for action, _, _ in call.parts():
            if isinstance(action, Move):
                own.append(len(slots))
                slots.append((index, action))
            elif action.plan.length:
                place(action, index, max(levels - 1, 0))
        nodes[index] = nodes[index]._replace(x=sum(own) / len(own) if own else (first + len(slots) - 1) / 2)

    place(root, None, _levels(root))
    return nodes, slots


def sketch_call_tree(pen: Pen, run: Run | Judged) -> None:
    root, look = run_of(run).root, pen.theme
    if root is None or sum(isinstance(part, Move) for part in root.plan.parts) > 2 * MOST_SLOTS:
        raise ValueError(str(messages.NO_CALLS))
    nodes, slots = _lay_out(root)
    pitch = WIDTH / (max(len(slots), 3) + 1.1)
    floor = TOP + ROW * (max(node.call.depth for node in nodes) + 1)
    pen.begin(WIDTH, floor + 75)

    def at(node: Node) -> Point:
        return WIDTH / 2 + (node.x - (len(slots) - 1) / 2) * pitch, TOP + ROW * node.call.depth

    branches = [[at(nodes[node.parent]), at(node)] for node in nodes if node.parent is not None]
    pen.add(Lines(branches, look.faint_ink, 2))
    for node in nodes:
        call, room = node.call, min(170, 1.85 * pitch)
        journey = f"{call.source}→{call.target}" if call.source and call.target and call.n is not None else ""
        words = f"n={call.n}\n{journey}" if journey else call.plan.label
        pen.add(Box(at(node), min(room, 96) if journey else room, 54, 10, look.paper, look.ink, 1.5, layer=3))
        pen.add(Words(at(node), words, pen.fitted(words, 19, room - 8), anchor="center"))
    for slot, (index, move) in enumerate(slots):
        x, y = at(nodes[index]._replace(x=slot))
        pen.add(Lines([[(x, y), (x, floor)]], look.faint_ink, 1, (2, 4)))
        if move is None:
            words = messages.FOLDED.format(count=nodes[index].call.plan.length).replace(" ", "\n")
            size = pen.fitted(words, 17, 1.8 * pitch if len(slots) < 16 else pitch)
            pen.add(Words((x, floor + 30), words, size, look.faint_ink, anchor="center"))
            continue
        fill, ink = DISK_COLOURS[(move.disk - 1) % len(DISK_COLOURS)]
        number, journey = str(move.disk), f"{move.source}→{move.target}"
        pen.add(Box((x, floor + 14), min(0.86 * pitch, 70), 28, 9, fill, look.ink, 1, layer=3))
        pen.add(Words((x, floor + 14), number, pen.fitted(number, 20, 0.7 * pitch), ink, bold=True))
        pen.add(Words((x, floor + 50), journey, pen.fitted(journey, 20, 0.92 * pitch)))
