"""Legible from the back row, and usable with a clicker, a keyboard alone, a magnifier or a phone."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from hanoi_lab import CYCLIC, Rules, check, explore, explore_calls, play, solve
from hanoi_lab.language import speaking
from tests.browser.legibility import SIZES, faults, violations
from tests.browser.test_player import at_step, middle_of
from tests.reference import cell

WRONG = '''
def tower_of_hanoi(number_of_disks, from_rod, to_rod, aux_rod):
    """Solve the puzzle.

    number_of_disks: how many disks there are on the first rod when we begin to solve the puzzle
    """
    if number_of_disks == 1:
        print("Move disk 1 from rod", from_rod, "to rod", to_rod)
        return

    tower_of_hanoi(number_of_disks - 1, from_rod, aux_rod, to_rod)
    print("Move disk", number_of_disks, "from rod", from_rod, "to rod", to_rod)
    tower_of_hanoi(number_of_disks - 1, from_rod, to_rod, aux_rod)
'''
STAIRS = "def stairs(n):\n    print(n)\n    return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)"
SUBJECTS = {
    "three disks": lambda: {"step": 3},
    "64 disks": lambda: {"subject": solve(64), "step": 2**63 + 5},
    "permitted moves": lambda: {"disks": 5, "rules": CYCLIC, "step": 9},
    "four pegs": lambda: {"disks": 10, "rules": Rules(pegs="ABCD"), "depth": 2, "step": 30},
    "a diagnosis": lambda: {"subject": check(cell(WRONG)["tower_of_hanoi"])},
}
PAIRS = list(combinations(["code", "stack", "tree", "moves", "counter"], 2))


@pytest.mark.parametrize("edition", ["en", "zh-TW"])
@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_board_and_any_two_panels_are_legible_and_whole(saved, subject, edition, tmp_path):
    page = saved(explore())
    for pair in PAIRS:
        with speaking(edition):
            explore(**SUBJECTS[subject](), panels=["board", *pair]).save(tmp_path / "talk.html")
        page.reload()
        for size in SIZES:
            page.set_viewport_size(size)
            assert not faults(page.locator("main")), (pair, size)


@pytest.mark.parametrize(
    "source",
    [
        WRONG + "explore(check(tower_of_hanoi))",
        "explore(disks=7, rules=CYCLIC, step=40, panels=['board', 'tree', 'stack'])",
        STAIRS + "\nexplore_calls(stairs, 7)",
        "play(rules=CYCLIC)",
        "explore(board='matplotlib', rules=CYCLIC)",
    ],
    ids=["diagnosis", "tree", "calls", "game", "matplotlib"],
)
@pytest.mark.parametrize(("edition", "full_screen"), [("en", "Full screen"), ("zh-CN", "全屏")])
def test_full_screen_in_jupyterlab_is_legible_and_whole(scratch, source, edition, full_screen):
    output, page = scratch.type(1, f"set_language({edition!r})\n{source}"), scratch.page
    for size in reversed(SIZES):
        page.set_viewport_size(size)
        output.get_by_role("button", name=full_screen).click()
        page.wait_for_function("document.fullscreenElement")
        assert not faults(page.locator(":fullscreen").last)
        output.get_by_role("button", name=full_screen).click()
        page.wait_for_function("!document.fullscreenElement")
    assert not violations(page, ".hanoi-frame")


def test_comments_are_folded_before_the_line_that_the_diagnosis_names(saved):
    page = saved(explore(check(cell(WRONG)["tower_of_hanoi"])))
    expect(page.locator(".hanoi-note")).to_contain_text("Line 12 should rebuild")
    expect(page.locator(".hanoi-line[data-line='12']")).to_be_visible()
    expect(page.get_by_text("Solve the puzzle.")).to_be_hidden()


def test_the_tree_and_the_stack_fold_round_the_current_call(saved):
    run = solve(9)
    page = saved(explore(run, panels=["board", "tree", "stack"], step=250))
    for step in range(251, 260):
        page.keyboard.press("PageDown")
        current = page.locator(".hanoi-call[data-status=current] title")
        assert current.text_content() == run.call(step - 1).plan.label
        assert page.locator(".hanoi-slot[data-status=current] title").text_content() == str(run[step - 1])
    hidden = len(run.stack(258)) - page.locator(".hanoi-card:visible").count()
    page.get_by_role("button", name=f"⋯ {hidden} more").click()
    assert page.locator(".hanoi-card:visible").count() == len(run.stack(258))


@pytest.mark.parametrize("board", ["live", "matplotlib"])
@pytest.mark.parametrize(
    "control",
    [
        ".hanoi-step .noUi-handle",
        ".hanoi-step .noUi-base",
        ".hanoi-step .widget-readout",
        ".hanoi-speed",
        ".hanoi-disks .noUi-handle",
    ],
)
def test_a_presenters_keys_work_after_a_control_has_been_touched(scratch, board, control):
    output, page = scratch.type(1, f"explore(board={board!r})"), scratch.page
    page.mouse.click(*middle_of(output.locator(control)))
    if control == ".hanoi-speed":
        output.locator(control).select_option(label="2×")
        page.keyboard.press("Escape")
    typed = output.locator(".hanoi-typed")
    for key, step in (("Home", 0), ("PageDown", 1), ("ArrowRight", 2), ("ArrowDown", 3), ("ArrowUp", 2)):
        page.keyboard.press(key)
        expect(typed).to_have_value(str(step))
    for key in ("x", "B", "d", "d", "m", "P"):
        page.keyboard.press(key)
    expect(output.get_by_role("button", name="Pause")).to_be_visible()
    page.keyboard.press("p")
    assert [each["cell_type"] for each in scratch.cells] == ["code"] * 3


def test_tab_reaches_every_control_and_each_shows_its_focus(scratch):
    output, page = scratch.type(1, "explore(disks=2, panels=['board', 'code', 'tree'])"), scratch.page
    at_step(output, 0)
    output.locator(".hanoi-disks .noUi-handle").focus()
    page.keyboard.press("ArrowRight")
    expect(output.locator(".hanoi-disk")).to_have_count(3)
    reached = []
    while not reached or reached[-1] != "disk 3, A → C":
        page.keyboard.press("Tab")
        if page.locator(":focus:not(input, [contenteditable])").count():
            page.keyboard.press("x")
        expect(output.locator(":focus")).not_to_have_css("outline-style", "none")
        reached.append(output.locator(":focus").evaluate("it => it.ariaLabel ?? it.firstChild.textContent"))
    wanted = {
        "Step",
        "Previous",
        "Play",
        "Next",
        "Speed",
        "Depth",
        "Go to step",
        "Full screen",
        "Language of the code",
    }
    assert wanted <= set(reached)
    page.keyboard.press("Enter")
    at_step(output, 4)
    assert len(scratch.cells) == 3


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_a_saved_page(saved, scheme):
    every = ["board", "code", "stack", "tree", "moves", "counter"]
    wrong = check(cell(WRONG)["tower_of_hanoi"])
    for shown in (
        explore(panels=every, step=3),
        explore(wrong),
        play(),
        explore_calls(cell(STAIRS)["stairs"], 3),
    ):
        assert not violations(saved(shown, color_scheme=scheme))


@pytest.mark.parametrize("size", [(640, 360), (360, 740)], ids=["zoomed to 200%", "phone"])
def test_a_small_screen_scrolls_downwards_only_and_keeps_the_tree_usable(saved, size):
    player = explore(disks=6, panels=["board", "code", "tree", "stack"], step=20)
    page = saved(player, viewport={"width": size[0], "height": size[1]}, has_touch=True)
    found = faults(page.locator("main"))
    assert all(float(each.split()[0]) >= 11 for each in found if " px: " in each)
    assert not [each for each in faults(page.locator(".hanoi-tree")) if " px: " not in each]
    for box in page.locator("main, .hanoi-scroll").all():
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
    calls = page.locator(".hanoi-call rect")
    assert (
        min(min(box["width"], box["height"]) for box in (each.bounding_box() for each in calls.all())) >= 24
    )
    page.locator(".hanoi-call[data-status=future]").first.tap()
    at_step(page, 21)


def test_the_numbers_of_64_disks_moves_do_not_run_into_their_words(saved):
    page = saved(explore(solve(64), panels=["board", "moves"], step=2**63))
    numbers = page.locator(".hanoi-row:visible span")
    assert numbers.count() > 5 and numbers.evaluate_all(
        "all => all.every(n => n.scrollWidth <= n.clientWidth)"
    )
