"""Pixels of the board, from one Agg figure on which only what changes is drawn again."""

from collections.abc import Iterable, Iterator
from functools import cache
from io import BytesIO
from math import ceil
from typing import TypeAlias

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray
from PIL import Image, ImageColor

from ..drawing import Board, Mark, board_height
from ..look import DISK_COLOURS, Layout, Theme
from ..scenes import Scene, Scenes
from .fonts import legibly
from .pen import AxesPen

Pixels: TypeAlias = NDArray[np.uint8]  # rows, columns, RGBA

DPI = 64  # a power of two, so that pixels / DPI * DPI is exact


@cache
def palette(theme: Theme) -> Image.Image:
    """Every colour of the look, and a few shades between those that meet, for smooth edges."""
    inks = (theme.ink, theme.faint_ink, theme.wood, theme.accent, theme.refusal)
    pairs = [(theme.paper, ink, 6 if ink == theme.ink else 4) for ink in inks]
    for fill, ink in DISK_COLOURS:
        pairs += [(fill, ink, 4), (fill, theme.paper, 3), (fill, theme.ink, 2)]
    colours = [
        tuple(shade.round().astype(int).tolist())
        for one, other, steps in pairs
        for shade in np.linspace(ImageColor.getrgb(one), ImageColor.getrgb(other), steps + 1)
    ]
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in dict.fromkeys(colours) for channel in colour])
    return image


def in_palette(pixels: Pixels, theme: Theme) -> Image.Image:
    return Image.fromarray(pixels).convert("RGB").quantize(palette=palette(theme), dither=Image.Dither.NONE)


def board_figure(scenes: Scenes, theme: Theme, width: int) -> tuple[Figure, AxesPen, Board]:
    """A figure that pyplot knows nothing about, so there is nothing to close."""
    height = ceil(width * board_height(scenes.run.rules, scenes.ending) / Layout.width)
    figure = Figure((width / DPI, height / DPI), DPI, facecolor=theme.paper, frameon=True)
    figure.set_layout_engine("none")
    board = Board.for_scenes(pen := AxesPen(theme), scenes)
    board.show(scenes[0])
    pen.put_on(figure.add_axes((0, 0, 1, 1)))
    return figure, pen, board


class Camera:
    """The Pixels that it returns are its own, and change with the next picture."""

    def __init__(self, scenes: Scenes, theme: Theme, width: int) -> None:
        self.scenes, self.theme = scenes, theme
        with legibly():
            figure, self._pen, self.board = board_figure(scenes, theme, width)
        self._canvas = FigureCanvasAgg(figure)
        self._disks = list(range(1, scenes.run.disks + 1))
        changing = [*self.board.words(), *self.board.pieces(self._disks), *self.board.marks()]
        for artist in self._pen.artists(changing):
            artist.set_animated(True)
        self._canvas.draw()
        self._renderer = self._canvas.get_renderer()
        self._empty = self._canvas.copy_from_bbox(figure.bbox)
        self._box = figure.bbox

    def picture(self, step: int) -> Pixels:
        """The board after a step."""
        self.board.show(self._scene(step))
        self._canvas.restore_region(self._empty)
        return self._draw([*self.board.words(), *self.board.pieces(self._disks), *self.board.marks()])

    def png(self, step: int) -> bytes:
        in_palette(self.picture(step), self.theme).save(file := BytesIO(), "PNG")
        return file.getvalue()

    def flight(self, step: int, frames: int) -> Iterator[Pixels]:
        """A step in motion, ending on its picture. Only what flies is drawn for each frame."""
        scene = self._scene(step)
        self.board.show(scene)
        if frames > 1 and self.board.can_carry(scene):
            self._canvas.restore_region(self._empty)
            self._draw(
                [*self.board.words(), *self.board.pieces([d for d in self._disks if d not in scene.moved])]
            )
            standing = self._canvas.copy_from_bbox(self._box)
            for frame in range(1, frames + (not scene.refused and not scene.note)):
                self.board.carry(frame / frames)
                self._canvas.restore_region(standing)
                yield self._draw(self.board.pieces(scene.moved))
            if not scene.refused and not scene.note:
                return
        yield self.picture(step)

    def _scene(self, step: int) -> Scene:
        with legibly():
            return self.scenes[step]

    def _draw(self, marks: Iterable[Mark]) -> Pixels:
        for artist in self._pen.artists(marks):
            artist.draw(self._renderer)
        return np.asarray(self._canvas.buffer_rgba())
