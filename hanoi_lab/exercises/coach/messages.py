"""What every exercise says. Sentences about one exercise stand beside it, in its lesson's file."""

from ...language import _, plural

FILL_IN = _("Put your own work in place of each `...`, then run the cell again.")
WRONG_WORK = plural(
    "This check takes one piece of work, as the lesson wrote it: `check({arguments})`.",
    "This check takes {count} pieces of work, as the lesson wrote it: `check({arguments})`.",
    "count",
)
EXERCISE = _("The exercise {name}: try its .check(your_work), .hint() and .solution().")

HINT = _("Hint {number} of {total}.")
NO_SUCH_HINT = _("This exercise has hints 1 to {total}, not {number!r}. After those there is solution().")
SHUFFLED_LINES = _("The lines of one solution were shuffled, for you to put in order and indent.")
SHUFFLED_PIECES = _("The pieces of one solution were shuffled, for you to put in order.")
SHUFFLED_LIST = _("The items of one solution were shuffled, for you to put in order.")
ARRANGE_LINES = _(
    "Drag a line up or down to move it, and sideways to indent it. Or click it and use the arrow keys. "
    "Tab goes to the next line."
)
ARRANGE_PIECES = _(
    "Drag a piece to its place. Or click it and use the arrow keys. Tab goes to the next piece."
)
CHECK_ORDER = _("Check this order")
PLACE = _("{text}: place {place} of {total}")
INDENTED_PLACE = _("{text}: line {place} of {total}, indent {indent}")
NOT_PYTHON = _("Python cannot read line {line}: {reason}.")
OUTSIDE = _("Line {line} is not inside a function. Which `def` does it belong under?")
INSIDE = _("`{name}` is defined inside another function. Its `def` has to start at the left edge.")
ARRANGED = _("That order works. Now write it in the exercise's cell, and run the cell.")
SOLUTION = _("One solution.")
HINT_BUTTON = _("Hint {number} of {total}")
SOLUTION_BUTTON = _("Show a solution")
CLOSE_BUTTON = _("Close")
AGAIN = _("Start again")
COMPARE_BUTTON = _("Compare with our solution")

QUESTION = _("Your call.")
NO_SUCH_OPTION = _("Choose one of {letters}, not {letter!r}.")

NOT_A_FUNCTION = _(
    "The check needs the function itself, but was given `{value}`. Pass its name, with no brackets after it."
)
UNFINISHED_HELPER = _(
    "Your function calls `{name}`, which is not written yet. Finish it and run its cell first."
)
FAILING_HELPER = _("Your function calls `{name}`, which does not pass its own check yet. Mend that first.")
FAILED_AGAIN = _("`{call}` works once, but not a second time. {problem}")
FAILED_AFTER_OTHERS = _("`{call}` is right by itself, but not after other calls. {problem}")
DIFFERS_AGAIN = _("`{call}` is right, but not when it is called a second time.")
FAILED = _("I tried `{call}`. {problem}")
TOO_MANY_CALLS = _(
    "`{name}` made so many calls that I stopped it. A function that calls itself twice doubles its work at "
    "every level. Could one call, or a formula, do instead?"
)
TOO_SLOW = _(
    "I did not try `{call}`. Small cases such as `{smaller}` are slowing down so fast "
    "that it would take far too long. Could a formula do that work?"
)
IN_HELPER = _("That line is in `{name}`.")
UNREAD_LINE = _("It prints {line}, which I cannot read as a move. A move names two pegs, as in `A -> C`.")
NAMES_IN_QUOTES = _("A name inside quotes is printed as it stands, and not as the peg that it holds.")
PRINTS_INSTEAD = _("`{call}` prints, but returns nothing. Hand the answer back with `return`.")
LAZY = _("`{call}` hands out its items one at a time, and they can be read only once. Return a list.")
ONLY_ONCE = _("It is right only the first time.")
LENGTHS = _("Its length is {length}, and should be {right}.")
WRONG_VALUE = _("`{call}` gives `{value}`, but should give `{right}`.")
CHANGED = _("`{call}` leaves the list as `{left}`, but should leave it as `{right}`.")
INEXACT = _(
    "The smaller cases are right. But line {line} makes a decimal, and decimals are not exact for numbers "
    "this large. `//` and `**` keep to whole numbers."
)
FRACTION = _("Line {line} makes a decimal, and `{name}` comes to be `{value}`. `//` keeps to whole numbers.")
WRONG_AFTER_OTHERS = _(
    "`{call}` is right by itself, but after other calls it gives `{value}`, not `{right}`."
)
MUST_RECURSE = _(
    "The answers are right, but `{name}` never calls itself. "
    "This exercise is about building the answer from a smaller one."
)
MUST_NOT_RECURSE = _(
    "The answers are right, but a function calls itself along the way. Manage without that here."
)
MUST_NOT_LOOP = _("The answers are right, but they are built up one step at a time. Go straight there.")
BORROWED = _("That borrows the course's own `{name}`. Work the answer out yourself here.")

NOT_A_LIST = _('Write the moves as a list, such as `["AB", "CA"]`, not `{value}`.')
NOT_A_MOVE = _('Move {step} is `{value}`. Write each move as two capital letters in quotes, such as `"AB"`.')
ILLEGAL = _("Move {step}, `{move}`, breaks a rule. {reason}")
ELSEWHERE = _("Every move is legal, but the disks end as `{end}`. They should end as `{goal}`.")
TOO_LONG = _("That gets there, in {length} moves. It can be done in {shortest}. Which moves could you save?")
WRONG_DISK = _(
    "Its pegs are right, but move {step} is said to be disk {named}, and it is disk {disk} that moves."
)
FIXED_PEGS = _("It is right for A, B and C in that order. Does it use a letter where a role belongs?")
NO_MOVES = _("It prints no moves.")
