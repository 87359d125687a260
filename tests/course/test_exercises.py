"""Every exercise, with wrong answers of the kinds that beginners give. The answers are model-written."""

import ast

import pytest

from hanoi_lab.exercises.coach import Exercise, Question
from tests.course.course import EXERCISES, MODULES, answered, exercise

TABLE = "def {name}(n):\n    return {{1: 1, 2: 3, 3: 7, 4: 15, 5: 31}}.get(n, 0)"
# What to replace in the solution (or None, for all of it), what to put there, and words from the reply.
WRONG = {
    "00.fits": [("<", ">", "upside down"), ("return disk < below", "print(disk < below)", "prints, but")],
    "01.to_b": [('"AC", "AB", "CB"', '"AB", "AC", "BC"', "should end as"), ('"AC"', '"AB"', "onto disk 1")],
    "01.c_to_a": [('"CB"', "12", "two capital letters"), ('"BA"', '"BC", "CA"', "can be done in 3")],
    "02.three_steps": [('"CA"', '"CB"', "With the pile on B"), ('"AB"', '"CB"', "leave the pile")],
    "02.clear_the_way": [('"AC", "AB", "CB"', '"AB"', "should end as")],
    "02.three_disks": [('"BA", "BC", "AC"', '"BC", "BC", "AC"', "Move 6")],
    "03.spare_for": [("return peg", 'return "B"', "not always B"), (" and ", " or ", "should give")],
    "03.clear_the_way": [
        ("return source, target, spare", "return source, spare, target", "bottom disk must go"),
        ("return source, target, spare", 'return "A", "C", "B"', "one job only"),
    ],
    "03.rebuild": [("spare, source, target", "spare, target, source", "target comes last")],
    "04.move_two": [
        ("move_one(source, target, spare)", "move_one(source, spare, spare)", "seat all three pegs"),
        ('print(source, "->", target)', 'print("source -> target")', "prints `source -> target`"),
        ("move_one(source, target, spare)", "move_one(source, spare, target)", "onto disk 1"),
        ("move_one(source, target, spare)", 'print(source, "->", spare)', "let `move_one` do the work"),
        ('print(source, "->", target)', 'print("A -> C")', "move_two('A', 'C', 'B')"),
    ],
    "04.move_three": [("move_two", "move_one", "should end as")],
    "04.hanoi": [
        ("n - 1, ", "", "Which part of the job"),
        ("n > 0", "True", "nothing stops them"),
        ("source, target, spare", "source, spare, target", "Which peg is the pile's target?"),
        (None, "def hanoi(n, source, spare, target):\n    move_three(source, spare, target)", "one disk"),
        (
            None,
            "from hanoi_lab import solve\ndef hanoi(n, source, spare, target):\n    return solve(n)",
            "borrows",
        ),
    ],
    "05.most_frames": [("n + 1", "n", "0 disks"), ("n + 1", "2**n - 1", "counts moves")],
    "05.hanoi_one": [
        ('n == 1:\n        print(source, "->", target)', "n == 0:\n        return", "zero disks")
    ],
    "05.first_move": [
        ("== 1", "== 0", "wrong way round"),
        ("n % 2 == 1", "n in (1, 3, 5, 7)", "first_move(63)"),
    ],
    "06.patient_1": [("spare, source, target", "source, spare, target", "Where was the pile parked?")],
    "06.patient_2": [('print(source, "->", target)\n        return', "return", "without moving it")],
    "06.patient_3": [("patient_3(n - 1, source", "return patient_3(n - 1, source", "after a `return`")],
    "06.patient_4": [("global steps", "steps = 0", "numbered")],
    "06.target_first": [
        ("target_first(spare, source, target", "target_first(target, spare, source", "clear the way")
    ],
    "07.top": [
        ("[-1]", "[0]", "bottom disk"),
        ("stack[-1]", "stack.pop()", "leaves the list"),
        ("== 0", "< 0", "IndexError"),
    ],
    "07.pop": [("pop()", "pop(0)", "bottom disk"), ("stack.pop()", "stack[-1]", "leaves the list")],
    "07.push": [
        ("stack.append(disk)", "stack = stack + [disk]", "leaves the list"),
        ("[-1]", "[0]", "top disk"),
    ],
    "07.draw": [("reversed(range(height))", "range(height)", "upside down"), ('"|"', '""', "should be")],
    "07.moves": [
        ("clear_the_way + bottom_disk + rebuild", "[clear_the_way, bottom_disk, rebuild]", "one flat list"),
        ("moves(1, source, spare, target)", "[(source, target)]", "middle one"),
        (" + rebuild", "", "never reach"),
    ],
    "07.disk_count": [
        ("<= 10", "< 10", "disk_count('10')"),
        ("text.isdecimal() and ", "", "ValueError"),
        ("return int(text)", "return text", "not the text"),
    ],
    "07.show": [
        ("step = 0", "global step\n    step = globals().get('step', 0)", "second game"),
        ("if stepwise", "if True", "should call it 0 times"),
        ("push(pegs[target], pop(pegs[source]))", "pass", "board for step 1"),
    ],
    "08.count": [
        (" + 1", " + 2", "should give"),
        ("2 * count(n - 1) + 1", "2**n - 1", "never calls itself"),
        (None, TABLE.format(name="count"), "count(6)"),
    ],
    "08.formula": [("**", "^", "not a power"), ("2**", "2.0**", "not exact")],
    "08.argument": [('"d", "b"', '"b", "d"', "that moment"), ('"c"]', '"a"]', "once")],
    "08.years": [
        (
            None,
            "def slow(n):\n    return n and slow(n - 1) + 1 + slow(n - 1)\ndef years(n):\n    return slow(n)",
            "`slow` made so many calls",
        ),
        (" * 365", "", "seconds are there in a year"),
        ("(2**n - 1)", "sum(1 for _ in range(2**n - 1))", "still running"),
        ("(2**n - 1)", "sum(range(2**n))", "I did not try `years(40)`"),
    ],
    "09.in_order": [
        ("in_order(left) + [move]", "[move] + in_order(left)", "before its left"),
        ("[move]", "list(move)", "splits a move"),
    ],
    "09.moves_of_disk": [
        ("n - disk", "disk - 1", "upside down"),
        (
            "disk):\n    return 2 ** (n - disk)",
            "disk, memo={}):\n    return memo.setdefault(n, 2 ** (n - disk))",
            "after other calls it gives",
        ),
    ],
    "09.disk_at": [("2 ** (n - 1)", "2**n / 2", "disk_at(64"), ("step - middle", "step", "never come back")],
    "10.with_stack": [
        ("jobs.pop()", "jobs.pop(0)", "breaks a rule"),
        (
            None,
            "def with_stack(n, a='A', b='B', c='C'):\n    if n:\n        with_stack(n - 1, a, c, "
            "b)\n        print(a, c)\n        with_stack(n - 1, b, a, c)",
            "calls itself",
        ),
    ],
    "10.with_circle": [("n % 2 == 1", "True", "Odd towers")],
    "10.disk_for": [("disk = 1", "disk = 0", "numbered from 1")],
    "10.with_counter": [("(n - disk) % 2 == 0", "disk % 2 == 1", "Odd towers")],
    "11.through_c": [
        ('source == "C" or target == "C"', "True", "these rules permit only"),
        ('source == "C" or target == "C"', "False", "these rules permit only"),
    ],
    "11.through_c_counts": [("far(n - 1) + 1 + near(n - 1)", "2 * near(n - 1) + 1", "classic count")],
    "11.cyclic": [('"CA"', '"AC"', "these rules permit only")],
    "11.cyclic_counts": [("2 * two_stops(n - 1) + 1", "2 * one_stop(n - 1) + 1", "classic count")],
    "11.never_ab": [('source + target != "AB"', '"C" in source + target', "would do")],
    "11.never_ab_count": [('source + target != "AB"', "True", "classic count")],
    "12.neighbours": [
        (" and target not in code[:disk]", " and target != source", "should give"),
        ("disk >= 0", "disk == 0", "not the only disk"),
    ],
    "12.distance": [
        ("distance(smaller, spare) + 1 + (2 ** len(smaller) - 1)", "distance(smaller, peg) + 1", "far more")
    ],
    "12.twice": [(None, 'twice = ["CB", "CA", "BA", "BC", "AC", "AB", "CA"]', "can be done in 6")],
    "12.four_pegs": [("range(n)", "[n // 2]", "half is not always best")],
    "13.chinese_rings": [
        (
            'take_off(n - 2)\n        print("ring", n)\n        put_on(n - 2)\n        take_off(n - 1)',
            'take_off(n - 1)\n        print("ring", n)',
            "has to be on",
        )
    ],
    "13.stairs": [
        ("return 1", "return n", "base cases"),
        ("stairs(n - 2)", "stairs(n - 1)", "different numbers"),
        ("return stairs", "stairs", "`stairs(1)` returns `1` to `stairs(2)`"),
        ("n <= 1", "n == 1", "from `stairs(2)` to `stairs(0)`"),
        ("stairs(n - 1)", "stairs(n)", "`stairs(2)` calls `stairs(2)`"),
    ],
    "13.orderings": [("return [word]", "return []", "nothing to build on")],
}
OTHER_RIGHT_ANSWERS = {
    "01.to_b": 'to_b = [("A", "C"), "a -> b", "C to B"]',
    "12.four_pegs": (
        "def four_pegs(n):\n    return min([four_pegs(k) + 2 ** (n - k) - 1 + four_pegs(k) for k in "
        "range(n)], default=0)"
    ),
    "04.move_three": (
        "def move_three(s, p, t):\n    move_two(s, t, p)\n    print(s, t)\n    move_two(p, s, t)"
    ),
    "03.rebuild": "def rebuild(source, spare, target):\n    return [spare, source, target]",
    "04.move_two": (
        "def move_two(a, b, c):\n    move_one(a, c, b)\n    move_one(a, b, c)\n    move_one(b, a, c)"
    ),
    "04.hanoi": (
        "def hanoi(n, s, t, via):\n    return hanoi(n - 1, s, via, t) + [(s, t)] + hanoi(n - 1, via, t, s) "
        "if n else []"
    ),
    "07.draw": (
        "def draw(pegs):\n    for i in range(9, -1, -1):\n        print(*(f'={p[i]}=' if i < len(p) else "
        "'.' for p in pegs.values()))\n    print('-----')"
    ),
    "08.count": "def count(n):\n    return 1 if n == 1 else count(n - 1) + 1 + count(n - 1)",
    "13.stairs": (
        "ways = {0: 1, 1: 1}\ndef stairs(n):\n    if n not in ways:\n        ways[n] = stairs(n - 1) + "
        "stairs(n - 2)\n    return ways[n]\nstairs(50)"
    ),
    "08.years": "from fractions import Fraction\ndef years(n):\n    return Fraction(2**n - 1, 31_536_000)",
    "10.disk_for": "def disk_for(step):\n    return (step & -step).bit_length()",
    "13.orderings": (
        "def orderings(w):\n    return {r[:i] + w[0] + r[i:] for r in orderings(w[1:]) for i in "
        "range(len(w))} if w else {''}"
    ),
}


