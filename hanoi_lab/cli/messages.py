"""What the commands say."""

from ..language import _, plural

COPIED = plural("Copied {count} lesson to {folder}", "Copied {count} lessons to {folder}", "count")
COPIED_LECTURE = _("Copied the lecture to {path}")
KEPT = plural(
    "Left {count} lesson untouched in {folder}\nFor a fresh copy of one, rename or delete it, then run"
    " this command again.",
    "Left {count} lessons untouched in {folder}\nFor a fresh copy of one, rename or delete it, then "
    "run this command again.",
    "count",
)
KEPT_UNSOLVED = plural(
    "This folder already holds {count} lesson with the exercises unsolved, and nothing is ever "
    "overwritten. For the solutions, name a new folder: hanoi-lab lessons hanoi-solved --solved",
    "This folder already holds {count} lessons with the exercises unsolved, and nothing is ever "
    "overwritten. For the solutions, name a new folder: hanoi-lab lessons hanoi-solved --solved",
    "count",
)
KEPT_SOLVED = plural(
    "This folder holds {count} lesson with the solutions filled in. For copies to work on, name a new"
    " folder.",
    "This folder holds {count} lessons with the solutions filled in. For copies to work on, name a "
    "new folder.",
    "count",
)
OTHER_LANGUAGE = _(
    "The lessons in {folder} are in {theirs}, and nothing is ever overwritten. For {wanted}, name a "
    "new folder:\n\n    hanoi-lab {command} {another} --lang {edition}\n\nTo go on with these, use --lang"
    " {kept}."
)
OWN_LANGUAGE = _(
    "This course can be had in English. Add --lang {edition} to the command, or set "
    "HANOI_LAB_LANG={edition}. Lessons in another language need a folder of their own: hanoi-lab "
    "start hanoi-{edition} --lang {edition}"
)
HELP_HELP = _("Show this message and exit.")
LANGUAGE_HELP = _("The language: {names}. HANOI_LAB_LANG sets the default.")
NO_LESSONS = _("The lessons are missing from {folder}. Install Hanoi Lab again.")
NO_COPIES = _("There are no lessons in {folder}. Name the folder that holds yours: hanoi-lab progress DIR")
CANNOT_WRITE = _(
    "Cannot write in {folder}: {reason}. Name a folder where you can save, such as one in your home folder."
)

PORT_BUSY = _("Port {wanted} is not free, so JupyterLab uses port {port}.")
ADDRESS = _(
    "\nThe course is running. If no browser opens, paste this address into one:\n\n    {address}\n\n"
    "Keep this window open while you work. To stop, save your notebooks and press Ctrl-C here."
)
STOPPED = _("JupyterLab has stopped. Your work is in {folder}")

RULES_HELP = _(
    "One of {names}; or permitted moves, such as AB,BC,CA; or pegs, such as ABCD. Default: classic."
)
UNKNOWN_RULES = _(
    "There are no rules {text!r}. Use a name ({names}), "
    "permitted moves such as AB,BC,CA, or pegs such as ABCD."
)
TARGET_HELP = _("The peg on which the tower should end.")

PANELS_HELP = _("For a page: any of board, code, tree, stack, moves and counter. Default: {usual}.")
CODE_HELP = _("For a page: python, c or java, the language in which it first shows the solver.")
ONLY_A_PAGE = _(
    "--panels and --code are for a page, and {path} does not end in .html. A film has only the board."
)
SLIDES_USAGE = _("Name the file to write, and before it your own notebook if you have one.")
WROTE_SLIDES = plural(
    "Wrote {count} slide to {path}. Page Down goes on, F fills the screen, and N shows the notes.",
    "Wrote {count} slides to {path}. Page Down goes on, F fills the screen, and N shows the notes.",
    "count",
)
PYODIDE_HELP = _("A folder that already holds Pyodide, so that npm is not needed.")
BUILT_SITE = _(
    "\nThe site is in {folder}\n\nTo try it, run this, and open http://127.0.0.1:8000/ in a browser:\n\n"
    "    {command}\n\n"
    "To publish it, copy the whole folder to any static host, such as GitHub Pages or your school's web "
    "server.\nPrefer https, and keep to one address: a learner's browser stores their work under it."
)

PRESS_ENTER = _("Press Enter for the next move, or q and Enter to stop. ")
SHOWN = plural("Done, in {length} move.", "Done, in {length:,} moves.", "length")
TOO_LONG_TO_SHOW = _(
    "{disks} disks take {length:,} moves, and the limit at full speed is {limit:,}. "
    "Use fewer disks, or --step to go through them one at a time."
)
WROTE = _("Wrote {path}")

NO_SUCH_PATH = _("{path} does not exist.")
NOTHING_FOUND = _("There are no .py, .ipynb, .c, .cpp, .java or text files in {paths}.")
SKIPPED = _("Skipped, as not work in Python, C, C++, Java, a notebook or text: {files}")
MORE = _("and {count} more")
ONE_FILE_FOR_BOTH = _("--csv and --gradebook both name {path}. Give each a file of its own.")
PASSED = _("{passed} of {total} passed.")
SUMMARY = _("What went wrong, and the lesson that treats it:")
REMARKS = _("Remarks:")
NOTES = _("Notes:")

# What click itself says, listed here so that it reaches the catalogues.
CLICK = (
    _("Usage:"),
    _("Options"),
    _("Commands"),
    _("Aborted!"),
    _("Error: {message}"),
    _("Try '{command} {option}' for help."),
    _("Missing argument"),
    _("No such command {name!r}."),
    _("No such option {name!r}."),
    _("Invalid value for {param_hint}: {message}"),
    _("Option {name!r} does not take a value."),
    _("{value!r} is not a valid {number_type}."),
    _("{value} is not in the range {range}."),
    _("{name} {filename!r} does not exist."),
    _("{name} {filename!r} is a directory."),
    _("{name} {filename!r} is a file."),
    _("{name} {filename!r} is not readable."),
    _("directory"),
    _("file"),
    _("path"),
    plural("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", ""),
    plural("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", ""),
    plural("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", ""),
)
