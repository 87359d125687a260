"""Why a text cannot be replayed."""

from ...language import _, plural

LINE = _("line {number}, `{text}`")

UNREADABLE = {
    "nothing-printed": _(
        "Nothing was printed. The function may return its moves, or may never be called. "
        "You can hand check the function itself."
    ),
    "counts-instead-of-moves": plural(
        "{count} is the right count for one disk, but there are no moves to replay. Print each move as "
        "well, such as `A -> C`.",
        "{count} is the right count for {disks} disks, but there are no moves to replay. Print each move "
        "as well, such as `A -> C`.",
        "disks",
    ),
    "generator-printed": _(
        "This shows a generator, not its moves: {line}. "
        "Print list(...) of it, or hand check the function itself."
    ),
    "overflowed": _(
        "The program crashed: {line}. Its calls went on until there was no room for more. "
        "Does every call reach a base case?"
    ),
    "crashed": _("The program crashed: {line}. Mend that, then paste the new output."),
    "source-code": _(
        "This looks like a program, not its output: {line}. "
        "Save it as a .c, .cpp or .java file and check that, or run it and paste what it prints."
    ),
    "no-moves-found": _(
        "No line names a peg to move from and a peg to move to. The text starts with {line}. "
        "Print each move on a line of its own, such as `A -> C`."
    ),
    "no-direction": _(
        "The lines give pairs of pegs with no direction: {line}. "
        "Print which peg the disk leaves and which it reaches, such as `A -> C`."
    ),
    "calls-not-moves": _(
        "These look like calls, with three pegs each, not moves: {line}. "
        "A move names two pegs, such as `A -> C`."
    ),
    "unclear-pegs": _("I cannot tell which parts of {line} are the pegs. Print each move as `A -> C`."),
    "unclear-lines": _(
        "I cannot tell whether {line} is a move, like {other}. "
        "Print every move in one form, and leave out other lines that name pegs."
    ),
    "one-move": _(
        "Only {line} looks like a move, and nothing says that the tower had just one disk. "
        "Print all the moves for three disks or, if one is meant, pass disks=1 (in a terminal, --disks 1)."
    ),
    "unfilled-placeholder": _(
        "The names in braces were never filled in: {line}. Is the f before the quotes missing?"
    ),
    "broken-line": _("I cannot find two pegs in {line}, although it is shaped like a move."),
    "extra-peg": _(
        "There are {pegs} pegs, but {line} brings in one more label, {label}. "
        "If that is meant, pass rules={rules}, or --rules in a terminal."
    ),
    "several-runs": _(
        "This looks like two runs or more, the second starting at {line}. Check one at a time."
    ),
    "snapshot-jump": _(
        "From one picture of the stacks to the next, exactly one disk should move. "
        "That is not so at {line}. Print the stacks after every move, always in the same order."
    ),
    "stacks-disagree": _(
        "The moves rebuild the tower, but the stacks that are shown at {line} are not what "
        "they would leave. Does each move change the stacks as it says?"
    ),
    "unknown-order": _(
        "I cannot tell which of the labels {labels} is peg {peg}. "
        "Print the pegs as A, B and C, or as 1, 2 and 3."
    ),
    "too-long": _("The text is longer than the limit of {limit} MB. Try fewer disks."),
    "too-varied": _("Too many lines differ in their wording, up to {line}. Paste only the program's output."),
}