def test_every_exercise_is_in_a_lesson_and_has_wrong_answers():
    written = {
        f"{module.__name__[-8:]}.{name}"
        for module in MODULES
        for name, value in vars(module).items()
        if isinstance(value, Exercise)
    }
    assert written == set(EXERCISES) == {f"lesson{name}" for name in WRONG}
    assert len(written) >= 35


@pytest.mark.parametrize("name", EXERCISES)
def test_the_stub_is_not_started_and_the_solution_passes(name):
    assert answered(name).status == "not_started"
    feedback = answered(name, exercise(name).answer)
    assert feedback.passed, feedback


@pytest.mark.parametrize("name", EXERCISES)
def test_hints_climb_from_a_question_to_the_shuffled_solution(name):
    question, picture, pieces = map(exercise(name).hint, (1, 2, 3))
    assert question.text and (picture.pictures or picture.listing)
    assert pieces.listing
    assert ast.parse(exercise(name).solution().listing).body


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "words"), [(name, *each) for name, cases in WRONG.items() for each in cases]
)
def test_wrong_answers_get_the_right_reply(name, old, new, words):
    solution = exercise(f"lesson{name}").answer
    assert old is None or old in solution
    feedback = answered(f"lesson{name}", new if old is None else solution.replace(old, new))
    assert feedback.status == "not_yet" and words in feedback.message, feedback


