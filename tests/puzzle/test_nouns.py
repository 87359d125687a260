import subprocess
import sys
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_lab import CLASSIC, CYCLIC, IllegalMove, Move, Position, Rules, Run, TooLarge, solve
from tests.reference import PAIRS, replay


@pytest.mark.parametrize(
    ("code", "move", "rules", "rule", "words"),
    [
        ("CA", "AC", CLASSIC, "larger-on-smaller", ["Disk 2", "disk 1", "A", "C"]),
        ("AA", "BC", CLASSIC, "empty-peg", ["Peg B", "C"]),
        ("AA", Move(2, "A", "C"), CLASSIC, "covered", ["Disk 2", "disk 1"]),
        ("BA", Move(1, "A", "C"), CLASSIC, "not-there", ["Disk 1", "A"]),
        ("AA", "AA", CLASSIC, "same-peg", ["Disk 1"]),
        ("AA", "AD", CLASSIC, "unknown-peg", ["no peg D"]),
        ("AA", "AC", CYCLIC, "not-permitted", ["A → B"]),
    ],
)
def test_an_illegal_move_names_its_rule_disks_and_pegs(code, move, rules, rule, words):
    with pytest.raises(IllegalMove) as refusal:
        Position(code).after(move, rules)
    assert refusal.value.rule == rule
    assert all(word in str(refusal.value) for word in words)


@given(st.text("ABC", max_size=5), st.lists(st.sampled_from(PAIRS), max_size=12))
def test_a_run_agrees_with_an_independent_replay(code, moves):
    run = Run(code, moves)
    assert (run.length if run.fault else run.end.code) == replay(code, moves)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((-1,), ValueError, "negative"),
        ((2.5,), TypeError, "whole number"),
        (("3",), TypeError, "quotes"),
        ((True,), TypeError, "whole number"),
        ((257,), TooLarge, "256"),
        ((3, "Z"), ValueError, "no peg 'Z'"),
        ((3, "A", "c"), ValueError, "capital"),
    ],
)
def test_bad_arguments_are_explained(arguments, error, words):
    with pytest.raises(error, match=words):
        solve(*arguments)


@pytest.mark.parametrize(
    ("thing", "name"), [(Position("AB"), "code"), (CLASSIC, "pegs"), (solve(2), "length")]
)
def test_the_nouns_are_immutable(thing, name):
    with pytest.raises(FrozenInstanceError):
        setattr(thing, name, None)


def test_reprs_read_well():
    assert Rules(allowed=["CA", "AB", "BC"]) == CYCLIC
    assert [repr(each) for each in (CYCLIC, Rules(pegs="ABCD"), Position("BBC"))] == [
        "CYCLIC",
        "Rules(pegs='ABCD')",
        "Position('BBC')",
    ]
    lines = repr(solve(64)).splitlines()
    assert len(lines) == 10
    assert lines[-1].strip() == f"{2**64 - 1}. disk 1, B → C"


def test_a_run_knows_the_call_behind_each_move():
    call = solve(3).call(2)
    assert (call.n, call.source, call.spare, call.target, call.depth) == (1, "C", "A", "B", 2)
    assert [each.n for each in solve(64).stack(0)] == list(range(64, 0, -1))


def test_listing_the_legend_is_refused_at_once():
    with pytest.raises(TooLarge, match=r"run\.length"):
        list(solve(64))


def test_the_first_three_layers_need_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); import hanoi_lab; hanoi_lab.check('A -> C');"
        "print({name.split('.')[0] for name in set(sys.modules) - before} - set(sys.stdlib_module_names))"
    )
    loaded = eval(subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout)
    assert {name for name in loaded if not name.startswith("_sysconfig")} == {"hanoi_lab"}
