"""The recursions of `recursive` and `restricted`, as shared Plans that are never played out."""

from functools import lru_cache
from itertools import permutations
from typing import TypeAlias

from ..puzzle import Move, Peg, Plan, Rules
from . import recursive, restricted
from .listing import JAVA, C, listing

CLASSIC_LISTING, RESTRICTED_LISTING = listing(recursive.hanoi, c=C, java=JAVA), listing(restricted.hanoi)
FIRST_TEST = 2  # the line of `if n > 0`, in both listings

Towers: TypeAlias = dict[tuple[Peg, Peg], Plan]


def tower(n: int, source: Peg, target: Peg, rules: Rules) -> Plan:
    """The shortest way to take the top n disks from source to target."""
    levels = _levels(rules)
    for size in range(len(levels), n + 1):
        smaller = levels.get(size - 1, {})
        levels[size] = {(s, t): _plan(size, s, o, t, rules, smaller) for s, o, t in permutations(rules.pegs)}
    return levels[n][source, target]


@lru_cache(maxsize=18)
def _levels(rules: Rules) -> dict[int, Towers]:
    return {}


def _plan(n: int, source: Peg, spare: Peg, target: Peg, rules: Rules, pile: Towers) -> Plan:
    code, lines = RESTRICTED_LISTING if rules.restricted else CLASSIC_LISTING
    parts: tuple[Move | Plan, ...]
    if n == 0:
        parts, lines = (), ()
    elif rules.permits(source, target):
        parts, lines = (pile[source, spare], Move(n, source, target), pile[spare, target]), lines[:3]
    else:
        there, back = pile[source, target], pile[target, source]
        parts, lines = (there, Move(n, source, spare), back, Move(n, spare, target), there), lines[3:]
    arguments = (("n", str(n)), ("source", repr(source)), ("spare", repr(spare)), ("target", repr(target)))
    label = f"hanoi({n}, {source!r}, {spare!r}, {target!r})"
    last = lines[-1] if lines else FIRST_TEST
    return Plan(parts, label, n, source, spare, target, 1, arguments, code=code, lines=lines, last_line=last)
