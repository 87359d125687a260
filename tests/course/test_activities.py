import pytest

from hanoi_lab import Rules
from hanoi_lab.exercises import lesson02, lesson11
from hanoi_lab.exercises.activities import Frames, Rings, Seating
from hanoi_lab.exercises.activities.rings import fewest_moves, why_stuck


def be_the_computer(frames, n, source, spare, target, resume):
    """The right action at each turn, worked out by running the code."""
    if n > 0:
        yield frames.push(n - 1, source, target, spare)
        yield from be_the_computer(frames, n - 1, source, target, spare, 4)
        yield frames.print(source, target)
        yield frames.push(n - 1, spare, source, target)
        yield from be_the_computer(frames, n - 1, spare, source, target, None)
    yield frames.pop(resume)


@pytest.mark.parametrize(("disks", "turns"), [(2, 16), (3, 36)])
def test_the_frames_can_be_run_to_the_end(disks, turns):
    frames = Frames(disks)
    replies = list(be_the_computer(frames, disks, "A", "B", "C", None))
    assert all(replies) and len(replies) == turns
    assert not frames.stack and len(frames.printed) == 2**disks - 1


def test_each_wrong_action_is_corrected_and_changes_nothing():
    frames = Frames(2)
    assert "What does line 3 do?" in frames.print("A", "C").message
    assert "its own n" in frames.push(2, "A", "C", "B").message
    assert "source, target, spare" in frames.push(1, "A", "B", "C").message
    assert len(frames.stack) == 1
    assert frames.push(1, "A", "C", "B") and frames.push(0, "A", "B", "C")
    assert "n is 0" in frames.push(0, "A", "C", "B").message
    assert "waits at line 3" in frames.pop(3).message
    assert frames.pop(4)
    assert "still has line 4" in frames.pop(4).message
    assert "own source and target" in frames.print("A", "C").message


@pytest.mark.parametrize(
    ("seats", "words"),
    [
        ("ACB", "leaves C as its spare"),
        ("ABC", "larger job"),
        ("AAB", "two roles"),
        ("BAC", "not on B"),
        (("A", None, "B"), "Choose"),
    ],
)
def test_seating(seats, words):
    reply = Seating().seat(*seats)
    assert words in reply.message and reply.passed == (seats == "ACB")


@pytest.mark.parametrize("rings", range(1, 8))
def test_the_fewest_moves_for_the_rings_agree_with_a_search(rings):
    reached, moves = {frozenset(range(1, rings + 1))}, 0
    while frozenset() not in reached:
        reached |= {on ^ {ring} for on in reached for ring in range(1, rings + 1) if not why_stuck(on, ring)}
        moves += 1
    assert moves == fewest_moves(rings)


def test_rings_by_hand():
    rings = Rings(2)
    rings.move(1)
    rings.move(2)
    assert "ring 1 has to be on" in rings.said.text
    for ring in (1, 2, 1):
        rings.move(ring)
    assert "makes 4, and the fewest possible is 2" in rings.said.text


def test_a_second_press_neither_skips_a_reply_nor_a_job():
    seating = Seating()
    for role, peg in enumerate("ACB"):
        seating.choose(role, peg)
    seating.check()
    seating.check()
    assert seating.number == 0 and "Right." in seating._repr_html_()
    seating.go_on()
    seating.go_on()
    assert seating.number == 1


def test_a_blank_exercise_above_is_named():
    assert (
        "`clear_the_way` still" in lesson02.three_disks.check([..., ..., ..., "AC", "BA", "BC", "AC"]).message
    )
    assert lesson02.three_disks.check(["AC", "AB", "CB", "AC", ..., ..., ...]).status == "not_started"


def test_finding_impossible_rules_is_a_success():
    assert repr(lesson11.growth(Rules(allowed=["AB"]))).startswith("You found impossible rules.")
