"""Two disks."""

from ..language import _
from ..replies import Wording
from ..solvers import solve
from .coach import Question, board, enrol, exercise, route, steps

first_move = Question(
    _("Two disks stand on A and must reach C. Where should disk 1 go first?"),
    {
        _("To C, since that is where it has to end up"): _(
            "It does end up there. But disk 2 has to get to C first, to lie underneath. "
            "Could it, with disk 1 on C?"
        ),
        _("To B"): _(
            "That frees disk 2 and keeps C empty for it. Disk 1 sets off away from its goal, to make room."
        ),
        _("It makes no difference"): _("Try both on the board below, and compare the numbers of moves."),
    },
    right="b",
)

shortcut = Question(
    _('The moves "AC", "AC" would take both disks straight to C. What happens when Python replays them?'),
    {
        _("It works, in two moves"): _(
            "Follow the disks. The first move takes disk 1. Which disk does the second "
            "take, and what does it land on?"
        ),
        _("The first move is refused"): _("Disk 1 is on top and C is empty, so nothing is wrong yet."),
        _("The second move is refused"): _(
            "It would put disk 2 on disk 1. Run the next cell to see it refused."
        ),
    },
    right="c",
)

what_stays = Question(
    _("You now have three solutions: A to C, A to B, and C to A. What is the same in all of them?"),
    {
        _("Disk 1 always waits on B"): _("Not on the way from A to B. Where did it wait then?"),
        _("Disk 1 steps aside, disk 2 goes home, disk 1 follows"): _(
            "The letters change and the story does not. That story is all that you will need."
        ),
        _("Disk 2 moves last"): _("Disk 2 has to end underneath, so something moves after it."),
        _("Both disks stop on the third peg"): _("Only one of them does. Count the moves of disk 2."),
    },
    right="b",
)


@exercise(
    nudge=_("Disk 2 needs B to be empty. So where can disk 1 wait?"),
    picture=board(_("After the first move, disk 2 has a clear way to B."), "CA"),
    solution='to_b = ["AC", "AB", "CB"]',
)
def to_b(moves: object) -> Wording:
    route(moves, "AA", "BB")
    return _("This time disk 1 waited on C.")


@exercise(
    nudge=_("Which peg is neither the start nor the goal?"),
    picture=steps(_("The start, and the board after one move."), solve(2, "C", "A"), [0, 1]),
    solution='c_to_a = ["CB", "CA", "BA"]',
)
def c_to_a(moves: object) -> Wording:
    route(moves, "CC", "AA")
    return _("Three moves again, although the tower went the other way.")


enrol(globals())
