"""What the player and hand play say. WORDS goes to the browser, which fills in the fields."""

from ...language import NEXT_ITEM, _, plural
from ...puzzle import messages as puzzle
from .. import messages as board

DISKS, STEP = board.CONTROLS["disksSlider"], board.CONTROLS["stepSlider"]
LANGUAGES = {"python": "Python", "c": "C", "java": "Java"}
HINT = _("Try {move}. Moves still needed: {count:,}.")
HINT_DONE = _("You are there already.")
PAGE_TITLE = _("Tower of Hanoi")
STACK = _("Call stack, newest on top")
COUNT = _("Moves: {count:,}. Fewest possible: {shortest:,}.")

WORDS = {
    **board.CONTROLS,
    "source": board.SOURCE,
    "spare": board.SPARE,
    "target": board.TARGET,
    "stepNames": board.STEP_NAMES,
    "start": board.START,
    "step": board.STEP,
    "namedStep": board.NAMED_STEP,
    "refused": board.REFUSED_STEP,
    "move": puzzle.MOVE,
    "pileMove": board.PILE_MOVE,
    "emptyMove": puzzle.EMPTY_MOVE,
    "movesMade": _("Moves in this call: {count:,}"),
    "inAll": _("in all"),
    "nextItem": NEXT_ITEM,
    "beforeCall": _("Before the first call"),
    # For each kind of moment that is not a move: the caption, and the state of the top frame.
    "moments": {
        "begins": (_("{call} begins"), _("has just begun")),
        "returns": (_("{call} returns"), _("is done, and returns")),
        "returnsValue": (_("{call} returns {result}"), _("is done, and returns {result}")),
        "remembered": (_("{call} returns, remembered"), _("is remembered, so no line runs")),
        "rememberedValue": (_("{call} returns {result}, remembered"), _("is remembered, so no line runs")),
        "prints": (_("{call} prints {text}"), _("running line {line}")),
        "yields": (_("{call} yields {result}"), _("yields on line {line}")),
        "raises": (_("{call} raises {error}"), _("raises {errorName} on line {line}")),
        "catches": (_("{call} catches {error}"), _("catches {errorName} on line {line}")),
        "cut": (_("{call} is cut short by {errorName}"), _("is cut short at line {line}")),
        "dropped": (_("{call} is closed before its end"), _("is closed at line {line}")),
        "stopped": (_("{call} is stopped"), _("is stopped on line {line}")),
        "unshown": (_("{call} goes on, but the rest is not shown"), _("running line {line}")),
    },
    "fates": {"cut": _("cut short"), "dropped": _("closed"), "stopped": _("stopped")},
    # The panels
    "board": _("The board"),
    "code": _("Code"),
    "language": _("Language of the code"),
    "languages": LANGUAGES,
    "more": _("⋯ more"),
    "countMore": _("⋯ {count:,} more"),
    "noCode": _("The source of this call is not available."),
    "stack": STACK,
    "tree": _("Call tree: grey is done, dashed is to come"),
    "treePicture": _("Calls. Press one to go there."),
    "moves": _("Moves"),
    "output": _("Printed"),
    "counter": _("The step in binary"),
    "rememberedKey": _("↺ is remembered by a cache."),
    "callsAbove": _("callers above: {count:,}"),
    "stackCount": _("{count:,} frames"),
    "running": _("running"),
    "waits": _("waiting"),
    "runsLine": _("running line {line}"),
    "resumesAt": _("waits at line {line}, and will resume at line {next}"),
    "waitsAt": _("waits at line {line}"),
    "resumesLast": _("waits at line {line}, and will then finish"),
    "willBeCut": _("waits at line {line}, and will be cut short"),
    "cutAt": _("is cut short at line {line}"),
    "resumesIn": _("waits at line {line}, and will resume there"),
    # The menus
    "stepBy": _("Step by"),
    "byMove": _("move"),
    "byCall": _("call and return"),
    "depth": _("Depth"),
    "everyDisk": _("every disk"),
    # Hand play
    "game": _("Tower of Hanoi. Type a peg's letter to lift its top disk, and another to put it down."),
    "howToPlay": _(
        "Drag a disk, or click one peg and then another. "
        "After a click on the board, keys work too: a peg's letter, U to undo, H for a hint."
    ),
    "undo": _("Undo"),
    "undone": _("That move is taken back."),
    "restart": _("Restart"),
    "hint": _("Hint"),
    "thinking": _("Asking Python for a hint…"),
    "lifted": _("Disk {disk} is lifted from {source}. Where to?"),
    "nothingToLift": _("Peg {source} is empty, so there is no disk to lift."),
    "moved": _("Disk {disk}, {source} → {target}"),
    "tryMove": HINT,
    "hintDone": HINT_DONE,
    "noWay": _("The goal cannot be reached from here. Undo a move, or restart."),
    "brokenRule": puzzle.BROKEN_RULE,
    "count": COUNT,
    "elsewhere": _("The tower is rebuilt on {peg}. This board counts its moves to {goal}."),
    "solvedShortest": _("Solved, and there is no shorter way!"),
    "solved": _("Solved in {count:,} moves. It can be done in {shortest:,}."),
}

TOWER_TASK = _("Move the tower to {peg}.")
POSITION_TASK = _("Reach {code}, which is {position}")
SOLVED = _("Solved.")
GAME = plural("Play {disks} disk by hand", "Play {disks} disks by hand", "disks")
PLAYER = plural("Player for {disks} disk", "Player for {disks} disks", "disks")
CALLS_PLAYER = _("Player for {call}")

ASLEEP = _(
    "Asleep, as you left it. To carry on, click here, choose Run ▸ Run All Above Selected Cell, "
    "and then run this cell."
)
DISKS_ASLEEP = _(
    "Python has stopped, so the Disks slider is asleep. To wake it, click here, "
    "choose Run ▸ Run All Above Selected Cell, and then run this cell."
)
NOT_STARTED = _("Not started. Once the function is written, run this cell again to watch it.")
TROUBLE = _("That did not work. {problem}")
NOT_A_SUBJECT = _(
    "explore takes a Run, a Report or a function, such as explore(solve(3)) or explore(hanoi), not {value}."
)
NOT_A_FUNCTION = _(
    "explore_calls takes a function and then its arguments, as in explore_calls(factorial, 4), not {value}."
)
UNKNOWN_BOARD = _('board= is "live" or "matplotlib", not {board!r}.')
UNKNOWN_PANEL = _("There is no panel {panel!r}. The panels are {panels}.")
UNKNOWN_LANGUAGE = _("The code panel has no language {code!r}. It has {known}.")
UNKNOWN_BY = _('by= is "move" or "call", not {by!r}.')
ONLY_THE_BOARD = _(
    'The matplotlib board has no panels and steps by move. Leave out board="matplotlib" to have those.'
)
TOO_LONG_TO_SEND = _(
    "This list of {length:,} moves is more than the player's limit of {limit:,}. "
    "Try a slice, such as run[:1000]."
)
FIRST_CALLS = _("Only the first {shown:,} of its {calls:,} calls are shown.")
FIRST_CALLS_OF_MORE = _("Only its first {shown:,} calls are shown.")
NO_TREE = _(
    "I cannot match the moves of `{call}` with its calls, one after another, so only the board is shown. "
    "`explore_calls` shows the calls by themselves."
)
FIRST_STEPS = _("Only its first {steps:,} steps are shown.")
NO_CALLS = _("`{call}` runs no Python code of yours, so there are no calls to show.")
NOT_HTML = _("Cannot write {path}: its name should end in .html. For a film, use animate(...).save(...).")
