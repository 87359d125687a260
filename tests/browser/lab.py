"""Real JupyterLab under Chromium, started as a learner starts it. The benchmarks use this too."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlparse

import nbformat

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
NOTEBOOK = "jupyterapp.shell.currentWidget"
READY = f"""() => {{
  const kernel = window.{NOTEBOOK}?.sessionContext?.session?.kernel;
  return kernel?.status === "idle" && kernel.connectionStatus === "connected";
}}""".replace("jupyterapp.", "jupyterapp?.")
USER_SETTINGS = "lab/user-settings/@jupyterlab"
SETTINGS = {
    "jupyter_lab_config.json": '{"LabApp": {"expose_app_in_browser": true}}',
    # Every cell stays in the page, not only those on screen.
    f"{USER_SETTINGS}/notebook-extension/tracker.jupyterlab-settings": '{"windowingMode": "none"}',
}


@contextmanager
def serving(folder, home, *options, browser=False, command=(sys.executable, "-m", "hanoi_lab")):
    """Yield the address that `hanoi-lab start` prints, and its process. Stop it as Ctrl-C does."""
    for name, text in SETTINGS.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    private = {f"JUPYTER_{kind}_DIR": str(home) for kind in ("CONFIG", "DATA", "RUNTIME")}
    with subprocess.Popen(
        [*command, "start", folder, *["--no-browser"] * (not browser), *options],
        cwd=home,
        env=os.environ | private | {"PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as server:
        try:
            yield (
                next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line))),
                server,
            )
        finally:
            server.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            server.wait(60)


@contextmanager
def watched_page(browser, **settings):
    """A page that fails on any error of its own, and on any request that would leave the machine."""
    problems = []

    def refuse(route):
        problems.append(route.request.url)
        route.abort()

    with browser.new_context(**{"viewport": {"width": 1280, "height": 720}} | settings) as context:
        page = context.new_page()
        page.route(lambda url: url.startswith("http") and urlparse(url).hostname != "127.0.0.1", refuse)
        page.on("pageerror", lambda error: problems.append(error))
        page.problems = problems
        yield page
    assert not problems, problems


def wait_for(found):
    for _ in range(600):
        if result := found():
            return result
        time.sleep(0.05)
    raise TimeoutError


class Notebook:
    def __init__(self, page, address, name):
        self.page = page
        page.goto(re.sub(r"\w+\.ipynb", name, address) + "&reset")
        page.wait_for_function(READY, timeout=120_000)
        page.problems.clear()  # JupyterLab's own, while it loads
        page.evaluate("jupyterapp.shell.collapseLeft()")

    def run(self, index=None):
        if index is not None:
            self.page.evaluate(f"{NOTEBOOK}.content.activeCellIndex = {index}")
        self.page.evaluate(
            f"jupyterapp.commands.execute('notebook:run-{'all-cells' if index is None else 'cell'}')"
        )
        self.page.wait_for_function(READY, timeout=120_000)

    def type(self, index, source):
        self.page.evaluate(f"text => {NOTEBOOK}.model.cells.get({index}).sharedModel.setSource(text)", source)
        self.run(index)
        return self.output(index)

    def find(self, words):
        """The first code cell that holds these words."""
        cells = enumerate(self.cells)
        return next(index for index, cell in cells if cell["cell_type"] == "code" and words in cell["source"])

    def save(self):
        self.page.evaluate(f"{NOTEBOOK}.context.save()")

    def output(self, index):
        return self.page.locator(".jp-Notebook:visible .jp-Cell").nth(index).locator(".jp-OutputArea")

    @property
    def cells(self):
        return self.page.evaluate(f"{NOTEBOOK}.model.toJSON().cells")

    def close(self):
        self.page.evaluate(f"{NOTEBOOK}.sessionContext.shutdown()")


def write_notebook(path, *sources):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = list(map(nbformat.v4.new_code_cell, sources))
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
