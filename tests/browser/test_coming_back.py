"""Stopping, coming back, and running cells again, in real JupyterLab."""

import re

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.browser.lab import NOTEBOOK, Notebook, serving, watched_page, write_notebook
from tests.course.course import PATHS

SPARE_FOR = "lesson.spare_for.check(lambda source, target: ({*'ABC'} - {source, target}).pop())"
LEFT = {
    "which_spare": "The pile starts on A",
    "spare_for.check": "Right.",
    "seating()": "Job 2 of 6",
    "clear_the_way.check": "while its pile is cleared away",
}


def press(output, *names):
    for name in names:
        output.get_by_role("button", name=name).click()


def shows(output, text):
    expect(output).to_contain_text(text, use_inner_text=True)


def do_half_of_lesson_03(notebook):
    notebook.run()
    press(notebook.output(notebook.find("which_spare")), "(a)")
    notebook.type(notebook.find("spare_for.check"), SPARE_FOR)
    seating = notebook.output(notebook.find("seating()"))
    for role, peg in enumerate("ACB"):
        press(seating.locator(".widget-toggle-buttons").nth(role), peg)
    press(seating, "Check my seating", "Next job")
    press(notebook.output(notebook.find("clear_the_way.check")), "Hint 1", "Hint 2")
    player = notebook.output(notebook.find("explore()"))
    press(player, "Next", "Next")
    expect(player.locator(".hanoi-still img")).to_have_attribute("alt", re.compile("Step 2 of 7"))


def finds_it_all(notebook):
    for cell, text in LEFT.items():
        shows(notebook.output(notebook.find(cell)), text)
    expect(notebook.page.locator(".jp-Notebook")).not_to_contain_text("model not found", use_inner_text=True)


def test_half_a_lesson_is_still_there_after_the_server_restarts(browser, tmp_path):
    folder, name = tmp_path / "lessons", PATHS[3].name
    with serving(folder, tmp_path) as (address, _), watched_page(browser) as page:
        notebook = Notebook(page, address, name)
        do_half_of_lesson_03(notebook)
        finds_it_all(notebook)
        expect(page.locator(".hanoi-still:visible")).to_have_count(0)
        notebook.save()

    with serving(folder, tmp_path) as (address, _), watched_page(browser) as page:
        assert name in address
        notebook = Notebook(page, address, name)
        page.get_by_text("model not found").first.wait_for(state="attached")
        finds_it_all(notebook)
        player = notebook.output(notebook.find("explore()"))
        expect(player.get_by_alt_text("Step 2 of 7")).to_be_visible()
        shows(player, "Run All Above")
        hints = notebook.output(notebook.find("rebuild.check"))
        expect(hints).not_to_contain_text("Hint 2 of 3", use_inner_text=True)
        hints.locator("summary").first.click()
        shows(hints, "Hint 2 of 3")

        notebook.run()
        expect(page.locator(".hanoi-still:visible")).to_have_count(0)
        finds_it_all(notebook)
        expect(player.locator(".hanoi-board")).to_have_attribute("data-step", "2")
        notebook.close()

        notebook = Notebook(page, address, PATHS[0].name)
        notebook.run()
        shows(notebook.output(1), "Welcome back. Next: 03 Pegs change roles.")
        shows(notebook.output(notebook.find("course_map")), "1 of 3 passed ← next")

    export = HTMLExporter().from_notebook_node(nbformat.read(folder / name, 4))[0]
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content(export)
        for text in LEFT.values():
            shows(page.locator("body"), text)
        expect(page.get_by_alt_text("Step 2 of 7")).to_be_visible()


@pytest.fixture
def opened(browser, course):
    with watched_page(browser) as page:
        notebooks = []

        def open_notebook(name):
            notebooks.append(Notebook(page, course[1], name))
            return notebooks[-1]

        yield open_notebook
        notebooks[-1].close()


def test_shift_enter_keeps_the_game_and_the_keys_reach_the_board_before_any_click(opened):
    notebook = opened(PATHS[1].name)
    page, cells, index = notebook.page, len(notebook.cells), notebook.find("play(2)")
    notebook.run(1)
    page.locator(".jp-Cell .cm-content:visible", has_text="game = play").click()
    page.keyboard.press("Shift+Enter")
    board = notebook.output(index).locator(".hanoi-board")
    expect(board).to_be_visible()
    for key in "abacbc":
        page.keyboard.press(key)
    expect(notebook.output(index).locator(".hanoi-still")).to_contain_text("Moves: 3.")
    assert len(notebook.cells) == cells
    count = notebook.cells[index]["execution_count"]
    page.keyboard.press("Shift+Enter")
    page.wait_for_function(f"{NOTEBOOK}.model.cells.get({index}).executionCount > {count}")
    expect(board).to_have_attribute("data-step", "3")
    shows(notebook.type(notebook.find("game.run"), "game.run.end.code"), "CC")

    page.get_by_role("heading", name="Moves as a list").click()
    page.mouse.move(0, 0)
    page.keyboard.press("b")
    page.wait_for_function(f"{NOTEBOOK}.model.cells.length === {cells + 1}")
    press(notebook.output(index), "Restart")
    expect(notebook.output(index).locator(".hanoi-still")).to_contain_text("Moves: 0.")
    notebook.run(index)
    expect(board).to_have_attribute("data-step", "0")


