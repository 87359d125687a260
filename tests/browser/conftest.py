import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import CHROMIUM, FLAGS, Notebook, serving, watched_page, write_notebook

expect.set_options(timeout=30_000)

FIRST_CELL = """from hanoi_lab import *
from hanoi_lab.views import Memory, widgets
widgets.open_cells().memory = Memory()
set_language("en")"""


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        missing = pytest.fail if os.environ.get("HANOI_LAB_REQUIRE_BROWSER") else pytest.skip
        missing("Chromium is not on PATH, so nothing can be tested in a browser")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as browser,
    ):
        yield browser


@pytest.fixture(scope="module")
def course(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    with serving(folder, tmp_path_factory.mktemp("home")) as (address, _):
        yield folder, address


@pytest.fixture(scope="module")
def three_cells(browser, course, request):
    folder, address = course
    name = f"{request.path.stem}.ipynb"
    write_notebook(folder / name, FIRST_CELL, "", "")
    with watched_page(browser, has_touch=True) as page:
        notebook = Notebook(page, address, name)
        yield notebook
        notebook.close()


@pytest.fixture
def scratch(three_cells):
    """A notebook whose first cell has imported everything, and forgotten what earlier tests did."""
    three_cells.run(0)
    return three_cells


@pytest.fixture
def saved(browser, tmp_path):
    """Opens a player as the offline page that it saves."""
    with ExitStack() as stack:

        def open_page(player, **settings):
            player.save(tmp_path / "talk.html")
            page = stack.enter_context(watched_page(browser, offline=True, **settings))
            page.goto((tmp_path / "talk.html").as_uri())
            return page

        yield open_page
