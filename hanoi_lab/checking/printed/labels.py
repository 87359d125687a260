"""Which peg each label stands for."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from ...puzzle import Peg
from .vocabulary import RANK

INITIALS = ("XYZ", "WXYZ", "LMR", "LCR", "PQR", "SAD", "SID", "STD", "SHD", "SAT", "SHT", "SME")


def natural_order(labels: Iterable[str], count: int) -> list[str | None] | None:
    """The label for each peg from left to right, with None for a peg that is never named.

    Returns None when the labels have no order of their own.
    """
    labels = list(labels)
    stem, *others = {label.rstrip("0123456789") for label in labels} or {""}
    if stem and not others and stem not in labels:  # P1, P2 and P3
        order = natural_order((label.removeprefix(stem) for label in labels), count)
        return order and [end and stem + end for end in order]
    folded = [label.upper() for label in labels]
    ranks: list[int] | None = None
    if all(map(str.isdecimal, labels)):
        numbers = [int(label) for label in labels]
        ranks = [number - (0 not in numbers) for number in numbers]
    elif all(label.lower() in RANK or label == "I" for label in labels):
        ranks = [RANK.get(label.lower(), 0) for label in labels]
    elif all(len(label) == 1 for label in labels):
        fitting = [
            row
            for row in (ascii_uppercase[:count], *INITIALS)
            if len(row) == count and set(folded) <= set(row)
        ]
        # Letters that do not follow each other are initials, and the alphabet says nothing of their order.
        row = fitting[0] if fitting else ascii_uppercase[ascii_uppercase.find(min(folded)) :][:count]
        ranks = [row.index(label) for label in folded] if set(folded) <= set(row) else None
    if ranks is None or len(set(ranks)) < len(ranks):
        return None
    by_rank = dict(zip(ranks, labels, strict=True))
    if max(ranks) < count:
        return [by_rank.get(rank) for rank in range(count)]
    return [by_rank[rank] for rank in sorted(ranks)] if len(labels) == count else None


def seated(order: Sequence[str | None], start: str | None, pegs: str) -> dict[str, Peg]:
    """The start peg is A, and the others follow in their order."""
    rest = list(order)
    rest.remove(start)
    return {label: peg for label, peg in zip([start, *rest], pegs, strict=False) if label is not None}
