"""Calling a learner's function so that it can be watched, stopped, and leaves nothing behind.

This guards against accidents. It is no sandbox: the code runs in the caller's own process.
"""

from .recorder import Origin, Record
from .stubs import first_gap, is_stub
from .watching import Watched, watch

__all__ = ["Origin", "Record", "Watched", "first_gap", "is_stub", "watch"]
