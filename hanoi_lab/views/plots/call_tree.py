"""`draw_call_tree`: each call above the calls that it makes, and the moves in a row beneath."""

from typing import NamedTuple

from matplotlib.axes import Axes

from ...puzzle import Call, Move, Run
from ..look import DISK_COLOURS, known_theme
from ..messages import NO_CALLS
from ..scenes import Judged, run_of
from . import messages
from .pen import Pen, Point, axes_for, fitted

WIDTH, ROW, TOP = 960, 84, 40
MOST_SLOTS, FOLDED_SLOTS = (
    31,
    17,
)  # along the bottom, for a whole tree and for one whose deep calls are folded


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


def draw_call_tree(run: Run | Judged, ax: Axes | None = None, *, theme: str = "light") -> Axes:
    """Draw the calls of a Run, and return the Axes. Calls that move nothing are left out."""
    root, look = run_of(run).root, known_theme(theme)
    if root is None or sum(isinstance(part, Move) for part in root.plan.parts) > 2 * MOST_SLOTS:
        raise ValueError(NO_CALLS)
    nodes, slots = _lay_out(root)
    pitch = WIDTH / (max(len(slots), 3) + 1.1)
    floor = TOP + ROW * (max(node.call.depth for node in nodes) + 1)
    pen = Pen(axes_for(ax, (9, 9 * (floor + 75) / WIDTH), look), look, WIDTH, floor + 75)

    def at(node: Node) -> Point:
        return WIDTH / 2 + (node.x - (len(slots) - 1) / 2) * pitch, TOP + ROW * node.call.depth

    pen.strokes(
        [[at(nodes[node.parent]), at(node)] for node in nodes[1:] if node.parent is not None] or [[(0, 0)]],
        look.faint_ink,
        2,
    )
    for node in nodes:
        call, room = node.call, min(170, 1.85 * pitch)
        journey = f"{call.source}→{call.target}" if call.source and call.target and call.n is not None else ""
        words = f"n={call.n}\n{journey}" if journey else call.plan.label
        pen.box(
            at(node),
            min(room, 96) if journey else room,
            54,
            10,
            facecolor=look.paper,
            edgecolor=look.ink,
            line=1.5,
            zorder=3,
        )
        pen.text(at(node), words, fitted(words, 19, room - 8), va="center")
    for slot, (index, move) in enumerate(slots):
        x, y = at(nodes[index]._replace(x=slot))
        pen.strokes([[(x, y), (x, floor)]], look.faint_ink, 1, linestyle=(0, (2, 4)))
        if move is None:
            words = messages.FOLDED.format(count=nodes[index].call.plan.length).replace(" ", "\n")
            pen.text(
                (x, floor + 30),
                words,
                fitted(words, 17, 1.8 * pitch if len(slots) < 16 else pitch),
                color=look.faint_ink,
                va="center",
            )
            continue
        fill, ink = DISK_COLOURS[(move.disk - 1) % len(DISK_COLOURS)]
        pen.box(
            (x, floor + 14),
            min(0.86 * pitch, 70),
            28,
            9,
            facecolor=fill,
            edgecolor=look.ink,
            line=1,
            zorder=3,
        )
        pen.text(
            (x, floor + 14), str(move.disk), fitted(str(move.disk), 20, 0.7 * pitch), bold=True, color=ink
        )
        journey = f"{move.source}→{move.target}"
        pen.text((x, floor + 50), journey, fitted(journey, 20, 0.92 * pitch))
    return pen.ax
