"""What to type at a program."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..names import jobs
from ..report import Report
from ..verdicts import UNSEEN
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
ASSIGNED = r"\b(\w+)(?:: ?int)? *= *[^=;\n]*?(?:{})"
TYPED_INTO = re.compile(ASSIGNED.format(r"(int\()?(?:input|sys\.stdin\.readline)\(") + "(.*)")
ARGUMENT_INTO = re.compile(ASSIGNED.format(r"argv\[1\]|\bargs\[0\]"))
OPTION = re.compile(r"""add_argument\(\s*(?:['"]-\w['"],\s*)?['"](-*)([\w-]+)""")
OF_DISKS = re.compile(r"(?i)dis(?:[ck]s?\b|cos|chi|ques)|\brings|scheiben|диск|원판|[盘盤]")
OF_PEGS = re.compile(r"(?i)peg|rod|pole|tower")
WRITES = re.compile(r"""open ?\(.*['"][wa]t?\+?['"]|ofstream|FileWriter|Print(?:Writer|Stream) ?\([^S]""")
MENU_ENTRY = r"""(?i)(?:['" \[(]|\\[nt])(\d\d?)(?: ?[-.):\]、] ?| )[^\d\n'"\\(),=]{{0,25}}?(?:{})"""
MENU_HANOI = re.compile(MENU_ENTRY.format(PUZZLE_NAME.pattern))
MENU_EXIT = re.compile(MENU_ENTRY.format("exit|quit|sair|salir|退出"))
YES_OR_NO = re.compile(r"(?i)\b(y|yes|s) ?/ ?no?\b")


class Keys(NamedTuple):
    """What is typed at a program, and after its name."""

    typed: str
    arguments: str = ""
    is_count: bool = False  # the source says that its argument is the number of disks
    into_files: bool = False  # what it writes to files is taken for its output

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
        "{n} 0 2\n",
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


def _as_an_argument(source: str) -> Keys | None:
    """The way to give it a count on its command line, if the names say that it takes one."""
    options = [*OPTION.findall(source), *(("", name) for name in ARGUMENT_INTO.findall(source))]
    counts = (f"{dashes}{name} " * bool(dashes) for dashes, name in options if _is_a_count(name))
    return next((Keys("{n}\n", option + "{n}", is_count=True) for option in counts), None)


def _is_a_count(name: str) -> bool:
    return (jobs([name]).get(name) == "count" and not OF_PEGS.search(name)) or bool(OF_DISKS.search(name))


def types_a_count(source: str, idle: Callable[[], bool]) -> bool:
    """A Python script may have other exercises too. `idle` says whether the answer changes nothing."""
    numbers = [
        (name, prompt) for name, whole, prompt in TYPED_INTO.findall(source) if whole or _is_a_count(name)
    ]
    if asks_for_disks(source) or any(OF_DISKS.search(f"{name} {prompt}") for name, prompt in numbers):
        return True
    return any(_is_a_count(name) for name, _ in numbers) and idle()


def grows(smaller: str, larger: str) -> bool:
    """Is the second output that of another tower? An echo of the count makes it no longer."""
    return len(smaller.split()) != len(larger.split()) or len(larger) > 1.2 * len(smaller) + 8


def with_best_keys(
    judge: Callable[[Keys], Report],
    printed: Callable[[Keys, int], str],
    source: str,
    reads: Callable[[], bool] = lambda: True,
) -> Report:
    """`reads` says whether it ever looks at the keyboard."""
    if (keys := _as_an_argument(source)) and (report := judge(keys)).verdict not in UNSEEN:
        return report
    report = _furthest(judge, printed, source, reads)
    if report.verdict in UNSEEN and WRITES.search(source):
        written = _furthest(
            lambda keys: judge(keys._replace(into_files=True)),
            lambda keys, disks: printed(keys._replace(into_files=True), disks),
            source,
            reads,
        )
        if written.run and written.verdict not in UNSEEN:
            return replace(written, remarks=(*written.remarks, messages.FROM_A_FILE))
    return report


def _off_the_pegs(report: Report) -> bool:
    """Then the pegs that were typed may not be the ones that it has."""
    return bool(report.run and report.run.fault and report.run.fault.rule == "unknown-peg")


def _furthest(
    judge: Callable[[Keys], Report],
    printed: Callable[[Keys, int], str],
    source: str,
    reads: Callable[[], bool],
) -> Report:
    """Of the ways to answer a program, believe the one that gets furthest; of equals, the plainest."""

    @cache
    def heeds(keys: Keys) -> bool:
        return grows(printed(keys, 3), printed(keys, 4))

    reports = [judge(KEYS[0])]
    others = [Keys("", "{n}")] * bool(TAKES_ARGUMENTS.search(source))
    if not reports[0].passed and READS.search(source) and reads():
        others += [*_through_its_menu(source), *KEYS[1:]]
    for keys in others:
        last = reports[-1]
        if last.passed or (last.lesson and not _off_the_pegs(last)) or last.cause == "timed-out":
            break
        # Otherwise it has taken some other answer for the count, or has met a letter and left it unset.
        if heeds(keys) or not (heeds(KEYS[0]) or keys.typed.startswith("A")):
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
