"""A learner's progress: a small JSON file for each lesson, in a hidden folder beside the notebooks."""

import json
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, ClassVar

from ..replies import joined
from ..views import Memory, replacing
from . import messages

FOLDER, VERSION = ".hanoi-progress", 1
KINDS = {"answers": list, "results": str, "hints": int, "compared": int, "arranged": list, "activities": dict}
PATIENCE_SECONDS = 2


class Unusable(Exception):
    """The file has to be left as it is. The message is for the learner."""


def _lock(path: Path) -> AbstractContextManager[object]:
    if sys.platform == "emscripten":  # in a browser, each kernel has files of its own
        return nullcontext()
    from filelock import FileLock

    return FileLock(path, PATIENCE_SECONDS)


class Progress(Memory):
    """The Memory holds only what is not in the file yet. The file is read afresh, as kernels may share it."""

    followers: ClassVar[list[Callable[[Path], None]]] = []  # each is told of every file that is saved

    def __init__(self, lessons: Path, lesson: str) -> None:
        super().__init__()
        self.path = lessons / FOLDER / f"{lesson}.json"
        self.problem = self._told = ""
        self._turns = threading.Lock()  # a widget's callback can run while a cell does

    def recall(self, kind: str) -> dict[str, Any]:
        return {**self._stored().get(kind, {}), **super().recall(kind)}

    def keep(self, kind: str, name: str, value: object) -> None:
        with self._turns:
            super().keep(kind, name, value)
        self.save()

    @property
    def worked(self) -> str:
        """When the lesson was last worked on, in a form that sorts. Empty if it never was."""
        return str(self._stored().get("worked", ""))

    def notice(self) -> str:
        news, self._told = self.problem if self.problem != self._told else "", self.problem
        return news and str(joined(news, messages.NOT_SAVED))

    def save(self) -> None:
        try:
            self.path.parent.mkdir(exist_ok=True)
            with self._turns, _lock(self.path.with_name("lock")):
                stored = self._read()
                if stored and not self.path.stat().st_mode & 0o222:  # which would not stop an administrator
                    raise Unusable(messages.READ_ONLY.format(path=self.path))
                stored |= {"version": VERSION, "worked": datetime.now(UTC).isoformat(timespec="microseconds")}
                stored |= {kind: stored.get(kind, {}) | entries for kind, entries in self._kept.items()}
                with replacing(self.path) as draft:
                    draft.write_text(json.dumps(stored, default=str), encoding="utf-8")
                self._kept, self.problem = {}, ""
                for follow in self.followers:
                    follow(self.path)
        except Unusable as reason:
            self.problem = str(reason)
        except (OSError, NotImplementedError):  # the second from a disk that has no locks
            self.problem = messages.CANNOT_WRITE.format(path=self.path)

    def _stored(self) -> dict[str, Any]:
        try:
            return self._read()
        except Unusable as reason:
            self.problem = str(reason)
            return {}

    def _read(self) -> dict[str, Any]:
        try:
            if not self.path.exists():
                return {}
            stored: dict[str, Any] = json.loads(self.path.read_bytes())
            if stored["version"] > VERSION:
                raise Unusable(messages.NEWER.format(path=self.path))
            if all(isinstance(each, KINDS[kind]) for kind in KINDS for each in stored.get(kind, {}).values()):
                return stored
        except OSError:
            raise Unusable(messages.CANNOT_READ.format(path=self.path)) from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        raise Unusable(messages.DAMAGED.format(path=self.path))
