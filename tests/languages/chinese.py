"""Telling Chinese from English."""

import re

import pytest

from hanoi_lab.language import EDITIONS, ENGLISH

OTHERS = [each for each in EDITIONS if each != ENGLISH]
in_each = pytest.mark.parametrize("edition", OTHERS)
HAN = re.compile("[\u4e00-\u9fff]")
CODE = re.compile(r"```.*?```|`[^`]*`|<(code|pre|style|script)\b.*?</\1>|<[^<>]*>|\w+\([^()]*\)", re.DOTALL)
# What the lessons' own code asks, and what is typed as it stands.
TYPED = re.compile(
    r"How many disks|That will not do|One step at a time|y or n|hanoi-lab [-\w. *]+"
    r"|(left|move|right) (left|move|right)|pip install|import \w+|\w+Error: [ -~]*"
)


def english_in(text):
    """Three words in a row, outside code."""
    return re.findall(r"\b[A-Za-z][a-z]* [a-z]+ [a-z]+\b", TYPED.sub("", CODE.sub("`", text)))
