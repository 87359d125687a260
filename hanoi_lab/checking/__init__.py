"""Judging a learner's function, or a program's output, by replaying its moves.

`running` calls the code under guard, `printed` reads moves from text, and `diagnosis` names the mistake.
"""

from .diagnosis import MISCONCEPTIONS
from .judge import check, trace
from .report import Report
from .running import Watched, is_stub, watch
from .verdicts import Verdict

__all__ = ["MISCONCEPTIONS", "Report", "Verdict", "Watched", "check", "is_stub", "trace", "watch"]
