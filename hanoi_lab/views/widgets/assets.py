"""The JavaScript and CSS, put together from the files in ../static."""

import re
from dataclasses import asdict
from functools import cache
from pathlib import Path

from ..look import DARK, LIGHT, Theme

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


def _colours(selector: str, theme: Theme) -> str:
    return f"{selector} {{ {' '.join(f'--{name}: {colour};' for name, colour in asdict(theme).items())} }}"


@cache
def style() -> str:
    return "\n".join(
        [
            _colours(HOSTS, LIGHT),
            _colours(f':is([data-jp-theme-light="false"], .vscode-dark) {HOSTS}', DARK),
            f"@media (prefers-color-scheme: dark) {{ {_colours(f'.hanoi-alone {HOSTS}', DARK)} }}",
            (STATIC / "hanoi.css").read_text(encoding="utf-8"),
        ]
    )
