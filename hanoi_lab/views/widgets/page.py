"""A player or a game as one HTML file."""

import os
from pathlib import Path
from typing import Any

from ..assets import page
from ..files import replacing
from . import messages

BODY = f'<main class="hanoi-frame hanoi-page"><h1 class="hanoi-spoken">{messages.PAGE_TITLE}</h1></main>'


def save_page(path: str | os.PathLike[str], data: dict[str, Any]) -> None:
    if Path(path).suffix.lower() not in (".html", ".htm"):
        raise ValueError(messages.NOT_HTML.format(path=path))
    with replacing(path) as draft:
        draft.write_text(page(messages.PAGE_TITLE, BODY, data, "page.js"), encoding="utf-8", newline="\n")
