"""The call tree."""

from typing import Any

from ..language import _
from ..replies import Wording
from ..solvers import solve
from ..views.drawing import sketch_call_tree
from .coach import Question, diagram, enrol, exercise, expect, figure, require_recursion

PARTS = ("left", "move", "right")
BAD_ORDER = _('Write the words left, move and right once each, such as "move left right", not {order!r}.')

when_root = Question(
    _("The first call, for three disks, makes one move of its own: disk 3. When does that move happen?"),
    {
        _("First, since that call begins first"): _(
            "It begins first, and then waits. What must happen before disk 3 can move?"
        ),
        _("In the middle"): _(
            "Three moves before it, and three after. "
            "The call that begins first and ends last makes the middle move."
        ),
        _("Last, since that call ends last"): _(
            "It does end last. But after disk 3 has moved, what is still left to do?"
        ),
    },
    right="b",
)

other_orders = Question(
    _(
        "Read the same tree with each node's own move first, then its left branch, then its right. "
        "What do you get?"
    ),
    {
        _("Another solution, just as short"): _(
            "It has the same seven moves. But the first is now the root's: can that disk move yet?"
        ),
        _("The solution backwards"): _(
            "Backwards would be right, move, left. This order starts at the root."
        ),
        _("Moves that soon break a rule"): _(
            "The moves are the same and only the order differs, but here the order is everything. "
            "Replay it below."
        ),
    },
    right="c",
)


def flatten(tree: Any, order: str) -> list[Any]:
    """The moves of a tree, with each node read in an order such as "move left right"."""
    words = order.replace(",", " ").split()
    if sorted(words) != list(PARTS):
        raise ValueError(BAD_ORDER.format(order=order))
    if tree is None:
        return []
    left, move, right = tree
    parts = {"left": flatten(left, order), "move": [move], "right": flatten(right, order)}
    return [each for word in words for each in parts[word]]


def _tree(n: int, source: str = "A", spare: str = "B", target: str = "C") -> Any:
    return (
        (_tree(n - 1, source, target, spare), source + target, _tree(n - 1, spare, source, target))
        if n
        else None
    )


@exercise(
    nudge=_(
        "A branch is a tree too. If `in_order` could flatten both branches, what would be left for you to do?"
    ),
    picture=figure(
        _("Each move drops straight down from its call."), lambda pen: sketch_call_tree(pen, solve(2))
    ),
    solution="""
        def in_order(tree):
            if tree is None:
                return []
            left, move, right = tree
            return in_order(left) + [move] + in_order(right)
    """,
)
def in_order(in_order: object) -> Wording:
    slips = {
        _("That puts a node's move before its left branch."): lambda tree: flatten(tree, "move left right"),
        _("That puts a node's move after its right branch."): lambda tree: flatten(tree, "left right move"),
        _("That reads from right to left."): lambda tree: flatten(tree, "right move left"),
        _("That splits a move into its letters. `[move]` is a list that holds it whole."): lambda tree: list(
            "".join(flatten(tree, "left move right"))
        ),
    }
    lopsided = (None, "CA", (_tree(2, "B", "C", "A"), "BC", None))
    trees = [None, _tree(1), _tree(2), lopsided, _tree(3), _tree(6, "C", "A", "B")]
    expect(in_order, [(tree,) for tree in trees], lambda tree: flatten(tree, "left move right"), slips)
    return _(
        "Left, move, right is clear the way, move the bottom disk, rebuild. "
        "`hanoi` walks this tree without building it."
    )


@exercise(
    nudge=_(
        "Disk n has the top row to itself, and moves once. "
        "Each row has how many times the nodes of the row above?"
    ),
    picture=figure(
        _("Each row of the tree belongs to one disk."), lambda pen: sketch_call_tree(pen, solve(4))
    ),
    solution="""
        def moves_of_disk(n, disk):
            return 2 ** (n - disk)
    """,
)
def moves_of_disk(moves_of_disk: object) -> Wording:
    slips = {
        _("That is upside down: the small disks are the busy ones."): lambda n, disk: 2 ** (disk - 1),
        _("The bottom disk moves once, and 2 to the power 0 is 1."): lambda n, disk: 2 ** (n - disk + 1),
    }
    cases = [(n, disk) for n in (1, 2, 3, 5, 12, 60) for disk in sorted({n, (n + 1) // 2, 1}, reverse=True)]
    expect(moves_of_disk, cases, lambda n, disk: 2 ** (n - disk), slips)
    return _("Disk 1 has the whole bottom row, which is just over half of all the moves.")


@exercise(
    nudge=_(
        "The root's move is step `2 ** (n - 1)`. An earlier step is in the left branch. A later one is in "
        "the right branch, but which step of that branch is it? Keep to whole numbers: `/` makes decimals, "
        "which are not exact."
    ),
    picture=diagram(
        _("Step 6 of the whole is step 2 of the right branch."),
        _(
            "step            1 2 3   4   5 6 7\n"
            "in its branch   1 2 3       1 2 3\n"
            "disk            1 2 1   3   1 2 1"
        ),
    ),
    solution="""
        def disk_at(n, step):
            middle = 2 ** (n - 1)
            if step == middle:
                return n
            if step < middle:
                return disk_at(n - 1, step)
            return disk_at(n - 1, step - middle)
    """,
)
def disk_at(disk_at: object) -> Wording:
    small = [(n, step) for n in range(1, 5) for step in range(1, 2**n)]
    outcome = expect(
        disk_at,
        [*small, (20, 786432), (64, 2**63), (64, 2**63 + 1), (64, 10**18)],
        lambda n, step: solve(n)[step - 1].disk,
    )
    require_recursion(disk_at, outcome.recursed)
    return _(
        "It found move 1,000,000,000,000,000,000 of the legend, by following one branch and skipping the "
        "rest."
    )


enrol(globals())
