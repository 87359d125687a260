"""The learner's own copies, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook, watched_page
from tests.course.course import PATHS


def ask_and_get_hints(notebook):
    question = notebook.output(notebook.find("busiest_disk"))
    question.get_by_role("button", name="(a)").click()
    expect(question).to_contain_text("Not yet.")
    question.get_by_role("button", name="(b)").click()
    expect(question).to_contain_text("Right.")
    exercise = notebook.type(notebook.find("def fits"), "lesson.fits.check(lambda disk, below: disk > below)")
    expect(exercise).to_contain_text("upside down")
    for name in ("Hint 1", "Hint 2", "Hint 3", "Show a solution"):
        exercise.get_by_role("button", name=name).click()
    expect(exercise.locator(".hanoi-live img")).to_be_visible()
    expect(exercise).to_contain_text("return disk < below")


def seat_the_pegs(notebook):
    seating = notebook.output(notebook.find("seating()"))
    for role, peg in enumerate("ACB"):
        seating.locator(".widget-toggle-buttons").nth(role).get_by_role("button", name=peg).click()
    seating.get_by_role("button", name="Check my seating").dblclick(delay=150)
    expect(seating).to_contain_text("Right.")
    seating.get_by_role("button", name="Next job").dblclick(delay=150)
    expect(seating).to_contain_text("Job 2 of 6")


def push_a_frame(notebook):
    frames = notebook.output(notebook.find("frames("))
    frames.get_by_role("button", name="Pop").click()
    expect(frames).to_contain_text("What does line 3 do?")
    for index, value in enumerate("1ACB"):
        frames.locator("select").nth(index).select_option(label=value)
    frames.get_by_role("button", name="Push").click()
    expect(frames).to_contain_text("hanoi(1, 'A', 'C', 'B') has a frame")
    frames.locator("select").last.select_option(label="with no lines left")
    frames.get_by_role("button", name="Pop").click()
    expect(frames).to_contain_text("n is 1, so the test")
    expect(frames.locator("select").last.locator("option:checked")).to_have_text("with no lines left")


def walk_the_map(notebook):
    walk = notebook.output(notebook.find("walk("))
    for key in "ac":
        walk.locator(".hanoi").press(key)
    expect(walk).to_contain_text("AAA CAA")


def free_the_rings(notebook):
    rings = notebook.output(notebook.find("rings(2)"))
    for ring in "21":
        rings.get_by_role("button", name=f"Ring {ring}").click()
    expect(rings).to_contain_text("All off")


def go_to_the_middle(notebook):
    player = notebook.output(notebook.find("solve(64)"))
    player.get_by_label("Go to step").fill("2**63")
    notebook.page.keyboard.press("Enter")
    expect(player.locator(".hanoi-board")).to_have_attribute("data-step", str(2**63))


ACTIVITIES = {
    "00": ask_and_get_hints,
    "03": seat_the_pegs,
    "05": push_a_frame,
    "08": go_to_the_middle,
    "12": walk_the_map,
    "13": free_the_rings,
}


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_the_lesson_opens_and_runs(browser, course, path):
    with watched_page(browser) as page:
        notebook = Notebook(page, course[1], path.name)
        notebook.run()
        code = [cell for cell in notebook.cells if cell["cell_type"] == "code"]
        outputs = [output for cell in code for output in cell["outputs"]]
        assert all(cell["execution_count"] for cell in code)
        assert not [
            output for output in outputs if output["output_type"] == "error" or output.get("name") == "stderr"
        ]
        widgets = sum(
            "application/vnd.jupyter.widget-view+json" in output.get("data", {}) for output in outputs
        )
        expect(page.locator(".jp-OutputArea-output > :is(.hanoi-frame, .hanoi-coach)")).to_have_count(widgets)
        expect(page.locator(".hanoi-view:not(:has(.hanoi-caption))")).to_have_count(0)
        if activity := ACTIVITIES.get(path.name[:2]):
            activity(notebook)
        notebook.close()
