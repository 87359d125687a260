"""The board in plain characters, which any terminal can show."""

from ..puzzle import Position

WIDEST_DRAWN = 11  # disks; in a taller tower each is shown by its number alone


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
