"""Change the rules."""

from ..language import _
from ..puzzle import CYCLIC, NEVER_A_TO_B, THROUGH_C, Rules, Unsolvable
from ..replies import GREEN, Card, Wording
from ..solvers import solve
from ..views.plots import draw_growth
from .coach import (
    SEATINGS,
    Function,
    NotYet,
    Question,
    checked,
    diagram,
    enrol,
    exercise,
    expect,
    function_in,
    require_recursion,
    solves,
    steps,
)

detour = Question(
    _("A → B is forbidden. Why not keep the old solution, and replace each A → B by A → C, C → B?"),
    {
        _("That works, but it is longer"): _(
            "Try it with two disks going to B. The old solution starts A → C, A → B. "
            "What is on C when disk 2 arrives there?"
        ),
        _("That works, and it is the shortest"): _(
            "Try it with two disks going to B. Disk 1 waits on C. Can disk 2 pass through?"
        ),
        _("The detour can land on a smaller disk"): _(
            "The pile is waiting on the very peg that the detour needs. "
            "So the pile has to move again, and we have to think again."
        ),
    },
    right="c",
)

five_steps = Question(
    _(
        "The bottom disk must go from A to C, then from C to B. "
        "Where does the pile have to be for each of those moves?"
    ),
    {
        _("On B both times"): _("The second move lands on B. Can the pile be there?"),
        _("On B, and then on A"): _(
            "Always on the one peg that the bottom disk is not using. "
            "With the last move of the pile, that makes five steps."
        ),
        _("On C, and then on A"): _("The first move lands on C. Can the pile be there?"),
    },
    right="b",
)

cyclic_shapes = Question(
    _(
        "On the circle A → B → C → A, which journeys can the bottom disk make in one "
        "move, so that three steps "
        "will do?"
    ),
    {
        _("A to B, B to C and C to A"): _(
            "Those are one stop round the circle. "
            "The other three journeys are two stops, and take the five steps."
        ),
        _("A to C only"): _("A → C goes against the circle. The disk has to stop on B."),
        _("Those between neighbours, either way"): _("The circle is one-way. B to A means going round by C."),
    },
    right="a",
)

never_shapes = Question(
    _(
        "Only A → B is forbidden. A tower goes from A to C, which is a permitted move. "
        "Will the classic solver do?"
    ),
    {
        _("Yes: only a tower bound for B is affected"): _(
            "The bottom disk is fine. But where is its pile sent, to clear the way?"
        ),
        _("No: the pile has to go from A to B"): _(
            "A three-step job can have a five-step job inside it. Every call has to choose its own shape."
        ),
        _("No: every job now needs five steps"): _(
            "From A to C the bottom disk can go straight there. Five steps would waste moves."
        ),
    },
    right="b",
)


def growth(rules: Rules) -> Card | None:
    """Plot these rules beside the lesson's three, or say why they cannot be solved."""
    try:
        draw_growth(8, [rules, THROUGH_C, CYCLIC, NEVER_A_TO_B])
    except Unsolvable as reason:
        return Card(_("You found impossible rules."), str(reason), GREEN)
    return None


def _solves_under(solver: object, rules: Rules) -> None:
    checked(function_in(solver), rules=rules, pegs="ACB")
    require_recursion(solver, solves(solver, rules=rules).recursed)


def _counts_under(to_b: object, to_c: object, rules: Rules) -> None:
    def shortest(peg: str) -> Function:
        return lambda n: solve(n, "A", peg, rules=rules).length

    slips = {_("That is the classic count, for moves that may go between any two pegs."): lambda n: 2**n - 1}
    recursed, replies = [], []
    for count, target in ((to_b, "B"), (to_c, "C")):
        try:
            recursed.append(expect(count, range(1, 10), shortest(target), slips).recursed)
        except NotYet as reply:
            replies.append(reply)
    # Either may lean on the other, so the mistake is in the one that goes wrong sooner.
    if replies:
        raise min(replies, key=lambda reply: reply.feedback.case or ())
    require_recursion(to_b, recursed[0])
    require_recursion(to_c, recursed[1])


@exercise(
    nudge=_(
        "If the source or the target is C, the old three steps will do. Otherwise the spare is C. "
        "Then the pile goes to the target, back to the source, and to the target again."
    ),
    picture=steps(
        _("From A to B, in five steps."), solve(3, "A", "B", rules=THROUGH_C), range(1, 6), depth=1
    ),
    solution="""
        def through_c(n, source, spare, target):
            if n == 0:
                return
            if source == "C" or target == "C":
                through_c(n - 1, source, target, spare)
                print(source, "->", target)
                through_c(n - 1, spare, source, target)
            else:
                through_c(n - 1, source, spare, target)
                print(source, "->", spare)
                through_c(n - 1, target, spare, source)
                print(spare, "->", target)
                through_c(n - 1, source, spare, target)
    """,
)
def through_c(through_c: object) -> Wording:
    _solves_under(through_c, THROUGH_C)
    return _("It is the shortest way to B and to C, and from any other start as well.")


