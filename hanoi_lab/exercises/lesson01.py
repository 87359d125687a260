"""Two disks."""

from ..solvers import solve
from .coach import Question, board, enrol, exercise, route, steps

first_move = Question(
    "Two disks stand on A and must reach C. Where should disk 1 go first?",
    {
        "To C, since that is where it has to end up": (
            "It does end up there. But disk 2 has to get to C first, to lie underneath. "
            "Could it, with disk 1 on C?"
        ),
        "To B": (
            "That frees disk 2 and keeps C empty for it. Disk 1 sets off away from its goal, to make room."
        ),
        "It makes no difference": "Try both on the board below, and compare the numbers of moves.",
    },
    right="b",
)

shortcut = Question(
    'The moves "AC", "AC" would take both disks straight to C. What happens when Python replays them?',
    {
        "It works, in two moves": "Follow the disks. The first move takes disk 1. Which disk does the second "
        "take, and what does it land on?",
        "The first move is refused": "Disk 1 is on top and C is empty, so nothing is wrong yet.",
        "The second move is refused": "It would put disk 2 on disk 1. Run the next cell to see it refused.",
    },
    right="c",
)

what_stays = Question(
    "You now have three solutions: A to C, A to B, and C to A. What is the same in all of them?",
    {
        "Disk 1 always waits on B": "Not on the way from A to B. Where did it wait then?",
        "Disk 1 steps aside, disk 2 goes home, disk 1 follows": "The letters change and the story does not. "
        "That story is all that you will need.",
        "Disk 2 moves last": "Disk 2 has to end underneath, so something moves after it.",
        "Both disks stop on the third peg": "Only one of them does. Count the moves of disk 2.",
    },
    right="b",
)


@exercise(
    nudge="Disk 2 needs B to be empty. So where can disk 1 wait?",
    picture=board("After the first move, disk 2 has a clear way to B.", "CA"),
    solution='to_b = ["AC", "AB", "CB"]',
)
def to_b(moves: object) -> str:
    route(moves, "AA", "BB")
    return "This time disk 1 waited on C."


@exercise(
    nudge="Which peg is neither the start nor the goal?",
    picture=steps("The start, and the board after one move.", solve(2, "C", "A"), [0, 1]),
    solution='c_to_a = ["CB", "CA", "BA"]',
)
def c_to_a(moves: object) -> str:
    route(moves, "CC", "AA")
    return "Three moves again, although the tower went the other way."


enrol(globals())
