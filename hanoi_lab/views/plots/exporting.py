"""What animations and storyboards share."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from ...language import Phrase, listed
from ...puzzle import MAX_ANIMATED_MOVES, TooLarge
from ..scenes import Scenes
from . import messages


def refuse_too_many(scenes: Scenes, refusal: Phrase) -> None:
    if scenes.length > MAX_ANIMATED_MOVES:
        raise TooLarge(refusal.format(steps=scenes.length, limit=MAX_ANIMATED_MOVES))


def ending_of(path: str | os.PathLike[str], endings: Sequence[str]) -> str:
    if (ending := Path(path).suffix.lower()) not in endings:
        raise ValueError(messages.UNKNOWN_FORMAT.format(path=path, endings=listed(endings)))
    return ending


def with_progress(items: range, unit: Phrase, long: int) -> Iterable[int]:
    """The size decides whether a bar shows, not the clock, so that a notebook's output never varies."""
    from tqdm import tqdm

    return tqdm(items, unit=str(unit), leave=False) if len(items) > long else items


def title(sentence: Phrase, scenes: Scenes) -> str:
    return sentence.format(disks=scenes.run.disks, steps=scenes.length)
