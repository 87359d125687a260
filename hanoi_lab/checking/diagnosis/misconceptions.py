"""Every misconception that the checker can name. Each explanation ends in a question, not in the answer."""

from typing import NamedTuple

from ...language import Phrase, _
from ...tracing import FALLS_THROUGH

PILE, ROLES, WRITE, STACK, CLINIC = (
    "02_the_pile",
    "03_pegs_change_roles",
    "04_write_it",
    "05_be_the_computer",
    "06_bug_clinic",
)


class Misconception(NamedTuple):
    title: Phrase
    lesson: str  # the one that treats it
    explanations: dict[str, Phrase | str]  # empty where the words for any recursion will do


def _named(title: Phrase, lesson: str, usual: Phrase | str = "", **others: Phrase) -> Misconception:
    return Misconception(title, lesson, {"": usual, **others})


CLEARING = {
    "target": _(
        "Line {line} should clear the way, but `{call}` parks the pile on {peg}, just where the bottom disk "
        "must go. Which peg is the pile's target?"
    ),
    "stays": _(
        "Line {line} should clear the way, but `{call}` sends the pile to {peg}, where the bottom disk is. "
        "Which peg is the pile's target?"
    ),
    "source": _(
        "Line {line} should clear the way, but `{call}` looks for the pile on {peg}. "
        "Which peg is the pile on?"
    ),
    "spare": _(
        "Line {line} should clear the way, but `{call}` gives peg {peg} two roles. "
        "Which peg is left over to be the pile's spare?"
    ),
}
REBUILDING = {
    "target": _(
        "Line {line} should rebuild, but `{call}` sends the pile to {peg}, and the bottom disk is not "
        "there. Where must the pile end up?"
    ),
    "source": _(
        "Line {line} should rebuild, but `{call}` looks for the pile on {peg}. Where was the pile parked?"
    ),
    "spare": _(
        "Line {line} should rebuild, but `{call}` gives peg {peg} two roles. "
        "Which peg is left over to be the pile's spare?"
    ),
}
ALSO_SECOND = _("Once that is mended, look at the second call too, on line {line}.")
OTHER_ORDER = _(
    "That call would suit a solver that takes its target before its spare, as some books have it."
)
NEVER_PRINTS = _(
    "The `print` on line {line} is not reached. Which test, or which `return`, keeps the call from it?"
)

