"""The JavaScript and CSS, put together from the files in static/."""

import json
import re
from functools import cache
from html import escape
from pathlib import Path

from ..language import language
from ..replies import Wording
from .look import DARK, LIGHT

STATIC = Path(__file__).parent / "static"
IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
HOSTS = ":is(.hanoi, .hanoi-frame, .hanoi-deck, .hanoi-sheet)"
PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
<body class="hanoi-alone">
{body}
<script type="application/json" id="hanoi-data">{data}</script>
<script type="module">{script}</script>
</html>
"""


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
def style(*sheets: str) -> str:
    light, dark = f"{LIGHT.css}--scheme:light", f"{DARK.css}--scheme:dark"
    return "\n".join(
        [
            f"{HOSTS} {{ {light} }}",
            f':is([data-jp-theme-light="false"], .vscode-dark) {HOSTS} {{ {dark} }}',
            f"@media (prefers-color-scheme: dark) {{ .hanoi-alone {HOSTS} {{ {dark} }} }}",
            *((STATIC / sheet).read_text(encoding="utf-8") for sheet in sheets),
        ]
    )


def page(title: Wording, body: str, data: object, entry: str, *sheets: str) -> str:
    """One HTML file that needs no Python and no network. The module `entry` finds `data` in it."""
    # With no "<" left in it, nothing in a learner's code can close the script element.
    inert = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    css = style("controls.css", "panels.css", *sheets)
    return PAGE.format(
        language=language(), title=escape(str(title)), style=css, body=body, data=inert, script=script(entry)
    )
