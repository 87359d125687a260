"""Which language the course speaks. Words are marked with `_`, and looked up only when they are shown."""

import gettext
import os
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any

DOMAIN, CATALOGUES = "hanoi_lab", Path(__file__).parent / "locale"
VARIABLE, ENGLISH = "HANOI_LAB_LANG", "en"
EDITIONS = {ENGLISH: "English", "zh-CN": "简体中文", "zh-TW": "繁體中文"}
SPELLINGS = {
    ENGLISH: r"en(glish)?(-[a-z]{2})?",
    "zh-CN": r"zh(-hans(-[a-z]{2})?|-cn|-sg|-chs)?|简体(中文)?|中文",
    "zh-TW": r"zh(-hant(-[a-z]{2})?|-tw|-hk|-mo|-cht)|[繁正]體(中文)?",
}
# In the course's own code: a comment, or a docstring of one line.
REMARK = re.compile(r'(?:(?<=  # )|(?<=  // ))\S.*|(?<=  """).+(?="""$)', re.MULTILINE)

_spoken: str | None = None


@dataclass(frozen=True)
class Phrase:
    """English with named fields. It is no `str`, so that mypy finds any place that would show it as it is."""

    english: str
    plural: str = ""
    count: str = ""  # the field that chooses between the two

    def __str__(self) -> str:
        return catalogue(language()).gettext(self.english)

    def format(self, /, **facts: Any) -> str:
        if not self.plural:
            return str(self).format(**facts)
        return catalogue(language()).ngettext(self.english, self.plural, facts[self.count]).format(**facts)


def _(english: str) -> Phrase:
    return Phrase(english)


def plural(one: str, many: str, by: str) -> Phrase:
    return Phrase(one, many, by)


UNKNOWN = _("There is no language {name!r}. The languages are {known}.")
NEXT_ITEM, NEXT_SENTENCE = _("{items}, {item}"), _("{sentences} {sentence}")


def edition_named(name: str) -> str | None:
    """From any usual spelling, such as zh_CN.UTF-8 or zh-Hans."""
    plain = name.strip().lower().replace("_", "-").partition(".")[0]
    return next((each for each, spelt in SPELLINGS.items() if re.fullmatch(spelt, plain)), None)


def set_language(name: str) -> None:
    """Speak "en", "zh-CN" or "zh-TW" from now on."""
    global _spoken
    if not (edition := edition_named(str(name))):
        known = listed(f"{each} ({own_name})" for each, own_name in EDITIONS.items())
        raise ValueError(UNKNOWN.format(name=name, known=known))
    _spoken = edition


def language() -> str:
    global _spoken
    if _spoken is None:
        _spoken = ENGLISH
        try:
            set_language(os.environ.get(VARIABLE, "").strip() or ENGLISH)
        except ValueError as error:
            warnings.warn(f"{VARIABLE}: {error}", stacklevel=1)
    return _spoken


@contextmanager
def speaking(name: str) -> Iterator[None]:
    global _spoken
    before = _spoken
    set_language(name)
    try:
        yield
    finally:
        _spoken = before


def locale_of(edition: str) -> str:
    """As gettext and JupyterLab spell it."""
    return edition.replace("-", "_")


@cache
def catalogue(edition: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, CATALOGUES, [locale_of(edition)], fallback=edition == ENGLISH)


def listed(items: Iterable[object]) -> str:
    return reduce(
        lambda items, item: NEXT_ITEM.format(items=items, item=item) if items else str(item), items, ""
    )


def spelt_out(words: Any) -> Any:
    """Dicts and tuples of phrases, as the plain data that a browser is sent."""
    if isinstance(words, dict):
        return {name: spelt_out(each) for name, each in words.items()}
    return [*map(spelt_out, words)] if isinstance(words, tuple) else str(words)


def with_own_remarks(code: str) -> str:
    """The same code, with its comments and docstrings in the language that is spoken."""
    return REMARK.sub(lambda remark: str(Phrase(remark[0])), code)
