"""What animations and storyboards share."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from ...puzzle import DISKS, MAX_ANIMATED_MOVES, TooLarge, counted
from ..scenes import Scenes
from . import messages


def refuse_too_many(scenes: Scenes, what: str) -> None:
    if scenes.length > MAX_ANIMATED_MOVES:
        raise TooLarge(
            messages.TOO_MANY_STEPS.format(steps=scenes.length, what=what, limit=MAX_ANIMATED_MOVES)
        )


def ending_of(path: str | os.PathLike[str], endings: Sequence[str]) -> str:
    if (ending := Path(path).suffix.lower()) not in endings:
        raise ValueError(messages.UNKNOWN_FORMAT.format(path=path, endings=" or ".join(endings)))
    return ending


def with_progress(items: range, unit: str, long: int) -> Iterable[int]:
    """The size decides whether a bar shows, not the clock, so that a notebook's output never varies."""
    from tqdm import tqdm

    return tqdm(items, unit=unit, leave=False) if len(items) > long else items


def title(sentence: str, scenes: Scenes) -> str:
    return sentence.format(
        disks=counted(DISKS, scenes.run.disks), steps=counted(messages.STEPS, scenes.length)
    )
