"""Bring the catalogues up to date with the English, make zh-TW from zh-CN, and compile them all.

Run it after changing any sentence, lesson or translation. It lists what is still to be translated.
"""

import json
import re
import sys
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po
from opencc import OpenCC

from hanoi_lab.language import CATALOGUES, DOMAIN, EDITIONS, ENGLISH, REMARK, locale_of

ROOT = Path(__file__).resolve().parent.parent
SIMPLIFIED, TRADITIONAL = "zh-CN", "zh-TW"
CORRECTIONS = CATALOGUES / locale_of(TRADITIONAL) / "corrections.toml"
LISTED = ("recursive", "restricted", "frame_stewart")  # the solvers whose code the player shows

English = str | tuple[str, str]


def po_file(edition: str) -> Path:
    return CATALOGUES / locale_of(edition) / "LC_MESSAGES" / f"{DOMAIN}.po"


def english() -> Iterator[tuple[English, Path]]:
    """Everything that is to be translated, and the file that it stands in."""
    for path in sorted((ROOT / "notebooks").glob("*.ipynb")):
        for cell in json.loads(path.read_bytes())["cells"]:
            source = "".join(cell["source"])
            yield from ((each, path) for each in (REMARK.findall(source) if "outputs" in cell else [source]))
    for path in sorted((ROOT / "hanoi_lab").rglob("*.py")):
        marked = extract_from_file("python", path, {"_": None, "plural": (1, 2)})
        yield from ((words, path) for _, words, *_ in marked)
        yield from ((each, path) for code in _code_shown(path) for each in REMARK.findall(code))


def _code_shown(path: Path) -> Iterator[str]:
    """The solutions in a lesson's module, or the steps of a solver."""
    source = path.read_text(encoding="utf-8")
    if path.parent.name == "solvers" and path.stem in LISTED:
        yield from (line for line in source.splitlines() if line.lstrip().startswith("yield "))
    elif path.stem.startswith("lesson") and path.parent.name == "exercises":
        yield from re.findall(r'solution="""(.*?)"""', source, re.DOTALL)


def updated(edition: str) -> Catalog:
    """A translation whose English has changed a little is kept, and marked fuzzy."""
    wanted = Catalog()
    for words, path in english():
        wanted.add(words, locations=[(path.relative_to(ROOT).as_posix(), None)])
    path = po_file(edition)
    catalog = read_po(BytesIO(path.read_bytes())) if path.exists() else _new(edition)
    catalog.update(wanted, update_creation_date=False)
    return catalog


def _new(edition: str) -> Catalog:
    heading = "# Hanoi Lab. See docs/languages.md."
    team = dict.fromkeys(("last_translator", "language_team", "msgid_bugs_address"), "Hanoi Lab")
    about = {"project": "hanoi-lab", "version": "0", "header_comment": heading, **team}
    return Catalog(locale_of(edition), fuzzy=False, revision_date=datetime.now(UTC), **about)


def in_traditional(simplified: Catalog) -> Catalog:
    convert, table = OpenCC("s2twp").convert, tomllib.loads(CORRECTIONS.read_text(encoding="utf-8"))
    wrong = re.compile("|".join(map(re.escape, sorted(table, key=len, reverse=True))))

    def converted(text: str) -> str:
        return wrong.sub(lambda found: table[found[0]], convert(text or ""))

    catalog = _new(TRADITIONAL)
    catalog.header_comment = "# Made by tools/translate.py. Mend zh_CN, or corrections.toml."
    catalog.creation_date, catalog.revision_date = simplified.creation_date, simplified.revision_date
    for each in filter(lambda each: each.id, simplified):
        string = tuple(map(converted, each.string)) if each.pluralizable else converted(each.string)
        catalog.add(each.id, string, each.locations, each.flags)
    return catalog


def unfinished(catalog: Catalog) -> list[Message]:
    return [each for each in catalog if each.id and (each.fuzzy or not all(forms(each.string or "")))]


def forms(words: English) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else tuple(words)


def catalogues() -> dict[str, Catalog]:
    written = {each: updated(each) for each in EDITIONS if each not in (ENGLISH, TRADITIONAL)}
    return written | {TRADITIONAL: in_traditional(written[SIMPLIFIED])}


def files(edition: str, catalog: Catalog) -> dict[Path, bytes]:
    for each in catalog:  # Babel takes any % for a field, and the fields have a test of their own
        each.flags -= {"python-format", "python-brace-format"}
    write_po(po := BytesIO(), catalog, width=0, ignore_obsolete=True, include_lineno=False)
    write_mo(mo := BytesIO(), catalog)
    return {po_file(edition): po.getvalue(), po_file(edition).with_suffix(".mo"): mo.getvalue()}


def is_current(path: Path, content: bytes) -> bool:
    """Whichever version of Babel wrote it."""
    read = read_po if path.suffix == ".po" else read_mo
    kept, made = (read(BytesIO(each)) for each in (path.read_bytes(), content))
    return [(each.id, each.string) for each in kept][1:] == [(each.id, each.string) for each in made][1:]


def main() -> int:
    left = 0
    for edition, catalog in catalogues().items():
        for path, content in files(edition, catalog).items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        for each in unfinished(catalog) if edition != TRADITIONAL else ():
            print(f"{edition}, {'to look over' if each.fuzzy else 'missing'}: {forms(each.id)[0][:80]!r}")
            left += 1
    return bool(left)


if __name__ == "__main__":
    sys.exit(main())
