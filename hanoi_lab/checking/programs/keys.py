"""What to type at a program."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..report import Report
from . import messages
from .candidates import PUZZLE_NAME

READS = re.compile(r"scanf|%[dcs]|\bcin\b|>>|\.next\w*\(|readLine|\bf?gets\b|input|stdin|open\(0")
# One that is read as the very last thing only keeps the window open.
READS_A_NUMBER = re.compile(
    r"(?:scanf|\bcin *>>|nextInt)(?![^;]*;\s*(?:return[^;]*;\s*)?})"
    r"|parseInt|\b(?:int|eval) *\( *(?:\w+\.)*(?:input|read)"
)
ASKS_FOR_DISKS = re.compile(
    r"(?i)(?:how many|number of|no\.? of) (?:dis[ck]|ring|plate)|dis[ck]s ?[:?] ?['\"]"
    r"|[输輸]入.{0,8}[盘盤层層]"
)
TAKES_ARGUMENTS = re.compile(r"argv\[\d|sys\.argv|\bargs\[\d|argparse")
MENU_ENTRY = r"""(?i)(?:['" \[(]|\\[nt])(\d\d?)(?: ?[-.):\]、] ?| )[^\d\n'"\\(),=]{{0,25}}?(?:{})"""
MENU_HANOI = re.compile(MENU_ENTRY.format(PUZZLE_NAME.pattern))
MENU_EXIT = re.compile(MENU_ENTRY.format("exit|quit|sair|salir|退出"))
YES_OR_NO = re.compile(r"(?i)\b(y|yes|s) ?/ ?no?\b")


class Keys(NamedTuple):
    """What is typed at a program, and after its name."""

    typed: str
    arguments: str = ""

    def filled(self, disks: int) -> tuple[str, list[str]]:
        return self.typed.format(n=disks), self.arguments.format(n=disks).split()


# Besides the count, a program may ask for the pegs, for a number of cases or a choice, or whether to go on.
KEYS = [
    Keys(typed)
    for typed in (
        "{n}\n",
        "{n}\nA\nB\nC\n",
        "1\n{n}\n",
        "{n}\na\nb\nc\n",
        "{n}\n1\n2\n3\n",
        "{n}\n0\n",
        "{n} A B C\n",
        "{n} 1 3\n",
        "A\nB\nC\n{n}\n",
        "{n}\nn\nN\n",
        "1\n{n}\n0\n2\n3\n",
        "2\n{n}\n0\n3\n",
    )
]


def _through_its_menu(source: str) -> list[Keys]:
    """The answers that its own prompts offer."""
    leave = "".join(f"{number}\n" for number in MENU_EXIT.findall(source)[:1])
    choices = [*dict.fromkeys(MENU_HANOI.findall(source))][:2] + YES_OR_NO.findall(source)[:1]
    return [Keys(f"{choice}\n{{n}}\n{leave or 'n'}\n") for choice in choices]


def asks_for_disks(source: str) -> bool:
    return bool(READS_A_NUMBER.search(source) and ASKS_FOR_DISKS.search(source))


def with_best_keys(
    judge: Callable[[Keys], Report],
    printed: Callable[[Keys, int], str],
    source: str,
    reads: Callable[[], bool] = lambda: True,
) -> Report:
    """Of the ways to answer a program, believe the one that gets furthest; of equals, the plainest.

    `reads` says whether it ever looks at the keyboard.
    """

    @cache
    def heeds(keys: Keys) -> bool:
        return len(printed(keys, 3).split()) != len(printed(keys, 4).split())

    reports = [judge(KEYS[0])]
    others = [Keys("", "{n}")] * bool(TAKES_ARGUMENTS.search(source))
    if not reports[0].passed and READS.search(source) and reads():
        others += [*_through_its_menu(source), *KEYS[1:]]
    for keys in others:
        last = reports[-1]
        if last.passed or last.lesson or last.cause == "timed-out":
            break
        if heeds(keys) or not heeds(KEYS[0]):  # or it has taken some other answer for the count
            report = judge(keys)
            typed = messages.OTHER_KEYS.format(keys=" ".join(keys.typed.format(n="N").split()))
            remarks = [typed] * bool(keys.typed and not (report.passed or report.lesson))
            if keys.arguments and heeds(keys) and not heeds(KEYS[0]):
                reports.clear()  # it failed for want of its argument
            reports.append(replace(report, remarks=(*report.remarks, *remarks)))
    return max(
        reports,
        key=lambda each: (
            each.passed,
            bool(each.lesson),
            each.disks or 0,
            each.cause not in ("no-solver", "nothing-printed"),
        ),
    )
