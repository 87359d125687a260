"""`play`: move the disks by hand."""

import os
from collections.abc import Callable
from typing import Any

import traitlets

from ...language import spelt_out
from ...puzzle import (
    CLASSIC,
    MAX_DRAWN_DISKS,
    Position,
    Rules,
    Run,
    TooLarge,
    Unsolvable,
    as_position,
    disk_count,
    known_rules,
)
from ...replies import Card
from ...solvers import solve_between
from ..drawing import sketch_position, svg
from ..scenes import permitted
from . import messages
from .frame import Frame
from .library import look_of
from .page import save_page
from .view import View


class HandBoard(View):
    setup = traitlets.Dict().tag(sync=True)
    moves = traitlets.List(traitlets.Unicode()).tag(sync=True)


class Game(Frame):
    def __init__(self, start: Position, goal: Position, rules: Rules) -> None:
        super().__init__(messages.GAME.format(disks=start.disks))
        self.start, self.goal, self.rules = start, goal, rules
        self._shortest = solve_between(start, goal, rules=rules)
        tower = len(set(goal.code)) == 1
        task = (
            messages.TOWER_TASK.format(peg=goal.code[0])
            if tower
            else messages.POSITION_TASK.format(code=goal.code, position=goal)
        )
        setup = {"start": start.code, "goal": goal.code, "task": task, "shortest": str(self._shortest.length)}
        setup |= {"arrows": rules.arrows, "permitted": permitted(rules)}
        look = look_of(start.disks, rules.pegs)
        self._board = HandBoard(
            "game-widget.js",
            setup={**setup, "allowed": rules.allowed, "look": look, "words": spelt_out(messages.WORDS)},
        )
        self._board.on_msg(self._give_hint)
        self.children = [self._board, self.trouble]
        self._resume((start.code, goal.code, rules), self._replay)
        self.on_move(lambda _: self._keep(self._board.moves))

    @property
    def run(self) -> Run:
        """The moves made so far."""
        return Run(self.start, self._board.moves, self.rules)

    def hint(self) -> str:
        """The first move of a shortest way from here."""
        return self._hint_after(self.run)

    def on_move(self, follow: Callable[[Run], object]) -> None:
        """Call `follow(run)` after each move, undo and restart."""

        def guarded(_: object) -> None:
            with self._showing_errors():
                follow(self.run)

        self._board.observe(guarded, "moves")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game, as it stands, to one .html file that needs no Python and no network."""
        save_page(path, self._repr_slide_())

    def _repr_slide_(self) -> dict[str, Any]:
        return {"setup": self._board.setup, "moves": self._board.moves}

    def _replay(self, moves: list[str]) -> None:
        if not (run := Run(self.start, moves, self.rules)).fault:
            self._board.moves = [move.source + move.target for move in run]

    def _hint_after(self, run: Run) -> str:
        try:
            on_course = run.length <= self._shortest.length and self._shortest.position(run.length) == run.end
            rest = (
                self._shortest[run.length :]
                if on_course
                else solve_between(run.end, self.goal, rules=self.rules)
            )
        except (TooLarge, Unsolvable) as problem:
            return str(problem)
        return messages.HINT.format(move=rest[0], count=rest.length) if rest else str(messages.HINT_DONE)

    def _give_hint(self, _: object, asked: dict[str, Any], __: object) -> None:
        with self._showing_errors():
            self._board.send({**asked, "text": self._hint_after(Run(self.start, asked["moves"], self.rules))})

    def _repr_html_(self) -> str:
        run = self.run
        count = messages.COUNT.format(count=run.length, shortest=self._shortest.length)
        headline = messages.SOLVED if run.end == self.goal else self._board.setup["task"]
        board = svg(lambda pen: sketch_position(pen, run.end, self.rules))
        return Card(headline, count, pictures=(board,))._repr_html_()


def play(
    disks: int = 3,
    *,
    rules: Rules = CLASSIC,
    start: Position | str | None = None,
    goal: Position | str | None = None,
) -> Game:
    """A board to play on, from a tower on A to one on the last peg, unless `start` or `goal` is given."""
    pegs = known_rules(rules).pegs
    given = [as_position(each, rules) for each in (start, goal) if each is not None]
    disks = disk_count(given[0].disks if given else disks, MAX_DRAWN_DISKS)
    first = as_position("A" * disks if start is None else start, rules)
    return Game(first, as_position(pegs[-1] * disks if goal is None else goal, rules), rules)
