"""Putting a new site in a folder, so that a failure leaves the old one, and other files stay."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from ..language import Phrase
from ..replies import printable
from . import messages

LISTING = ".hanoi-site.json"  # every file that the build wrote, with its checksum
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
IN_A_NEW_CLONE = (".", "CNAME", "README", "LICENSE")
DRAFT = ".hanoi-draft-"


def _checksum(path: Path) -> int:
    return crc32(path.read_bytes().replace(b"\r", b""))  # git may have changed the ends of lines


def _checksums(folder: Path, names: list[str]) -> dict[str, int]:
    found = (path for name in names for path in [folder / name, *(folder / name).rglob("*")])
    files = (path for path in found if path.is_file() and path.name not in LITTER)
    return {path.relative_to(folder).as_posix(): _checksum(path) for path in files}


def _old_site(folder: Path) -> list[str]:
    """What an earlier build put at the top of the folder, if all of it is still as that build left it."""
    present = [name for name in sorted(path.name for path in folder.iterdir()) if name not in LITTER]
    try:
        written = dict(json.loads((folder / LISTING).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        if others := [name for name in present if not name.startswith(IN_A_NEW_CLONE)]:
            raise FileExistsError(_about(messages.OTHER_FILES, folder, others[0])) from None
        return []
    tops = {name.partition("/")[0] for name in written}
    ours = [name for name in present if name in tops]
    for name, checksum in _checksums(folder, ours).items():
        if written.get(name) != checksum:
            raise FileExistsError(_about(messages.NOT_AS_BUILT, folder, name))
    return [*ours, LISTING]


def _about(message: Phrase, folder: Path, name: str) -> str:
    return printable(message.format(folder=folder, name=name))


@contextmanager
def replacing_site(folder: Path) -> Iterator[Path]:
    """Yield a place in which to build. If the block ends well, what it holds takes the old site's place."""
    with ExitStack() as cleanup:
        try:
            if not folder.exists():
                folder.mkdir(parents=True)
                cleanup.callback(_remove_if_empty, folder)
            scratch = Path(cleanup.enter_context(TemporaryDirectory(prefix=DRAFT, dir=folder))).absolute()
        except OSError as error:
            raise OSError(messages.CANNOT_WRITE.format(folder=folder, reason=error.strerror)) from None
        _old_site(folder)  # better to be refused before the build than after it
        yield (draft := scratch / "new")
        (draft / ".nojekyll").touch()  # or GitHub Pages leaves out names that begin with an underscore
        old = _old_site(folder)
        if ".nojekyll" not in old and (folder / ".nojekyll").exists():
            (draft / ".nojekyll").unlink()
        new = sorted(path.name for path in draft.iterdir())
        if taken := [name for name in new if name not in old and os.path.lexists(folder / name)]:
            raise FileExistsError(_about(messages.NOT_AS_BUILT, folder, taken[0]))
        (draft / LISTING).write_text(json.dumps(_checksums(draft, new)), encoding="utf-8")
        with ExitStack() as undo:
            moves = [(folder / name, scratch / f"old-{name}") for name in old]
            for source, target in [*moves, *((draft / name, folder / name) for name in [*new, LISTING])]:
                source.replace(target)
                undo.callback(target.replace, source)
            undo.pop_all()
    for left in folder.glob(f"{DRAFT}*"):  # by a build that was killed
        shutil.rmtree(left, ignore_errors=True)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
