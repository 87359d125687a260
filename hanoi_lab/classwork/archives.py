"""Zip files. A name in an archive never becomes a path, so nothing can land outside the scratch folder."""

import lzma
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from . import messages

MOST_FILES, MOST_BYTES = 20_000, 2 * 10**9
DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)
# Windows writes names in its own code page, and does not say which. The strictest come first.
CODE_PAGES = ("utf-8", "gb2312", "cp950", "gbk")
SAYS_UTF_8, LOCKED = 0x800, 0x1
UNFIT = re.compile(r'[\0-\x1f<>:"/\\|?*]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))', re.IGNORECASE)


class TooLarge(ValueError):
    """The message names the limit."""


class Member(NamedTuple):
    parts: tuple[str, ...]
    saved: float
    info: ZipInfo


@dataclass
class Room:
    """What an archive and those inside it have taken."""

    files: int = 0
    size: int = 0

    def take(self, members: list[Member], name: str) -> None:
        files, size = self.files + len(members), self.size + sum(each.info.file_size for each in members)
        if files > MOST_FILES or size > MOST_BYTES:
            facts = {"files": files, "size": size / 10**9, "most": MOST_FILES, "limit": MOST_BYTES // 10**9}
            raise TooLarge(messages.ARCHIVE_TOO_LARGE.format(name=name, **facts))
        self.files, self.size = files, size


def file_name(text: str) -> str:
    """As near to the text as every system allows. The end is kept, since it tells the kind of file."""
    return UNFIT.sub("_", text[-60:] if len(text.encode(errors="replace")) > 200 else text)


def members_of(archive: ZipFile, encoding: str | None) -> Iterator[Member]:
    files = [each for each in archive.infolist() if not each.filename.endswith(("/", "\\"))]
    unsaid = {each: each.orig_filename.encode("cp437") for each in files if not each.flag_bits & SAYS_UTF_8}
    code_page = code_page_of(list(unsaid.values()), encoding)
    for each in files:
        text = unsaid[each].decode(code_page) if each in unsaid else each.filename
        if parts := tuple(part for part in re.split(r"[/\\]", text) if part.strip(".")):
            yield Member(parts, _saved(each), each)


def code_page_of(names: list[bytes], preferred: str | None = None) -> str:
    for code_page in filter(None, (preferred, *CODE_PAGES)):
        with suppress(UnicodeError):
            b"/".join(names).decode(code_page)
            return code_page
    return "cp437"


def _saved(member: ZipInfo) -> float:
    with suppress(ValueError, OverflowError, OSError):
        return datetime(*member.date_time).timestamp()
    return 0


class Unpacker:
    """Files that were side by side stay so, since one may import or include another."""

    def __init__(self, archive: ZipFile, scratch: Path) -> None:
        self._archive, self._scratch, self._folders = archive, scratch, dict[tuple[str, ...], Path]()

    def __call__(self, member: Member) -> Path:
        if member.info.flag_bits & LOCKED:
            raise RuntimeError(str(messages.LOCKED))
        folder, name = member.parts[:-1], file_name(member.parts[-1])
        if folder not in self._folders or (self._folders[folder] / name).exists():
            self._folders[folder] = Path(mkdtemp(dir=self._scratch))
        with self._archive.open(member.info) as packed, (self._folders[folder] / name).open("xb") as file:
            shutil.copyfileobj(packed, file)
        return self._folders[folder] / name
