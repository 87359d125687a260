"""Lesson 05: run the recursion by hand, one push, print and pop at a time."""

from collections.abc import Callable
from dataclasses import dataclass

import ipywidgets

from ...language import Phrase
from ...puzzle import Call, Move, disk_count
from ...replies import GREY, Card, Wording
from ...solvers import solve
from ..coach import Feedback, Slot, button, row
from . import messages
from .activity import Activity, action

CODE = """\
1  def hanoi(n, source, spare, target):
2      if n > 0:
3          hanoi(n - 1, source, target, spare)
4          print("disk", n, source, "->", target)
5          hanoi(n - 1, spare, source, target)"""
CODE_CARD = Card(messages.CODE, colour=GREY, listing=CODE)
FIRST_LINE, LAST_LINE = 3, 5
PASSED_ON = {3: "source, target, spare", 5: "spare, source, target"}
PEGS = ("source", "spare", "target")  # as the code names them
MOST_DISKS = 4


@dataclass
class Frame:
    call: Call
    line: int = FIRST_LINE  # the next to run

    @property
    def next_action(self) -> Move | Call | None:
        actions = [part.action for part in self.call.parts()][self.line - FIRST_LINE :]
        return actions[0] if actions else None


class Frames(Activity):
    """A wrong action changes nothing, and is answered with a question about the top frame."""

    def __init__(self, disks: int = 2) -> None:
        self._disks = disk_count(disks, MOST_DISKS)
        self._stack_view, self._printed_view, self._reply = Slot(), Slot(), Slot()
        arguments = [_menu("n", range(self._disks + 1), "6em"), *(_menu(r, "ABC") for r in PEGS)]
        lines = [(messages.AT_LINE.format(line=line), line) for line in range(2, LAST_LINE + 1)]
        # To a menu, None means that nothing is chosen.
        resume = _menu(messages.CALLER_RESUMES, [*lines, (str(messages.AT_END), 0)], "24em")
        super().__init__(
            Card(messages.FRAMES, messages.FRAMES_TASK, listing=CODE),
            disks,
            row(Slot(CODE_CARD), self._stack_view),
            _choice(messages.PUSH, self.push, *arguments),
            _choice(messages.PRINT, self.print, _menu("source", "ABC"), _menu("target", "ABC")),
            _choice(messages.POP, lambda line: self.pop(line or None), resume),
            self._reply,
            self._printed_view,
        )

    @action
    def push(self, n: int, source: str, spare: str, target: str) -> Feedback:
        if not self.stack or not isinstance(call := self.stack[-1].next_action, Call):
            return self._out_of_turn()
        top = self.stack[-1]
        if n != call.n:
            return self._correct(messages.WRONG_N)
        if (source, spare, target) != (call.source, call.spare, call.target):
            return self._correct(messages.WRONG_PEGS, order=PASSED_ON[top.line])
        top.line += 1
        self.stack.append(Frame(call))
        self._calls += 1
        return self._agree(messages.PUSHED.format(call=call.plan.label))

    @action
    def print(self, source: str, target: str) -> Feedback:
        if not self.stack or not isinstance(move := self.stack[-1].next_action, Move):
            return self._out_of_turn()
        if (source, target) != (move.source, move.target):
            return self._correct(messages.WRONG_PRINT)
        self.stack[-1].line += 1
        self.printed.append(f"disk {move.disk} {source} -> {target}")
        return self._agree(messages.PRINTED.format(disk=move.disk))

    @action
    def pop(self, resume: int | None) -> Feedback:
        """`resume` is the line that the caller runs next, or None if there is none."""
        if not self.stack or self.stack[-1].next_action is not None:
            return self._out_of_turn()
        caller = self.stack[-2] if len(self.stack) > 1 else None
        if caller is None and resume is not None:
            return self._correct(messages.NO_CALLER)
        if caller and resume != (caller.line if caller.line <= LAST_LINE else None):
            return self._correct(messages.WRONG_RESUME, line=caller.line - 1)
        self.stack.pop()
        return self._agree(messages.POPPED if self.stack else self._summary)

    @property
    def _summary(self) -> str:
        return messages.STACK_EMPTY.format(calls=self._calls, moves=len(self.printed))

    def _out_of_turn(self) -> Feedback:
        if not self.stack:
            return self._agree(self._summary)
        top = self.stack[-1]
        if top.call.n == 0:
            return self._correct(messages.NOTHING_TO_DO)
        if top.line == FIRST_LINE:
            return self._correct(messages.NOT_BEGUN)
        return self._correct(messages.FINISHED if top.line > LAST_LINE else messages.NOT_FINISHED)

    def _correct(self, reply: Phrase, **details: object) -> Feedback:
        call, line = self.stack[-1].call, self.stack[-1].line
        facts = {"n": call.n, "source": call.source, "spare": call.spare, "target": call.target}
        text = reply.format(**{**facts, "line": line, "done": line - 1, **details})
        return self._show(Feedback("not_yet", text))

    def _agree(self, reply: Wording) -> Feedback:
        return self._show(Feedback("passed", reply))

    def _show(self, feedback: Feedback) -> Feedback:
        self._said = feedback.card
        return feedback

    def _begin(self) -> None:
        root = solve(self._disks).root
        assert root
        self.stack, self._calls = [Frame(root)], 1
        self.printed: list[str] = []
        self._said = Card(messages.FRAMES, messages.FRAMES_TASK)

    def _redraw(self) -> None:
        lines: list[str] = []
        for frame in reversed(self.stack):
            running = messages.RUNNING if frame.line == FIRST_LINE else messages.RUNNING_AFTER
            state = (messages.WAITING if lines else running).format(line=frame.line - 1)
            lines.append(f"{frame.call.plan.label}  {state}")
        # The stack grows upwards into room that is kept for it, so the buttons below stay still.
        room = [" "] * (self._disks + 1 - len(lines))
        self._stack_view.show(Card(messages.STACK, listing="\n".join(room + lines)))
        self._printed_view.show(Card(messages.OUTPUT, ", ".join(self.printed), GREY))
        self._reply.show(self._said)

    def _repr_html_(self) -> str:
        return CODE_CARD._repr_html_() + self._stack_view.value + self._reply.value + self._printed_view.value


def _menu(name: Wording, options: object, width: str = "9em") -> ipywidgets.Dropdown:
    style = {"description_width": "initial"}
    return ipywidgets.Dropdown(options=options, description=str(name), style=style, layout={"width": width})


def _choice(name: Wording, act: Callable[..., object], *menus: ipywidgets.Dropdown) -> ipywidgets.HBox:
    return row(button(name, lambda: act(*(each.value for each in menus)), width="10em"), *menus)
