"""The two boards that the sliders can drive: one drawn in the browser, and one by matplotlib."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import ipywidgets
import traitlets

from ..look import LIGHT
from ..scenes import Scene, Scenes
from . import messages
from .assets import View
from .library import MOST_NOTCHES, Library, notches
from .subjects import Showing

if TYPE_CHECKING:
    from ..plots.camera import Camera

STEP_MILLISECONDS = 800


class LiveBoard(View):
    settings = traitlets.Dict().tag(sync=True)
    library = traitlets.Dict().tag(sync=True)
    notch = traitlets.Int().tag(sync=True)
    place = traitlets.Dict().tag(sync=True)  # where the learner has left it, more exactly than the notch says

    def __init__(self, steps: ipywidgets.IntSlider, options: dict[str, Any]) -> None:
        settings = {"words": messages.WORDS, "options": options}
        super().__init__("player-widget.js", settings=settings, notch=options["notch"])
        self._steps = steps
        # Linked in the browser, so that the board keeps up even while the kernel is busy.
        self._link = ipywidgets.jslink((steps, "value"), (self, "notch"))

    def show(self, showing: Showing) -> None:
        library = Library(self.settings["options"]["panels"])
        library.add_run(*showing)
        self._steps.max = notches(showing.run.length)
        self._steps.readout = showing.run.length <= MOST_NOTCHES
        self.library, self._run = library.data, showing.run

    def on_change(self, follow: Callable[[object], None]) -> None:
        self.observe(follow, "place")

    def scene(self) -> Scene:
        """What is on show. Between calls or piles, only the browser knows the caption and the roles."""
        options, length, notch = self.settings["options"], self._run.length, self._steps.value
        place = self.place or options
        step = min(int(place["step"]), length)
        if step * self._steps.max // max(length, 1) != notch:  # Python has moved the slider since
            place, step = options, notch * length // max(self._steps.max, 1)
        by_move = place["depth"] is None and not place.get("byCall")
        scene = Scenes(self._run, roles=options["roles"] and by_move)[step]
        return replace(scene, caption=place.get("caption", scene.caption))


class MatplotlibBoard(ipywidgets.VBox):  # type: ignore[misc]
    """One Image whose bytes are replaced, so nothing is cleared and nothing flickers."""

    place = traitlets.Dict()  # the slider says it all

    def __init__(
        self,
        steps: ipywidgets.IntSlider,
        options: dict[str, Any],
        guard: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._steps, self._options, self._guard = steps, options, guard
        self._camera: Camera | None = None
        self.image = ipywidgets.Image(format="png", layout={"width": "640px", "max_width": "100%"})
        self.note = ipywidgets.Label()
        self._play = ipywidgets.Play(
            interval=STEP_MILLISECONDS, show_repeat=False, max=MOST_NOTCHES, value=steps.value
        )
        self._link = ipywidgets.jslink((steps, "value"), (self._play, "value"))
        speed = ipywidgets.Dropdown(
            description=messages.SPEED,
            options=[(f"{times}×", times) for times in (0.5, 1, 2, 4)],
            value=1,
            layout={"width": "12em"},
        )
        speed.observe(
            lambda change: setattr(self._play, "interval", int(STEP_MILLISECONDS / change.new)), "value"
        )
        buttons = [self._stepper(messages.PREVIOUS, -1), self._play, self._stepper(messages.NEXT, 1)]
        super().__init__([ipywidgets.HBox([*buttons, speed]), self.image, self.note])
        steps.observe(self._redraw, "value")

    def _stepper(self, description: str, change: int) -> ipywidgets.Button:
        button = ipywidgets.Button(description=description, layout={"width": "7em"})
        button.on_click(lambda _: setattr(self._steps, "value", self._steps.value + change))
        return button

    def show(self, showing: Showing) -> None:
        from ..plots import camera

        self._scenes = scenes = Scenes(showing.run, self._options["depth"], self._options["roles"])
        self._camera = None  # no drawing while the slider is brought into range
        self._steps.max = self._play.max = notches(scenes.length)
        self._steps.readout = scenes.length <= MOST_NOTCHES
        self._camera = camera.Camera(scenes, LIGHT, 800)
        self.note.value = "" if showing.run.fault else showing.note
        self._redraw()

    def on_change(self, follow: Callable[[object], None]) -> None:
        self._steps.observe(follow, "value")

    def scene(self) -> Scene:
        return self._scenes[self._step]

    @property
    def _step(self) -> int:
        return int(self._steps.value * self._scenes.length // max(self._steps.max, 1))

    def _redraw(self, _: object = None) -> None:
        if self._camera:
            with self._guard():
                self.image.value = self._camera.png(self._step)
