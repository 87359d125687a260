"""Whether a program's source says that it is to be given the number of disks."""

import re
from collections.abc import Callable

from ..names import jobs

# One that is read as the very last thing only keeps the window open.
READS_A_NUMBER = re.compile(
    r"(?:scanf|\bcin *>>|nextInt)(?![^;]*;\s*(?:return[^;]*;\s*)?})"
    r"|parseInt|\b(?:int|eval) *\( *(?:\w+\.)*(?:input|read)"
)
ASKS_FOR_DISKS = re.compile(
    r"(?i)(?:how many|number of|no\.? of) (?:dis[ck]|ring|plate)|dis[ck]s ?[:?] ?['\"]"
    r"|[输輸]入.{0,8}[盘盤层層]"
)
ASSIGNED = r"\b(\w+)(?:: ?int)? *= *[^=;\n]{{0,80}}?(?:{})"
TYPED_INTO = re.compile(ASSIGNED.format(r"(int\()?(?:input|sys\.stdin\.readline)\(") + "(.*)")
ARGUMENT_INTO = re.compile(ASSIGNED.format(r"argv\[1\]|\bargs\[0\]"))
OPTION = re.compile(r"""add_argument\(\s*(?:['"]-\w['"],\s*)?['"](-*)([\w-]+)""")
OF_DISKS = re.compile(r"(?i)dis(?:[ck]s?\b|cos|chi|ques)|\brings|scheiben|диск|원판|[盘盤]")
OF_PEGS = re.compile(r"(?i)peg|rod|pole|tower")


def asks_for_disks(source: str) -> bool:
    return bool(READS_A_NUMBER.search(source) and ASKS_FOR_DISKS.search(source))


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


def count_argument(source: str) -> str | None:
    """Its command line, with {n} for the count, if the names say that it takes one there."""
    options = [*OPTION.findall(source), *(("", name) for name in ARGUMENT_INTO.findall(source))]
    counts = (f"{dashes}{name} " * bool(dashes) for dashes, name in options if _is_a_count(name))
    return next((option + "{n}" for option in counts), None)
