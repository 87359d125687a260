"""Settings for nbval."""

import matplotlib.font_manager  # noqa: F401  Builds the font cache now, so that no lesson reports doing so.


def pytest_collectstart(collector):
    # nbval already ignores PNGs. A GIF's pixels, too, differ between versions of matplotlib.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/gif",)
