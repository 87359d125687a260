"""Frames into files, one at a time, so that a long film takes no more memory than a short one."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
from PIL import GifImagePlugin, Image

from ..look import Theme
from . import messages
from .camera import Pixels, in_palette, palette


class Frame(NamedTuple):
    pixels: Pixels
    ticks: int  # how long it stays
    step: int


def write_gif(frames: Iterable[Frame], file: BinaryIO, theme: Theme, tick: int) -> list[list[int]]:
    """Pillow's own save keeps every frame. Here each is cut down to what changed, and written at once.

    Return, for each step, the offsets at which its frames begin.
    """
    cuts: dict[int, list[int]] = {}
    colours = palette(theme).getpalette() or []
    unchanged = len(colours) // 3  # one more colour, which is transparent
    before = None
    for pixels, ticks, step in frames:
        now = pixels.view(np.uint32)[:, :, 0]
        changed = np.ones(now.shape, bool) if before is None else now != before
        rows, columns = (np.flatnonzero(changed.any(axis)) for axis in (1, 0))
        top, bottom, left, right = (rows[0], rows[-1], columns[0], columns[-1]) if rows.size else (0, 0, 0, 0)
        area = np.s_[top : bottom + 1, left : right + 1]
        patch = Image.fromarray(
            np.where(changed[area], np.asarray(in_palette(pixels[area], theme)), np.uint8(unchanged))
        )
        patch.putpalette([*colours, 0, 0, 0])
        if before is None:
            file.writelines(GifImagePlugin.getheader(patch, info={"loop": 0})[0])
        cuts.setdefault(step, []).append(file.tell())
        settings = {"duration": ticks * tick, "disposal": 1, "transparency": unchanged}
        file.writelines(GifImagePlugin.getdata(patch, (int(left), int(top)), **settings))
        before = now.copy()
    file.write(b";")
    return list(cuts.values())


def find_ffmpeg() -> str:
    if path := shutil.which("ffmpeg"):
        return path
    raise RuntimeError(str(messages.NO_FFMPEG))


def write_mp4(frames: Iterator[Frame], path: Path, tick: int) -> None:
    first = next(frames)
    height, width, _ = first.pixels.shape
    command = [
        *(find_ffmpeg(), "-y", "-loglevel", "error", "-f", "rawvideo", "-pix_fmt", "rgba"),
        *("-s", f"{width}x{height}", "-framerate", f"1000/{tick}", "-i", "-"),
        # Players want this pixel format, and it wants even sides.
        *(
            "-vf",
            "crop=trunc(iw/2)*2:trunc(ih/2)*2",
            "-pix_fmt",
            "yuv420p",
            "-movflags",
            "+faststart",
            f"file:{path}",
        ),
    ]
    with tempfile.TemporaryFile() as log:
        with (
            suppress(BrokenPipeError),
            subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log) as ffmpeg,
        ):
            assert ffmpeg.stdin
            for pixels, ticks, _ in chain([first], frames):
                ffmpeg.stdin.writelines([pixels.tobytes()] * ticks)
        if ffmpeg.wait():
            log.seek(0)
            raise RuntimeError(
                messages.FFMPEG_FAILED.format(reason=log.read().decode(errors="replace").strip()[-300:])
            )
