"""A process and a scratch folder for each submission, and nothing left of either afterwards."""

import multiprocessing
import os
import secrets
import sys
import tempfile
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Lock
from types import ModuleType
from typing import Any

import psutil

from ..checking import COMPILE_SECONDS, LANGUAGES, Verdict
from ..exercises import LESSONS
from ..replies import Sentence
from . import messages
from .files import File
from .results import Row
from .worker import HOMEWORK, TAG, Mark, Settings, end_group, work

POLL_SECONDS = 0.1
AHEAD = 200  # files that may be judged while an earlier one is still awaited
ENVIRONMENT = {
    "MPLBACKEND": "Agg",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONSAFEPATH": "1",  # or a student's random.py, in the current folder, would be taken for Python's
    "PYTHONUTF8": "1",
}
PRELOADED = [
    __name__,
    "charset_normalizer",
    "hanoi_lab.checking.kinds",
    "hanoi_lab.cli",
    "hanoi_lab.exercises.marking",
    *(f"hanoi_lab.exercises.{lesson.module}" for lesson in LESSONS),
]


def judge_all(files: Sequence[tuple[File, Settings]], jobs: int) -> Generator[Row, None, None]:
    """In order, each as soon as it is ready. Close the generator to end whatever is still running."""
    judges, pool, waiting = Judges(), ThreadPoolExecutor(jobs), deque[Future[Row]]()
    try:
        for file, settings in files:
            waiting.append(pool.submit(judges.row_for, file, settings))
            if len(waiting) > AHEAD:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        judges.stopping.set()
        pool.shutdown(cancel_futures=True)
        judges.end_strays()


@contextmanager
def _as_workers_start() -> Iterator[None]:
    """multiprocessing hands on the environment, and would run the calling script again in each worker."""
    environment, main = dict(os.environ), sys.modules["__main__"]
    os.environ.update(ENVIRONMENT)
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        for name in ENVIRONMENT:
            del os.environ[name]
        os.environ.update({name: environment[name] for name in ENVIRONMENT.keys() & environment})


def _quickest_context() -> Any:
    """Where the system can fork, each worker is a copy of a process that has imported everything already."""
    if sys.platform != "win32":
        from multiprocessing import forkserver

        with suppress(OSError):  # as when the path of the temporary folder is too long for a socket
            forkserver.set_forkserver_preload(PRELOADED)
            forkserver.ensure_running()
            return multiprocessing.get_context("forkserver")
    return multiprocessing.get_context("spawn")


class Judges:
    def __init__(self) -> None:
        self._tag, self.stopping = secrets.token_hex(16), Event()
        self._turns = Lock()  # multiprocessing keeps its list of children for one thread
        with _as_workers_start():
            self._context = _quickest_context()

    def row_for(self, file: File, settings: Settings) -> Row:
        """When an exercise brings its process down, another takes up the rest."""
        if file.trouble:
            return Row(str(file), {HOMEWORK: Mark(Verdict.UNREADABLE, None, None, *file.trouble)})
        marks: dict[str, Mark] = {}
        while (
            not self._finishes(file.path, settings, marks)
            and HOMEWORK not in marks
            and not self.stopping.is_set()
        ):
            pass
        return Row(str(file), marks)

    def _finishes(self, path: Path, settings: Settings, marks: dict[str, Mark]) -> bool:
        seconds = settings.seconds + COMPILE_SECONDS * (path.suffix.lower() in LANGUAGES)
        name = HOMEWORK
        with tempfile.TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as scratch:
            with self._turns, _as_workers_start():
                ours, theirs = self._context.Pipe(duplex=False)
                job = (path, list(marks), settings, scratch, self._tag, theirs)
                process = self._context.Process(target=work, args=job)
                process.start()
                theirs.close()
            try:
                while self._speaks(ours, seconds):
                    if (news := ours.recv()) is None:
                        return True
                    if isinstance(news, Mark):
                        marks[name] = news
                    else:
                        name = news
                ending = (Verdict.NEVER_ENDS, "timed-out", Sentence(messages.TIMED_OUT, seconds=seconds))
            except (EOFError, OSError):
                with self._turns:
                    process.join(1)
                ending = (Verdict.RAISES, "crashed", Sentence(messages.CRASHED, status=process.exitcode))
            finally:
                end_group(process.pid)
                ours.close()
                with self._turns:
                    process.kill()
                    process.join()
                    process.close()
        marks.setdefault(name, Mark(ending[0], None, None, *ending[1:]))
        return False

    def _speaks(self, pipe: Any, seconds: float) -> bool:
        """The time is counted in looks, since a closed lid is not the student's fault."""
        for _ in range(round(seconds / POLL_SECONDS)):
            if self.stopping.is_set():
                return False
            if pipe.poll(POLL_SECONDS):
                return True
        return False

    def end_strays(self) -> None:
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if process.environ().get(TAG) == self._tag:
                    process.kill()
