"""The second hint: a picture."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from ...language import Phrase, language
from ...puzzle import Run
from ...replies import Card, Wording
from ...views import Scenes
from ...views.drawing import Pen, sketch_position, sketch_scene, svg


class Picture(NamedTuple):
    caption: Phrase
    paint: Callable[[str], tuple[str, ...]] = lambda edition: ()  # not at import, and then once in a language
    listing: Wording = ""

    def card(self, headline: str = "") -> Card:
        return Card(headline, self.caption, listing=str(self.listing), pictures=self.paint(language()))


def figure(caption: Phrase, sketch: Callable[[Pen], object]) -> Picture:
    return Picture(caption, cache(lambda edition: (svg(sketch),)))


def board(caption: Phrase, code: str, roles: str | None = None, pile: int | None = None) -> Picture:
    return figure(caption, lambda pen: sketch_position(pen, code, roles=roles, pile=pile))


def steps(caption: Phrase, run: Run, shown: Iterable[int], depth: int | None = None) -> Picture:
    """Some steps of a Run, side by side. With a depth, the piles and roles are marked."""

    @cache
    def paint(edition: str) -> tuple[str, ...]:
        scenes = Scenes(run, depth, bool(depth))
        return tuple(svg(partial(sketch_scene, scene=scenes[at], rules=run.rules)) for at in shown)

    return Picture(caption, paint)


def diagram(caption: Phrase, lines: Phrase) -> Picture:
    return Picture(caption, listing=lines)
