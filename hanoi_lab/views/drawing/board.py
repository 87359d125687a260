"""The board. Its marks are made once, and then moved from Scene to Scene."""

from math import cos, pi, sin

from ...language import listed
from ...puzzle import Peg, Position, Rules
from ...replies import Wording
from ..look import Layout, layout
from ..messages import SOURCE, TARGET
from ..scenes import Scene, Scenes, permitted
from ..text import columns, wrapped
from .pen import Box, Lines, Mark, Pen, Point, Words, arrowhead

ROOM = Layout.width - 40  # for a line of text
FOOT_SIZE, FOOT_LINE, FOOT_COLUMNS, MOST_FOOT_LINES = 24, 34, 70, 8


def _lines(text: Wording) -> list[str]:
    return wrapped(str(text), FOOT_COLUMNS)[:MOST_FOOT_LINES]


def board_height(rules: Rules, note: Wording) -> float:
    """The permitted moves, and a note on what went wrong, go in extra lines underneath."""
    return Layout.height + FOOT_LINE * (len(_lines(permitted(rules))) + len(_lines(note)))


def widest_caption(scenes: Scenes) -> str:
    """One type size has to suit every step, or the caption would jump."""
    steps = {0, scenes.length, max(scenes.length - 1, 0), min(scenes.length, 2), (scenes.length + 1) // 2}
    digits = len(f"{scenes.length:,}")
    padded = (scenes[step].caption + "0" * (digits - len(f"{step:,}")) for step in sorted(steps))
    return max(padded, key=columns) + "00"


class Board:
    """`caption` is the longest that will be shown, and `note` the one that may be. Above `top` is cut off."""

    def __init__(
        self,
        pen: Pen,
        disks: int,
        rules: Rules,
        *,
        lifted: int = 1,
        caption: str = "",
        note: Wording = "",
        top: float = 0,
    ) -> None:
        self.layout = look = layout(disks, rules.pegs, lifted)
        self.pen, theme = pen, pen.theme
        pen.begin(look.width, board_height(rules, note), top)
        middle, pitch = look.width / 2, look.peg_x["B"] - look.peg_x["A"]
        pen.add(Box((middle, look.floor + look.base_height / 2), ROOM, look.base_height, 6, theme.wood))
        peg_width = min([look.peg_width, *(0.6 * width for width in look.disk_widths[:1])])
        for peg, x in look.peg_x.items():
            height = look.floor + look.base_height / 2 - look.peg_top
            pen.add(Box((x, look.peg_top + height / 2), peg_width, height, 5, theme.wood))
            pen.add(Words((x, look.letter_y), peg, min(look.letter_size, 0.8 * pitch), bold=True))
        rule_lines = _lines(permitted(rules))
        foot = [
            Words((middle, look.height + FOOT_LINE * (row + 0.35)), line, pen.fitted(line, FOOT_SIZE, ROOM))
            for row, line in enumerate(rule_lines + _lines(note))
        ]
        pen.marks += foot
        self._note = foot[len(rule_lines) :]
        for label in self._note:
            label.colour = theme.refusal
        size = min(pen.fitted(caption, look.caption_size, ROOM, True), 44 / (caption.count("\n") + 1))
        y = top + look.caption_y
        self._caption = pen.add(Words((middle, y), caption, size, bold=True, anchor="center"))
        if "\n" not in caption:
            self._caption.at, self._caption.anchor = (middle, y + 0.35 * size), "baseline"
        size = pen.fitted(listed([SOURCE, TARGET] if pitch > 200 else [SOURCE]), look.role_size, 0.95 * pitch)
        self._roles = {
            peg: pen.add(Words((x, look.role_y + 8), "", size, theme.faint_ink, anchor="baseline"))
            for peg, x in look.peg_x.items()
        }
        self._disks = [self._disk(disk) for disk in range(1, disks + 1)]
        self._outline = pen.add(Lines([], theme.accent, 4, layer=4))
        self._arrow = pen.add(Lines([], theme.accent, 5, layer=6))
        self._ghost = pen.add(Lines([], theme.refusal, 3, (2, 2), layer=6))
        self._cross = [
            pen.add(Lines([], colour, line, layer=7))
            for colour, line in ((theme.paper, 20), (theme.refusal, 8))
        ]
        self._scene = Scene(Position(""))
        self._middles: dict[int, Point] = {}

    @classmethod
    def for_scenes(cls, pen: Pen, scenes: Scenes) -> "Board":
        run, caption = scenes.run, widest_caption(scenes)
        return cls(pen, run.disks, run.rules, lifted=scenes.tallest_pile, caption=caption, note=scenes.ending)

    def _disk(self, disk: int) -> tuple[Box, *tuple[Words, ...]]:
        look, pen, number = self.layout, self.pen, str(disk)
        width, (fill, ink) = look.disk_widths[disk - 1], look.disk_colours[disk - 1]
        height = look.disk_height - min(2, look.disk_height / 8)
        edge = (pen.theme.ink, 1.5) if look.number_size else ("none", 0)
        shape = pen.add(Box((0, 0), width, height, 0.35 * height, fill, *edge, layer=3))
        size = pen.fitted(number, look.number_size, 0.8 * width, True)
        return (shape, pen.add(Words((0, 0), number, size, ink, bold=True))) if size >= 8 else (shape,)

    def words(self) -> list[Mark]:
        """The text that changes from step to step."""
        return [self._caption, *self._roles.values()]

    def pieces(self, disks: tuple[int, ...] | list[int]) -> list[Mark]:
        """These disks, with the outline if it belongs to them."""
        outlined = self._scene.pile and self._scene.pile[0] in disks
        return [part for disk in disks for part in self._disks[disk - 1]] + [self._outline] * bool(outlined)

    def marks(self) -> list[Mark]:
        """What shows only when a step is over."""
        return [self._arrow, self._ghost, *self._cross, *self._note]

    def show(self, scene: Scene, arrow: bool = False) -> None:
        """Set the board as it is after a step. A refused move always gets its arrow."""
        self._scene = scene
        self._caption.text = scene.caption
        self._caption.colour = self.pen.theme.refusal if scene.refused else None
        for peg, label in self._roles.items():
            label.text = scene.roles.get(peg, "")
        for peg, stack in scene.position.stacks.items():
            self._place(stack, self._slot(peg, 0))
        for mark in [*self.marks(), self._outline]:
            mark.shown = False
        for line in self._note:
            line.shown = bool(scene.note)
        self._outline_pile()
        if scene.refused or (arrow and scene.moved):
            self._mark(scene)

    def can_carry(self, scene: Scene) -> bool:
        """Is there a flight to show? A covered disk, for one, cannot even be lifted."""
        pegs = self.layout.peg_x
        if scene.source not in pegs or scene.target not in pegs or scene.source == scene.target:
            return False
        return not scene.refused or scene.position.top(scene.source) == scene.moved[0]

    def carry(self, progress: float) -> None:
        """Put the disks that move in this Scene part of the way along: up, across, and down."""
        scene, stacks = self._scene, self._scene.position.stacks
        for mark in self.marks():
            mark.shown = False
        start, end = (
            self._slot(peg, sum(disk not in scene.moved for disk in stacks[peg]))
            for peg in (scene.source, scene.target)
        )
        corners = [
            complex(*at) for at in (start, (start[0], self.layout.lift), (end[0], self.layout.lift), end)
        ]
        leg = min(int(3 * progress), 2)
        part = 3 * progress - leg
        at = corners[leg] + (corners[leg + 1] - corners[leg]) * (part + (1 - cos(pi * part)) / 2) / 2
        self._place(list(scene.moved[::-1]), (at.real, at.imag))
        self._outline_pile()

    def _slot(self, peg: Peg, level: float) -> Point:
        """The middle of the underside of a disk that has `level` others below it."""
        return self.layout.peg_x[peg], self.layout.floor - level * self.layout.disk_height

    def _place(self, stack: list[int], foot: Point) -> None:
        for level, disk in enumerate(stack):
            x, y = foot[0], foot[1] - (level + 0.5) * self.layout.disk_height
            shape, *number = self._disks[disk - 1]
            shape.middle = self._middles[disk] = (x, y)
            for label in number:
                label.at = (x, y)

    def _ring(self, disks: tuple[int, ...], top: Point) -> list[Point]:
        """A stepped line round a pile, given the middle of its top disk."""
        height, side = self.layout.disk_height, []
        gap = min(8, 0.025 * (self.layout.peg_x["B"] - self.layout.peg_x["A"]))
        for level, disk in enumerate(disks):
            half, y = self.layout.disk_widths[disk - 1] / 2 + gap, top[1] + (level - 0.5) * height - 6
            side += [(half, y), (half, y + height + 6 * (disk == disks[-1]))]
        left = [(top[0] - half, y) for half, y in reversed(side)]
        return [*((top[0] + half, y) for half, y in side), *left, (top[0] + side[0][0], side[0][1])]

    def _outline_pile(self) -> None:
        if pile := self._scene.pile:
            self._outline.lines, self._outline.shown = [self._ring(pile, self._middles[pile[0]])], True

    def _mark(self, scene: Scene) -> None:
        look, theme = self.layout, self.pen.theme
        ends = [look.peg_x[peg] for peg in (scene.source, scene.target) if peg in look.peg_x] or [
            look.width / 2
        ]
        x, foot = (ends[0] + ends[-1]) / 2, look.peg_top - 8
        rise = min(44, foot - 60)
        if ends[0] != ends[-1]:
            reach = 0.94 * (ends[-1] - x)
            arc = [(x + reach * (k / 12 - 1), foot - rise * sin(pi * k / 24)) for k in range(25)]
            self._arrow.lines, self._arrow.shown = [arc, arrowhead(arc[-2], arc[-1], 20)], True
            self._arrow.colour = theme.refusal if scene.refused else theme.accent
        if not scene.refused:
            return
        y = min(foot - rise, foot - 12) + 8
        for layer in self._cross:
            layer.lines, layer.shown = [[(x - 13, y - side), (x + 13, y + side)] for side in (13, -13)], True
        rings = [
            self._ring(scene.moved, self._middles[disk]) for disk in scene.moved if disk in self._middles
        ]
        if self.can_carry(scene):
            level = len(scene.position.stacks[scene.target]) + 0.5
            rings.append(self._ring(scene.moved, self._slot(scene.target, level)))
        self._ghost.lines, self._ghost.shown = rings, bool(rings)
