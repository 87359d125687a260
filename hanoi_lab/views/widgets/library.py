"""Runs as data for the browser: a table of plans, in which equal calls appear once."""

import json
from dataclasses import asdict
from typing import Any

from pygments import lex
from pygments.lexers.python import PythonLexer
from pygments.token import Token, is_token_subtype

from ...puzzle import Code, Move, Plan, Run, TooLarge
from ...puzzle.plan import length_of
from ..look import layout
from ..scenes import permitted
from . import messages

MOST_NOTCHES = 100_000  # on the step slider
MOST_LISTED = 60_000
KINDS = (
    (Token.Comment, "comment"),
    (Token.String.Doc, "comment"),
    (Token.Keyword, "keyword"),
    (Token.Literal, "literal"),
)
FACTS = ("label", "n", "source", "spare", "target", "smallest", "arguments", "result")


def notches(length: int) -> int:
    return min(length, MOST_NOTCHES)


def look_of(disks: int, pegs: str, lifted: int = 1) -> dict[str, Any]:
    """The caption is set outside the picture, so the board starts where the highest disk can reach."""
    look = layout(disks, pegs, lifted)
    return asdict(look) | {"top": look.lift - max(lifted, 1) * look.disk_height - 12}


class Library:
    def __init__(self) -> None:
        self.data: dict[str, list[Any]] = {"plans": [], "codes": [], "runs": []}
        self._rows: dict[str, int] = {}
        self._whole: dict[Plan[Any], int] = {}
        self._codes: dict[Code, int] = {}

    def add_run(self, run: Run, note: str = "") -> None:
        root = run.root
        has_calls = root is not None and root.start <= 0 and root.stop >= run.length
        if not has_calls and run.length > MOST_LISTED:
            raise TooLarge(messages.TOO_LONG_TO_SEND.format(length=run.length, limit=MOST_LISTED))
        plan, start = (root.plan, root.start) if root and has_calls else (Plan(tuple(run)), 0)
        facts = {
            "root": self._row(plan, start, run.length, bool(run.fault)),
            "start": run.start.code,
            "hasCalls": has_calls,
            "notches": notches(run.length),
            "look": look_of(run.disks, run.rules.pegs),
            "foldedLook": look_of(run.disks, run.rules.pegs, run.disks),
            "permitted": permitted(run.rules),
        }
        self.data["runs"].append(facts | {"note": note or str(run.fault or "")})

    def add_calls(self, plan: Plan[str], note: str = "") -> int:
        """Calls that have no board. Returns how many moments they make: calls, returns and lines printed."""

        def moments(part: object) -> int:
            return 2 + sum(map(moments, part.parts)) if isinstance(part, Plan) else 1

        root = self._row(plan, 0, plan.length, False)
        self.data["runs"].append(
            {"root": root, "start": "", "hasCalls": True, "notches": moments(plan), "note": note}
        )
        return moments(plan)

    def _row(self, plan: Plan[Any], start: int, end: int, refused: bool) -> int:
        """Only what lies between steps 0 and `end` is kept. If `refused`, the last move was."""
        unfinished = start + plan.length > end - refused
        partial = unfinished or start < 0
        if not partial and plan in self._whole:
            return self._whole[plan]
        parts: list[object] = []
        lines: list[int] = []
        step = start
        for place, part in enumerate(plan.parts):
            stop = step + length_of(part)
            if (stop > 0 or step >= 0) and (step < end or (stop == end and not unfinished)):
                if isinstance(part, Plan):
                    parts.append(self._row(part, step, end, refused))
                elif isinstance(part, Move):
                    parts.append(part._asdict() | ({"refused": True} if refused and stop == end else {}))
                else:
                    parts.append({"text": part})
                lines += plan.lines[place : place + 1]
            step = stop
        facts = {name: getattr(plan, name) for name in FACTS}
        facts |= {"parts": parts, "lines": lines, "last": plan.last_line, "code": self._code(plan.code)}
        facts |= {"partial": partial or None, "unfinished": unfinished or None}
        row = {name: value for name, value in facts.items() if value is not None}
        number = self._rows.setdefault(json.dumps(row), len(self._rows))
        if number == len(self.data["plans"]):
            self.data["plans"].append(row)
        if not partial:
            self._whole[plan] = number
        return number

    def _code(self, code: Code | None) -> int | None:
        if code and code not in self._codes:
            self._codes[code] = len(self._codes)
            lines = code.text.splitlines()
            header = next((index for index, line in enumerate(lines) if not line.startswith("@")), 0)
            self.data["codes"].append(
                {"first": code.first_line, "header": code.first_line + header, "lines": _coloured(code.text)}
            )
        return self._codes[code] if code else None


def _coloured(source: str) -> list[list[tuple[str, str]]]:
    lines: list[list[tuple[str, str]]] = [[]]
    for token, text in lex(source, PythonLexer(stripnl=False, ensurenl=False)):
        kind = next((name for family, name in KINDS if is_token_subtype(token, family)), "")
        for index, piece in enumerate(text.split("\n")):
            lines += [[]] * bool(index)
            lines[-1] += [(kind, piece)] * bool(piece)
    return lines
