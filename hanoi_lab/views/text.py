"""Plain characters, which any terminal can show: the board, and lines of any script."""

import re

from ..puzzle import Position

WIDEST_DRAWN = 11  # disks; in a taller tower each is shown by its number alone
CHINESE = "\u2e80-\uffef"
# A line may end after a space or beside a Chinese character, but never leaves punctuation on the wrong side.
UNBROKEN = re.compile(rf"[（“「]*(?:[^\s{CHINESE}]{{1,60}}|\S)[，。、：；？！）”」]* *")


def text_board(position: Position) -> str:
    disks, stacks = position.disks, position.stacks

    width = 2 * disks + 3 if disks <= WIDEST_DRAWN else 7

    def cell(stack: list[int], level: int) -> str:
        if level >= len(stack):
            return "|".center(width)
        disk = stack[level]
        return (str(disk).center(2 * disk + 1, "=") if disks <= WIDEST_DRAWN else f"[{disk}]").center(width)

    rows = ["".join(cell(stack, level) for stack in stacks.values()) for level in range(disks, -1, -1)]
    rows += ["-" * width * len(stacks), "".join(peg.center(width) for peg in stacks)]
    return "\n".join(row.rstrip() for row in rows)


def columns(text: str) -> int:
    """A Chinese character takes two."""
    from wcwidth import wcswidth

    return int(wcswidth(text))


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def wrapped(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for piece in UNBROKEN.findall(text):
        if not lines or columns(lines[-1] + piece.rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]
