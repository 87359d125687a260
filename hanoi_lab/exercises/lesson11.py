"""Change the rules."""

from ..puzzle import CYCLIC, NEVER_A_TO_B, THROUGH_C, Rules, Unsolvable
from ..replies import GREEN, Card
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
    "A → B is forbidden. Why not keep the old solution, and replace each A → B by A → C, C → B?",
    {
        "That works, but it is longer": (
            "Try it with two disks going to B. The old solution starts A → C, A → B. "
            "What is on C when disk 2 arrives there?"
        ),
        "That works, and it is the shortest": (
            "Try it with two disks going to B. Disk 1 waits on C. Can disk 2 pass through?"
        ),
        "The detour can land on a smaller disk": "The pile is waiting on the very peg that the detour needs. "
        "So the pile has to move again, and we have to think again.",
    },
    right="c",
)

five_steps = Question(
    "The bottom disk must go from A to C, then from C to B. "
    "Where does the pile have to be for each of those moves?",
    {
        "On B both times": "The second move lands on B. Can the pile be there?",
        "On B, and then on A": (
            "Always on the one peg that the bottom disk is not using. "
            "With the last move of the pile, that makes five steps."
        ),
        "On C, and then on A": "The first move lands on C. Can the pile be there?",
    },
    right="b",
)

cyclic_shapes = Question(
    "On the circle A → B → C → A, which journeys can the bottom disk make in one move, so that three steps "
    "will do?",
    {
        "A to B, B to C and C to A": (
            "Those are one stop round the circle. "
            "The other three journeys are two stops, and take the five steps."
        ),
        "A to C only": "A → C goes against the circle. The disk has to stop on B.",
        "Those between neighbours, either way": "The circle is one-way. B to A means going round by C.",
    },
    right="a",
)

never_shapes = Question(
    "Only A → B is forbidden. A tower goes from A to C, which is a permitted move. "
    "Will the classic solver do?",
    {
        "Yes: only a tower bound for B is affected": (
            "The bottom disk is fine. But where is its pile sent, to clear the way?"
        ),
        "No: the pile has to go from A to B": "A three-step job can have a five-step job inside it. "
        "Every call has to choose its own shape.",
        "No: every job now needs five steps": (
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
        return Card("You found impossible rules.", str(reason), GREEN)
    return None


def _solves_under(solver: object, rules: Rules) -> None:
    checked(function_in(solver), rules=rules, pegs="ACB")
    require_recursion(solver, solves(solver, rules=rules).recursed)


def _counts_under(to_b: object, to_c: object, rules: Rules) -> None:
    def shortest(peg: str) -> Function:
        return lambda n: solve(n, "A", peg, rules=rules).length

    slips = {"That is the classic count, for moves that may go between any two pegs.": lambda n: 2**n - 1}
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
    nudge="If the source or the target is C, the old three steps will do. Otherwise the spare is C. "
    "Then the pile goes to the target, back to the source, and to the target again.",
    picture=steps("From A to B, in five steps.", solve(3, "A", "B", rules=THROUGH_C), range(1, 6), depth=1),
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
def through_c(through_c: object) -> str:
    _solves_under(through_c, THROUGH_C)
    return "It is the shortest way to B and to C, and from any other start as well."


@exercise(
    nudge="A journey between A and B costs the same either way, and so does any journey to or from C. "
    "List the journeys that the pile makes in each shape.",
    picture=diagram(
        "The journeys of the pile.", ["A to B:  A-B, disk, B-A, disk, A-B", "A to C:  A-B, disk, B-C"]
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
def through_c_counts(far: object, near: object) -> str:
    _counts_under(far, near, THROUGH_C)
    return "To B it is 2, 8, 26, 80: one less than a power of three. To C it is exactly half of that."


@exercise(
    nudge=(
        "The two shapes are the same as before. Only the test is new: "
        "can the bottom disk go straight from source to target?"
    ),
    picture=steps("From A to C, the bottom disk stops on B.", solve(3, rules=CYCLIC), range(1, 6), depth=1),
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
def cyclic(cyclic: object) -> str:
    _solves_under(cyclic, CYCLIC)
    return "One stop or two, it finds the shortest way round."


@exercise(
    nudge=(
        "Write down each journey of the pile, and count its stops round the circle. "
        "A to C is two stops; C to A is one."
    ),
    picture=diagram(
        "The journeys of the pile.", ["A to B:  A-C, disk, C-B", "A to C:  A-C, disk, C-A, disk, A-C"]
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
def cyclic_counts(one_stop: object, two_stops: object) -> str:
    _counts_under(one_stop, two_stops, CYCLIC)
    return (
        "1, 5, 15, 43 and 2, 7, 21, 59. Each function leans on the other, and both get smaller, so they end."
    )


@exercise(
    nudge="Which is the one journey for which the bottom disk cannot go straight there?",
    picture=steps(
        "From A to B, the bottom disk stops on C.",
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
def never_ab(never_ab: object) -> str:
    _solves_under(never_ab, NEVER_A_TO_B)
    return "Three puzzles, and only one line differs between their solvers."


@exercise(
    nudge=(
        "Copy `never_ab`. In place of making each call, add up what it returns. "
        "What does each print count for?"
    ),
    picture=diagram(
        "From a solver to its count.",
        [
            "call, print, call               cost + 1 + cost",
            "call, print, call, print, call  cost + 1 + cost + 1 + cost",
        ],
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
def never_ab_count(cost: object) -> str:
    slips = {"That is the classic count. The journey from A to B costs more now.": lambda n, *pegs: 2**n - 1}
    cases = [(n, *pegs) for n in range(1, 9) for pegs in SEATINGS]
    outcome = expect(
        cost, cases, lambda n, source, _, target: solve(n, source, target, rules=NEVER_A_TO_B).length, slips
    )
    require_recursion(cost, outcome.recursed)
    return "To B it is 2, 7, 19, 47, and to C it is 1, 4, 11, 28."


enrol(globals())
