"""Each panel against Python's own answers, in the offline page, which is built from the same modules."""

import pytest
from playwright.sync_api import expect

from hanoi_lab import CYCLIC, Rules, Run, check, explore, explore_calls, solve, solve_between
from tests.reference import cell

EVERY_PANEL = ["board", "code", "stack", "tree", "moves", "counter"]
HANOI = """
def hanoi(n, source, spare, target):
    if n > 0:  # </script><img src=x onerror="throw 1">
        hanoi(n - 1, source, target, spare)
        print(source, "->", target)
        hanoi(n - 1, spare, source, target)
"""


def position(page):
    return "".join(page.locator(".hanoi-disk").evaluate_all("disks => disks.map(disk => disk.dataset.peg)"))


def step(page):
    return int(page.locator(".hanoi-board").get_attribute("data-step"))


def caption(page):
    return page.locator(".hanoi-caption").text_content()


def walk(page, key="ArrowRight"):
    captions = [caption(page)]
    while page.keyboard.press(key) or caption(page) != captions[-1]:
        captions.append(caption(page))
    return captions


@pytest.mark.parametrize(
    "run",
    [
        solve(3),
        solve(2, rules=CYCLIC),
        solve(5, rules=Rules(pegs="ABCD")),
        solve_between("CCB", "ABC"),
        solve(64)[10**18 :][:9],
        Run("AA", "AB AC BC"),
        solve(0),
    ],
    ids=["classic", "cyclic", "four pegs", "between", "slice", "list", "empty"],
)
def test_board_stack_moves_and_counter_follow_forwards_and_back(saved, run):
    page = saved(explore(run, panels=EVERY_PANEL))
    for key, steps in (("ArrowRight", range(1, run.length + 1)), ("ArrowLeft", range(run.length - 1, 0, -1))):
        for now in steps:
            page.keyboard.press(key)
            assert (step(page), position(page)) == (now, run.position(now).code)
            assert page.locator(".hanoi-card").count() == len(run.stack(now - 1))
            assert str(run[now - 1]) in page.locator(".hanoi-moves [data-status=current]").text_content()
            assert int("".join(page.locator(".hanoi-bit b").all_text_contents()), 2) == now
            if (call := run.call(now - 1)) and call.source:
                assert (
                    page.locator(f".hanoi-peg[data-peg={call.target}] .hanoi-role").text_content() == "target"
                )
    assert caption(page).startswith("Step")


def test_stepping_by_call_marks_the_line_and_says_where_each_frame_resumes(saved):
    page = saved(explore(cell(HANOI)["hanoi"], disks=2, panels=EVERY_PANEL, by="call"))
    for _ in range(5):
        page.keyboard.press("Space")
    assert caption(page) == "Step 1 of 3: disk 1, A → B"
    assert page.locator(".hanoi-line[aria-current]").get_attribute("data-line") == "4"
    assert page.locator(".hanoi-card .hanoi-state").all_text_contents() == [
        "running line 4",
        "waits at line 3, and will resume at line 4",
    ]
    assert "</script><img" in page.locator(".hanoi-code").text_content() and not page.locator("img").count()
    page.keyboard.press("Home")
    forwards = walk(page)
    assert len(forwards) == 1 + 2 * 7 + 3 and forwards[-1] == "hanoi(2, 'A', 'B', 'C') returns"
    assert walk(page, "PageUp") == forwards[::-1]


def test_the_tree_shows_done_current_and_future_and_a_click_jumps(saved):
    page = saved(explore(panels=["board", "tree", "moves"]))
    page.locator(".hanoi-call").nth(3).click()
    statuses = page.locator(".hanoi-call").evaluate_all("calls => calls.map(call => call.dataset.status)")
    assert (step(page), statuses) == (
        3,
        ["waiting", "waiting", "done", "current", "future", "future", "future"],
    )
    page.locator(".hanoi-slot").nth(5).locator("text").first.click()
    assert step(page) == 6
    page.locator(".hanoi-moves .hanoi-row").nth(1).click()
    assert step(page) == 2
    page.locator(".hanoi-disks").fill("9")
    assert len(position(page)) == 10
    assert (
        page.locator(".hanoi-call[data-status=current] title").text_content() == solve(10).call(1).plan.label
    )


def test_depth_folds_from_three_steps_down_to_every_disk(saved):
    page = saved(explore(disks=4, depth=1))
    assert walk(page)[1:] == [
        "Step 1 of 3: clear the way (pile of 3, A → B)",
        "Step 2 of 3: move the bottom disk (disk 4, A → C)",
        "Step 3 of 3: rebuild (pile of 3, B → C)",
    ]
    for depth, steps in (("2", 7), ("3", 15), ("every disk", 15)):
        page.locator(".hanoi-depth").select_option(label=depth)
        page.locator(".hanoi").focus()
        page.keyboard.press("Home")
        assert len(walk(page)) == steps + 1


def test_every_step_of_64_disks_is_exact(saved, tmp_path):
    run = solve(64)
    page = saved(explore(run, panels=EVERY_PANEL))
    for typed, now in (
        ("2**63", 2**63),
        ("12,345,678,901,234,567,891", 12345678901234567891),
        ("2^64 - 1", 2**64 - 1),
    ):
        page.locator(".hanoi-typed").fill(typed)
        page.keyboard.press("Enter")
        assert (step(page), position(page)) == (now, run.position(now).code)
        assert page.locator(".hanoi-card").count() == len(run.stack(now - 1))
        assert "".join(page.locator(".hanoi-bit b").all_text_contents()) == f"{now:064b}"
    page.locator(".hanoi-typed").fill("2**64")
    page.keyboard.press("Enter")
    expect(page.locator(".hanoi-note")).to_contain_text("from 0 to 18,446,744,073,709,551,615")
    assert (tmp_path / "talk.html").stat().st_size < 250_000


def test_a_report_opens_at_the_refused_move(saved):
    page = saved(
        explore(check(cell(HANOI.replace("source, target, spare", "source, spare, target"))["hanoi"]))
    )
    assert (caption(page), position(page)) == ("Step 2 is refused: disk 2, A → C", "CA")
    assert page.locator(".hanoi-cross").get_attribute("d")
    expect(page.locator(".hanoi-note")).to_contain_text("Which peg is the pile's target?")


def test_the_calls_of_any_function(saved):
    stairs = cell("def stairs(n):\n    return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)")["stairs"]
    page = saved(explore_calls(stairs, 4))
    assert walk(page)[-1] == "stairs(4) returns 5"
    assert page.locator(".hanoi-call").count() == 9


@pytest.mark.parametrize(
    ("motion", "scheme", "paper"),
    [("reduce", "dark", "rgb(17, 17, 17)"), ("no-preference", "light", "rgb(255, 255, 255)")],
)
def test_themes_reduced_motion_and_names_for_screen_readers(saved, motion, scheme, paper):
    page = saved(explore(), reduced_motion=motion, color_scheme=scheme)
    expect(page.locator("main")).to_have_css("background-color", paper)
    moving = page.get_by_role("button", name="Next").evaluate(
        "next => (next.click(), document.getAnimations().length)"
    )
    assert bool(moving) == (motion != "reduce")
    expect(page.locator("[role=status][aria-live]")).to_have_text("Step 1 of 7: disk 1, A → C")
    for role, name in (
        ("slider", "Disks"),
        ("slider", "Step"),
        ("combobox", "Speed"),
        ("textbox", "Go to step"),
    ):
        expect(page.get_by_role(role, name=name)).to_be_visible()