def test_a_notebook_that_is_reopened_on_its_running_kernel_still_saves_what_is_done(opened):
    notebook = opened(PATHS[6].name)
    notebook.run(1)
    notebook.run(2)
    expect(notebook.output(2).get_by_role("button").first).to_be_visible()
    notebook.save()
    notebook = opened(PATHS[6].name)
    press(notebook.output(2), "(a)")
    expect(notebook.output(2).locator(".hanoi-still")).to_contain_text("Not yet.")
    assert "Not yet." in "".join(notebook.cells[2]["outputs"][-1]["data"]["text/html"])


def test_shift_enter_shows_the_controls_and_goes_on_after_a_hint(opened):
    notebook = opened(PATHS[0].name)
    page, index = notebook.page, notebook.find("def fits")
    notebook.run(1)
    page.locator(".cm-content:visible", has_text="explore(roles").click()
    page.keyboard.press("Shift+Enter")
    expect(notebook.output(2).locator(".hanoi-step")).to_be_in_viewport()
    notebook.run(index)
    press(notebook.output(index), "Hint 1")
    expect(notebook.output(index).get_by_role("button", name="Hint 2")).to_be_focused()
    page.keyboard.press("Shift+Enter")
    page.wait_for_function(f"{NOTEBOOK}.content.activeCellIndex === {index + 1}")


def test_after_a_restart_what_needs_python_is_asleep_and_says_so(opened, course):
    first = "from hanoi_lab import *\nfrom hanoi_lab.exercises import lesson13 as lesson"
    write_notebook(course[0] / "restart.ipynb", first, "lesson.last_ring", "play()", "explore()")
    notebook = opened("restart.ipynb")
    notebook.run()
    expect(notebook.output(3).locator(".hanoi-board")).to_be_visible()
    notebook.page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
    for index in (1, 2):
        shows(notebook.output(index), "Asleep")
        expect(notebook.output(index).get_by_role("button")).to_have_count(0)
    shows(notebook.output(3), "the Disks slider is asleep")
    press(notebook.output(3), "Next")
    expect(notebook.output(3).locator(".hanoi-board")).to_have_attribute("data-step", "1")


def test_a_cell_that_is_run_again_frees_its_widgets_and_keeps_its_state(opened, course):
    first = """
from ipywidgets.widgets import widget
from hanoi_lab import *
from hanoi_lab.exercises import lesson00, lesson05, lesson12, lesson13"""
    shown = """
rings, frames, walk = lesson13.rings(2), lesson05.frames(), lesson12.walk("AAA", "CCC")
display(rings, frames, walk, explore(), explore(board="matplotlib"))
display(lesson00.fits.check(1), lesson00.busiest_disk)"""
    count = "print(len(widget._instances), rings.moved, frames.stack[-1].call.n)"
    act = "rings.move(2); frames.push(1, 'A', 'C', 'B'); lesson00.fits.hint(3);"
    write_notebook(course[0] / "again.ipynb", first, shown, act, count, "")
    notebook = opened("again.ipynb")
    notebook.run()
    notebook.run(1)
    notebook.run(3)
    shows(notebook.output(3), "[2] 1")
    alive = notebook.output(3).inner_text().strip()
    notebook.run(1)
    shows(notebook.type(4, count), alive)
    notebook.type(1, "pass")
    shows(notebook.type(4, count), re.compile(r"^2 \[2\]"))  # the kernel's one scribe, and its layout


def test_a_damaged_file_is_named_and_the_lesson_goes_on(opened, course):
    path = course[0] / ".hanoi-progress" / "lesson02.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text('{"version": 1, "ans')
    notebook = opened(PATHS[2].name)
    notebook.run(1)
    notebook.run(2)
    shows(notebook.output(2), "lesson02.json is damaged")
    press(notebook.output(2), "(c)")
    shows(notebook.output(2), "Right.")
    notebook.run(2)
    shows(notebook.output(2), "Right.")
    press(notebook.output(2), "Start again")
    expect(notebook.output(2)).not_to_contain_text("Right.")
    assert path.read_text() == '{"version": 1, "ans'
