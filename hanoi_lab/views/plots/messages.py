"""What the pictures say."""

BAD_WIDTH = "The width is in pixels, from {least} to {most:,}, not {width}."
NOT_AXES = "ax= takes one matplotlib Axes, such as the ax from `fig, ax = plt.subplots()`, not {kind}."
NOT_A_POSITION = 'draw takes a Position or its code, such as "BBC" or run.position(4), not {kind}.'
BAD_ROLES = 'roles= names the source, spare and target in that order, such as "ACB", not {roles!r}.'
BAD_PILE = "pile={pile} needs disks 1 to {pile} together on one peg, and in {code!r} they are not."

TOO_MANY_STEPS = (
    "This run has {steps:,} steps, and the limit for {what} is {limit:,}. "
    "Use fewer disks, a slice such as run[:100], or depth= to move piles as one."
)
AN_ANIMATION, A_STORYBOARD = "an animation", "a storyboard"
TOO_MANY_FOR_A_SHEET = (
    "One {kind} sheet holds up to {limit} steps, and this has {steps:,}. A .pdf can have many pages."
)
BAD_FRAMES = "frames= is the number of pictures for each move, from 1 to {most}, not {frames}."
UNKNOWN_FORMAT = "Cannot write {path}: its name should end in {endings}."
NO_FFMPEG = (
    "An MP4 needs the program ffmpeg, which is not on PATH. Get it with `conda install -c conda-forge "
    "ffmpeg`, `sudo apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`; or save a .gif, "
    "which needs nothing."
)
FFMPEG_FAILED = "ffmpeg could not make the video: {reason} A .gif needs no ffmpeg."
ANIMATION = "Animation of {disks}, in {steps}"
STORYBOARD = "Storyboard of {disks}, in {steps}"
STEPS = ("{count} step", "{count:,} steps")
STEP_UNIT, PAGE_UNIT = "step", "page"

MAP_TOO_LARGE = "The map of {disks} disks on {pegs} pegs is too fine to see. The limit is {limit} disks."
OTHER_DISKS = "The map is for {disks} disks, and the run has {other}. Use draw_positions({other}, run)."
START, END = "start", "end"
FOLDED = "{count:,} moves"
DISKS_AXIS, MOVES_AXIS = "disks", "fewest moves, from A to the last peg"
PEGS = "{count} pegs"