@exercise(
    nudge=_(
        "A journey between A and B costs the same either way, and so does any journey to or from C. "
        "List the journeys that the pile makes in each shape."
    ),
    picture=diagram(
        _("The journeys of the pile."), _("A to B:  A-B, disk, B-A, disk, A-B\nA to C:  A-B, disk, B-C")
    ),
    solution="""
        def far(n):
            if n == 0:
                return 0
            return 3 * far(n - 1) + 2


        def near(n):
            if n == 0:
                return 0
            return far(n - 1) + 1 + near(n - 1)
    """,
)
def through_c_counts(far: object, near: object) -> Wording:
    _counts_under(far, near, THROUGH_C)
    return _("To B it is 2, 8, 26, 80: one less than a power of three. To C it is exactly half of that.")


@exercise(
    nudge=_(
        "The two shapes are the same as before. Only the test is new: "
        "can the bottom disk go straight from source to target?"
    ),
    picture=steps(
        _("From A to C, the bottom disk stops on B."), solve(3, rules=CYCLIC), range(1, 6), depth=1
    ),
    solution="""
        def cyclic(n, source, spare, target):
            if n == 0:
                return
            if source + target in ["AB", "BC", "CA"]:
                cyclic(n - 1, source, target, spare)
                print(source, "->", target)
                cyclic(n - 1, spare, source, target)
            else:
                cyclic(n - 1, source, spare, target)
                print(source, "->", spare)
                cyclic(n - 1, target, spare, source)
                print(spare, "->", target)
                cyclic(n - 1, source, spare, target)
    """,
)
def cyclic(cyclic: object) -> Wording:
    _solves_under(cyclic, CYCLIC)
    return _("One stop or two, it finds the shortest way round.")


@exercise(
    nudge=_(
        "Write down each journey of the pile, and count its stops round the circle. "
        "A to C is two stops; C to A is one."
    ),
    picture=diagram(
        _("The journeys of the pile."), _("A to B:  A-C, disk, C-B\nA to C:  A-C, disk, C-A, disk, A-C")
    ),
    solution="""
        def one_stop(n):
            if n == 0:
                return 0
            return 2 * two_stops(n - 1) + 1


        def two_stops(n):
            if n == 0:
                return 0
            return 2 * two_stops(n - 1) + one_stop(n - 1) + 2
    """,
)
def cyclic_counts(one_stop: object, two_stops: object) -> Wording:
    _counts_under(one_stop, two_stops, CYCLIC)
    return _(
        "1, 5, 15, 43 and 2, 7, 21, 59. Each function leans on the other, and both get smaller, so they end."
    )


@exercise(
    nudge=_("Which is the one journey for which the bottom disk cannot go straight there?"),
    picture=steps(
        _("From A to B, the bottom disk stops on C."),
        solve(3, "A", "B", rules=NEVER_A_TO_B),
        range(1, 6),
        depth=1,
    ),
    solution="""
        def never_ab(n, source, spare, target):
            if n == 0:
                return
            if source + target != "AB":
                never_ab(n - 1, source, target, spare)
                print(source, "->", target)
                never_ab(n - 1, spare, source, target)
            else:
                never_ab(n - 1, source, spare, target)
                print(source, "->", spare)
                never_ab(n - 1, target, spare, source)
                print(spare, "->", target)
                never_ab(n - 1, source, spare, target)
    """,
)
def never_ab(never_ab: object) -> Wording:
    _solves_under(never_ab, NEVER_A_TO_B)
    return _("Three puzzles, and only one line differs between their solvers.")


@exercise(
    nudge=_(
        "Copy `never_ab`. In place of making each call, add up what it returns. "
        "What does each print count for?"
    ),
    picture=diagram(
        _("From a solver to its count."),
        _(
            "call, print, call               cost + 1 + cost\n"
            "call, print, call, print, call  cost + 1 + cost + 1 + cost"
        ),
    ),
    solution="""
        def cost(n, source, spare, target):
            if n == 0:
                return 0
            if source + target != "AB":
                return cost(n - 1, source, target, spare) + 1 + cost(n - 1, spare, source, target)
            return 2 * cost(n - 1, source, spare, target) + cost(n - 1, target, spare, source) + 2
    """,
)
def never_ab_count(cost: object) -> Wording:
    slips = {
        _("That is the classic count. The journey from A to B costs more now."): lambda n, *pegs: 2**n - 1
    }
    cases = [(n, *pegs) for n in range(1, 9) for pegs in SEATINGS]
    outcome = expect(
        cost, cases, lambda n, source, _, target: solve(n, source, target, rules=NEVER_A_TO_B).length, slips
    )
    require_recursion(cost, outcome.recursed)
    return _("To B it is 2, 7, 19, 47, and to C it is 1, 4, 11, 28.")


enrol(globals())
