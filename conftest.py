"""Settings for nbval."""


def pytest_collectstart(collector):
    # nbval already ignores PNGs. A GIF's pixels, too, differ between versions of matplotlib.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/gif",)
