"""Finding what was handed in, in folders and archives."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from ..checking import ENDINGS
from ..replies import Sentence, Wording
from . import messages
from .archives import DAMAGE, Room, TooLarge, Unpacker, members_of

CLUTTER = ("__pycache__", "__MACOSX", "venv", "node_modules", "site-packages", "Thumbs.db", "desktop.ini")
EXECUTABLES = (b"\x7fELF", b"\xcf\xfa\xed\xfe")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tgz", ".gz")
LECTURE = "lecture.ipynb"  # which comes with the solved lessons
DEEPEST = 2


class File(NamedTuple):
    root: Path  # as it was named on the command line
    parts: tuple[str, ...]  # from there, with an archive taken for a folder
    path: Path  # where its bytes are
    saved: float = 0
    trouble: tuple[str, Wording] | None = None  # why it cannot be opened: the cause and the message

    def __str__(self) -> str:
        return str(self.root.joinpath(*self.parts))

    @property
    def name(self) -> str:
        return self.parts[-1] if self.parts else self.root.name

    @property
    def is_stamp(self) -> bool:
        """nbgrader's note of when a folder was handed in."""
        return self.parts[-1:] == ("timestamp.txt",)

    @property
    def gets_a_row(self) -> bool:
        """A notebook may be saved as .json, and a program compiled to .out, as may many other things."""
        if self.trouble or not self.parts:
            return True
        ending, opening = self.path.suffix.lower(), b""
        if ending in (".json", ".out") or self.name == LECTURE:
            with suppress(OSError), self.path.open("rb") if self.path.is_file() else BytesIO() as stream:
                opening = stream.read(5000)
        if self.name == LECTURE:
            return b"hanoi_lab.exercises" not in opening
        if ending == ".json":
            return b'"cell' in opening
        return ending in ENDINGS and opening[:4] not in EXECUTABLES and not self.is_stamp

    def troubled(self, cause: str, message: Wording) -> "File":
        return self._replace(trouble=(cause, message))


def gather(
    paths: Sequence[Path], scratch: Path, encoding: str | None, is_output: Callable[[Path], bool]
) -> list[File]:
    """The named files, and all those in the named folders and archives, once each."""
    found: dict[tuple[str, str], File] = {}
    for root in paths:
        for file in _below(root, ()) if os.path.isdir(root) else [_on_disk(root, ())]:  # noqa: PTH112
            if not (file.parts and is_output(file.path)):
                found.setdefault((os.path.realpath(file.path.parent), file.path.name), file)
    return [each for file in found.values() for each in _opened(file, Room(), 0, scratch, encoding)]


def _is_clutter(parts: Sequence[str]) -> bool:
    return any(part.startswith(".") or part in CLUTTER for part in parts)


def _below(root: Path, parts: tuple[str, ...]) -> Iterator[File]:
    here = File(root, parts, root.joinpath(*parts))
    try:
        names = sorted(each.name for each in here.path.iterdir() if not _is_clutter([each.name]))
    except OSError as error:
        yield here.troubled("cannot-open", Sentence(messages.CANNOT_OPEN, reason=error.strerror))
        return
    for name in [] if "pyvenv.cfg" in names else names:
        path = here.path / name
        if not os.path.isdir(path):  # noqa: PTH112  Path's own raises where it may not look
            yield _on_disk(root, (*parts, name))
        elif not path.is_symlink():
            yield from _below(root, (*parts, name))
        elif here.path.resolve().is_relative_to(path.resolve()):
            yield File(root, (*parts, name), path).troubled("cannot-open", messages.LOOPING_LINK)
        elif parts:  # the instructor's links are followed, and a student's could lead anywhere
            yield File(root, (*parts, name), path).troubled("cannot-open", messages.LINK_TO_A_FOLDER)
        else:
            yield from _below(root, (name,))


def _on_disk(root: Path, parts: tuple[str, ...]) -> File:
    file = File(root, parts, root.joinpath(*parts).absolute())
    try:
        return file._replace(saved=file.path.stat().st_mtime)
    except OSError as error:
        return file.troubled("cannot-open", Sentence(messages.CANNOT_OPEN, reason=error.strerror))


def _opened(file: File, room: Room, depth: int, scratch: Path, encoding: str | None) -> Iterator[File]:
    """The file itself, or what is in it if it is an archive."""
    if not file.trouble and file.path.suffix.lower() in OTHER_ARCHIVES:
        yield file.troubled("broken-archive", messages.NOT_A_ZIP)
    elif file.trouble or file.path.suffix.lower() != ".zip" or not file.path.is_file():
        yield file
    elif depth == DEEPEST:
        yield file.troubled("broken-archive", messages.TOO_DEEP)
    else:
        try:
            inside = list(_unpacked(file, room, scratch, encoding))
        except TooLarge as refusal:
            if not file.parts:
                raise
            yield file.troubled("too-long", str(refusal))
        except DAMAGE as error:
            yield file.troubled("broken-archive", Sentence(messages.BROKEN_ARCHIVE, reason=error))
        else:
            yield from (each for one in inside for each in _opened(one, room, depth + 1, scratch, encoding))
            yield from [] if inside else [file.troubled("empty-file", messages.EMPTY_ARCHIVE)]


def _unpacked(file: File, room: Room, scratch: Path, encoding: str | None) -> Iterator[File]:
    with ZipFile(file.path) as archive:
        unpack = Unpacker(archive, scratch)
        members = [each for each in members_of(archive, encoding) if not _is_clutter(each.parts)]
        room.take(members, file.name)
        for member in sorted(members, key=lambda each: each.parts):
            inner = file._replace(parts=file.parts + member.parts, saved=member.saved)
            try:
                yield inner._replace(path=unpack(member))
            except DAMAGE as error:
                yield inner.troubled("broken-archive", Sentence(messages.BROKEN_MEMBER, reason=error))
