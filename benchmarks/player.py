"""From a key on the step slider to the next paint, at 8 disks in real JupyterLab, against interact."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.timing import compare
from tests.browser.lab import CHROMIUM, FLAGS, Notebook, serving, watched_page, write_notebook

PRESSES = 40
LIVE = "from hanoi_lab import explore\nexplore(disks=8)"
# A plain board, as someone would write it for themselves.
INTERACT = """
import matplotlib.pyplot as plt
from ipywidgets import IntSlider, interact
from hanoi_lab import solve

@interact(step=IntSlider(0, 0, 255))
def show(step):
    figure, ax = plt.subplots(figsize=(6.4, 3.6))
    for x, stack in enumerate(solve(8).position(step).stacks.values()):
        ax.plot([x, x], [0, 9], color="grey", zorder=0)
        for level, disk in enumerate(stack):
            ax.barh(level + 0.5, disk / 9, 0.9, x - disk / 18)
            ax.text(x, level + 0.5, disk, ha="center", va="center")
    ax.set(xlim=(-0.5, 2.5), title=f"Step {step}")
    ax.set_axis_off()
    plt.show()
"""
# Set up before the player is, since that keeps its keys from later listeners.
NOTE_KEYS = 'addEventListener("keydown", event => (window.pressed = event.timeStamp), true)'
ARM = """output => {
  const picture = () => output.querySelector("[data-step]")?.dataset.step ?? output.querySelector("img")?.src;
  const before = picture();
  window.painted = new Promise(resolve => {
    const observer = new MutationObserver(async () => {
      if ([before, undefined].includes(picture())) return;
      observer.disconnect();
      await output.querySelector("img")?.decode();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - window.pressed)));
    });
    observer.observe(output, { subtree: true, childList: true, attributes: true });
  });
}"""
BUSY = "void jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code: %r})"
COUNT_PAINTS = """board => new Promise(resolve => {
  const painted = new Set();
  const look = () => {
    painted.add(board.dataset.step);
    board.dataset.step === "255" ? resolve(painted.size - 1) : requestAnimationFrame(look);
  };
  look();
  board.closest(".hanoi").querySelector(".hanoi-play").click();
})"""


def key_to_paint(notebook, source):
    output, page = notebook.type(0, source).first, notebook.page
    output.locator(".noUi-handle").last.focus()
    page.wait_for_timeout(2000)
    times = []
    for _ in range(PRESSES):
        output.evaluate(ARM)
        page.keyboard.press("ArrowRight")
        times.append(page.evaluate("window.painted") / 1000)
        page.wait_for_timeout(700)
    return median(times)


with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as home:
    write_notebook(Path(folder, "speed.ipynb"), "")
    with serving(folder, Path(home)) as (address, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        with watched_page(browser) as page:
            notebook = Notebook(page, address, "speed.ipynb")
            page.evaluate(NOTE_KEYS)
            compare(
                "Key to paint", key_to_paint(notebook, LIVE), key_to_paint(notebook, INTERACT), "interact"
            )
            output = notebook.type(0, LIVE)
            output.locator(".hanoi").press("Home")  # the cell has kept its step
            output.locator(".hanoi-speed").select_option(label="64×")
            page.evaluate(BUSY % "import time\nend = time.time() + 12\nwhile time.time() < end: pass")
            print(
                "Moves painted by Play, of 255, with the kernel busy:",
                output.locator(".hanoi-board").evaluate(COUNT_PAINTS),
            )
