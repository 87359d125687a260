"""The second hint: a picture."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...puzzle import Run
from ...views import Scenes
from ...views.drawing import Pen, sketch_position, sketch_scene, svg


class Picture(NamedTuple):
    caption: str
    paint: Callable[[], tuple[str, ...]] = tuple  # called only when the hint is needed
    listing: str = ""


def figure(caption: str, sketch: Callable[[Pen], object]) -> Picture:
    return Picture(caption, lambda: (svg(sketch),))


def board(caption: str, code: str, roles: str | None = None, pile: int | None = None) -> Picture:
    return figure(caption, lambda pen: sketch_position(pen, code, roles=roles, pile=pile))


def steps(caption: str, run: Run, shown: Iterable[int], depth: int | None = None) -> Picture:
    """Some steps of a Run, side by side. With a depth, the piles and roles are marked."""

    def step(at: int) -> str:
        return svg(lambda pen: sketch_scene(pen, Scenes(run, depth, bool(depth))[at], run.rules))

    return Picture(caption, lambda: tuple(map(step, shown)))


def diagram(caption: str, lines: Iterable[str]) -> Picture:
    return Picture(caption, listing="\n".join(lines))
