"""A process and a scratch folder for each submission, and nothing left of either afterwards."""

import json
import secrets
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

import psutil
from tqdm import tqdm

from ...checking import COMPILE_SECONDS, JOB_FILE, LANGUAGES, RESULT_FILE, Verdict, run_process
from ...puzzle import Peg, Rules
from ..options import tidy_when_ended
from . import messages
from .results import Row

# Every process that a submission starts inherits this variable, which is how strays are found.
TAG = "HANOI_LAB_CHECK"


class Settings(NamedTuple):
    rules: Rules
    target: Peg | None
    seconds: float
    disks: int | None
    encoding: str | None


def judge_all(files: list[Path], settings: Settings, jobs: int) -> list[Row]:
    tag, stopping = secrets.token_hex(16), Event()
    pool = ThreadPoolExecutor(jobs)
    with tidy_when_ended():
        try:
            rows = pool.map(partial(_judge, settings=settings, tag=tag, stopping=stopping), files)
            return list(
                tqdm(
                    rows, total=len(files), unit=messages.FILE_UNIT, leave=False, ascii=True, mininterval=0.5
                )
            )
        finally:
            stopping.set()
            pool.shutdown(cancel_futures=True)
            _end_strays(tag)


def _judge(file: Path, settings: Settings, tag: str, stopping: Event) -> Row:
    rules = {"allowed": settings.rules.allowed, "pegs": settings.rules.pegs}
    job = settings._asdict() | {"rules": rules, "path": str(file.absolute())}
    seconds = settings.seconds + COMPILE_SECONDS * (file.suffix.lower() in LANGUAGES)
    with tempfile.TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as scratch:
        Path(scratch, JOB_FILE).write_text(json.dumps(job), encoding="utf-8")
        status = run_process(
            [sys.executable, "-B", "-P", "-X", "utf8", "-m", "hanoi_lab.checking.programs", scratch],
            Path(scratch),
            seconds,
            {TAG: tag, "MPLBACKEND": "Agg", "OPENBLAS_NUM_THREADS": "1", "TMPDIR": scratch, "TEMP": scratch},
            lambda _: "interrupted" if stopping.is_set() else None,
        )
        with suppress(OSError, ValueError, TypeError):
            return Row(str(file), **json.loads(Path(scratch, RESULT_FILE).read_bytes()))
    if isinstance(status, str):
        return Row(
            str(file), Verdict.NEVER_ENDS, None, None, "timed-out", messages.TIMED_OUT.format(seconds=seconds)
        )
    return Row(str(file), Verdict.RAISES, None, None, "crashed", messages.CRASHED.format(status=status))


def _end_strays(tag: str) -> None:
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(TAG) == tag:
                process.kill()
