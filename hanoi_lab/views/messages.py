"""What the boards say, in text and in pictures."""

from ..language import _

SOURCE, SPARE, TARGET = _("source"), _("spare"), _("target")
# The last is for four pegs, where several disks are left at the bottom.
STEP_NAMES = (_("clear the way"), _("move the bottom disk"), _("rebuild"), _("move the bottom disks"))

START = _("Step 0 of {length:,}: the start")
STEP = _("Step {step:,} of {length:,}: {move}")
NAMED_STEP = _("Step {step:,} of {length:,}: {name} ({move})")
REFUSED_STEP = _("Step {step:,} is refused: {move}")
PILE_MOVE = _("pile of {count}, {source} → {target}")
PERMITTED = _("Permitted moves: {moves}")

# For the browser, which fills in the fields.
CONTROLS = {
    "player": _("Tower of Hanoi player. The arrow keys, space, Page Up and Page Down step it, and P plays."),
    "controls": _("Controls"),
    "disksSlider": _("Disks"),
    "stepSlider": _("Step"),
    "stepOf": _("Step {step:,} of {length:,}"),
    "previous": _("Previous"),
    "next": _("Next"),
    "play": _("Play"),
    "pause": _("Pause"),
    "speed": _("Speed"),
    "times": "{speed}×",
    "goTo": _("Go to step"),
    "noSuchStep": _("Type a whole number from 0 to {length:,}, or a power such as 2**3 - 1."),
    "fullScreen": _("Full screen"),
}

# JupyterLab's menu bar.
MENUS = {
    "file": _("File"),
    "edit": _("Edit"),
    "view": _("View"),
    "run": _("Run"),
    "kernel": _("Kernel"),
    "tabs": _("Tabs"),
    "settings": _("Settings"),
    "help": _("Help"),
}

# How a replay ends, for the verdicts that have no illegal move to mark.
ENDINGS = {
    "legal_not_optimal": _("Every move is legal, but there is a shorter way."),
    "incomplete": _("The moves stop here, before the tower is rebuilt."),
    "wrong_peg": _("The tower ends on the wrong peg."),
    "never_ends": _("The code did not end, so it was stopped here."),
    "raises": _("The code stopped here with an error."),
    "no_moves": _("The code made no moves."),
}

NOT_A_RUN = _("This needs a Run or a Report, such as solve(3), trace(hanoi) or check(hanoi), not {value}.")
NOTHING_TO_REPLAY = _("This report has no moves to replay. {message}")
NO_CALLS = _(
    "This run is a plain list of moves, so it has no calls to show. "
    "Use a run that comes from solve(...) or trace(...)."
)
NO_PILES = _(
    "This run is a plain list of moves, so there are no piles for depth= to move as one. "
    "Leave depth out, or use a run that comes from solve(...) or trace(...)."
)
NOT_A_POSITION = _('draw takes a Position or its code, such as "BBC" or run.position(4), not {kind}.')
BAD_ROLES = _('roles= names the source, spare and target in that order, such as "ACB", not {roles!r}.')
BAD_PILE = _("pile={pile} needs disks 1 to {pile} together on one peg, and in {code!r} they are not.")
MAP_TOO_LARGE = _("The map of {disks} disks on {pegs} pegs is too fine to see. The limit is {limit} disks.")
OTHER_DISKS = _("The map is for {disks} disks, and the run has {other}. Use draw_positions({other}, run).")
ROUTE_START, ROUTE_END = _("start"), _("end")
DISKS_AXIS, MOVES_AXIS = _("disks"), _("fewest moves, from A to the last peg")
FOLDED = _("{count:,} moves")
UNKNOWN_THEME = _('The theme is "light" or "dark", not {theme!r}.')

NO_FOLDER = _("Cannot write {path}: there is no folder {folder}. Make it first, or choose another place.")
IS_A_FOLDER = _("Cannot write {path}: it is a folder. Choose a name for a file.")
READ_ONLY_FOLDER = _("Cannot write {path}: the folder {folder} is read-only. Choose another place.")
READ_ONLY_FILE = _(
    "Cannot write {path}: it is read-only, or open in another program. Close it, or choose another name."
)
CANNOT_WRITE = _("Cannot write {path}: {reason}.")
NOT_A_FILE = _("Cannot write {path}: it is not an ordinary file. Choose another name.")
