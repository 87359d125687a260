"""What the back row can read, and what axe-core finds."""

import os

import pytest

from tests.reference import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
SIZES = [{"width": 1280, "height": 720}, {"width": 1024, "height": 768}]
FAULTS = """root => {
  const faults = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, holder] = [texts.currentNode, texts.currentNode.parentElement];
    const seen = holder.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!text.data.trim() || !seen || holder.closest(".hanoi-toolbar, title, option")) continue;
    const size = parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM?.().d ?? 1);
    if (size < 18) faults.push(`${size.toFixed(1)} px: ${text.data}`);
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    for (let around = holder; around !== root.parentElement; around = around.parentElement) {
      const clips = getComputedStyle(around).overflow !== "visible" || around.matches(".hanoi-panel");
      const room = around.getBoundingClientRect();
      const out = Math.max(
        room.top - box.top, room.left - box.left, box.bottom - room.bottom, box.right - room.right);
      if (clips && out > 2) faults.push(`cut off by ${around.getAttribute("class")}: ${text.data}`);
    }
  }
  for (const box of [root, ...root.querySelectorAll(".hanoi-scroll")])
    if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      faults.push(`scrolls: ${box.ariaLabel ?? box.className}`);
  return faults;
}"""


def faults(screen):
    """Any text that is under 18 px or cut off, and anything that has to be scrolled."""
    screen.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return screen.evaluate(FAULTS)


def violations(page, within="html"):
    if not AXE.exists():
        missing = pytest.fail if os.environ.get("HANOI_LAB_REQUIRE_BROWSER") else pytest.skip
        missing("axe-core is not installed: run npm install")
    page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    found = page.evaluate("within => axe.run(within)", within)["violations"]
    return [(rule["id"], node["html"][:120]) for rule in found for node in rule["nodes"]]
