"""What the pictures say."""

from ...language import _, plural

THE_WIDTH = _("The width")
BAD_WIDTH = _("The width is in pixels, from {least} to {most:,}, not {width}.")
NOT_AXES = _("ax= takes one matplotlib Axes, such as the ax from `fig, ax = plt.subplots()`, not {kind}.")

LONG_ANIMATION = _(
    "This run has {steps:,} steps, and the limit for an animation is {limit:,}. Use fewer disks, a "
    "slice such as run[:100], or depth= to move piles as one."
)
LONG_STORYBOARD = _(
    "This run has {steps:,} steps, and the limit for a storyboard is {limit:,}. Use fewer disks, a "
    "slice such as run[:100], or depth= to move piles as one."
)
TOO_MANY_FOR_A_SHEET = _(
    "One {kind} sheet holds up to {limit} steps, and this has {steps:,}. A .pdf can have many pages."
)
BAD_FRAMES = _("frames= is the number of pictures for each move, from 1 to {most}, not {frames}.")
UNKNOWN_FORMAT = _("Cannot write {path}: its name should end in one of {endings}.")
NO_FFMPEG = _(
    "An MP4 needs the program ffmpeg, which is not on PATH. Get it with `conda install -c conda-forge "
    "ffmpeg`, `sudo apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`; or save a .gif, "
    "which needs nothing."
)
FFMPEG_FAILED = _("ffmpeg could not make the video: {reason} A .gif needs no ffmpeg.")
ANIMATION = plural(
    "Animation of {disks} disk. Steps: {steps:,}", "Animation of {disks} disks. Steps: {steps:,}", "disks"
)
STORYBOARD = plural(
    "Storyboard of {disks} disk. Steps: {steps:,}", "Storyboard of {disks} disks. Steps: {steps:,}", "disks"
)
STEP_UNIT, PAGE_UNIT = _("step"), _("page")

PEGS = _("{count} pegs")

BOARD, CALL_TREE, MAP = (
    _("The board in position {position}"),
    _("The tree of calls"),
    _("The map of positions"),
)
GROWTH = _("A chart of the fewest moves for each number of disks")
NO_FILES = _(
    "Saving a film or a storyboard needs matplotlib, which the course lacks in a browser. It works where "
    'Hanoi Lab is installed on a computer. Here, explore(...).save("talk.html") saves a player.'
)
NO_AXES = _(
    "This picture has no `{name}`, because the course has no matplotlib in a browser. "
    "It is a matplotlib Axes where Hanoi Lab is installed on a computer."
)
NO_BOARD = _(
    'The course has no matplotlib in a browser, so leave out board="matplotlib". '
    "It works where Hanoi Lab is installed on a computer."
)
NO_FONT = _(
    "matplotlib finds no font for this language, so its pictures are captioned in English. Install "
    "one, such as Noto Sans CJK (`sudo apt install fonts-noto-cjk`), then restart Python."
)
