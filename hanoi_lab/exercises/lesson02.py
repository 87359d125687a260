"""The pile."""

from ..solvers import solve
from .coach import Question, board, exercise, route, steps

where_are_they = Question(
    "Three disks go from A to C. At the moment when disk 3 moves from A to C, where are disks 1 and 2?",
    {
        "One is on B and one is on C": "Disk 3 is about to land on C. Can it land on a smaller disk?",
        "Disk 1 is on B, and disk 2 is still on A": (
            "Then disk 2 would be lying on disk 3, which could not move."
        ),
        "Both are on B": "They cannot be on A, on top of it, and they cannot be on C, in its way. "
        "That leaves B, for three disks or for three hundred.",
    },
    right="c",
)

how_many_steps = Question(
    "Suppose that you could lift the whole pile at once. How many steps would a tower of five disks take?",
    {
        "3": "The pile is one thing and the bottom disk is another, so it is the two-disk puzzle. "
        "The size of the pile does not come into it.",
        "5": "That counts the disks. With the pile glued together, how many things are there to move?",
        "31": "That is one disk at a time. Here the top four travel together.",
    },
    right="a",
)

objection = Question(
    "With three disks, the pile is disks 1 and 2, and it must get from A to B by legal moves. "
    "Have you met that problem before?",
    {
        "No: disk 3 is on the board now, and it gets in the way": "Does it? Disk 3 is larger than both, so "
        "either may land on it. To them it is just part of the floor.",
        "No: I only solved two disks from A to C": "Look back at lesson 01. You wrote a list called `to_b`.",
        "Yes: it is the two-disk puzzle": (
            "And disk 3 cannot get in the way, because any smaller disk may land on it. "
            "The forbidden step is a puzzle that you have already solved."
        ),
    },
    right="c",
)


@exercise(
    nudge="The bottom disk must go from C to B. Which peg does that leave for the pile?",
    picture=steps("The way has been cleared for the bottom disk.", solve(4, "C", "B"), [0, 1], depth=1),
    solution="""
        three_steps = [
            "CA",  # clear the way
            "CB",  # move the bottom disk
            "AB",  # rebuild
        ]
    """,
)
def three_steps(steps: object) -> str:
    route(steps, "CC", "BB")
    return "To the check, your pile was simply disk 1 and your bottom disk was disk 2. It is the same puzzle."


@exercise(
    nudge=(
        "Cover disk 3 with your thumb. What is left is two disks, going from A to B. Where does disk 1 wait?"
    ),
    picture=board("Only the outlined pile has to move, from A to B.", "AAA", pile=2),
    solution='clear_the_way = ["AC", "AB", "CB"]',
)
def clear_the_way(moves: object) -> str:
    route(moves, "AAA", "BBA")
    return "The pile is on B, and no rule was broken."


@exercise(
    nudge=(
        "After the way is clear, disk 3 makes one move. Then the pile goes from B to C: "
        "where does disk 1 wait?"
    ),
    picture=board("Here the pile still has to go from B to C. Peg A is free.", "BBC", pile=2),
    solution="""
        clear_the_way = ["AC", "AB", "CB"]
        rebuild = ["BA", "BC", "AC"]
        three_disks = clear_the_way + ["AC"] + rebuild
    """,
)
def three_disks(moves: object) -> str:
    route(moves, "AAA", "CCC")
    return "Seven moves, and you never had to plan more than three at a time."