MISCONCEPTIONS = {
    "first-call-roles-not-swapped": _named(_("The first call keeps its caller's roles"), ROLES, **CLEARING),
    "first-call-pegs-mixed": _named(_("The pegs of the first call are mixed up"), ROLES, **CLEARING),
    "second-call-roles-not-swapped": _named(
        _("The second call keeps its caller's roles"), ROLES, **REBUILDING
    ),
    "second-call-pegs-mixed": _named(_("The pegs of the second call are mixed up"), ROLES, **REBUILDING),
    "mixed-parameter-conventions": _named(
        _("Two orders of parameters are mixed"),
        CLINIC,
        _(
            "The names promise that the tower goes to `{promised}`, but the body takes it to `{actual}`. "
            "Which parameter is meant to be the target?"
        ),
        **REBUILDING,
    ),
    "top-call-argument-order": _named(
        _("The first call passes the pegs in the wrong order"),
        CLINIC,
        _(
            "The solver does as it is told: `{call}` asks for the tower on {peg}. "
            "In which order does its `def` line expect the pegs?"
        ),
    ),
    "spare-peg-never-used": _named(
        _("The spare peg is never used"),
        ROLES,
        _(
            "On line {line}, `{call}` sends the pile just where the bottom disk must go, "
            "and the third peg is "
            "never used. Where could the pile wait?"
        ),
    ),
    "spare-taken-as-middle-peg": _named(
        _("The spare is taken to be the middle peg"),
        ROLES,
        _(
            "Line {line} always treats B as the spare, but in `{call}` B already has another role. "
            "Which peg is free in that call?"
        ),
    ),
    "spare-formula-wrong-base": _named(
        _("The spare is worked out wrongly"),
        ROLES,
        _("On line {line}, `{call}` is given a peg that does not exist. What do your three pegs add up to?"),
    ),
    "roles-confused-with-labels": _named(
        _("A peg's letter stands where its role belongs"),
        ROLES,
        _(
            "Line {line} has a peg that is the same in every call. In `{call}` the job is "
            "{source} → {target}. "
            "Which of your names change from call to call, and which things never do?"
        ),
    ),
    "move-names-wrong-pegs": _named(
        _("The move names the wrong pegs"),
        WRITE,
        _(
            "In `{call}`, line {line} moves a disk {move}. "
            "Where is that call's bottom disk, and where must it go?"
        ),
    ),
    "missing-base-case": _named(
        _("There is no base case that the calls reach"),
        WRITE,
        _(
            "The calls go `{first}`, `{second}`, `{third}`, `{fourth}` and on, and nothing stops them. "
            "Which tower is too small to need a smaller call?"
        ),
    ),
    "base-case-stepped-over": _named(_("The calls step over the base case"), WRITE),
    "base-case-falls-through": _named(_("The base case does not end the call"), CLINIC, FALLS_THROUGH),
    "base-case-off-by-one": _named(
        _("The base case is off by one"),
        STACK,
        _("`{call}` has no disks, yet line {line} makes a move. How many moves does an empty pile need?"),
        hasty=_("`{call}` has two disks, yet stops after one move. For which n is a single move enough?"),
        idle=_(
            "`{call}` has a disk to move, yet ends without moving it. "
            "For which n is there really nothing to do?"
        ),
    ),
    "base-case-returns-none": _named(_("The base case returns nothing"), CLINIC),
    "missing-return": _named(_("A call does not return its answer"), CLINIC),
    "missing-argument": _named(
        _("A smaller call lacks an argument"),
        WRITE,
        _("A smaller call is a whole job, like `{call}`. Which part of the job does line {line} leave out?"),
    ),
    "problem-does-not-shrink": _named(
        _("The problem does not shrink"),
        WRITE,
        _(
            "On line {line}, `{caller}` calls `{call}`, which is no smaller. "
            "How many disks does that step really move?"
        ),
    ),
    "pile-wrong-size": _named(
        _("A smaller call gets the wrong number of disks"),
        PILE,
        _(
            "On line {line}, `{caller}` calls `{call}`. "
            "How many disks are in the pile on top of the bottom disk?"
        ),
    ),
    "missing-call": _named(
        _("One of the two smaller calls is missing"),
        PILE,
        _(
            "`{call}` moves the bottom disk, then ends with the pile still parked. "
            "Which of the three steps is missing?"
        ),
        first=_(
            "`{call}` goes for the bottom disk while the pile is still on it. "
            "Which of the three steps is missing?"
        ),
    ),
    "missing-move": _named(
        _("The bottom disk is never moved"),
        PILE,
        _(
            "`{call}` moves the pile twice, and never the bottom disk. What has to happen "
            "between the two calls?"
        ),
    ),
    "return-ends-the-call-early": _named(
        _("A return ends the call early"),
        CLINIC,
        _(
            "`{call}` returns on line {line}, with work still to do. What happens to the "
            "lines after a `return`?"
        ),
    ),
    "move-in-wrong-position": _named(
        _("The move is in the wrong place"),
        WRITE,
        _(
            "`{call}` makes its own move, on line {line}, before the way is clear. "
            "What is on top of the bottom disk then?"
        ),
        late=_(
            "`{call}` makes its own move, on line {line}, after both smaller calls. "
            "What has to be on the target before the pile is rebuilt there?"
        ),
    ),
    "move-reported-twice": _named(
        _("A move is made twice"),
        CLINIC,
        _("`{call}` reports its move again on line {line}. How often does a call's bottom disk move?"),
    ),
    "pile-moved-as-one-disk": _named(
        _("The pile is moved as if it were one disk"),
        PILE,
        _(
            "The whole pile gets a single move, but a move carries one disk. "
            "What do you already have that can move a pile?"
        ),
    ),
    "via-taken-literally": _named(
        _("Every disk is sent by way of the spare"),
        ROLES,
        _(
            "In `{call}` the bottom disk stops on the spare on its way. "
            "With the pile out of the way, does it need to?"
        ),
    ),
    "missing-yield-from": _named(
        _("The smaller generators are never run"),
        CLINIC,
        _(
            "`{call}` is a generator, so a smaller call only makes another generator, and "
            "nothing asks that for "
            "its moves. How does one generator pass on all that another yields?"
        ),
    ),
    "result-discarded": _named(
        _("A smaller call's result is thrown away"),
        CLINIC,
        _("On line {line}, `{call}` returns moves that never reach the answer. Where does that result go?"),
    ),
    "answer-reused-for-other-pegs": _named(
        _("One call's moves are reused for other pegs"),
        ROLES,
        _(
            "`{call}` hands back the same moves as `{earlier}` did, though its pegs are different. "
            "What does a remembered answer depend on, besides the number of disks?"
        ),
    ),
    "counter-scope": _named(
        _("A counter is local to each call"),
        CLINIC,
        _(
            "Assigning to `{name}` makes it a new variable that belongs to this one call, "
            "and it has no value "
            "yet. How could all the calls share one count, or hand their counts back?"
        ),
        unset=_(
            "`global {name}` shares a variable, but does not make one. "
            "Where is `{name}` given its first value?"
        ),
    ),
    "wrong-end-of-stack": _named(
        _("Disks are taken from the wrong end of a stack"),
        "07_build_the_board",
        _(
            "The pegs of that move may be right, but the disk is not the top one. "
            "Which end of your list is the top?"
        ),
    ),
    "parity-ignored": _named(
        _("Odd and even towers are treated alike"),
        "10_without_recursion",
        _(
            "Odd towers end on one peg and even towers on the other. "
            "Which way should the smallest disk set off for each?"
        ),
    ),
    "hard-coded-small-cases": _named(
        _("Only small towers are written out"),
        WRITE,
        _(
            "The smaller towers work, but nothing builds a larger one from them. "
            "How could the answer for {smaller} disks help with {disks}?"
        ),
    ),
    "counts-instead-of-moves": _named(
        _("The moves are counted, not made"),
        "08_count_the_moves",
        _(
            "It gives the right count, but a count cannot be replayed. "
            "Which disk goes where in each of those moves?"
        ),
    ),
    "forbidden-move": _named(
        _("A move that the rules forbid"),
        "11_change_the_rules",
        _("When a disk cannot go straight there, which stops must it make, and where is the pile each time?"),
    ),
    "endless-loop": _named(
        _("A loop never ends"),
        "10_without_recursion",
        _("What is meant to end that loop, and does it ever change?"),
    ),
    "asks-for-input": _named(_("The solver asks for input"), "07_build_the_board"),
    "calls-exit": _named(_("The solver calls exit"), CLINIC),
}
