"""The inline film, in JupyterLab and in an export."""

import subprocess
import sys
from base64 import b64decode
from io import BytesIO

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from hanoi_lab import animate, solve
from hanoi_lab.views import Scenes
from hanoi_lab.views.look import LIGHT
from hanoi_lab.views.plots.camera import Camera
from tests.browser.lab import watched_page, write_notebook
from tests.browser.legibility import violations


def shows(film, step, disks):
    """The canvas holds the picture that matplotlib draws for that step."""
    canvas = film.locator("canvas")
    expect(canvas).to_have_attribute("data-step", str(step))
    seen = b64decode(canvas.evaluate("canvas => canvas.toDataURL()").split(",")[1])
    drawn = Camera(Scenes(solve(disks)), LIGHT, 640).png(step)
    seen, drawn = (np.asarray(Image.open(BytesIO(each)).convert("RGB"), int) for each in (seen, drawn))
    assert (abs(seen - drawn).max(axis=2) > 60).mean() < 0.001


def test_it_plays_and_can_be_paused_stepped_and_scrubbed_in_jupyterlab(scratch):
    film, page = scratch.type(1, "animate(solve(3))"), scratch.page
    expect(film.locator("canvas")).to_have_attribute("data-step", "1")
    film.get_by_role("button", name="Pause").click()
    for key, step in (("End", 7), ("PageUp", 6), ("x", 6), ("Home", 0), ("ArrowRight", 1)):
        page.keyboard.press(key)
        shows(film, step, 3)
    film.get_by_role("slider", name="Step").fill("4")
    shows(film, 4, 3)
    assert len(scratch.cells) == 3 and not violations(page, "hanoi-film")


def test_it_survives_an_export_with_no_python_and_no_network(browser, tmp_path):
    write_notebook(
        tmp_path / "films.ipynb", "from hanoi_lab import *\nanimate(solve(6))", "animate(solve(2))"
    )
    export = ["--to", "html", "--execute", "--ExecutePreprocessor.kernel_name=python3", "films.ipynb"]
    subprocess.run(
        [sys.executable, "-m", "nbconvert", *export], cwd=tmp_path, check=True, capture_output=True
    )
    with watched_page(browser, offline=True, reduced_motion="reduce") as page:
        page.goto((tmp_path / "films.html").as_uri())
        long, short = page.locator("hanoi-film").all()
        for step in (60, 21, 22, 63, 3):
            long.get_by_role("slider", name="Step").fill(str(step))
            shows(long, step, 6)
        short.get_by_role("button", name="Next").click()
        shows(short, 1, 2)
        page.problems.clear()  # nbconvert's own page asks for MathJax


def test_where_no_script_runs_the_gif_plays_by_itself(browser):
    with watched_page(browser, java_script_enabled=False) as page:
        page.set_content(animate(solve(2))._repr_mimebundle_()["text/html"])
        expect(page.get_by_role("img", name="Animation of 2 disks. Steps: 3")).to_be_visible()
