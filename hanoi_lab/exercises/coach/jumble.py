"""A solution in pieces, and the verdict on any order of them."""

import ast
import linecache
import re
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Literal, TypeAlias

from ...replies import Sentence
from . import messages
from .feedback import Feedback

Order: TypeAlias = Sequence[tuple[str, int]]  # each piece, and how far it is indented

TOKEN = re.compile(r"\w+|\*\*|//|[<>=]=|\S")
DEEPEST = 4


class Jumble:
    """A list comes apart into its items, a one-line function into its tokens, and any other into its lines.

    `given` is the code that the solution may call.
    """

    def __init__(self, solution: str, given: list[str], judge: Callable[..., Feedback]) -> None:
        self._given, self._judge = given, judge
        self._statements = ast.parse(solution).body
        self._names = [each.name for each in self._statements if isinstance(each, ast.FunctionDef)]
        lines = [line for line in solution.splitlines() if line.strip()]
        self.kind: Literal["items", "tokens", "lines"]
        self.before = self.after = ""
        if not self._names:
            name, items = list(_run(solution, {}).items())[-1]
            self.kind, self._names, self.before, self.after = "items", [name], f"{name} = [", "]"
            self.right = [(f'"{item}"', 0) for item in items]
        elif len(lines) == 2:
            start, word, value = solution.partition("return ")
            self.kind, self.before = "tokens", start + word
            self.right = [(token, 0) for token in TOKEN.findall(value)]
        else:
            self.kind = "lines"
            self.right = [(line.strip(), (len(line) - len(line.lstrip())) // 4) for line in lines]

    @property
    def shuffled(self) -> Order:
        """Always the same order, and never the right one, forwards or backwards."""
        right = [piece for piece, _ in self.right]
        mixed = Random(len(right)).sample(right, len(right))
        return [(piece, 0) for piece in (right[1:] + right[:1] if right in (mixed, mixed[::-1]) else mixed)]

    def holds(self, order: Any) -> bool:
        """Is this an order of these pieces? One that was stored may be of another solution."""
        try:
            pieces = sorted(piece for piece, indent in order if indent in range(DEEPEST + 1))
        except (TypeError, ValueError):
            return False
        return pieces == sorted(piece for piece, _ in self.right) and len(order) == len(pieces)

    def source(self, order: Order) -> str:
        between = {"items": ", ", "tokens": " ", "lines": "\n"}[self.kind]
        return (
            self.before + between.join("    " * int(indent) + piece for piece, indent in order) + self.after
        )

    def check(self, order: Order) -> Feedback:
        source = self.source(order)
        try:
            compile(source, "", "exec")
        except SyntaxError as error:
            return Feedback("not_yet", Sentence(messages.NOT_PYTHON, line=error.lineno, reason=error.msg))
        if self.kind == "lines" and (misplaced := self._misplaced(source)):
            return Feedback("not_yet", misplaced)
        names: dict[str, Any] = {"__name__": "__main__"}
        for code in (*self._given, source):
            _run(code, names)
        feedback = self._judge(*(names[name] for name in self._names))
        return Feedback("passed", messages.ARRANGED) if feedback else feedback

    def _misplaced(self, source: str) -> Sentence | None:
        """Only the judge runs code under guard, so none may stand outside the functions."""
        statements, own = ast.parse(source).body, set(map(ast.dump, self._statements))
        for each in statements:
            if not isinstance(each, ast.FunctionDef) and ast.dump(each) not in own:
                return Sentence(messages.OUTSIDE, line=each.lineno)
        defined = [each.name for each in statements if isinstance(each, ast.FunctionDef)]
        return next(
            (Sentence(messages.INSIDE, name=name) for name in self._names if name not in defined), None
        )


def _run(source: str, names: dict[str, Any]) -> dict[str, Any]:
    """The judges quote lines, so the source is left where they will find it."""
    filename = f"<hint {hash(source):x}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    exec(compile(source, filename, "exec"), names)
    return names
