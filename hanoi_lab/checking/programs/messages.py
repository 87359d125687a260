"""What is said about a whole file."""

SYNTAX_ERROR = "Python cannot read line {line}{cell}: {reason}. The line is `{text}`."
IN_CELL = " of code cell {number}"
ODD_SPACES = (
    "The code has non-breaking or invisible spaces, as text pasted from a web page does. "
    "It was checked without them, but Python will not run it."
)
ODD_PUNCTUATION = (
    "The code has curly quotes or full-width punctuation. "
    "It was checked with plain ones, but Python will not run it."
)
NO_SOLVER = "There is no function here that makes moves, and running the code prints none."
LOADING_FAILED = "Before that, while loading: {problem}"
BY_OUTPUT = "No function could be checked, so this rests on what the whole program prints."
ONE_SIZE_ONLY = "It was judged for one number of disks only."
