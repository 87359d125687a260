"""The player as one HTML file that needs no Python and no network."""

import json
import os
from pathlib import Path
from typing import Any

from ..files import replacing
from . import messages
from .assets import script, style

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
<body class="hanoi-alone">
<script type="application/json" id="hanoi-data">{data}</script>
<script type="module">{script}</script>
</html>
"""


def save_page(path: str | os.PathLike[str], data: dict[str, Any]) -> None:
    if Path(path).suffix.lower() not in (".html", ".htm"):
        raise ValueError(messages.NOT_HTML.format(path=path))
    # With no "<" left in it, nothing in a learner's code can close the script element.
    inert = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    with replacing(path) as draft:
        page = PAGE.format(title=messages.PAGE_TITLE, style=style(), data=inert, script=script("page.js"))
        draft.write_text(page, encoding="utf-8", newline="\n")
