"""Count the moves."""

from contextlib import suppress
from decimal import Decimal
from math import isclose, nan
from numbers import Real

from ..language import _
from ..replies import Sentence, Wording, joined
from ..solvers import solve
from .coach import (
    NotYet,
    Question,
    Slips,
    as_typed,
    board,
    brief,
    diagram,
    enrol,
    exercise,
    expect,
    filled_in,
    forbid_loops,
    function_in,
    require_recursion,
    returned,
    steps,
)

SECONDS_IN_A_YEAR = 365.25 * 24 * 60 * 60
NEAR = 0.005  # a year may have 365 days, or 365.25, or 52 weeks
# A year with some of its factors left out.
UNITS = sorted(
    {minutes * hours * days for minutes in (1, 60, 3600) for hours in (1, 24) for days in (1, 365)}
)[1:-1]
ARGUMENT = "dbeac"
# For each sentence of the argument: why it cannot come sooner.
TOO_SOON = {
    "b": _('Sentence b speaks of "that moment". Which sentence names a moment?'),
    "e": _(
        'Sentence e says what getting "there" costs. Which sentence says where the smaller disks have to be?'
    ),
    "a": _('Sentence a says "again". Which cost has to come before it?'),
    "c": _("Sentence c adds everything up, so every cost has to come before it."),
}
EACH_ONCE = _("Use each of the letters a to e once, in quotes.")
WRONG_YEARS = _("`years({n})` gives `{value}`, but should give about `{right:,.0f}`.")
WRONG_YEAR = _("That makes a year {seconds:,} seconds long. How many seconds are there in a year?")

four_disks = Question(
    _("One disk takes 1 move, two take 3, and three take 7. How many do four take?"),
    {
        "11": _(
            "That adds 4 again. But the new disk makes you move the whole pile twice. "
            "What does the pile cost each time?"
        ),
        "13": _(
            "That continues the gaps 2, 4, 6. Count from the three steps instead: "
            "the pile, the bottom disk, the pile."
        ),
        "14": _("That is the pile there and the pile back. One disk has not moved yet."),
        "15": _("7 to clear the way, 1 for the bottom disk, and 7 to rebuild."),
    },
    right="d",
)

next_size = Question(
    _(
        "Suppose that a pile of some size takes P - 1 moves, where P is a power of two. "
        "What does a tower with one more disk take?"
    ),
    {
        "2P - 2": _("That is the pile twice. Add the bottom disk."),
        "2P - 1": _(
            "(P - 1) + 1 + (P - 1). "
            "That is one less than the next power of two, so the pattern has passed itself on."
        ),
        "2P + 1": _("Each move of the pile costs P - 1, not P."),
    },
    right="b",
)

enough = Question(
    _("Our solver takes 2ⁿ − 1 moves. Does that show that no one can do it in fewer?"),
    {
        _("Yes: the formula is proved"): _(
            "It is proved for our way of doing it. It says nothing yet about other ways."
        ),
        _("Yes: no move of ours is wasted"): _(
            "It looks that way. But a wholly different plan might not need those moves at all."
        ),
        _("No: it shows only that so many are enough"): _(
            "To rule out every cleverer plan, we need something that all plans have to do."
        ),
    },
    right="c",
)


@exercise(
    nudge=_(
        "What does each of the three steps cost, if `count` itself can tell you the cost of a pile? "
        "And what do 0 disks cost?"
    ),
    picture=steps(_("Two moves of the pile, and one of the bottom disk."), solve(4), [1, 2, 3], depth=1),
    solution="""
        def count(n):
            if n == 0:
                return 0
            return 2 * count(n - 1) + 1
    """,
)
def count(count: object) -> Wording:
    slips = {
        _("The pile moves twice."): lambda n: n,
        _("The bottom disk needs a move too."): lambda n: 2 ** (n - 1),
        _("An empty tower takes no moves at all."): lambda n: 2 ** (n + 1) - 1,
    }
    require_recursion(count, expect(count, range(1, 13), lambda n: 2**n - 1, slips, larger=[20, 60]).recursed)
    return _(
        "It has the shape of `hanoi`, with adding in place of printing. Such a rule is called a recurrence."
    )


@exercise(
    nudge=_(
        "Add 1 to each count in the table. Do you know those numbers? "
        "In Python, a power is written with `**`."
    ),
    picture=diagram(
        _("The counts, and the counts plus one."),
        _("n          1  2  3   4   5\ncount      1  3  7  15  31\ncount + 1  2  4  8  16  32"),
    ),
    solution="""
        def formula(n):
            return 2**n - 1
    """,
)
def formula(formula: object) -> Wording:
    slips: Slips = {
        _("In Python, `^` is not a power. Write `**`."): [lambda n: 2 ^ n - 1, lambda n: (2 ^ n) - 1],
        _("You are one too high."): lambda n: 2**n,
        _("Subtract after taking the power, not before."): lambda n: 2 ** (n - 1),
    }
    forbid_loops(expect(formula, [*range(1, 12), 0, 30, 64, 200], lambda n: 2**n - 1, slips))
    return _("It fits every size that I tried. But no number of trials makes it certain.")


@exercise(
    nudge=_("Begin with the one thing that every solution must do, however clever it is. End with the sum."),
    picture=board(_("No solution can avoid a moment like this one."), "BBBA", pile=3),
    solution='argument = ["d", "b", "e", "a", "c"]',
)
def argument(order: object) -> Wording:
    letters = [
        str(letter).strip().lower() for letter in filled_in(list(order) if isinstance(order, str) else order)
    ]
    if sorted(letters) != sorted(ARGUMENT):
        raise NotYet(EACH_ONCE)
    for letter, right in zip(letters, ARGUMENT, strict=True):
        if letter != right:
            raise NotYet(TOO_SOON[letter])
    return _(
        "So each disk at least doubles the moves and adds one, for any plan. "
        "That is exactly what ours does: it cannot be beaten."
    )


@exercise(
    nudge=_("Each move takes a second. How many seconds make a minute, an hour, a day, a year?"),
    picture=diagram(
        _("From moves to years."),
        _("moves  = seconds\n/ 60   = minutes\n/ 60   = hours\n/ 24   = days\n/ 365  = years"),
    ),
    solution="""
        def years(n):
            return (2**n - 1) / (60 * 60 * 24 * 365)
    """,
)
def years(years: object) -> Wording:
    function, sizes = function_in(years), (40, 50, 64, 100)

    def divides_by(seconds: float, n: int) -> bool:
        return isclose(_amount(returned(function, n).value), (2**n - 1) / seconds, rel_tol=NEAR)

    for n in sizes:
        if not divides_by(SECONDS_IN_A_YEAR, n):
            value, right = brief(returned(function, n).value), (2**n - 1) / SECONDS_IN_A_YEAR
            units = [unit for unit in UNITS if all(divides_by(unit, size) for size in sizes)]
            slip = Sentence(WRONG_YEAR, seconds=units[0]) if units else None
            fact = Sentence(WRONG_YEARS, n=n, value=value, right=right)
            raise NotYet(joined(fact, slip), case=(n,), call=as_typed(function, n))
    return _("For 64 disks that is about 585 billion years, some 42 times the age of the universe.")


def _amount(value: object) -> float:
    if isinstance(value, Real | Decimal):
        with suppress(OverflowError, ValueError):
            return float(value)
    return nan


enrol(globals())
