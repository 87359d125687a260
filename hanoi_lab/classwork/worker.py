"""What happens inside the process that judges one file."""

import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from multiprocessing import parent_process
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

from ..checking import LANGUAGES, MISCONCEPTIONS, Report, Verdict
from ..language import language, set_language
from ..puzzle import Peg, Rules
from ..replies import Sentence, Status, Wording, joined
from . import messages

MEMORY_BYTES, FILE_BYTES = 2 * 2**30, 20 * 2**20
LONGEST_REPLY = 4000
SHOWS_A_RUNAWAY = 5  # moments, after which the stack is seen to grow
# Every process that a submission starts inherits this variable, which is how strays are found.
TAG = "HANOI_LAB_CHECK"
HOMEWORK = "homework"


class Settings(NamedTuple):
    rules: Rules
    target: Peg | None
    seconds: float
    disks: int | None
    encoding: str | None
    language: str
    page: str | None = None  # the language of the page of feedback, if there is one


class Bilingual(Sentence):
    """What was said in the instructor's language, and again in the student's."""

    def __str__(self) -> str:
        return str(self.facts.get(language(), self.template))


class Mark(NamedTuple):
    """Of one exercise, or of a file of homework."""

    verdict: Verdict
    disks: int | None
    step: int | None
    cause: str | None
    details: Wording
    headline: Wording = ""
    remarks: tuple[str, ...] = ()
    replay: dict[str, Any] | None = None  # a player, opened at the mistake

    @property
    def message(self) -> str:
        return str(joined(self.headline, self.details))

    @property
    def status(self) -> Status:
        if self.verdict == Verdict.NOT_STARTED:
            return "not_started"
        return "passed" if self.verdict == Verdict.OPTIMAL else "not_yet"


def work(path: Path, done: list[str], settings: Settings, scratch: str, tag: str, pipe: Any) -> None:
    """Send the name of each thing as it is begun, then its Mark, and None at the end."""
    leave = os._exit
    _settle_in(path, scratch, tag)
    for name, judge in _judges(path, settings):
        if name not in done:
            pipe.send(name)
            pipe.send(mark := _marked(judge, settings.language, settings.page))
            if settings.page and settings.page != settings.language:  # this one takes the first's place
                pipe.send(_also_in(settings.page, mark, _marked(judge, settings.page, settings.page)))
    pipe.send(None)
    leave(0)  # without waiting for threads that the submission started


def _settle_in(path: Path, scratch: str, tag: str) -> None:
    sys.path[:] = [
        each for each in sys.path if each not in ("", str(Path.cwd()))
    ]  # it may hold classmates' work
    os.chdir(scratch)
    os.environ.update({TAG: tag, "TMPDIR": scratch, "TEMP": scratch})
    tempfile.tempdir = scratch
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    if sys.platform != "win32":
        import resource

        os.setsid()
        limits = {resource.RLIMIT_FSIZE: FILE_BYTES, resource.RLIMIT_CORE: 0}
        # Java does not start with so few addresses. A compiled program's memory is watched instead.
        limits |= {} if path.suffix.lower() in LANGUAGES else {resource.RLIMIT_AS: MEMORY_BYTES}
        for kind, most in limits.items():
            with suppress(ValueError, OSError):  # macOS refuses some
                resource.setrlimit(kind, (most, most))
    Thread(target=_outlive_nobody, args=[os._exit], daemon=True).start()


def _outlive_nobody(leave: Callable[[int], None]) -> None:
    """A command that is killed outright has no chance to end its workers."""
    if command := parent_process():
        command.join()
        end_group(os.getpid())
        leave(1)


def end_group(leader: int) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _judges(path: Path, settings: Settings) -> Iterator[tuple[str, Callable[[], Report]]]:
    from ..checking import check
    from ..exercises import copies_in, mark, report_of, unless_borrowed

    rules, target, _, disks, encoding, *_ = settings
    if not (copies := copies_in(path, encoding)):
        options: dict[str, Any] = {"rules": rules, "target": target, "disks": disks, "encoding": encoding}
        yield HOMEWORK, lambda: unless_borrowed(check(path, **options), path, encoding)
    for copy in copies:
        sys.path.append(str(path.parent))
        for name in copy.exercises:
            yield copy.lesson.column(name), lambda: report_of(mark(copy, name))  # noqa: B023  Called at once.


def _also_in(edition: str, mark: Mark, again: Mark) -> Mark:
    """A page has to agree with the gradebook, even on a program that does not do the same twice."""
    if again[:4] != mark[:4]:
        return mark
    headline = Bilingual(str(mark.headline), **{edition: again.headline})
    details = Bilingual(str(mark.details), **{edition: again.details})
    return mark._replace(headline=headline, details=details, replay=again.replay)


def _marked(judge: Callable[[], Report], edition: str, page: str | None) -> Mark:
    set_language(edition)
    try:
        report = judge()
    except Exception as error:
        return Mark(
            Verdict.RAISES, None, None, "crashed", messages.JUDGE_FAILED.format(error=repr(error)[:200])
        )
    replay = replay_of(report) if edition == page and report.status == "not_yet" else None
    facts = (report.verdict, report.disks, report.step, report.cause)
    return Mark(*facts, report.details[:LONGEST_REPLY], report.headline, report.remarks, replay)


def replay_of(report: Report, *, explained: bool = False) -> dict[str, Any] | None:
    """None if there is nothing to see, or too much. With `explained`, the player gives the reply as well."""
    from ..views.widgets import explore

    run = report.run
    if run is None or not (run.length or (run.root and report.cause in MISCONCEPTIONS)):
        return None
    panels = ["board", "code", "stack"] if run.root else ["board", "moves"]
    endless = run.root and report.verdict == Verdict.NEVER_ENDS
    by = "call" if endless or not run.length else "move"
    with suppress(ValueError):
        saved = explore(replace(report, retrace=None), panels=panels, by=by)._repr_slide_()
        if endless:
            saved["place"]["index"] = str(SHOWS_A_RUNAWAY)
        if not explained:
            saved["library"]["runs"][0]["note"] = ""
        return saved
    return None
