"""What the player and hand play say. WORDS goes to the browser, which fills in the fields."""

from ...puzzle import messages as puzzle
from .. import messages as board

DISKS, STEP = board.CONTROLS["disksSlider"], board.CONTROLS["stepSlider"]
LANGUAGES = {"python": "Python", "c": "C", "java": "Java"}
HINT = "Try {move}. From here it takes {moves}."
HINT_DONE = "You are there already."
PAGE_TITLE = "Tower of Hanoi"
STACK = "Call stack, newest on top"
COUNT = "Moves: {count:,}. Fewest possible: {shortest:,}."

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
    "movesUnit": ("move", "moves"),
    "beforeCall": "Before the first call",
    # For each kind of moment that is not a move: the caption, and the state of the top frame.
    "moments": {
        "begins": ("{call} begins", "has just begun"),
        "returns": ("{call} returns", "is done, and returns"),
        "returnsValue": ("{call} returns {result}", "is done, and returns {result}"),
        "remembered": ("{call} returns, remembered", "is remembered, so no line runs"),
        "rememberedValue": ("{call} returns {result}, remembered", "is remembered, so no line runs"),
        "prints": ("{call} prints {text}", "running line {line}"),
        "yields": ("{call} yields {result}", "yields on line {line}"),
        "raises": ("{call} raises {error}", "raises {errorName} on line {line}"),
        "catches": ("{call} catches {error}", "catches {errorName} on line {line}"),
        "cut": ("{call} is cut short by {errorName}", "is cut short at line {line}"),
        "dropped": ("{call} is closed before its end", "is closed at line {line}"),
        "stopped": ("{call} is stopped", "is stopped on line {line}"),
        "unshown": ("{call} goes on, but the rest is not shown", "running line {line}"),
    },
    "fates": {"cut": "cut short", "dropped": "closed", "stopped": "stopped"},
    # The panels
    "board": "The board",
    "code": "Code",
    "language": "Language of the code",
    "languages": LANGUAGES,
    "more": "⋯ more",
    "countMore": "⋯ {count:,} more",
    "noCode": "The source of this call is not available.",
    "stack": STACK,
    "tree": "Call tree: grey is done, dashed is to come",
    "treePicture": "Calls. Press one to go there.",
    "moves": "Moves",
    "output": "Printed",
    "counter": "The step in binary",
    "rememberedKey": "↺ is remembered by a cache.",
    "callsAbove": "callers above: {count:,}",
    "stackCount": "{count:,} frames",
    "running": "running",
    "waits": "waiting",
    "runsLine": "running line {line}",
    "resumesAt": "waits at line {line}, and will resume at line {next}",
    "waitsAt": "waits at line {line}",
    "resumesLast": "waits at line {line}, and will then finish",
    "willBeCut": "waits at line {line}, and will be cut short",
    "cutAt": "is cut short at line {line}",
    "resumesIn": "waits at line {line}, and will resume there",
    # The menus
    "stepBy": "Step by",
    "byMove": "move",
    "byCall": "call and return",
    "depth": "Depth",
    "everyDisk": "every disk",
    # Hand play
    "game": "Tower of Hanoi. Type a peg's letter to lift its top disk, and another to put it down.",
    "howToPlay": (
        "Drag a disk, or click one peg and then another. "
        "After a click on the board, keys work too: a peg's letter, U to undo, H for a hint."
    ),
    "undo": "Undo",
    "undone": "That move is taken back.",
    "restart": "Restart",
    "hint": "Hint",
    "thinking": "Asking Python for a hint…",
    "lifted": "Disk {disk} is lifted from {source}. Where to?",
    "nothingToLift": "Peg {source} is empty, so there is no disk to lift.",
    "moved": "Disk {disk}, {source} → {target}",
    "tryMove": HINT,
    "hintDone": HINT_DONE,
    "counted": puzzle.MOVES,
    "noWay": "The goal cannot be reached from here. Undo a move, or restart.",
    "brokenRule": puzzle.BROKEN_RULE,
    "count": COUNT,
    "elsewhere": "The tower is rebuilt on {peg}. This board counts its moves to {goal}.",
    "solvedShortest": "Solved, and there is no shorter way!",
    "solved": "Solved in {count:,} moves. It can be done in {shortest:,}.",
}

TOWER_TASK = "Move the tower to {peg}."
POSITION_TASK = "Reach {code}, which is {position}"
SOLVED = "Solved."
GAME = "Play {disks} by hand"
PLAYER = "Player for {disks}"
CALLS_PLAYER = "Player for {call}"

ASLEEP = (
    "Asleep, as you left it. To carry on, click here, choose Run ▸ Run All Above Selected Cell, "
    "and then run this cell."
)
DISKS_ASLEEP = (
    "Python has stopped, so the Disks slider is asleep. To wake it, click here, "
    "choose Run ▸ Run All Above Selected Cell, and then run this cell."
)
NOT_STARTED = "Not started. Once the function is written, run this cell again to watch it."
TROUBLE = "That did not work. {problem}"
NOT_A_SUBJECT = (
    "explore takes a Run, a Report or a function, such as explore(solve(3)) or explore(hanoi), not {value}."
)
NOT_A_FUNCTION = (
    "explore_calls takes a function and then its arguments, as in explore_calls(factorial, 4), not {value}."
)
UNKNOWN_BOARD = 'board= is "live" or "matplotlib", not {board!r}.'
UNKNOWN_PANEL = "There is no panel {panel!r}. The panels are {panels}."
UNKNOWN_LANGUAGE = "The code panel has no language {code!r}. It has {known}."
UNKNOWN_BY = 'by= is "move" or "call", not {by!r}.'
ONLY_THE_BOARD = (
    'The matplotlib board has no panels and steps by move. Leave out board="matplotlib" to have those.'
)
TOO_LONG_TO_SEND = (
    "This list of {length:,} moves is more than the player's limit of {limit:,}. "
    "Try a slice, such as run[:1000]."
)
FIRST_CALLS = "Only the first {shown:,} of its {calls:,} calls are shown."
FIRST_CALLS_OF_MORE = "Only its first {shown:,} calls are shown."
NO_TREE = (
    "I cannot match the moves of `{call}` with its calls, one after another, so only the board is shown. "
    "`explore_calls` shows the calls by themselves."
)
FIRST_STEPS = "Only its first {steps:,} steps are shown."
NO_CALLS = "`{call}` runs no Python code of yours, so there are no calls to show."
NOT_HTML = "Cannot write {path}: its name should end in .html. For a film, use animate(...).save(...)."
