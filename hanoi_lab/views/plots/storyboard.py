"""`storyboard`: every step as a small picture, for printing."""

import os
from functools import cached_property, partial
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING

from ...puzzle import Run, TooLarge
from ...replies import picture
from ..drawing import Board, Box, Pen, board_height, svg
from ..files import replacing
from ..look import LIGHT, Layout
from ..scenes import Judged, Scenes
from . import messages
from .exporting import ending_of, refuse_too_many, title, with_progress
from .plain import has_matplotlib, insist_on_matplotlib

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PAGE, MARGIN = (8.27, 11.0), 0.4  # inches: fits on both A4 and Letter
MOST_ON_A_SHEET = 255


class Storyboard:
    """Shows itself in a notebook."""

    def __init__(self, scenes: Scenes) -> None:
        self._scenes = scenes
        self._steps = range(scenes.length + 1)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .pdf of as many pages as it takes, or one sheet as .png or .svg."""
        insist_on_matplotlib(messages.NO_FILES)
        from matplotlib.backends.backend_pdf import PdfPages

        ending = ending_of(path, (".pdf", ".png", ".svg"))
        with replacing(path) as draft:
            if ending != ".pdf":
                self._sheet(ending).savefig(draft, dpi=130, facecolor=LIGHT.paper)
                return
            columns = 2 if len(self._steps) <= 8 else 3
            panel = (PAGE[0] - 2 * MARGIN) / columns
            each = columns * int((PAGE[1] - 2 * MARGIN) / (panel * self._shape))
            with PdfPages(draft) as pages:
                for first in with_progress(self._steps[::each], messages.PAGE_UNIT, 2):
                    pages.savefig(
                        self._figure(self._steps[first : first + each], columns, panel, PAGE, MARGIN)
                    )

    @cached_property
    def _shape(self) -> float:
        from .fonts import legibly

        with legibly():
            return board_height(self._scenes.run.rules, self._scenes.ending) / Layout.width

    def _columns(self, ending: str) -> int:
        count = len(self._steps)
        if count > MOST_ON_A_SHEET + 1:
            raise TooLarge(
                messages.TOO_MANY_FOR_A_SHEET.format(kind=ending, limit=MOST_ON_A_SHEET, steps=count - 1)
            )
        return min(count, 2 if count <= 4 else 4 if count <= 32 else 8)

    def _sheet(self, ending: str) -> "Figure":
        count, columns, panel = len(self._steps), self._columns(ending), 3.2
        size = (columns * panel + 0.2, ceil(count / columns) * panel * self._shape + 0.2)
        return self._figure(self._steps, columns, panel, size, 0.1)

    def _figure(
        self, steps: range, columns: int, panel: float, size: tuple[float, float], margin: float
    ) -> "Figure":
        from matplotlib.figure import Figure

        from .fonts import legibly
        from .pen import AxesPen

        figure = Figure(size, facecolor=LIGHT.paper)
        figure.set_layout_engine("none")
        width, height = panel / size[0], panel * self._shape / size[1]
        for index in with_progress(range(len(steps)), messages.STEP_UNIT, 32):
            row, column = divmod(index, columns)
            corner = (margin / size[0] + column * width, 1 - margin / size[1] - (row + 1) * height)
            with legibly():
                self._sketch(steps[index], pen := AxesPen(LIGHT))
                pen.put_on(figure.add_axes((*corner, 0.97 * width, 0.95 * height)))
        return figure

    def _sketch(self, step: int, pen: Pen) -> None:
        Board.for_scenes(pen, self._scenes).show(self._scenes[step], arrow=True)
        paper = pen.paper
        pen.add(Box(paper.middle, paper.width - 4, paper.height - 4, 16, "none", pen.theme.wood, 2))

    def __repr__(self) -> str:
        return title(messages.STORYBOARD, self._scenes)

    def _repr_html_(self) -> str | None:
        if has_matplotlib():
            return None
        ems = max(14, 52 // self._columns(".svg"))
        return " ".join(
            picture(svg(partial(self._sketch, step)), self._scenes[step].caption, ems) for step in self._steps
        )

    def _repr_png_(self) -> bytes | None:
        if not has_matplotlib():
            return None
        self._sheet(".png").savefig(file := BytesIO(), format="png", dpi=75 if len(self._steps) > 4 else 110)
        return file.getvalue()


def storyboard(run: Run | Judged, depth: int | None = None, *, roles: bool = True) -> Storyboard:
    """The steps of a Run side by side. `depth` works as in `animate`."""
    scenes = Scenes(run, depth, roles)
    refuse_too_many(scenes, messages.LONG_STORYBOARD)
    return Storyboard(scenes)
