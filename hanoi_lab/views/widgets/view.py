"""A widget that is drawn by one of the modules in ../static."""

import anywidget

from ..assets import script, style


class View(anywidget.AnyWidget):
    def __init__(self, entry: str, **traits: object) -> None:
        self._esm, self._css = script(entry), style("controls.css", "panels.css")
        super().__init__(**traits)
        self.add_class("hanoi-view")
