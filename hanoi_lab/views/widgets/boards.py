"""The two boards that the sliders can drive: one drawn in the browser, and one by matplotlib."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import ipywidgets
import traitlets

from ...language import spelt_out
from ..look import DARK, LIGHT
from ..scenes import Scene, Scenes
from . import messages
from .library import MOST_NOTCHES, Library, notches
from .subjects import Showing
from .view import View

if TYPE_CHECKING:
    from ..plots.camera import Camera

WIDTH, FULL_SCREEN_WIDTH = 800, 1600  # pixels


class Controls(View):
    """The toolbar and the keys, and whatever panels the library fills."""

    settings = traitlets.Dict().tag(sync=True)
    library = traitlets.Dict().tag(sync=True)
    notch = traitlets.Int().tag(sync=True)
    place = traitlets.Dict().tag(sync=True)  # where the learner has left it, more exactly than the notch says

    def __init__(self, steps: ipywidgets.IntSlider, options: dict[str, Any]) -> None:
        settings = {"words": spelt_out(messages.WORDS), "options": options}
        super().__init__("player-widget.js", settings=settings, notch=options["notch"])
        self._steps, self._options, self._length = steps, options, steps.max
        self.beneath: list[ipywidgets.Widget] = []
        # Linked in the browser, so that the board keeps up even while the kernel is busy.
        self._link = ipywidgets.jslink((steps, "value"), (self, "notch"))

    def here(self) -> dict[str, Any]:
        """The place that is on show. If Python has moved the slider, the browser has yet to report it."""
        place, notch, last = {"step": self._options["step"]} | self.place, self._steps.value, self._steps.max
        step = min(int(place["step"]), self._length)
        if step * last // max(self._length, 1) != notch:
            place = {name: place[name] for name in place.keys() - {"index", "caption"}}
            step = notch * self._length // max(last, 1)
        return place | {"step": str(step)}

    def _span(self, length: int) -> None:
        self._length = length
        self._steps.max, self._steps.readout = notches(length), length <= MOST_NOTCHES


class LiveBoard(Controls):
    """Its slider counts single moves, at any depth."""

    def show(self, showing: Showing) -> None:
        library = Library(self._options["panels"])
        library.add_run(*showing)
        self._span(showing.run.length)
        self.library, self._run = library.data, showing.run

    def scene(self) -> Scene:
        """What is on show. Between calls, only the browser knows the caption and the roles."""
        place = self._options | self.here()
        depth = place["depth"] if self._run.root else None
        scenes = Scenes(self._run, depth, place["roles"] and not place.get("byCall"))
        scene = scenes[scenes.step_after(int(place["step"]))]
        return replace(scene, caption=place.get("caption", scene.caption))


class MatplotlibBoard(Controls):
    """One Image whose bytes are replaced, so nothing is cleared and nothing flickers. A pile is one notch."""

    screen = traitlets.Dict({"dark": False, "full": False}).tag(sync=True)

    def __init__(
        self,
        steps: ipywidgets.IntSlider,
        options: dict[str, Any],
        guard: Callable[[], AbstractContextManager[None]],
    ) -> None:
        super().__init__(steps, options)
        self._guard = guard
        self._camera: Camera | None = None
        self.image = ipywidgets.Image(format="png")
        self.beneath = [self.image]
        steps.observe(self._redraw, "value")
        self.observe(self._redraw, "place")
        self.observe(self._set_up_camera, "screen")

    def show(self, showing: Showing) -> None:
        self._scenes = scenes = Scenes(showing.run, self._options["depth"], self._options["roles"])
        note = showing.note or str(scenes.ending)
        scenes.ending = ""  # said in the page, as the live board says it
        self._camera = None  # no drawing while the slider is brought into range
        self._span(scenes.length)
        run = {"length": str(scenes.length), "notches": notches(scenes.length), "note": note}
        self.library = {"pictures": True, "runs": [run]}
        self._set_up_camera()

    def here(self) -> dict[str, Any]:
        """As the live board of a saved page takes it."""
        return {"step": str(self._scenes.moves_after(self._step))}

    def scene(self) -> Scene:
        return replace(self._scenes[self._step], note=self.library["runs"][0]["note"])

    @property
    def _step(self) -> int:
        return int(super().here()["step"])

    def _set_up_camera(self, _: object = None) -> None:
        from ..plots import camera

        theme, width = (
            DARK if self.screen["dark"] else LIGHT,
            FULL_SCREEN_WIDTH if self.screen["full"] else WIDTH,
        )
        self._camera = camera.Camera(self._scenes, theme, width)
        self._redraw()

    def _redraw(self, _: object = None) -> None:
        if self._camera:
            with self._guard():
                self.image.value = self._camera.png(self._step)
