"""The pile."""

from ..language import _
from ..replies import Sentence, Wording
from ..solvers import solve
from .coach import NotYet, Question, board, enrol, exercise, filled_in, pair_of, route, steps

where_are_they = Question(
    _("Three disks go from A to C. At the moment when disk 3 moves from A to C, where are disks 1 and 2?"),
    {
        _("One is on B and one is on C"): _("Disk 3 is about to land on C. Can it land on a smaller disk?"),
        _("Disk 1 is on B, and disk 2 is still on A"): _(
            "Then disk 2 would be lying on disk 3, which could not move."
        ),
        _("Both are on B"): _(
            "They cannot be on A, on top of it, and they cannot be on C, in its way. "
            "That leaves B, for three disks or for three hundred."
        ),
    },
    right="c",
)

how_many_steps = Question(
    _("Suppose that you could lift a whole pile at once. How many steps would a tower of five disks take?"),
    {
        "3": _(
            "The pile is one thing and the bottom disk is another, so it is the two-disk puzzle. "
            "The size of the pile does not come into it."
        ),
        "5": _("That counts the disks. With the pile glued together, how many things are there to move?"),
        "31": _("That is one disk at a time. Here the top four travel together."),
    },
    right="a",
)

objection = Question(
    _(
        "With three disks, the pile is disks 1 and 2, and it must get from A to B by legal moves. "
        "Have you met that problem before?"
    ),
    {
        _("No: disk 3 is on the board now, and it gets in the way"): _(
            "Does it? Disk 3 is larger than both, so "
            "either may land on it. To them it is just part of the floor."
        ),
        _("No: I only solved two disks from A to C"): _(
            "Look back at lesson 01. You wrote a list called `to_b`."
        ),
        _("Yes: it is the two-disk puzzle"): _(
            "Disk 3 cannot get in the way, because any smaller disk may land on it. "
            "The forbidden step is a puzzle that you have already solved."
        ),
    },
    right="c",
)


@exercise(
    nudge=_("The bottom disk must go from C to B. Which peg does that leave for the pile?"),
    picture=steps(_("The way has been cleared for the bottom disk."), solve(4, "C", "B"), [0, 1], depth=1),
    solution="""
        three_steps = [
            "CA",  # clear the way
            "CB",  # move the bottom disk
            "AB",  # rebuild
        ]
    """,
)
def three_steps(steps: object) -> Wording:
    clearing, bottom, rebuilding = (pair_of(step) for step in [*filled_in(steps), None, None][:3])
    if len(filled_in(steps)) != 3 or not (clearing and bottom and rebuilding):
        raise NotYet(_('Write three steps, each as two capital letters in quotes, such as `"AB"`.'))
    if clearing[0] != "C":
        raise NotYet(
            Sentence(
                _("The first step takes the pile from {peg}. Where does the tower start?"), peg=clearing[0]
            )
        )
    if clearing != "CA":
        raise NotYet(
            Sentence(
                _("With the pile on {peg}, the bottom disk cannot go from C to B. Which peg is not needed?"),
                peg=clearing[1],
            )
        )
    if bottom != "CB":
        raise NotYet(_("The way is clear. Now, where is the bottom disk, and where must it end?"))
    if rebuilding != "AB":
        raise NotYet(_("The bottom disk is home. Where did you leave the pile, and where must it go?"))
    return _("Those are the letters that solve two disks from C to B. It is the same puzzle.")


@exercise(
    nudge=_(
        "Cover disk 3 with your thumb. What is left is two disks, going from A to B. Where does disk 1 wait?"
    ),
    picture=board(_("Only the outlined pile has to move, from A to B."), "AAA", pile=2),
    solution='clear_the_way = ["AC", "AB", "CB"]',
)
def clear_the_way(moves: object) -> Wording:
    route(moves, "AAA", "BBA")
    if not isinstance(moves, list):
        raise NotYet(_("The moves are right. Put them in square brackets, since the next cell joins lists."))
    return _("The pile is on B, and no rule was broken.")


@exercise(
    nudge=_(
        "After the way is clear, disk 3 makes one move. Then the pile goes from B to C: "
        "where does disk 1 wait?"
    ),
    picture=board(_("Here the pile still has to go from B to C. Peg A is free."), "BBC", pile=2),
    solution="""
        clear_the_way = ["AC", "AB", "CB"]
        rebuild = ["BA", "BC", "AC"]
        three_disks = clear_the_way + ["AC"] + rebuild
    """,
)
def three_disks(moves: object) -> Wording:
    if isinstance(moves, list) and ... in moves[:3] and ... not in moves[3:]:
        raise NotYet(
            _(
                "`clear_the_way` still holds a `...`. It is the exercise above this one: finish it, "
                "run its cell, and then run this cell again."
            )
        )
    route(moves, "AAA", "CCC")
    return _("Seven moves, and you never had to plan more than three at a time.")


enrol(globals())
