"""The third hint."""

import ast
from random import Random

import pytest

from tests.course.course import EXERCISES, PATHS, answered, exercise, lesson


def jumble(name):
    return exercise(name).hint(3).jumble


@pytest.mark.parametrize("name", EXERCISES)
def test_the_pieces_fail_as_they_come_and_pass_in_order(name):
    pieces = jumble(name)
    assert pieces.holds(pieces.shuffled) and not pieces.check(pieces.shuffled)
    assert pieces.check(pieces.right) and answered(name, pieces.source(pieces.right))


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("name", EXERCISES)
def test_an_order_with_one_slip_is_judged_as_it_would_be_in_the_cell(name):
    pieces, random = jumble(name), Random(name)
    for _ in range(4):
        order = list(pieces.right)
        text, indent = order.pop(random.randrange(len(order)))
        order.insert(
            random.randint(0, len(order)), (text, indent + random.randint(0, pieces.kind == "lines"))
        )
        try:
            in_the_cell = answered(name, pieces.source(order)).passed
        except (SyntaxError, NameError):
            in_the_cell = False
        assert pieces.check(order).passed == in_the_cell, pieces.source(order)


def test_three_disks_shuffles_its_seven_moves():
    listing = exercise("lesson02.three_disks").hint(3).listing
    moves, right = ast.literal_eval(listing.partition(" = ")[2]), ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]
    assert moves != right and sorted(moves) == sorted(right)


def test_the_reply_is_the_judges_own_and_nothing_runs_outside_a_function():
    pieces = jumble("lesson04.hanoi")
    header, test, clear, move, rebuild = pieces.right
    assert "before" in pieces.check([header, test, move, clear, rebuild]).message
    assert "Line 5 is not inside" in pieces.check([header, test, clear, move, (rebuild[0], 0)]).message
    assert "cannot read line 1" in pieces.check([test, header, clear, move, rebuild]).message


@pytest.mark.parametrize("order", [None, 3, [], [["import os", 0]], [['"AC"', 9], ['"AB"', 0], ['"CB"', 0]]])
def test_a_stored_order_of_other_pieces_is_not_taken(order):
    assert not jumble("lesson01.to_b").holds(order)


@pytest.mark.parametrize("name", [name for name in EXERCISES if exercise(name).given])
def test_what_a_solution_is_given_is_the_lessons_own_code(name):
    cells = "\n".join(cell.source for cell in lesson(PATHS[int(name[6:8])]).cells)
    assert all(line in cells for line in exercise(name).given.splitlines())
