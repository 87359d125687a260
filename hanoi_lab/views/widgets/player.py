"""`explore`."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import ipywidgets

from ...checking import Report
from ...language import listed
from ...puzzle import CLASSIC, Peg, Rules, Run, known_rules, whole_number
from ...puzzle import messages as puzzle_messages
from ...replies import Card
from ..drawing import sketch_scene, svg
from ..plots.messages import NO_BOARD
from ..plots.plain import insist_on_matplotlib
from . import messages
from .boards import LiveBoard, MatplotlibBoard
from .frame import slider
from .library import Library, notches
from .stepper import Stepper
from .subjects import USUAL_MOST, Subject, subject_of

PANELS = ("board", "code", "stack", "tree", "moves", "counter")
SAVED_WHEN_TRACED = 6  # disks; a saved page has to hold every Run that its slider can reach


class Player(Stepper):
    """`disks` and `step` are its two sliders, and `run` is the Run on show."""

    def __init__(self, subject: Subject, board: str, options: dict[str, Any], traced: bool) -> None:
        super().__init__(messages.PLAYER.format(disks=subject.disks), options, self._all_runs)
        self._subject, self._traced = subject, traced
        showing = subject.showing(subject.disks)
        (self.run, self._note), choices = showing, subject.choices
        first = self.run.length if subject.at_mistake else min(options["step"], self.run.length)
        notch = first * notches(self.run.length) // max(self.run.length, 1)
        options |= {"step": str(first), "notch": notch, "atMistake": subject.at_mistake}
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
        self._board: LiveBoard | MatplotlibBoard = (
            LiveBoard(self.step, options)
            if board == "live"
            else MatplotlibBoard(self.step, options, self._showing_errors)
        )
        self._board.show(showing)
        self.disks.observe(self._change_disks, "value")
        what = (self.run.start.code, self.run.end.code, self.run.length, self.run.rules, self._note, board)
        self._lay_out([self.disks, self.step], self._board, what)
        self.disks.observe(self._note_place, "value")
        if len(choices) > 1:
            self.children = [
                *self.children,
                ipywidgets.HTML(str(messages.DISKS_ASLEEP)).add_class("hanoi-asleep"),
            ]

    def _play(self) -> "Player":
        """Have it begin to play as it is shown."""
        self._board.settings = self._board.settings | {"plays": True}
        return self

    def _change_disks(self, _: object) -> None:
        with self._showing_errors():
            showing = self._subject.showing(self.disks.value)
            self._board.show(showing)
            self.run, self._note = showing

    def _all_runs(self) -> tuple[dict[str, Any], int]:
        most = SAVED_WHEN_TRACED if self._traced else USUAL_MOST
        counts = sorted({self.disks.value, *(n for n in self._subject.choices if n <= most)})
        library = Library(self._options["panels"])
        for disks in counts:
            library.add_run(*self._subject.showing(disks))
        return library.data, counts.index(self.disks.value)

    def _repr_html_(self) -> str:
        scene = self._board.scene()
        board = svg(lambda pen: sketch_scene(pen, replace(scene, caption="", note=""), self.run.rules))
        note = self._note or scene.note
        return Card(scene.caption, note and f"\n{note}", pictures=(board,))._repr_html_()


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
    code: str = "python",
) -> Player:
    """Sliders and a board for the shortest solution, a Run, a learner's function, or a Report's mistake.

    `panels` are any of board, code, stack, tree, moves and counter. `depth` folds smaller calls into
    single moves of a pile. `by="call"` stops at every call and return as well as at every move.
    `code` is the language in which the code panel first shows the course's solver: python, c or java.
    """
    if board not in ("live", "matplotlib"):
        raise ValueError(messages.UNKNOWN_BOARD.format(board=board))
    if by not in ("move", "call"):
        raise ValueError(messages.UNKNOWN_BY.format(by=by))
    if code not in messages.LANGUAGES:
        raise ValueError(messages.UNKNOWN_LANGUAGE.format(code=code, known=listed(messages.LANGUAGES)))
    traced = callable(subject) or isinstance(subject, Report)
    if panels is None:
        panels = ["board", "code", "stack"] if traced and board == "live" else ["board"]
    panels = panels.replace(",", " ").split() if isinstance(panels, str) else list(panels)
    for panel in panels:
        if panel not in PANELS:
            raise ValueError(messages.UNKNOWN_PANEL.format(panel=panel, panels=listed(PANELS)))
    if board == "matplotlib":
        insist_on_matplotlib(NO_BOARD)
    if board == "matplotlib" and (panels != ["board"] or by != "move"):
        raise ValueError(str(messages.ONLY_THE_BOARD))
    depth = None if depth is None else min(whole_number(depth, puzzle_messages.THE_DEPTH), 256)
    options = {
        "panels": panels,
        "depth": depth,
        "by": by,
        "roles": bool(roles),
        "step": whole_number(step, puzzle_messages.THE_STEP),
    }
    if code != "python":  # a stored place is known by its options, so the usual ones must not change
        options["language"] = code
    return Player(subject_of(subject, disks, known_rules(rules), target), board, options, traced)
