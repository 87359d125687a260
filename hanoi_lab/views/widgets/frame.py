"""The box round every widget. It keeps what the learner did, and leaves a still for when no kernel runs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any
from zlib import crc32

import ipywidgets
from IPython.display import display
from traitlets import TraitError

from ...replies import ORANGE, Card
from ..memory import Entry, Memory
from . import messages
from .cells import open_cells, styles_reach_other_outputs

# Of a widget and the still after it, only one shows: the widget if it is alive, or needs no Python.
ALIVE = ".hanoi-live:is(.hanoi-wakeful, :not(.jupyter-widgets-disconnected))"
STILL = f"""<div class="hanoi-still"><style>
.jp-OutputArea-child:has({ALIVE}) + .jp-OutputArea-child:has(.hanoi-still),
.jp-OutputArea-child:has(+ .jp-OutputArea-child .hanoi-still):not(:has({ALIVE})),
body.jp-Notebook .hanoi-wake {{ display: none; }}
.hanoi-still summary {{ cursor: pointer; }}
.hanoi-wake {{ font-style: italic; animation: hanoi-loading 1.5s step-end; }}
@keyframes hanoi-loading {{ from {{ opacity: 0; }} }}
</style>"""


class Frame(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, title: str, style: str = "hanoi-frame") -> None:
        super().__init__(_dom_classes=["hanoi-live", style])
        self.trouble = ipywidgets.HTML(layout={"display": "none"})
        self._title, self._cells = title, open_cells()
        self._entry = Entry(Memory(), "", "")
        self.children: Sequence[ipywidgets.Widget] = ()
        self._stills: list[Any] = []  # the outputs to bring up to date
        if self._cells:
            self._cells.when_run_again(lambda: _free(self))

    def _resume(self, what: object, restore: Callable[[Any], object]) -> None:
        """Hand `restore` the last state that was kept, if this cell showed the same `what` then."""
        self._what = f"{type(self).__name__} {crc32(ascii(what).encode()):08x}"
        if self._cells:
            self._entry = self._cells.next_entry()
        kept = self._entry.recall({})
        # A file can hold anything.
        with suppress(AttributeError, LookupError, TypeError, ValueError, TraitError):
            if kept["of"] == self._what:
                restore(kept["state"])

    def _keep(self, state: object) -> None:
        self._entry.keep({"of": self._what, "state": state})
        self._changed()

    def _changed(self) -> None:
        self._pass_on_notice()
        if self._cells and self._stills and self.comm:
            data = self._still()
            for still in self._stills:
                still.update(data, raw=True)
            self._cells.scribe.send({"after": self.model_id, "data": data})

    def _pass_on_notice(self) -> None:
        if notice := self._entry.memory.notice():
            self.children = [*self.children, ipywidgets.HTML(Card("", notice, ORANGE)._repr_html_())]

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        """An error in a callback from the browser would otherwise be shown nowhere."""
        try:
            yield
        except Exception as error:
            text = messages.TROUBLE.format(problem=f"{type(error).__name__}: {error}")
            self.trouble.value, self.trouble.layout.display = Card("", text, ORANGE)._repr_html_(), None
        else:
            self.trouble.value, self.trouble.layout.display = "", "none"

    def _still(self) -> dict[str, str]:
        wake = f'<div class="hanoi-wake">{messages.ASLEEP}</div>'
        return {"text/plain": repr(self), "text/html": f"{STILL}{self._repr_html_()}{wake}</div>"}

    def __repr__(self) -> str:
        return self._title

    def _repr_html_(self) -> str:
        """How it stands now, with no controls."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        live = super()._repr_mimebundle_() if self.comm else {}
        return live | self._still()

    def _ipython_display_(self) -> None:
        """Two outputs, since a notebook shows a dead widget's error in place of anything in the same one."""
        self._pass_on_notice()
        live = super()._repr_mimebundle_() if self.comm else {}
        if not styles_reach_other_outputs():
            display(live | self._still(), raw=True)
            return
        display(live | {"text/plain": ""}, raw=True)
        if still := display(self._still(), raw=True, display_id=True if open_cells() else None):
            self._stills.append(still)


def _free(widget: ipywidgets.Widget) -> None:
    """Close it and all that it holds. ipywidgets keeps every open widget for as long as the kernel lives."""
    if widget.comm:
        held = [*widget.trait_values().values(), *vars(widget).values(), *getattr(widget, "children", ())]
        if isinstance(widget, ipywidgets.Play):
            widget.playing = False  # or its timer outlives it in the browser
        widget.close()
        for part in held:
            if isinstance(part, ipywidgets.Widget):
                _free(part)


def slider(name: str, description: object, **settings: object) -> ipywidgets.IntSlider:
    return ipywidgets.IntSlider(description=str(description), **settings).add_class(f"hanoi-{name}")
