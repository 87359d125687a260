"""Numbers of moves against numbers of disks, as a chart."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from .. import messages
from .pen import Dot, Lines, Pen, Words

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 960, 130, 930, 70, 480
TYPE, MOST_TICKS, KEYS_IN_A_ROW = 22, 10, 2


class Curve(NamedTuple):
    name: str
    colour: str
    lengths: Sequence[float]  # for one disk, two disks, and so on


def _stride(span: float) -> float:
    """A round distance between ticks."""
    power = 10.0 ** floor(log10(max(span / MOST_TICKS, 1)))
    return next(power * each for each in (1, 2, 5, 10) if span / (power * each) <= MOST_TICKS)


def _number(value: float) -> str:
    return f"{value:,.0f}" if value < 1e7 else f"{value:.2g}".replace("e+0", "e").replace("e+", "e")


def sketch_growth(pen: Pen, curves: Sequence[Curve], log: bool) -> None:
    theme, disks = pen.theme, max((len(each.lengths) for each in curves), default=0)
    heights = [[log10(length) if log else length for length in each.lengths] for each in curves]
    highest = max((height for each in heights for height in each), default=0) or 1
    stride = _stride(highest)
    ticks = ceil(highest / stride)

    def at(count: float, height: float) -> tuple[float, float]:
        across, up = (count - 0.5) / max(disks, 1), height / (ticks * stride)
        return LEFT + across * (RIGHT - LEFT), BOTTOM - up * (BOTTOM - TOP)

    pen.begin(WIDTH, BOTTOM + 90 + 70 * ceil(len(curves) / KEYS_IN_A_ROW))
    pen.add(Words((WIDTH / 2, TOP / 2), str(messages.MOVES_AXIS), TYPE))
    pen.add(Words(((LEFT + RIGHT) / 2, BOTTOM + 62), str(messages.DISKS_AXIS), TYPE))
    for height in (tick * stride for tick in range(ticks + 1)):
        y = at(1, height)[1]
        pen.add(Lines([[(LEFT, y), (RIGHT, y)]], theme.faint_ink, 0.5 if height else 2))
        pen.add(Words((LEFT / 2, y), _number(10**height if log else height), TYPE, theme.faint_ink))
    every = int(_stride(disks))
    for count in range(every, disks + 1, every):
        pen.add(Words((at(count, 0)[0], BOTTOM + 26), str(count), TYPE, theme.faint_ink))
    room = WIDTH / min(len(curves) or 1, KEYS_IN_A_ROW)
    for index, (curve, own) in enumerate(zip(curves, heights, strict=True)):
        points = [at(count, height) for count, height in enumerate(own, 1)]
        row, column = divmod(index, KEYS_IN_A_ROW)
        x, y = (column + 0.5) * room, BOTTOM + 100 + 70 * row
        dashes = (index, 2) if index else None  # so that colour is not all that tells them apart
        pen.add(Lines([points, [(x - 50, y), (x + 50, y)]], curve.colour, 4, dashes))
        pen.add(Words((x, y + 26), curve.name, pen.fitted(curve.name, TYPE, room - 20)))
        for point in points[:: max(1, disks // 12)]:
            pen.add(Dot(point, 6, curve.colour, curve.colour, 0))
