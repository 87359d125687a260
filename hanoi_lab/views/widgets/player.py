"""`explore` and `explore_calls`."""

import os
from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets

from ...checking import Report, is_stub, watch
from ...checking.plans import printing_plan
from ...checking.running import first_gap
from ...checking.running.watching import brief
from ...puzzle import CLASSIC, Peg, Plan, Rules, Run, whole_number
from ...puzzle.messages import DISKS, counted
from ...puzzle.rules import known_rules
from ..plots.still import still
from . import messages
from .boards import LiveBoard, MatplotlibBoard
from .frame import Frame, slider
from .library import Library, notches
from .page import save_page
from .subjects import USUAL_MOST, Subject, subject_of

PANELS = ("board", "code", "stack", "tree", "moves", "counter")
SAVED_WHEN_TRACED = 6  # disks; a saved page has to hold every Run that its slider can reach
MOST_CALLS = 3000


class Player(Frame):
    """`disks` and `step` are its two sliders, and `run` is the Run on show."""

    def __init__(self, subject: Subject, board: str, options: dict[str, Any], traced: bool) -> None:
        super().__init__(messages.PLAYER.format(disks=counted(DISKS, subject.disks)))
        self._subject, self._options, self._traced = subject, options, traced
        showing = subject.showing(subject.disks)
        self.run, choices = showing.run, subject.choices
        self._first = self.run.length if subject.at_mistake else min(options["step"], self.run.length)
        notch = self._first * notches(self.run.length) // max(self.run.length, 1)
        options |= {"step": str(self._first), "notch": notch}
        self.disks = slider(
            "disks",
            messages.DISKS,
            value=subject.disks,
            min=choices[0],
            max=choices[-1],
            continuous_update=not traced,
        )
        self.disks.layout.display = None if len(choices) > 1 else "none"
        self.step = slider("step", messages.STEP, value=notch, max=notches(self.run.length))
        self._board = (
            LiveBoard(self.step, options)
            if board == "live"
            else MatplotlibBoard(self.step, options, self._showing_errors)
        )
        self._board.show(showing)
        self.disks.observe(self._change_disks, "value")
        self.children = [
            ipywidgets.HBox([self.disks, self.step]).add_class("hanoi-sliders"),
            self._board,
            self.trouble,
        ]

    def _change_disks(self, _: object) -> None:
        with self._showing_errors():
            showing = self._subject.showing(self.disks.value)
            self._board.show(showing)
            self.run = showing.run

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the player as one .html file, which plays in any browser with no Python and no network."""
        most = SAVED_WHEN_TRACED if self._traced else USUAL_MOST
        counts = sorted({self.disks.value, *(n for n in self._subject.choices if n <= most)})
        library = Library()
        for disks in counts:
            library.add_run(*self._subject.showing(disks))
        settings = {"words": messages.WORDS, "options": self._options}
        save_page(
            path, {"settings": settings, "library": library.data, "first": counts.index(self.disks.value)}
        )

    def _still(self) -> bytes:
        return still(self.run, min(self._first, self.run.length), roles=self._options["roles"], width=560)


class CallsPlayer(Frame):
    def __init__(self, plan: Plan[str], note: str) -> None:
        super().__init__(
            " ".join(filter(None, [messages.CALLS_PLAYER.format(call=plan.label), note and f"\n{note}"]))
        )
        self._library = Library()
        self.step = slider("step", messages.STEP, max=self._library.add_calls(plan, note))
        panels = ["code", "stack", "tree", *["moves"] * bool(plan.length)] if plan.code or plan.parts else []
        self._options = {
            "panels": panels,
            "depth": None,
            "by": "call",
            "roles": False,
            "step": "0",
            "notch": 0,
        }
        board = LiveBoard(self.step, self._options)
        board.library = self._library.data
        self.children = [ipywidgets.HBox([self.step]).add_class("hanoi-sliders"), board]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the player as one .html file."""
        settings = {"words": messages.WORDS, "options": self._options}
        save_page(path, {"settings": settings, "library": self._library.data, "first": 0})


def explore(
    subject: Run | Report | Callable[..., Any] | None = None,
    disks: int = 3,
    *,
    rules: Rules = CLASSIC,
    target: Peg | None = None,
    board: str = "live",
    panels: Iterable[str] | None = None,
    depth: int | None = None,
    by: str = "move",
    step: int = 0,
    roles: bool = True,
) -> Player:
    """Sliders and a board for the shortest solution, a Run, a learner's function, or a Report's mistake.

    `panels` are any of board, code, stack, tree, moves and counter. `depth` folds smaller calls into
    single moves of a pile. `by="call"` stops at every call and return as well as at every move.
    """
    if board not in ("live", "matplotlib"):
        raise ValueError(messages.UNKNOWN_BOARD.format(board=board))
    if by not in ("move", "call"):
        raise ValueError(messages.UNKNOWN_BY.format(by=by))
    traced = callable(subject) or isinstance(subject, Report)
    if panels is None:
        panels = ["board", "code", "stack"] if traced and board == "live" else ["board"]
    panels = panels.replace(",", " ").split() if isinstance(panels, str) else list(panels)
    for panel in panels:
        if panel not in PANELS:
            raise ValueError(messages.UNKNOWN_PANEL.format(panel=panel, panels=", ".join(PANELS)))
    if board == "matplotlib" and (panels != ["board"] or by != "move"):
        raise ValueError(messages.ONLY_THE_BOARD)
    depth = None if depth is None else min(whole_number(depth, "The depth"), 256)
    options = {
        "panels": panels,
        "depth": depth,
        "by": by,
        "roles": bool(roles),
        "step": whole_number(step, "The step"),
    }
    return Player(subject_of(subject, disks, known_rules(rules), target), board, options, traced)


def explore_calls(function: Callable[..., Any], *arguments: object) -> CallsPlayer:
    """Step through the calls of any recursive function, with its code, its stack and its tree."""
    if not callable(function):
        raise TypeError(messages.NOT_A_FUNCTION.format(value=brief(function)))
    call = f"{getattr(function, '__name__', '')}({', '.join(map(brief, arguments))})"
    if is_stub(function) or first_gap(function):
        return CallsPlayer(Plan((), call), messages.NOT_STARTED)
    watched = watch(function, arguments)
    if sum(1 for _ in watched.records()) > MOST_CALLS and not watched.stopped:
        return CallsPlayer(Plan((), call), messages.TOO_MANY_CALLS.format(limit=MOST_CALLS))
    plan = None if watched.stopped else printing_plan(watched)
    trouble = watched.cut_off or watched.error
    return CallsPlayer(
        plan or Plan((), call), trouble or ("" if plan else messages.NO_TREE.format(call=call))
    )
