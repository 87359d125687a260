"""`animate`: disks that lift, cross and drop."""

import json
import os
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import cached_property
from html import escape
from io import BytesIO
from typing import TYPE_CHECKING, Any

from ...language import spelt_out
from ...puzzle import Run, integer
from ..assets import script, style
from ..files import replacing
from ..look import Theme, known_theme
from ..messages import CONTROLS
from ..scenes import Judged, Scenes
from . import messages
from .exporting import ending_of, refuse_too_many, title, with_progress
from .plain import has_matplotlib, insist_on_matplotlib

if TYPE_CHECKING:
    from ..widgets.player import Player
    from .films import Frame

MOST_FRAMES = 60
NARROWEST, WIDEST = 160, 3840
LONG = 63  # steps
INLINE = """<hanoi-film data-film="{data}"><img src="data:image/gif;base64,{gif}" alt="{title}"></hanoi-film>
<style>{style}</style><script type="module">{script}</script>"""


class Animation:
    """Shows itself in a notebook. Nothing is drawn until it is shown or saved."""

    def __init__(self, scenes: Scenes, theme: Theme, width: int, frames: int | None) -> None:
        self._scenes, self._theme, self._width = scenes, theme, width
        steps = scenes.length
        self.frames = frames or (15 if steps <= 3 else 9 if steps <= 15 else 6 if steps <= 127 else 3)
        self._tick = 60 if steps <= 15 else 50 if steps <= 127 else 30  # milliseconds
        self._rest = 14 if steps <= 3 else 8 if steps <= 15 else 3 if steps <= LONG else 1  # ticks

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .gif, or an .mp4 if ffmpeg is installed. If that fails, an older file stays as it was."""
        insist_on_matplotlib(messages.NO_FILES)
        from .films import find_ffmpeg, write_mp4

        ending = ending_of(path, (".gif", ".mp4"))
        if ending == ".mp4":
            find_ffmpeg()
        with replacing(path) as draft:
            if ending == ".mp4":
                write_mp4(self._film(), draft, self._tick)
            else:
                draft.write_bytes(self._gif[0])

    @cached_property
    def _gif(self) -> tuple[bytes, list[list[int]]]:
        from .films import write_gif

        cuts = write_gif(self._film(), file := BytesIO(), self._theme, self._tick)
        return file.getvalue(), cuts

    def _film(self) -> Iterator["Frame"]:
        from .camera import Camera
        from .films import Frame

        camera, last = Camera(self._scenes, self._theme, self._width), self._scenes.length
        yield Frame(camera.picture(0), 1200 // self._tick, 0)
        for step in with_progress(range(1, last + 1), messages.STEP_UNIT, LONG):
            for number, pixels in enumerate(camera.flight(step, self.frames), 1):
                yield Frame(pixels, self._rest if number == self.frames else 1, step)
        yield Frame(camera.picture(last), 2400 // self._tick, last)

    def __repr__(self) -> str:
        return title(messages.ANIMATION, self._scenes)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """The page holds the GIF too, and plays it as it is wherever scripts may not run."""
        gif, steps = b64encode(self._gif[0]).decode(), self._scenes.length
        run = {"length": steps, "notches": steps, "note": ""}
        speed = 0.5 if steps <= 3 else 1 if steps <= 15 else 2 if steps <= LONG else 4
        data = {
            "words": spelt_out(CONTROLS),
            "library": {"runs": [run], "cuts": self._gif[1], "speed": speed},
        }
        parts = {"data": escape(json.dumps(data)), "gif": gif, "title": escape(repr(self))}
        inline = INLINE.format(**parts, style=style("controls.css"), script=script("film.js"))
        return {"image/gif": gif, "text/html": inline}


class LiveAnimation(Animation):
    """With no matplotlib to draw a film, the live board plays the Run."""

    def __init__(self, scenes: Scenes, player: "Callable[[], Player]") -> None:
        self._scenes, self._player = scenes, player

    def _ipython_display_(self) -> None:
        self._player()._play()._ipython_display_()


def animate(
    run: Run | Judged,
    depth: int | None = None,
    *,
    roles: bool = True,
    frames: int | None = None,
    width: int = 640,
    theme: str = "light",
) -> Animation:
    """Animate a Run, or a Report up to its mistake.

    With `depth=1` the pile moves as one, so any tower takes three steps. Each further depth opens
    the piles by one level. `frames` is the number of pictures for each step.
    """
    scenes = Scenes(run, depth, roles)
    refuse_too_many(scenes, messages.LONG_ANIMATION)
    if frames is not None and not 1 <= integer(frames, "frames=") <= MOST_FRAMES:
        raise ValueError(messages.BAD_FRAMES.format(frames=frames, most=MOST_FRAMES))
    if not NARROWEST <= (width := integer(width, messages.THE_WIDTH)) <= WIDEST:
        raise ValueError(messages.BAD_WIDTH.format(width=width, least=NARROWEST, most=WIDEST))
    colours = known_theme(theme)
    if has_matplotlib():
        return Animation(scenes, colours, width, frames)
    from ..widgets import explore

    return LiveAnimation(scenes, lambda: explore(scenes.run, depth=depth, roles=roles))
