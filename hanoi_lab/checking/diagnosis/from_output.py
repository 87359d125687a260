"""Naming a misconception from printed moves alone, by working out what each one would print."""

from collections.abc import Iterator
from itertools import islice, permutations
from typing import NamedTuple

from ...language import Phrase, _
from ...puzzle import Peg
from ...replies import Sentence
from ...tracing import Finding
from ..printed import Reading, real_disks

# A step is written as it would be for a tower that goes from A to C.
# Three letters are a smaller call's source, spare and target, and two are a move.
CLEAR, MOVE, REBUILD = "ACB", "AC", "BAC"
SEATINGS = ["".join(pegs) for pegs in permutations("ABC")]
FEWEST_DISKS, MOST_DISKS = 3, 12  # with fewer, too many mistakes look alike

FIRST = _(
    "These moves are exactly what a solver prints when its first call has the pegs in the wrong roles. "
    "For a tower that goes from {source} to {target}, that call sends the pile from {leaves} to {reaches}. "
    "Where is the pile, and where must it wait?"
)
SECOND = _(
    "These moves are exactly what a solver prints when its second call has the pegs in the wrong roles. "
    "For a tower that goes from {source} to {target}, that call sends the pile from {leaves} to {reaches}. "
    "Where was the pile parked, and where must it end up?"
)
WRONG_MOVE = _(
    "These moves are exactly what a solver prints when a line names the wrong pegs for its move. "
    "For a job that goes from {source} to {target}, it prints {leaves} → {reaches}. "
    "Where is that call's bottom disk, and where must it go?"
)
EARLY = _(
    "These moves are exactly what a solver prints when it makes its own move before both smaller calls. "
    "What is on top of the bottom disk then?"
)
LATE = _(
    "These moves are exactly what a solver prints when it makes its own move after both smaller calls. "
    "What has to be on the target before the pile is rebuilt there?"
)
ONE_CALL = _(
    "These moves are exactly what a solver prints when only one of its smaller calls runs. "
    "Which of the three steps is missing?"
)
NO_MOVE = _(
    "These moves are exactly what a solver prints when only its base case makes a move. "
    "What has to happen between the two calls?"
)
IDLE = _(
    "These moves are exactly what a solver prints when its base case leaves the last disk out. "
    "For which n is there really nothing to do?"
)
BUSY = _(
    "These moves are exactly what a solver prints when it makes a move for zero disks. "
    "How many moves does an empty pile need?"
)
GOES_ON = _(
    "These moves are exactly what a solver prints when its base case makes its move and then goes on. "
    "What should end the call there?"
)
TWICE = _("Each of these moves is printed twice. How often does a call's bottom disk move?")
WHOLE_PILE = _(
    "These moves are exactly what a solver prints when it gives the whole pile a single move. "
    "What do you already have that can move a pile?"
)
DETOUR = _(
    "These moves are exactly what a solver prints when each disk stops on the spare on its way. "
    "With the pile out of the way, does it need to?"
)


class Mistake(NamedTuple):
    cause: str
    words: Phrase
    steps: tuple[str, ...] = (CLEAR, MOVE, REBUILD)
    one: tuple[str, ...] | None = None  # the steps for one disk, if it has a base case of its own
    zero: tuple[str, ...] = ()
    slip: str = MOVE  # the step that the words speak of

    def moves(self, n: int, pegs: str) -> Iterator[tuple[Peg, Peg, int]]:
        for step in self.zero if n == 0 else self.one if n == 1 and self.one is not None else self.steps:
            seated = "".join(pegs["ABC".index(role)] for role in step)
            yield from self.moves(n - 1, seated) if len(step) == 3 else [(seated[0], seated[1], n)]


