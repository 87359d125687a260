"""How large things may get, and the checks on numbers that a learner types."""

import operator
from typing import SupportsIndex

from ..language import Phrase
from . import messages
from .errors import TooLarge

MAX_DISKS = 256
MAX_DRAWN_DISKS = 64
MAX_TRACED_DISKS = 12
MAX_ANIMATED_MOVES = 1023
MAX_CHECKED_MOVES = 2**20
MAX_LISTED_MOVES = 2**25
MAX_SEARCHED_POSITIONS = 2**21
MAX_TEXT_BYTES = 50_000_000


def integer(value: object, name: Phrase | str) -> int:
    """Return value as an int. True, 3.0 and "3" are refused, since each is usually a slip."""
    if type(value) is int:
        return value
    if isinstance(value, str):
        raise TypeError(messages.TEXT_NOT_NUMBER.format(name=name, value=value))
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(messages.NOT_WHOLE.format(name=name, value=value))
    return operator.index(value)


def whole_number(value: object, name: Phrase | str) -> int:
    """Return value as an int that is 0 or more."""
    number = integer(value, name)
    if number < 0:
        raise ValueError(messages.NEGATIVE.format(name=name, value=number))
    return number


def disk_count(value: object, limit: int = MAX_DISKS) -> int:
    """Return value as a number of disks, from 0 to limit."""
    disks = whole_number(value, messages.THE_DISKS)
    if disks > limit:
        raise TooLarge(messages.TOO_MANY_DISKS.format(disks=disks, limit=limit))
    return disks
