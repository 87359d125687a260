"""Beyond Hanoi."""

import re
from itertools import permutations

from ..language import Phrase, _
from ..replies import Sentence, Wording
from ..tracing import Trace
from .activities import Rings
from .activities.rings import fewest_moves, why_stuck
from .coach import (
    NotYet,
    Question,
    diagram,
    enrol,
    exercise,
    expect,
    function_in,
    in_any_order,
    lines_in,
    require_recursion,
    same_again,
    watched,
)

rings = Rings

STUCK = _("In `{call}`, move {step} is ring {ring}. {reason}")
NO_MOVES = _("`{call}` prints no move, such as `ring 1`.")
NO_SUCH_RING = _("There is no such ring.")
UNFINISHED = _("After `{call}`, the rings that are on are {on}. They should be {goal}.")
TOO_LONG = _("`{call}` gets there in {moves} moves, and {fewest} would do.")

last_ring = Question(
    _("Five rings are on. What must be true at the moment when ring 5 comes off?"),
    {
        _("Rings 1 to 4 are all off"): _(
            "That is how the pile works in Hanoi. Read the rule again: which ring has to be on?"
        ),
        _("Ring 4 is on, and rings 1 to 3 are off"): _(
            "So ring 5 plays the bottom disk, and clearing the way means taking off the first three: "
            "a smaller puzzle of the same kind."
        ),
        _("Rings 1 to 4 are all on"): _("Then only rings 1 and 2 could move."),
    },
    right="b",
)

left_over = Question(
    _(
        "Ring 5 is off, and only ring 4 is still on. How can you turn that into a puzzle "
        "that you already trust?"
    ),
    {
        _("Take off ring 4 at once"): _("Ring 4 is stuck until ring 3 is on."),
        _("Call take_off(4) at once"): _("`take_off(4)` expects to find all four rings on. Only one is."),
        _("Put rings 1 to 3 back on, then call take_off(4)"): _(
            "It feels like going backwards, as moving disk 1 to B once did. "
            "But now the smaller call gets the puzzle that it expects."
        ),
    },
    right="c",
)


def _rings_in(lines: list[str]) -> list[int]:
    """The number after each "ring", or alone on its line. With no such word, the last number of each line."""
    named = any(re.search(r"(?i)\bring\W*\d", line) for line in lines)
    pattern = r"(?i)(?:\bring\W*?|^(?=-?\d+$))(-?\d+)" if named else r"(-?\d+)\D*$"
    return [int(ring) for line in lines for ring in re.findall(pattern, line)]


def _moves_rings(function: object, n: int, on: set[int], goal: set[int]) -> Trace:
    outcome = watched(function_in(function), n, twice=True)

    def not_yet(wording: Phrase, **facts: object) -> NotYet:
        return NotYet(Sentence(wording, call=outcome.call, **facts), case=(n,), call=outcome.call)

    if not (moved := _rings_in(lines_in(outcome.printed))):
        raise not_yet(NO_MOVES)
    for step, ring in enumerate(moved, 1):
        if reason := why_stuck(on, ring) if 1 <= ring <= n else NO_SUCH_RING:
            raise not_yet(STUCK, step=step, ring=ring, reason=reason)
        on = on ^ {ring}
    if on != goal:
        raise not_yet(UNFINISHED, on=sorted(on), goal=sorted(goal))
    if len(moved) > fewest_moves(n):
        raise not_yet(TOO_LONG, moves=len(moved), fewest=fewest_moves(n))
    same_again(outcome, lambda each: _rings_in(lines_in(each.printed)))
    return outcome


@exercise(
    nudge=_(
        "`take_off` has four steps, and three are smaller calls. For `put_on`, run those steps backwards: "
        "last first, with on and off exchanged."
    ),
    picture=diagram(
        _("Taking off five rings. O is on and - is off."),
        _(
            "O O O O O   the start\n"
            "- - - O O   the first n - 2 taken off\n"
            "- - - O -   ring n moved\n"
            "O O O O -   the first n - 2 put back\n"
            "- - - - -   the first n - 1 taken off"
        ),
    ),
    solution="""
        def take_off(n):
            if n > 0:
                take_off(n - 2)
                print("ring", n)
                put_on(n - 2)
                take_off(n - 1)


        def put_on(n):
            if n > 0:
                put_on(n - 1)
                take_off(n - 2)
                print("ring", n)
                put_on(n - 2)
    """,
)
def chinese_rings(take_off: object, put_on: object) -> Wording:
    for n in range(1, 10):
        every = set(range(1, n + 1))
        outcomes = _moves_rings(take_off, n, every, set()), _moves_rings(put_on, n, set(), every)
    require_recursion(take_off, outcomes[0].recursed)
    require_recursion(put_on, outcomes[1].recursed)
    return _("The traditional puzzle has nine rings. Your code frees them in 341 moves.")


@exercise(
    nudge=_("Your first stride is one stair or two. After each of those, what is left to climb?"),
    picture=diagram(
        _("The ways up four stairs, sorted by their first stride."),
        _("1, then three stairs:  1+1+1  1+2  2+1\n2, then two stairs:    1+1  2"),
    ),
    solution="""
        def stairs(n):
            if n <= 1:
                return 1
            return stairs(n - 1) + stairs(n - 2)
    """,
)
def stairs(stairs: object) -> Wording:
    ways = [1, 1]
    while len(ways) < 20:
        ways.append(ways[-1] + ways[-2])
    slips = {
        _("Check your base cases by hand: one stair has one way, and two stairs have two."): lambda n: ways[
            n - 1
        ],
        _("The two first strides leave different numbers of stairs."): lambda n: 2 ** (n - 1),
    }
    require_recursion(stairs, expect(stairs, range(1, 17), ways.__getitem__, slips).recursed)
    return _("1, 2, 3, 5, 8, 13: the Fibonacci numbers, and you did not have to know that.")


@exercise(
    nudge=_('Do "ab" by hand, and then "abc". Once you have chosen the first letter, what problem is left?'),
    picture=diagram(
        _('The orderings of "abc", sorted by their first letter.'),
        _(
            "a + each ordering of bc:  abc  acb\n"
            "b + each ordering of ac:  bac  bca\n"
            "c + each ordering of ab:  cab  cba"
        ),
    ),
    solution="""
        def orderings(word):
            if len(word) <= 1:
                return [word]
            found = []
            for letter in word:
                for rest in orderings(word.replace(letter, "")):
                    found.append(letter + rest)
            return found
    """,
)
def orderings(orderings: object) -> Wording:
    def right(word: str) -> list[str]:
        return ["".join(each) for each in permutations(word)]

    slips = {
        _(
            "Every word gets an empty list. Does the smallest call give its callers nothing to build on, "
            "or do they not keep what they build?"
        ): lambda word: [],
        _("Return a list, even when there is only one ordering."): lambda word: (
            right(word) if word[1:] else word
        ),
    }
    words = ["a", "ab", "abc", "disk", "tower", "python"]
    require_recursion(orderings, expect(orderings, words, right, slips, tidy=in_any_order).recursed)
    return _("Nobody showed you that one. You can write recursion.")


enrol(globals())
