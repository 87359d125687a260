"""The front page, and what the course adds to JupyterLab's own page."""

import json
import os
from html import escape
from pathlib import Path

from ..exercises import LESSONS
from ..language import EDITIONS, spelt_out
from ..views import page, script, style
from ..views.widgets import play
from . import messages
from .runtime import FOLDER, LOCK, OWN

LECTURE = "lecture.html"
# JupyterLite reads settings from the page at the top of the site, and fails if it has no place for them.
FRONT = """<script id="jupyter-config-data" type="application/json">{{}}</script>
<main class="hanoi-sheet hanoi-front">
<nav aria-label="{editions}">{links}</nav>
<header><h1>{title}</h1><p>{lead}</p></header>
<div class="hanoi-frame"></div>
<p class="hanoi-ways"><a class="hanoi-begin" href="{first}">{begin}</a> <a href="{lecture}">{slides}</a>
<span role="status"></span></p>
<h2>{contents}</h2><ol>{lessons}</ol>
<h2>{your_work}</h2><p>{kept}</p>
<h2>{runaways}</h2><p>{recovery}</p>
</main>"""
ADDED = """<style>{style}</style>
<script type="application/json" id="hanoi-data">{data}</script>
<script type="module">{script}</script>
</body>"""


def write_pages(home: Path, site: Path, homes: dict[str, Path]) -> None:
    """`home` is the folder of one language. They all share the Python at the top of the site."""
    (home / "index.html").write_text(_front_page(home, site, homes), encoding="utf-8", newline="\n")
    lab = home / "lab" / "index.html"
    data = json.dumps(
        {
            "words": spelt_out(messages.IN_THE_LAB),
            "first": LESSONS[0].file,
            "changing": [_way(home, site / FOLDER / name) for name in (OWN, LOCK)],
        }
    )
    added = ADDED.format(style=style("course.css"), data=data, script=script("course.js"))
    lab.write_text(lab.read_text(encoding="utf-8").replace("</body>", added), encoding="utf-8", newline="\n")


def _address(file: str) -> str:
    return f"lab/index.html?path={file}"


def _way(home: Path, to: Path) -> str:
    return Path(os.path.relpath(to, home)).as_posix()


def _front_page(home: Path, site: Path, homes: dict[str, Path]) -> str:
    lessons = "".join(
        f'<li><a href="{_address(each.file)}">{escape(str(each))}</a> '
        f"{escape(messages.AIM.format(aim=each.aim, minutes=each.minutes))}</li>"
        for each in LESSONS
    )
    words = {name: escape(str(text)) for name, text in messages.FRONT.items()}
    links = " ".join(
        f'<a href="{_way(home, other / "index.html")}" lang="{edition}">{EDITIONS[edition]}</a>'
        for edition, other in homes.items()
        if other != home
    )
    body = FRONT.format(
        **words, links=links, first=_address(LESSONS[0].file), lecture=LECTURE, lessons=lessons
    )
    python = {_way(home, file): file.stat().st_size for file in sorted((site / FOLDER).iterdir())}
    data = {"game": play(3)._repr_slide_(), "python": python, "words": spelt_out(messages.FETCHING)}
    return page(messages.FRONT["title"], body, data, "front.js", "sheet.css")
