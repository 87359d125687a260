"""A saved page opens as it was left, and says what the film says."""

import pytest
from playwright.sync_api import expect

from hanoi_lab import CYCLIC, Rules, Run, check, explore, play, solve, solve_between, trace
from hanoi_lab.views import Scenes
from tests.browser.lab import wait_for, watched_page
from tests.browser.test_panels import HANOI, caption, position, walk
from tests.reference import cell

WRAPPED = HANOI + 'def main(n):\n    hanoi(n, "A", "B", "C")'
RUNS = {
    "classic": lambda: solve(4),
    "cyclic": lambda: solve(3, rules=CYCLIC),
    "four pegs": lambda: solve(7, rules=Rules(pegs="ABCD")),
    "between": lambda: solve_between("CCBA", "ABCC"),
    "a slice": lambda: solve(4)[2:13],
    "wrapped": lambda: trace(cell(WRAPPED)["main"], 3),
    "wrong": lambda: (
        check(cell(HANOI.replace("spare, source, target)", "source, spare, target)"))["hanoi"]).run
    ),
}
ROLES = "pegs => Object.fromEntries(pegs.map(peg => [peg.dataset.peg, peg.lastChild.textContent]))"


@pytest.mark.parametrize("depth", [None, 1, 2])
@pytest.mark.parametrize("name", RUNS)
def test_the_player_and_the_film_have_the_same_steps_and_labels(saved, name, depth):
    run = RUNS[name]()
    page, scenes = saved(explore(run, depth=depth)), Scenes(run, depth)
    for scene in (scenes[step] for step in range(scenes.length + 1)):
        roles = {peg: role for peg, role in page.locator(".hanoi-peg").evaluate_all(ROLES).items() if role}
        assert (caption(page), position(page), roles) == (scene.caption, scene.position.code, scene.roles)
        page.keyboard.press("PageDown")


def test_on_four_pegs_a_pile_is_not_called_the_bottom_disk(saved):
    page = saved(explore(disks=10, rules=Rules(pegs="ABCD"), depth=1))
    page.locator(".hanoi-typed").fill("2")
    page.keyboard.press("Enter")
    assert caption(page) == "Step 2 of 3: move the bottom disks (pile of 4, A → D)"


def test_a_page_opens_where_the_browser_left_the_player(scratch, browser, tmp_path):
    output = scratch.type(1, "player = explore(disks=4, panels=['board', 'code'])\nplayer")
    output.locator(".hanoi-depth").select_option(label="2")
    output.locator(".hanoi-by").select_option(label="call and return")
    output.locator(".hanoi-language").select_option(label="Java")
    for _ in range(7):
        output.get_by_role("button", name="Next").click()
    shown = caption(output)
    wait_for(lambda: shown in str(scratch.cells[1]["outputs"]).replace("&#x27;", "'").replace("\\'", "'"))
    scratch.type(2, f"player.save({str(tmp_path / 'left.html')!r})")
    with watched_page(browser, offline=True) as page:
        page.goto((tmp_path / "left.html").as_uri())
        assert caption(page) == shown and page.locator(".hanoi-panel").count() == 2
        expect(page.locator(".hanoi-depth")).to_have_value("2")
        expect(page.locator(".hanoi-code")).to_contain_text("System.out.println")


@pytest.mark.parametrize(("board", "notch"), [("live", 16), ("matplotlib", 2)])
def test_a_page_opens_where_python_left_the_sliders(saved, board, notch):
    player = explore(depth=1, board=board)
    player.disks.value, player.step.value = 5, notch
    words = "Step 2 of 3: move the bottom disk (disk 5, A → C)"
    assert caption(saved(player)) == words and words in player._repr_html_()


@pytest.mark.parametrize(("language", "move"), [("Python", "print("), ("C", "printf("), ("Java", "println(")])
def test_the_current_line_is_marked_in_each_language(saved, language, move):
    page = saved(explore(depth=1, panels=["board", "code"]))
    page.locator(".hanoi-language").select_option(label=language)
    for words in ("source, target, spare)", move, "spare, source, target)"):
        page.keyboard.press("PageDown")
        expect(page.locator(".hanoi-line[aria-current]")).to_contain_text(words)


def test_a_saved_game_goes_on_and_gives_the_hints_that_python_gives(saved):
    game = play(rules=CYCLIC, start="BCA")
    game._board.moves = ["BC"]
    page = saved(game)
    while True:
        page.keyboard.press("H")
        assert caption(page) == game.hint()
        if game.run.end.code == "CCC":
            break
        move = solve_between(game.run.end, "CCC", rules=CYCLIC)[0]
        page.keyboard.type(move.source + move.target)
        game._board.moves = [*game._board.moves, move.source + move.target]
    assert not saved(play(20)).get_by_role("button", name="Hint").count()


def test_a_list_of_moves_is_numbered_by_its_moves(saved):
    assert walk(saved(explore(Run("AA", "AB AC BC"), depth=1)))[-1] == "Step 3 of 3: disk 1, B → C"
