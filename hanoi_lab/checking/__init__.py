"""Judging a learner's function, or a program's output, by replaying its moves.

`printed` reads moves from text, `diagnosis` names the mistake, and `programs` runs whole files.
"""

from typing import TYPE_CHECKING

from ..on_demand import on_demand
from ..solvers import TEACHING_FILES
from ..tracing import treat_as_learners
from .judge import check, known_encoding, known_goal, retracer, trace
from .report import Report
from .verdicts import Verdict

if TYPE_CHECKING:
    from .diagnosis import MISCONCEPTIONS
    from .printed import Unreadable, read
    from .programs import COMPILE_SECONDS, ENDINGS, JOB_FILE, LANGUAGES, RESULT_FILE, run_process

__getattr__ = on_demand(
    __name__,
    {
        ".diagnosis": ("MISCONCEPTIONS",),
        ".printed": ("Unreadable", "read"),
        ".programs": ("COMPILE_SECONDS", "ENDINGS", "JOB_FILE", "LANGUAGES", "RESULT_FILE", "run_process"),
    },
)
treat_as_learners(TEACHING_FILES)

__all__ = [
    "COMPILE_SECONDS",
    "ENDINGS",
    "JOB_FILE",
    "LANGUAGES",
    "MISCONCEPTIONS",
    "RESULT_FILE",
    "Report",
    "Unreadable",
    "Verdict",
    "check",
    "known_encoding",
    "known_goal",
    "read",
    "retracer",
    "run_process",
    "trace",
]
