"""Settings for nbval, and which whole folders of tests are slow."""

import matplotlib.font_manager  # noqa: F401  Builds the font cache now, so that no lesson reports doing so.
import pytest

SLOW_FOLDERS = ("notebooks", "browser", "cli")


def pytest_collectstart(collector):
    # nbval already ignores PNGs. A GIF's pixels, too, differ between versions of matplotlib.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/gif",)
    if hasattr(collector, "sanitize_patterns"):
        collector.sanitize_patterns[r'(?s)<hanoi-film .*? alt=(".*?").*'] = r"<hanoi-film alt=\1>"


def pytest_itemcollected(item):
    if item.path.parent.name in SLOW_FOLDERS or "compilers" in getattr(item, "fixturenames", ()):
        item.add_marker(pytest.mark.slow)
