"""The board as a small PNG, for the sliders and for notebooks that have no kernel."""

from io import BytesIO

from ...puzzle import Run
from ..look import Theme, known_theme
from ..scenes import Judged, Scenes
from .camera import Camera, in_palette


class Stills:
    """`Stills(run).png(step)` is the board after any step, from 0 to `length`. Every one is the same size."""

    def __init__(
        self,
        run: Run | Judged,
        *,
        depth: int | None = None,
        roles: bool = True,
        width: int = 640,
        theme: str | Theme = "light",
    ) -> None:
        self._camera = Camera(Scenes(run, depth, roles), known_theme(theme), width)
        self.length = self._camera.scenes.length

    def png(self, step: int) -> bytes:
        file = BytesIO()
        in_palette(self._camera.picture(step), self._camera.theme).save(file, "PNG")
        return file.getvalue()


def still(
    run: Run | Judged,
    step: int = 0,
    *,
    depth: int | None = None,
    roles: bool = True,
    width: int = 640,
    theme: str | Theme = "light",
) -> bytes:
    """One picture of the board, as a PNG."""
    return Stills(run, depth=depth, roles=roles, width=width, theme=theme).png(step)
