"""What the activities share: each is the sum of the actions taken in it, so those are all that is kept."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import ipywidgets

from ...replies import Card
from ..coach import Desk, button, messages, row

Some = TypeVar("Some", bound="Activity")
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Activity(Desk):
    def __init__(self, title: Card, what: object, *children: ipywidgets.Widget) -> None:
        super().__init__(repr(title), *children, row(button(messages.AGAIN, self._restart)))
        self._actions: list[list[Any]] = []
        self._begin()
        self._resume(what, self._replay)
        self._redraw()

    def _begin(self) -> None:
        raise NotImplementedError

    def _redraw(self) -> None:
        raise NotImplementedError

    def _replay(self, actions: list[list[Any]]) -> None:
        for name, arguments, keywords in actions:
            getattr(self, name).unrecorded(self, *arguments, **keywords)
            self._actions.append([name, arguments, keywords])

    def _restart(self) -> None:
        self._begin()
        self._record([])

    def _record(self, actions: list[list[Any]]) -> None:
        self._actions = actions
        self._redraw()
        self._keep(actions)


def action(
    act: Callable[Concatenate[Some, Arguments], Result],
) -> Callable[Concatenate[Some, Arguments], Result]:
    """Mark a method as something that the learner does."""

    @wraps(act)
    def recorded(activity: Some, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        result = act(activity, *arguments, **keywords)
        activity._record([*activity._actions, [act.__name__, arguments, keywords]])
        return result

    vars(recorded)["unrecorded"] = act
    return recorded
