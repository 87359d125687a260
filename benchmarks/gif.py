"""A GIF against FuncAnimation with PillowWriter, at the same frames and pixels; and memory for ten disks."""

import tempfile
from pathlib import Path

from matplotlib.animation import FuncAnimation, PillowWriter

from benchmarks.timing import compare, in_a_fresh_process, seconds
from hanoi_lab import animate, solve
from hanoi_lab.views.look import LIGHT
from hanoi_lab.views.plots.camera import board_figure
from hanoi_lab.views.scenes import Scenes

RUN, FRAMES, WIDTH = solve(6), 8, 640
PEAK = """
import resource, sys
from hanoi_lab import animate, solve
animate(solve(10)).save({path!r})
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""


def baseline(path):
    """The same artists, moved in the same way, and saved by matplotlib's own means."""
    scenes = Scenes(RUN)
    figure, pen, board = board_figure(scenes, LIGHT, WIDTH)

    def update(frame):
        step, part = divmod(frame, FRAMES)
        if not part:
            board.show(scenes[step + 1])
        board.carry((part + 1) / FRAMES)
        pen.artists(pen.marks)

    FuncAnimation(figure, update, RUN.length * FRAMES).save(path, PillowWriter(fps=20), dpi=figure.dpi)


with tempfile.TemporaryDirectory() as folder:
    file = Path(folder, "a.gif")
    # First, because a child process starts from its parent's peak.
    print(f"Peak memory for ten disks: {in_a_fresh_process(PEAK.format(path=str(file))):.0f} MB")
    ours = seconds(lambda: animate(RUN, frames=FRAMES, width=WIDTH).save(file), 3)
    compare(f"{RUN.length * FRAMES} frames", ours, seconds(lambda: baseline(file), 3), "FuncAnimation")
