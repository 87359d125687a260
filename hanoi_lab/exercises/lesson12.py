"""The map of positions."""

from itertools import product

from ..language import _
from ..puzzle import Position, Rules
from ..replies import Wording
from ..solvers import solve, solve_between
from ..views.drawing import sketch_positions
from .activities import Walk
from .coach import Question, board, diagram, enrol, exercise, expect, figure, in_any_order, route

walk = Walk
CODES = ["".join(letters) for disks in (1, 2, 3) for letters in product("ABC", repeat=disks)]

how_many = Question(
    _("How many legal positions do three disks have?"),
    {
        "8": _(
            "That is how many the shortest solution passes through. There are others that it never visits."
        ),
        "27": _(
            "Each disk can be on any of three pegs, and the disks on a peg have only one legal order: "
            "3 × 3 × 3."
        ),
        _("More than 27, since the order on a peg matters too"): _(
            "Given which disks are on a peg, how many legal ways are there to stack them?"
        ),
    },
    right="b",
)

three_disk_map = Question(
    _("What will the map for three disks look like?"),
    {
        _("Three copies of the two-disk map, joined by three lines"): _(
            "While disk 3 rests on a peg, the other two can reach all nine of their positions. "
            "The three lines are the moves of disk 3."
        ),
        _("Two copies, since the pile moves twice"): _(
            "The solution visits two of them. But on how many pegs can disk 3 rest?"
        ),
        _("The same triangle, with one more row"): _(
            "That would add a few dots. How many times as many positions are there?"
        ),
    },
    right="a",
)

only_once = Question(
    _("Between any two positions, does a shortest route move the largest disk at most once?"),
    {
        _("Yes: every extra move of it is wasted"): _(
            "That is true when the goal is a tower. But look at the map: "
            "between two of the copies, is the direct bridge always the nearest?"
        ),
        _("No: two moves of it can save more moves of the others"): _(
            "The way through the third copy can be shorter. Find such a route below."
        ),
        _("No: it always moves twice"): _("From AAA to CCC it moves once."),
    },
    right="b",
)


@exercise(
    nudge=_(
        "`code.find(peg)` is the place of that peg's top disk, or -1 if it is empty. "
        "`code.replace(source, target, 1)` moves the top disk. When is that legal?"
    ),
    picture=board(_('The position "CAA". Disk 1 has two moves, and disk 2 has one.'), "CAA"),
    solution="""
        def neighbours(code):
            found = []
            for source, target in ["AB", "AC", "BA", "BC", "CA", "CB"]:
                disk = code.find(source)
                if disk >= 0 and target not in code[:disk]:
                    found.append(code.replace(source, target, 1))
            return found
    """,
)
def neighbours(neighbours: object) -> Wording:
    def right(code: str) -> list[str]:
        return sorted(Position(code).after(move).code for move in Position(code).legal_moves())

    slips = {
        _("Disk 1 is not the only disk that may move."): lambda code: [
            each for each in right(code) if each[0] != code[0]
        ],
        _("One of those puts a larger disk on a smaller one."): lambda code: [
            code.replace(source, target, 1)
            for source in sorted(set(code))
            for target in "ABC"
            if target != source
        ],
    }

    expect(neighbours, [*CODES, "BBCABCCA", "CCCCCCCCCB"], right, slips, tidy=in_any_order)
    return _("Three neighbours for every position, but only two for a tower.")


@exercise(
    nudge=_(
        "Look at the last letter. If that disk is on `peg` already, forget it. If not, the others must "
        "first gather on the third peg. Then it moves, and they follow as a tower: what does that cost?"
    ),
    picture=board(_("To bring disk 3 to C, disks 1 and 2 must first gather on B."), "CBA"),
    solution="""
        def distance(code, peg):
            if code == "":
                return 0
            smaller, largest = code[:-1], code[-1]
            if largest == peg:
                return distance(smaller, peg)
            spare = "ABC".replace(largest, "").replace(peg, "")
            return distance(smaller, spare) + 1 + (2 ** len(smaller) - 1)
    """,
)
def distance(distance: object) -> Wording:
    slips = {
        _("A misplaced disk can cost far more than one move."): lambda code, peg: len(code) - code.count(peg)
    }
    cases = product([*CODES, "BCAB", "CABBA", "AAAAC"], "CAB")
    larger = product(["BCA" * 3, "BCA" * 21], "CAB")
    expect(
        distance, cases, lambda code, peg: solve_between(code, peg * len(code)).length, slips, larger=larger
    )
    return _("That is how the Hint button can find the way home from any muddle, with no search.")


@exercise(
    nudge=_(
        "Disk 3 can move at once, to the one peg that is empty. "
        "From there, what has to happen before it can reach C?"
    ),
    picture=figure(
        _("The first two moves of the route."),
        lambda pen: sketch_positions(pen, 3, solve_between("CCB", "ABC")[:2]),
    ),
    solution='twice = ["BA", "CA", "CB", "AB", "AC", "BA"]',
)
def twice(moves: object) -> Wording:
    route(moves, "CCB", "ABC")
    return _("Six moves, two of them by disk 3. Moving it only once takes seven.")


@exercise(
    nudge=_(
        "Parking k disks and fetching them back costs `four_pegs(k)` each time. The other n - k have three "
        "pegs, and you know a formula for that. Try each k below n, and keep the least."
    ),
    picture=diagram(
        _("Four disks, for each number parked."),
        _(
            "park 0:  0 + 15 + 0 = 15\n"
            "park 1:  1 +  7 + 1 =  9\n"
            "park 2:  3 +  3 + 3 =  9\n"
            "park 3:  5 +  1 + 5 = 11"
        ),
    ),
    solution="""
        def four_pegs(n):
            if n == 0:
                return 0
            costs = []
            for k in range(n):
                costs.append(2 * four_pegs(k) + 2 ** (n - k) - 1)
            return min(costs)
    """,
)
def four_pegs(four_pegs: object) -> Wording:
    def halving(n: int) -> int:
        return n if n < 2 else 2 * halving(n // 2) + int(2 ** (n - n // 2)) - 1

    slips = {
        _("That is the count for three pegs."): lambda n: 2**n - 1,
        _("Parking half is not always best. Try every k."): halving,
    }
    rules = Rules(pegs="ABCD")
    expect(four_pegs, range(1, 11), lambda n: solve(n, rules=rules).length, slips, larger=range(11, 30))
    return _(
        "Ten disks take 49 moves in place of 1,023. The legend's 64 would take 18,433: about five hours."
    )


enrol(globals())