def _ordering(first: str, second: str) -> Mistake:
    """The first wrong call is the one to mend, as it is when the function itself is checked."""
    which, words, slip = ("first", FIRST, first) if first != CLEAR else ("second", SECOND, second)
    cause = f"{which}-call-roles-not-swapped" if slip == "ABC" else f"{which}-call-pegs-mixed"
    if (first, second) == (CLEAR, "BCA"):
        cause = "mixed-parameter-conventions"
    return Mistake(cause, words, (first, MOVE, second), slip=slip)


def _wrong_moves(move: str) -> Iterator[Mistake]:
    for steps, one in ((move, move), (move, MOVE), (MOVE, move)):
        yield Mistake("move-names-wrong-pegs", WRONG_MOVE, (CLEAR, steps, REBUILD), (one,), slip=move)


ORDERINGS = [_ordering(one, two) for one in SEATINGS for two in SEATINGS if (one, two) != (CLEAR, REBUILD)]
OTHERS = [
    *(each for pegs in SEATINGS if pegs[:2] != MOVE for each in _wrong_moves(pegs[:2])),
    Mistake("move-in-wrong-position", EARLY, (MOVE, CLEAR, REBUILD)),
    Mistake("move-in-wrong-position", LATE, (CLEAR, REBUILD, MOVE)),
    Mistake("missing-call", ONE_CALL, (CLEAR, MOVE)),
    Mistake("missing-call", ONE_CALL, (MOVE, REBUILD)),
    Mistake("missing-move", NO_MOVE, (CLEAR, REBUILD), one=(MOVE,)),
    Mistake("base-case-off-by-one", IDLE, one=()),
    Mistake("base-case-off-by-one", BUSY, zero=(MOVE,)),
    Mistake("base-case-falls-through", GOES_ON, one=(MOVE, MOVE)),
    Mistake("move-reported-twice", TWICE, (CLEAR, MOVE, MOVE, REBUILD)),
    Mistake("pile-moved-as-one-disk", WHOLE_PILE, ("AB", MOVE, "BC")),
    Mistake("via-taken-literally", DETOUR, (CLEAR, "AB", "BC", REBUILD)),
    Mistake("via-taken-literally", DETOUR, one=("AB", "BC")),
]


def diagnose_output(reading: Reading, target: Peg | None) -> Finding | None:
    """The one known mistake that prints just these moves, if there is one."""
    if reading.disks > MOST_DISKS:
        return None
    seatings = [
        pegs for pegs in SEATINGS if not reading.ordered or (pegs[0] == "A" and target in (None, pegs[2]))
    ]
    heights = [reading.disks] if reading.stated else range(2, len(reading.moves).bit_length() + 4)
    matches = [
        (mistake, pegs, n)
        for n in heights
        for pegs in seatings
        for mistake in (*ORDERINGS, *OTHERS)
        if _prints(mistake, n, pegs, reading)
    ]
    # Swap the names of the spare and the target in some wrong calls, and it is the move that is wrong.
    # So the usual reading comes first: the tower was meant for C.
    usual = [
        each for each in matches if each[0] in ORDERINGS and each[1] == "ABC" and each[2] >= FEWEST_DISKS
    ]
    matches = usual or matches
    if len({mistake.cause for mistake, *_ in matches}) != 1 or matches[0][2] < FEWEST_DISKS:
        return None
    mistake, pegs, _ = matches[0]
    leaves, *_, reaches = (pegs["ABC".index(role)] for role in mistake.slip)
    words = Sentence(mistake.words, source=pegs[0], target=pegs[2], leaves=leaves, reaches=reaches)
    return Finding(mistake.cause, words)


def _prints(mistake: Mistake, n: int, pegs: str, reading: Reading) -> bool:
    made = mistake.moves(n, pegs)
    if any(next(made, ())[:2] != move[:2] for move in reading.moves) or any(islice(made, 1)):
        return False
    named = real_disks(reading.moves, n)
    pairs = zip(mistake.moves(n, pegs), reading.moves, named or (), strict=False)
    return all(said.disk is None or disk in (said.disk, real) for (*_, disk), said, real in pairs)
