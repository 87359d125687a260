"""`hanoi-lab lessons`: working copies of the course."""

import json
import secrets
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from ..exercises import edition_of, solve_cells, translate_cells
from ..language import EDITIONS, _, language
from . import messages
from .commands import asked_for_a_language, command, offer_own_language, option, speak

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the lessons inside the package; a checkout keeps them beside it.
MASTERS = PACKAGE / "lessons" if (PACKAGE / "lessons").is_dir() else PACKAGE.parent / "notebooks"
LECTURE = MASTERS / "lecture.ipynb"
FOLDER = click.Path(file_okay=False, path_type=Path)


def masters() -> list[Path]:
    return sorted(MASTERS.glob("[0-9][0-9]_*.ipynb"))


def default_folder() -> Path:
    # A learner who comes back by way of their own folder wants their work, not new copies inside it.
    resuming = Path("00_start_here.ipynb").exists() and Path.cwd().resolve() != MASTERS
    return Path() if resuming else Path("hanoi-lessons")


def fresh_copy(master: Path, solved: bool) -> str:
    """The lesson as it was before anyone ran it: stored outputs would spoil its predictions."""
    import nbformat

    notebook: Any = nbformat.read(master, as_version=4)
    if solved:
        solve_cells(notebook)
        notebook.metadata.setdefault("hanoi_lab", {})["solved"] = True
    translate_cells(notebook)
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return f"{nbformat.writes(notebook)}\n"


def _create(path: Path, text: str) -> bool:
    """Write a new file, all of it or none: half a lesson would be kept for ever as the learner's work."""
    try:
        file = path.open("x", encoding="utf-8", newline="\n")
    except FileExistsError:  # another command has just made it
        return False
    try:
        with file:
            file.write(text)
    except BaseException:
        path.unlink()
        raise
    return True


def _try_writing(folder: Path) -> None:
    """Not with tempfile, which on Windows answers a refusal by trying millions of other names."""
    probe = folder / f".hanoi-{secrets.token_hex(4)}"
    probe.touch(exist_ok=False)
    probe.unlink()


def _is_solved(copy: Path) -> bool | None:
    """None for a file that cannot be read as a notebook, such as one that is still being written."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        return bool(json.loads(copy.read_bytes())["metadata"].get("hanoi_lab", {}).get("solved"))
    return None


def language_of(folder: Path) -> str | None:
    """That of the lessons in it. Unless another was asked for, the command goes on in it."""
    editions = Counter(filter(None, (edition_of(folder / each.name) for each in masters())))
    theirs = max(editions, key=editions.__getitem__, default=None)
    if theirs and not asked_for_a_language():
        speak(theirs)
    offer_own_language(click.get_current_context())
    return language() if language() in editions else theirs


def _refuse_another_language(folder: Path, solved: bool) -> None:
    if (theirs := language_of(folder)) and theirs != language():
        copying = click.get_current_context().command.name == "lessons"
        raise click.ClickException(
            messages.OTHER_LANGUAGE.format(
                folder=folder,
                theirs=EDITIONS[theirs],
                wanted=EDITIONS[language()],
                command=("lessons" if copying else "start") + " --solved" * solved,
                another=f"hanoi-{language()}",
                edition=language(),
                kept=theirs,
            )
        )


def copy_lessons(folder: Path, solved: bool = False) -> Path:
    """Copy the lessons that folder lacks, say what was done, and return the folder's full path."""
    if not masters():
        raise click.ClickException(messages.NO_LESSONS.format(folder=MASTERS))
    folder = folder.expanduser().absolute()
    _refuse_another_language(folder, solved)
    copied, kept = [], []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _try_writing(folder)  # better to learn now that nothing can be saved
        for master in masters():
            copy = folder / master.name
            if copy.exists() or copy.is_symlink() or not _create(copy, fresh_copy(master, solved)):
                kept.append(copy)
            else:
                copied.append(copy)
        lecture = solved and _create(folder / LECTURE.name, fresh_copy(LECTURE, solved))
    except OSError as error:
        reason = error.strerror or error
        raise click.ClickException(messages.CANNOT_WRITE.format(folder=folder, reason=reason)) from None

    other_edition = [copy for copy in kept if _is_solved(copy) == (not solved)]
    warning = messages.KEPT_UNSOLVED if solved else messages.KEPT_SOLVED
    for message, copies in ((messages.COPIED, copied), (messages.KEPT, kept), (warning, other_edition)):
        if copies:
            click.echo(message.format(count=len(copies), folder=folder))
    if lecture:
        click.echo(messages.COPIED_LECTURE.format(path=folder / LECTURE.name))
    return folder


@command(
    help=_(
        "Copy the lessons to DIR, without opening them.\n\nA file that is already there is never overwritten."
    )
)
@click.argument("folder", metavar="DIR", type=FOLDER)
@option("--solved", is_flag=True, help=_("Fill in the solutions, and add the lecture."))
def lessons(folder: Path, solved: bool) -> None:
    copy_lessons(folder, solved)
