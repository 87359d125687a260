"""What the puzzle says to a learner."""

from ..language import _, plural

# The rules that a move can break, by name. Each is shown as it stands, in Python and in the browser.
BROKEN_RULE = {
    "unknown-peg": _("There is no peg {peg}. The pegs are {pegs}."),
    "empty-peg": _("Peg {source} is empty, so there is no disk to move to {target}."),
    "not-there": _("Disk {disk} cannot move from {source} to {target}: it is not on {source}."),
    "covered": _(
        "Disk {disk} cannot move from {source} to {target}: it lies under disk {other}, "
        "and only the top disk of a peg may move."
    ),
    "same-peg": _("Disk {disk} is already on {source}. A move takes a disk to another peg."),
    "not-permitted": _(
        "Disk {disk} cannot move from {source} to {target}: these rules permit only {allowed}."
    ),
    "larger-on-smaller": _(
        "Disk {disk} cannot move from {source} onto disk {other} on {target}: "
        "a larger disk never goes on a smaller one."
    ),
}

THE_DISKS, THE_STEP = _("The number of disks"), _("The step")
THE_INDEX, THE_DEPTH = _("The index"), _("The depth")
NOT_WHOLE = _("{name} must be a whole number, such as 3, not {value!r}.")
TEXT_NOT_NUMBER = _(
    "{name} must be a whole number, not the text {value!r}. Leave out the quotes, or use int(...)."
)
NEGATIVE = _("{name} cannot be negative, and {value} is. Use 0 or more.")
TOO_MANY_DISKS = _("{disks} disks are too many: the limit is {limit}. Try a smaller tower.")
UNKNOWN_PEG = _("There is no peg {peg!r}. The pegs are {pegs}, written as capital letters in quotes.")
BAD_PEGS = _('Pegs are three or more letters in order from A, such as "ABC" or "ABCD", not {pegs!r}.')
BAD_ALLOWED = _('Write the permitted moves as a list, such as ["AB", "BC", "CA"], not {allowed!r}.')
BAD_PAIR = _('A permitted move names two different pegs out of {pegs}, such as "AB", not {pair!r}.')
NOT_RULES = _(
    'rules= takes CLASSIC, CYCLIC or another Rules, such as Rules(allowed=["AB", ...]), not {rules!r}.'
)
BAD_CODE = _('A position is one peg letter for each disk, smallest first, such as "BBC", not {code!r}.')
BAD_MOVE = _('A move is two pegs, such as "AC" or ("A", "C"), or a Move(disk, source, target), not {move!r}.')
NO_SUCH_MOVE = _("There is no run[{index}]: this run has {length:,} moves, and the first is run[0].")
NO_SUCH_STEP = _("There is no step {step}: this run goes from step 0 to step {length}.")
TOO_LONG_TO_LIST = _(
    "This run has {length:,} moves, too many to list or count with len(): the limit is {limit:,}. "
    "Use run.length for the count, run[k] for one move, or a slice such as run[:100]."
)

MOVE = _("disk {disk}, {source} → {target}")
EMPTY_MOVE = "{source} → {target}"
RUN = plural("Run of {disks} disk. Moves: {length:,}", "Run of {disks} disks. Moves: {length:,}", "disks")
REFUSED = _("Move {step} is refused. {reason}")