@pytest.mark.parametrize("name", OTHER_RIGHT_ANSWERS)
def test_other_right_answers_pass(name):
    feedback = answered(f"lesson{name}", OTHER_RIGHT_ANSWERS[name])
    assert feedback.passed, feedback


def test_feedback_keeps_its_facts():
    feedback = answered("lesson13.stairs", exercise("lesson13.stairs").answer.replace("n <= 1", "n == 1"))
    assert (feedback.case, feedback.call, feedback.cause) == ((2,), "stairs(2)", "base-case-stepped-over")
    feedback = answered(
        "lesson04.hanoi", exercise("lesson04.hanoi").answer.replace("target, spare", "spare, target")
    )
    assert (feedback.case, feedback.cause) == ((2,), "first-call-roles-not-swapped")
    assert [move.target for move in feedback.run] == ["C", "C"]


def test_each_option_of_each_question_has_its_own_reply():
    questions = [
        value for module in MODULES for value in vars(module).values() if isinstance(value, Question)
    ]
    assert questions
    for question in questions:
        replies = [question.answer(letter) for letter in question.options]
        assert sum(map(bool, replies)) == 1
        assert len({reply.message for reply in replies}) == len(replies) >= 3


def test_a_learners_text_stays_text():
    card = answered("lesson00.fits", "def fits(disk, below):\n    return '<b onclick=x>'").card
    assert "<b onclick" not in card._repr_html_()
