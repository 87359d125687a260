"""Pegs change roles."""

from itertools import permutations

from ..language import _
from ..replies import Card, Wording
from .activities import Seating
from .coach import SEATINGS, Question, board, enrol, exercise, expect

seating = Seating


def pile_roles() -> Card:
    return board(_("The roles for moving the pile."), "AAA", roles="ACB", pile=2).card()


CASES = [tuple(pegs) for pegs in SEATINGS]


def _seats(value: object) -> object:
    return tuple(value) if isinstance(value, list | str) else value


which_spare = Question(
    _(
        "Three disks go from A to C. The first job is to take the pile from A to B. "
        "Which peg is that job's spare?"
    ),
    {
        "A": _("The pile starts on A, so A is this job's source."),
        _("B, as always"): _(
            "B is the spare of the large job. This smaller job has to end on B, which makes B its target."
        ),
        "C": _("The peg that is the target of the large job is the spare of this small one."),
    },
    right="c",
)

through_the_spare = Question(
    _("A tower goes from A to C, with B as the spare. Does every disk stop on B along the way?"),
    {
        _("Yes: that is what the spare is for"): _(
            "Follow the bottom disk in the player. How many moves does it make?"
        ),
        _("No: the bottom disk goes straight there"): _(
            "The spare is where the pile waits. The bottom disk never visits it."
        ),
        _("No: disk 1 never goes there"): _("Watch disk 1. It is the busiest of all, and visits every peg."),
    },
    right="b",
)

empty_target = Question(
    _("When a smaller job begins, is its target always empty?"),
    {
        _("Yes, or the pile could not land"): _(
            "Think of rebuilding: the pile is sent to the very peg where the bottom disk has just landed."
        ),
        _("No, but whatever is there is larger than the pile"): _(
            "So the job can treat it as floor. "
            "That is why a job needs to know its own disks and roles, and nothing else."
        ),
        _("No, so the job has to clear it first"): _(
            "Look at what lies there. Is any of it smaller than a disk of the pile?"
        ),
    },
    right="b",
)


@exercise(
    nudge=_('Go through "A", "B" and "C". Which one is neither the source nor the target?'),
    picture=board(_("From B to C, the spare is the peg that is left over."), "BB", roles="BAC"),
    solution="""
        def spare_for(source, target):
            for peg in "ABC":
                if peg != source and peg != target:
                    return peg
    """,
)
def spare_for(spare_for: object) -> Wording:
    slips = {_("The spare is not always B. It is whichever peg is left over."): lambda source, target: "B"}
    cases = sorted(permutations("ABC", 2), key=lambda pair: "B" in pair)
    expect(spare_for, cases, lambda source, target: "ABC".replace(source, "").replace(target, ""), slips)
    return _("Choose a source and a target, and the spare is chosen for you.")


@exercise(
    nudge=_(
        "The pile starts where the tower starts. It must end out of the bottom disk's way: "
        "on which of the three?"
    ),
    picture=board(
        _("The large job goes from A to C. These are the roles while its pile is cleared away."),
        "AAA",
        "ACB",
        2,
    ),
    solution="""
        def clear_the_way(source, spare, target):
            return source, target, spare
    """,
)
def clear_the_way(clear_the_way: object) -> Wording:
    slips = {
        _("That sends the pile to the target, just where the bottom disk must go."): lambda s, p, t: (
            s,
            p,
            t,
        ),
        _("Those letters suit one job only. Use the names source, spare and target."): lambda s, p, t: tuple(
            "ACB"
        ),
        _("The pile is still on the source, so the source keeps its seat."): lambda s, p, t: (p, s, t),
    }
    expect(clear_the_way, CASES, lambda s, p, t: (s, t, p), slips, tidy=_seats)
    return _("To clear the way, the spare and the target change seats.")


@exercise(
    nudge=_("Where was the pile parked? That peg is now its source. And where must the pile end?"),
    picture=board(
        _("The large job goes from A to C. These are the roles while its pile is rebuilt."), "BBC", "BAC", 2
    ),
    solution="""
        def rebuild(source, spare, target):
            return spare, source, target
    """,
)
def rebuild(rebuild: object) -> Wording:
    slips = {
        _("The pile has left the source. Where is it waiting?"): lambda s, p, t: (s, p, t),
        _("The target comes last. The pile has to end on top of the bottom disk."): lambda s, p, t: (p, t, s),
        _("Those letters suit one job only. Use the names source, spare and target."): lambda s, p, t: tuple(
            "BAC"
        ),
    }
    expect(rebuild, CASES, lambda s, p, t: (p, s, t), slips, tidy=_seats)
    return _("To rebuild, the source and the spare change seats.")


enrol(globals())
