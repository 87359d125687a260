"""What every exercise says. Sentences about one exercise stand beside it, in its lesson's file."""

FILL_IN = "Put your own work in place of each `...`, then run the cell again."
WRONG_WORK = "This check takes {names}, as the lesson wrote it: `check({arguments})`."
WORK_COUNT = ("one piece of work", "{count} pieces of work")
EXERCISE = "The exercise {name}: try its .check(your_work), .hint() and .solution()."

HINT = "Hint {number} of {total}."
NO_SUCH_HINT = "This exercise has hints 1 to {total}, not {number!r}. After those there is solution()."
SHUFFLED_LINES = "The lines of one solution were shuffled, for you to put in order and indent."
SHUFFLED_PIECES = "The pieces of one solution were shuffled, for you to put in order."
SHUFFLED_LIST = "The items of one solution were shuffled, for you to put in order."
ARRANGE_LINES = (
    "Drag a line up or down to move it, and sideways to indent it. Or click it and use the arrow keys. "
    "Tab goes to the next line."
)
ARRANGE_PIECES = "Drag a piece to its place. Or click it and use the arrow keys. Tab goes to the next piece."
CHECK_ORDER = "Check this order"
PLACE = "{text}: place {place} of {total}"
INDENTED_PLACE = "{text}: line {place} of {total}, indent {indent}"
NOT_PYTHON = "Python cannot read line {line}: {reason}."
OUTSIDE = "Line {line} is not inside a function. Which `def` does it belong under?"
INSIDE = "`{name}` is defined inside another function. Its `def` has to start at the left edge."
ARRANGED = "That order works. Now write it in the exercise's cell, and run the cell."
SOLUTION = "One solution."
HINT_BUTTON = "Hint {number} of {total}"
SOLUTION_BUTTON = "Show a solution"
CLOSE_BUTTON = "Close"
AGAIN = "Start again"
COMPARE_BUTTON = "Compare with our solution"

QUESTION = "Your call."
NO_SUCH_OPTION = "Choose one of {letters}, not {letter!r}."

NOT_A_FUNCTION = (
    "The check needs the function itself, but was given `{value}`. Pass its name, with no brackets after it."
)
UNFINISHED_HELPER = (
    "Your function calls `{name}`, which is not written yet. Finish it and run its cell first."
)
FAILING_HELPER = "Your function calls `{name}`, which does not pass its own check yet. Mend that first."
FAILED_AGAIN = "`{call}` works once, but not a second time. {problem}"
FAILED_AFTER_OTHERS = "`{call}` is right by itself, but not after other calls. {problem}"
DIFFERS_AGAIN = "`{call}` is right, but not when it is called a second time."
FAILED = "I tried `{call}`. {problem}"
TOO_MANY_CALLS = (
    "`{name}` made so many calls that I stopped it. A function that calls itself twice doubles its work at "
    "every level. Could one call, or a formula, do instead?"
)
TOO_SLOW = (
    "I did not try `{call}`. Small cases such as `{smaller}` are slowing down so fast "
    "that it would take far too long. Could a formula do that work?"
)
IN_HELPER = "That line is in `{name}`."
UNREAD_LINE = "It prints {line}, which I cannot read as a move. A move names two pegs, as in `A -> C`."
NAMES_IN_QUOTES = "A name inside quotes is printed as it stands, and not as the peg that it holds."
PRINTS_INSTEAD = "`{call}` prints, but returns nothing. Hand the answer back with `return`."
LAZY = "`{call}` hands out its items one at a time, and they can be read only once. Return a list."
ONLY_ONCE = "It is right only the first time."
LENGTHS = "Its length is {length}, and should be {right}."
WRONG_VALUE = "`{call}` gives `{value}`, but should give `{right}`."
CHANGED = "`{call}` leaves the list as `{left}`, but should leave it as `{right}`."
INEXACT = (
    "The smaller cases are right. But line {line} makes a decimal, and decimals are not exact for numbers "
    "this large. `//` and `**` keep to whole numbers."
)
FRACTION = "Line {line} makes a decimal, and `{name}` comes to be `{value}`. `//` keeps to whole numbers."
WRONG_AFTER_OTHERS = "`{call}` is right by itself, but after other calls it gives `{value}`, not `{right}`."
MUST_RECURSE = (
    "The answers are right, but `{name}` never calls itself. "
    "This exercise is about building the answer from a smaller one."
)
MUST_NOT_RECURSE = (
    "The answers are right, but a function calls itself along the way. Manage without that here."
)
MUST_NOT_LOOP = "The answers are right, but they are built up one step at a time. Go straight there."
BORROWED = "That borrows the course's own `{name}`. Work the answer out yourself here."

NOT_A_LIST = 'Write the moves as a list, such as `["AB", "CA"]`, not `{value}`.'
NOT_A_MOVE = 'Move {step} is `{value}`. Write each move as two capital letters in quotes, such as `"AB"`.'
ILLEGAL = "Move {step}, `{move}`, breaks a rule. {reason}"
ELSEWHERE = "Every move is legal, but the disks end as `{end}`. They should end as `{goal}`."
TOO_LONG = "That gets there, in {length} moves. It can be done in {shortest}. Which moves could you save?"
WRONG_DISK = (
    "Its pegs are right, but move {step} is said to be disk {named}, and it is disk {disk} that moves."
)
FIXED_PEGS = "It is right for A, B and C in that order. Does it use a letter where a role belongs?"
NO_MOVES = "It prints no moves."
