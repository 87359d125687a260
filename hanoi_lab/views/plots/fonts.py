"""The system's fonts for Chinese, and what matplotlib says where it has none."""

import sys
from contextlib import AbstractContextManager, suppress
from functools import cache

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from ...language import EDITIONS, ENGLISH, language, speaking
from . import messages

FONT = "DejaVu Sans"  # comes with matplotlib, so pictures are the same on every machine
SIMPLIFIED = ("Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei", "Hiragino Sans GB", "SimHei")
TRADITIONAL = ("Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei", "Heiti TC")
PREFERRED = {"zh-CN": SIMPLIFIED + TRADITIONAL, "zh-TW": TRADITIONAL + SIMPLIFIED}
ONLY_BOXES = "lastresort"  # such a font has a box for every character


def _writes(path: str, text: str) -> bool:
    with suppress(OSError, RuntimeError):
        return all(map(FT2Font(path).get_char_index, map(ord, text)))
    return False


@cache
def font_for(edition: str) -> str | None:
    """One that can write the language's own name."""
    manager, preferred = font_manager.fontManager, PREFERRED.get(edition, ())
    if not set(preferred) & set(manager.get_font_names()):
        # matplotlib lists the fonts once, and never notices one that is installed later.
        for path in set(font_manager.findSystemFonts()) - {each.fname for each in manager.ttflist}:
            if _writes(path, EDITIONS[edition]):
                manager.addfont(path)
    ranks = {name: rank for rank, name in enumerate(preferred)}
    fonts = sorted(
        manager.ttflist, key=lambda each: (ranks.get(each.name, len(ranks)), "Sans" not in each.name)
    )
    real = (each for each in fonts if ONLY_BOXES not in each.name.lower().replace(" ", ""))
    return next((each.name for each in real if _writes(each.fname, EDITIONS[edition])), None)


def families(text: str = "") -> tuple[str, ...]:
    """For the language that is spoken, or for a learner's own Chinese in an English picture."""
    edition = "zh-CN" if language() == ENGLISH and max(text, default="") >= "\u2e80" else language()
    own = None if edition == ENGLISH else font_for(edition)
    return (FONT, own) if own else (FONT,)


def has_bold(name: str) -> bool:
    """Many Chinese fonts come in one weight, and matplotlib complains each time that it misses another."""
    return any(
        each.name == name and each.weight in (700, "bold") for each in font_manager.fontManager.ttflist
    )


@cache
def _drawable(edition: str) -> str:
    if edition == ENGLISH or font_for(edition):
        return edition
    print(messages.NO_FONT, file=sys.stderr)
    return ENGLISH


def legibly() -> AbstractContextManager[None]:
    """Within this, the course speaks a language that matplotlib can draw."""
    return speaking(_drawable(language()))
