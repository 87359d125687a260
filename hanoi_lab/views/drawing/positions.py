"""Positions as dots and moves as lines. Three pegs make Sierpiński's triangle."""

from cmath import rect
from itertools import product
from math import log, pi

from ...puzzle import CLASSIC, Position, Rules, Run, TooLarge, disk_count, known_rules
from .. import messages
from ..scenes import Judged, run_of
from .pen import Dot, Lines, Pen, Point, Words, arrowhead

SIDE, RADIUS = 800, 410
MOST_POSITIONS, MOST_LABELLED = 2187, 81


def spot(code: str, pegs: str) -> complex:
    """The largest disk chooses a corner of the map, the next a corner of that, and so on."""
    corners = {peg: rect(1, -pi / 2 - 2 * pi * index / len(pegs)) for index, peg in enumerate(pegs)}
    shrink, total = (0.5 if len(pegs) == 3 else 1.25 / len(pegs)), 0j
    weights = [shrink**level for level in range(len(code))]
    for weight, peg in zip(weights, reversed(code), strict=True):
        total += weight * corners[peg]
        if len(pegs) == 3:  # each smaller triangle is a mirror image, which keeps neighbours side by side
            one, other = (each for each in pegs if each != peg)
            corners[one], corners[other] = corners[other], corners[one]
    return total / sum(weights) if code else 0


def sketch_positions(pen: Pen, disks: int, run: Run | Judged | None, rules: Rules | None = None) -> None:
    route = None if run is None else run_of(run)
    rules = known_rules(rules or (route.rules if route is not None else CLASSIC))
    disks, pegs, look = disk_count(disks), rules.pegs, pen.theme
    if len(pegs) ** disks > MOST_POSITIONS:
        limit = int(log(MOST_POSITIONS + 1, len(pegs)))
        raise TooLarge(messages.MAP_TOO_LARGE.format(disks=disks, pegs=len(pegs), limit=limit))
    if route is not None and route.disks != disks:
        raise ValueError(messages.OTHER_DISKS.format(disks=disks, other=route.disks))
    codes = ["".join(letters) for letters in product(pegs, repeat=disks)]
    radius, middle = (RADIUS, RADIUS + 60) if len(pegs) == 3 else (SIDE / 2 - 60, SIDE / 2)
    places = {code: complex(SIDE / 2, middle) + radius * spot(code, pegs) for code in codes}
    height = max(place.imag for place in places.values()) + 70
    pen.begin(SIDE, height, top=-12)

    def xy(place: complex) -> Point:
        return place.real, place.imag

    moves = {
        (code, Position(code, pegs).after(move, rules).code)
        for code in codes
        for move in Position(code, pegs).legal_moves(rules)
    }
    gap = min((abs(places[one] - places[other]) for one, other in moves), default=RADIUS)
    labelled = len(codes) <= MOST_LABELLED
    dot = min(36, (0.36 if disks < 4 else 0.44) * gap) if labelled else 0.2 * gap
    lines = [
        [xy(places[one]), xy(places[other])]
        for one, other in sorted(moves)
        if one < other or (other, one) not in moves
    ]
    for one, other in sorted(moves):
        if (other, one) not in moves:
            along = places[other] - places[one]
            tip = places[other] - along / abs(along) * (dot + 1)
            lines.append(arrowhead(xy(places[one]), xy(tip), min(16, 0.22 * gap)))
    pen.add(Lines(lines, look.faint_ink, min(2.5, gap / 12)))
    visited = _codes_along(route) if route is not None else []
    if len(visited) > 1:
        pen.add(Lines([[xy(places[code]) for code in visited]], look.accent, min(11, 0.3 * gap), layer=2))
    seen = set(visited)
    for code in codes if labelled else sorted(seen):
        fill, ink = (look.accent, look.paper) if code in seen else (look.paper, look.ink)
        pen.add(Dot(xy(places[code]), dot, fill, look.ink, min(1.5, gap / 20), layer=3))
        if labelled and code:
            size = pen.fitted(code, 26, 1.8 * dot, code in seen)
            pen.add(Words(xy(places[code]), code, size, ink, bold=code in seen))
    marks = {} if labelled else {peg * disks: peg * disks for peg in pegs}
    if visited:
        marks |= {visited[-1]: str(messages.ROUTE_END), visited[0]: str(messages.ROUTE_START)}
    for code, words in marks.items():
        nudges = [(dot + 20) * -1j, (dot + 20) * 1j, dot + 38, -dot - 38]
        free = [each for each in nudges if 43 < (places[code] + each).real < SIDE - 43]
        others = [place for other, place in places.items() if other != code] or [0j]
        nudge = max(free, key=lambda each: round(min(abs(places[code] + each - at) for at in others)))
        pen.add(Words(xy(places[code] + nudge), words, pen.fitted(words, 22, 86), look.accent, bold=True))


def _codes_along(run: Run) -> list[str]:
    codes = [run.start.code]
    for disk, _, target in list(run)[: run.length - bool(run.fault)]:
        codes.append(codes[-1][: disk - 1] + target + codes[-1][disk:])
    return codes
