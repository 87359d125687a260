"""The JavaScript and CSS, put together from the files in ../static."""

import re
from functools import cache
from pathlib import Path

import anywidget

from ..look import DARK, LIGHT

STATIC = Path(__file__).parent.parent / "static"
IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
HOSTS = ":is(.hanoi, .hanoi-frame)"


@cache
def script(entry: str) -> str:
    """A module and all that it imports, as the one module that a widget or a lone page needs.

    They are simply laid end to end, so two files cannot use the same top-level name.
    """
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        source = (STATIC / name).read_text(encoding="utf-8")
        for imported in IMPORT.findall(source):
            if imported not in sources:
                add(imported)
        sources[name] = re.sub(r"^export (?!default)", "", IMPORT.sub("", source), flags=re.MULTILINE)

    add(entry)
    return "\n".join(sources.values())


@cache
def style() -> str:
    return "\n".join(
        [
            f"{HOSTS} {{ {LIGHT.css} }}",
            f':is([data-jp-theme-light="false"], .vscode-dark) {HOSTS} {{ {DARK.css} }}',
            f"@media (prefers-color-scheme: dark) {{ .hanoi-alone {HOSTS} {{ {DARK.css} }} }}",
            (STATIC / "hanoi.css").read_text(encoding="utf-8"),
        ]
    )


class View(anywidget.AnyWidget):
    """A widget that is drawn by one of the modules."""

    def __init__(self, entry: str, **traits: object) -> None:
        self._esm, self._css = script(entry), style()
        super().__init__(**traits)
        self.add_class("hanoi-view")
