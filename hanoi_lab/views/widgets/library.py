"""Runs as data for the browser: a table of plans, in which equal calls appear once."""

import json
from dataclasses import asdict
from typing import Any

from ...puzzle import Plan, Run, TooLarge, length_of
from ..look import layout
from ..scenes import permitted, step_names
from . import messages
from .listings import Listings

MOST_NOTCHES = 100_000  # on the step slider
MOST_LISTED = 60_000
TOLD_ENDINGS = ("raises", "stopped", "unshown")  # those that get a moment; the callers only wait
FACTS = ("label", "n", "source", "spare", "target", "smallest", "arguments", "result")


def notches(length: int) -> int:
    return min(length, MOST_NOTCHES)


def look_of(disks: int, pegs: str, lifted: int = 1) -> dict[str, Any]:
    """The caption is set outside the picture, so the board starts where the highest disk can reach."""
    look = layout(disks, pegs, lifted)
    return asdict(look) | {"top": look.lift - max(lifted, 1) * look.disk_height - 12}


def _ends_in_error(plan: Plan) -> bool:
    while (
        plan.ending
        and plan.ending.kind not in TOLD_ENDINGS
        and plan.parts
        and isinstance(plan.parts[-1], Plan)
    ):
        plan = plan.parts[-1]
    return plan.ending is not None and plan.ending.kind in ("raises", "stopped")


class Library:
    def __init__(self, panels: list[str]) -> None:
        self._listings, self._with_code = Listings(), "code" in panels  # colouring it is slow
        self.data: dict[str, list[Any]] = {"plans": [], "codes": self._listings.rows, "runs": []}
        self._rows: dict[str, int] = {}
        self._whole: dict[Plan, int] = {}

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
            "endsInError": not run.fault and _ends_in_error(plan),
            "notches": notches(run.length),
            "look": look_of(run.disks, run.rules.pegs),
            "foldedLook": look_of(run.disks, run.rules.pegs, run.disks),
            "permitted": permitted(run.rules),
        }
        self.data["runs"].append(facts | {"note": note or str(run.fault or "")})

    def _row(self, plan: Plan, start: int, end: int, refused: bool) -> int:
        """Only what lies between steps 0 and `end` is kept. If `refused`, the last move was."""
        unfinished = start + plan.length > end - refused
        partial = unfinished or start < 0
        if not partial and plan in self._whole:
            return self._whole[plan]
        parts: list[object] = []
        places: list[int] = []
        step = start
        for place, part in enumerate(plan.parts):
            stop = step + length_of(part)
            if (stop > 0 or step >= 0) and (step < end or (stop == end and not unfinished)):
                if isinstance(part, Plan):
                    parts.append(self._row(part, step, end, refused))
                else:
                    parts.append(part._asdict() | ({"refused": True} if refused and stop == end else {}))
                places.append(place)
            step = stop
        lines: list[int | None] = [plan.lines[place] for place in places if plan.lines]
        facts = {name: getattr(plan, name) for name in FACTS}
        if plan.pauses:
            pauses = (plan.pauses[place] for place in [*places, -1])
            facts["pauses"] = [{"variables": each.variables, "next": each.next_line} for each in pauses]
        if plan.ending:
            facts |= {"fate": plan.ending.kind, "error": plan.ending.error}
            if plan.ending.kind in TOLD_ENDINGS and not unfinished:
                parts.append({"ending": plan.ending.kind})
                lines.append(plan.last_line)
        facts |= {
            "parts": parts,
            "lines": lines,
            "last": plan.last_line,
            "code": self._listings.number(plan.code) if self._with_code else None,
        }
        facts |= {
            "partial": partial or bool(plan.ending) or None,
            "unfinished": unfinished or bool(plan.ending) or None,
        }
        names = step_names(plan)
        facts["names"] = [names[place] for place in places] if names else None
        facts["wraps"] = len(plan.parts) == 1 or None
        facts["remembered"] = plan.remembered or None
        row = {name: value for name, value in facts.items() if value is not None}
        number = self._rows.setdefault(json.dumps(row), len(self._rows))
        if number == len(self.data["plans"]):
            self.data["plans"].append(row)
        if not partial:
            self._whole[plan] = number
        return number
