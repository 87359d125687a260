"""What a Shape's columns mean: which two are the pegs, which way the disk goes, and which disk it is."""

import operator
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, repeat
from typing import NamedTuple

from . import vocabulary
from .fields import kind
from .shapes import Shape
from .vocabulary import Direction

MOST_FIELDS = 14
SAMPLE_ROWS = 200
PREFERENCE = {"letter": 1.0, "number": 0.5, "word": -0.6}
CUE = {"forward": 4, "backward": 3, "none": 3, "unmarked": 0}


class Row(NamedTuple):
    place: int
    source: str
    target: str
    disk: int | None


class Column:
    def __init__(self, shape: Shape, index: int, labels: Collection[str]) -> None:
        self.index, self.values = index, shape.columns[index]
        self.before, self.after = shape.gaps[index : index + 2]
        self.sample = [value.upper() for value in self.values[:SAMPLE_ROWS]]
        self.distinct = set(self.sample)
        known = {label.upper() for label in labels}
        self.is_label = self.distinct <= known
        kinds = {*map(kind, known if self.is_label else self.distinct)}
        self.kind = "letter" if kinds == {"letter", "word"} else kind(self.values[0])  # as in A, B and tmp
        numeric = all(map(str.isdecimal, self.distinct))
        numbers = list(map(int, self.sample)) if numeric else []
        self.numeric, self.large = numeric, max(numbers, default=0) > 9 and not self.is_label
        # 1个盘子 is one disk, and 第1个盘子 is disk 1.
        one_disk = self.distinct == {"1"} and self.after.startswith(("个", "個")) and "第" not in self.before
        self.names_disk = (numeric and not one_disk) and bool(
            vocabulary.DISK_BEFORE.search(self.before) or vocabulary.DISK_AFTER.search(self.after)
        )
        # 1, 2, 1, 3, 1, 2, 1, whatever words stand beside it
        self.runs_as_disks = len(numbers) > 2 and all(
            number == (step & -step).bit_length() for step, number in enumerate(numbers, 1)
        )
        self.counts_steps = numeric and bool(
            (len(numbers) > 2 and not self.names_disk and all(map(operator.lt, numbers, numbers[1:])))
            or vocabulary.STEP_BEFORE.search(self.before)
            or vocabulary.STEP_AFTER.search(self.after)
        )


@dataclass(eq=False)
class Form:
    """One way to read a Shape as moves."""

    shape: Shape
    columns: list[Column]
    first: Column
    second: Column
    rival: "Form | None" = None  # another way, as likely, that gives other moves

    @cached_property
    def link(self) -> str:
        """The text between the pegs."""
        inside = self.columns[self.first.index + 1 : self.second.index]
        words = [
            f" {column.values[0]} {column.after}"
            if column.kind == "word" and not column.is_label
            else f" {column.after}"
            for column in inside
        ]
        return (self.first.after + "".join(words)).strip()

    @cached_property
    def direction(self) -> Direction:
        return vocabulary.direction(self.link, self.first.before)

    @property
    def wording(self) -> str:
        return " ".join(self.shape.gaps)

    @property
    def commentary(self) -> bool:
        """Does it speak of calls or of whole towers, as a heading or a debugging line does?"""
        return bool(vocabulary.COMMENTARY.search(self.wording))

    @property
    def others(self) -> list[Column]:
        return [column for column in self.columns if column not in (self.first, self.second)]

    @cached_property
    def names_third_peg(self) -> bool:
        labels = self.first.distinct | self.second.distinct
        return any(
            column.kind == self.first.kind
            and not column.names_disk
            and column.values[0].isupper() == self.first.values[0].isupper()
            and (self.direction == "unmarked" or not column.numeric or column.index > self.second.index)
            and (self.direction == "unmarked" or len(column.distinct) > 1 or len(column.values) == 1)
            and (len(column.values) > 1 or self.direction == "unmarked" or column.values[0].isupper())
            and len(labels | column.distinct) == 3
            and all(
                len(set(row)) == 3
                for row in zip(self.first.sample, self.second.sample, column.sample, strict=True)
            )
            for column in self.others
        )

    @cached_property
    def score(self) -> float:
        first, second = self.first, self.second
        rows = len(first.sample)
        same = sum(map(operator.eq, first.sample, second.sample))
        skipped = self.columns[first.index + 1 : second.index]
        score = PREFERENCE[first.kind] + CUE[self.direction] - (2 + 3 * same / rows) * bool(same)
        score += bool(vocabulary.FROM.search(first.before)) if self.direction != "backward" else 0
        score += 2 * (self.direction == "backward" and bool(vocabulary.TO.search(first.before)))
        score -= sum(
            0.25 + 2 * (column.kind == first.kind and len(column.distinct) > 1) for column in skipped
        )
        score -= 0.75 * (first.values[0].isupper() != second.values[0].isupper())
        for column in (first, second):
            score -= 4 * (column.names_disk or column.counts_steps) + 3 * (
                len(column.distinct) > 5 or (column.large and self.direction == "unmarked")
            )
            score -= 3 * (rows > 2 and len(column.distinct) == 1)
        return score

    def rows(self) -> Iterator[Row]:
        source, target = (
            (self.second, self.first) if self.direction == "backward" else (self.first, self.second)
        )
        named = [column for column in self.others if column.names_disk and not column.counts_steps]
        disks = (
            (int(value) if value.isdecimal() else None for value in named[0].values)
            if named
            else repeat(None)
        )
        return map(Row, self.shape.places, source.values, target.values, disks)

    def __len__(self) -> int:
        return len(self.shape.places)


def likeliest_form(shape: Shape, labels: Collection[str]) -> Form | None:
    if len(shape.columns) > MOST_FIELDS:
        return None
    columns = [Column(shape, index, labels) for index in range(len(shape.columns))]
    forms = [
        Form(shape, columns, one, other) for one, other in combinations(columns, 2) if one.kind == other.kind
    ]
    forms = [form for form in forms if not (form.first.large and form.second.large and len(form) == 1)]
    if len(disks := [column for column in columns if column.runs_as_disks]) == 1:
        forms = [form for form in forms if disks[0] in form.others] or forms
    if not forms:
        return None
    best, *rest = sorted(forms, key=lambda form: -form.score)
    for form in rest:
        if best.direction == "unmarked" and len(form) > 1 and form.names_third_peg:
            return form
        nearer = form.first.numeric and form.second is best.second and form.first.index > best.first.index
        other_moves = (form.first.sample, form.second.sample) != (best.first.sample, best.second.sample)
        if other_moves and (form.score == best.score or (nearer and not form.first.names_disk)):
            best.rival = form
    return best
