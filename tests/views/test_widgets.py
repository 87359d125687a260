"""The widgets' Python side. tests/browser has the rest."""

import re
import sys
from io import BytesIO

import pytest
from PIL import Image

from hanoi_lab import CYCLIC, Run, check, explore, explore_calls, play, solve
from hanoi_lab.solvers import recursive
from hanoi_lab.views.assets import script
from hanoi_lab.views.widgets import frame
from tests.reference import cell


@pytest.mark.parametrize("board", ["live", "matplotlib"])
def test_changing_the_disks_keeps_the_step_in_range(board):
    player = explore(board=board)
    player.step.value = 7
    player.disks.value = 2
    assert (player.step.value, player.step.max, player.run) == (3, 3, solve(2))
    player.disks.value = 5
    assert (player.step.value, player.step.max) == (3, 31)


def test_the_matplotlib_board_follows_its_slider_and_its_screen():
    player = explore(board="matplotlib")
    board = player._board
    start = board.image.value
    player.step.value = 1
    assert board.image.value != start
    player.step.value = 0
    assert board.image.value == start
    board.screen = {"dark": True, "full": True}
    picture = Image.open(BytesIO(board.image.value)).convert("RGB")
    assert (picture.width, picture.getpixel((0, 0))) == (1600, (17, 17, 17))


@pytest.mark.parametrize("widget", [explore, play])
def test_with_no_kernel_there_is_a_still_picture_and_steady_text(widget):
    one, other = (widget()._repr_mimebundle_() for _ in range(2))
    assert "image/svg+xml" in one["text/html"]
    assert (one["text/plain"], one["text/html"]) == (other["text/plain"], other["text/html"])


@pytest.mark.parametrize(("front_end", "outputs"), [("jupyterlab", 2), ("google.colab", 1)])
def test_the_still_has_an_output_of_its_own_only_where_it_can_be_hidden(front_end, outputs, monkeypatch):
    shown = []
    monkeypatch.setitem(sys.modules, front_end, sys)
    monkeypatch.setattr(frame, "display", lambda data, **_: shown.append(data))
    play()._ipython_display_()
    assert len(shown) == outputs and "Move the tower to C." in shown[-1]["text/html"]
    assert "application/vnd.jupyter.widget-view+json" in shown[0]


def test_a_learners_text_stays_text_in_a_still():
    assert "<b>x" not in explore_calls(cell("def f(text):\n    print(text)")["f"], "<b>x")._repr_html_()


def test_a_function_is_traced_again_and_a_report_opens_at_its_mistake():
    player = explore(recursive.hanoi)
    player.disks.value = 6
    assert player.run == solve(6)
    player = explore(check("A -> C\nA -> C\nB -> C"))
    assert (player.step.value, player.disks.layout.display) == (2, "none")


def test_an_error_in_a_callback_shows_in_the_widget():
    game = play(2)
    game.on_move(lambda run: {}["<i>"])
    game._board.moves = ["AB"]
    assert "KeyError" in game.trouble.value and "<i>" not in game.trouble.value


def test_hints_lead_home_from_anywhere_under_the_rules():
    game = play(rules=CYCLIC, start="BCA")
    while move := re.search(r"(\w) → (\w)", game.hint()):
        game._board.moves = [*game._board.moves, move[1] + move[2]]
    assert game.run.end.code == "CCC" and not game.run.fault


def test_calls_that_run_away_or_raise_are_explained():
    names = cell("def forever(n):\n    forever(n)\ndef broken(n):\n    return broken(n - 1) if n else 1 / 0")
    assert "never come back" in repr(explore_calls(names["forever"], 1))
    assert "ZeroDivisionError" in repr(explore_calls(names["broken"], 2))


def test_a_large_trace_is_abridged_and_says_so():
    fib = cell("def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)")["fib"]
    assert "shown" not in repr(explore_calls(fib, n=15))
    assert "the first 300 of its 8,361 calls" in repr(explore_calls(fib, 18))


def test_a_generator_that_is_left_unfinished_names_no_line_of_its_caller():
    names = cell("""
        def count(n):
            yield n
            yield from count(n - 1)
        def first(n):
            for each in count(n):
                if each == 0:
                    return each""")
    story = explore_calls(names["first"], 2).children[1].library["story"]
    assert all(frame.get("next") in (None, 2, 3) for frame in story["frames"] if frame["call"])


@pytest.mark.parametrize("entry", ["player-widget.js", "game-widget.js", "arranging-widget.js", "page.js"])
def test_modules_that_are_joined_share_no_name(entry):
    names = re.findall(r"^(?:function|class|const|let) (\w+)", script(entry), re.MULTILINE)
    assert len(names) == len(set(names)) and "import " not in script(entry)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: explore(disks=65), "64"),
        (lambda: explore(recursive.hanoi, disks=13), "12"),
        (lambda: explore("AC"), "explore takes"),
        (lambda: explore(panels=["tre"]), "board, code, stack, tree"),
        (lambda: explore(board="svg"), "matplotlib"),
        (lambda: explore(Run("A", ["AB", "BA"] * 40_000)), "slice"),
        (lambda: explore().save("talk.gif"), ".html"),
        (lambda: play(start="AA", goal="C"), "one letter for each disk"),
    ],
)
def test_mistakes_are_explained(mistake, words):
    with pytest.raises((TypeError, ValueError), match=words):
        mistake()
