"""What a Report says, apart from the misconceptions."""

CANNOT_JUDGE = "I cannot judge this yet."
PASSED_FUNCTION = "For 1 to {most} disks, every move is legal and there is no shorter way."
PASSED_FIVE_PEGS = "For 1 to {most} disks, every move is legal and no shorter way is known."
PASSED_ONE_SIZE = (
    "With {disks}, the only tower that it can be given, every move is legal and there is no shorter way."
)
PASSED_TEXT = (
    "The tower of {disks} reaches {peg} in {moves}. Every move is legal and there is no shorter way."
)

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
DISKS = ("{word} disk", "{word} disks")
WORKS = ("One disk works.", "Up to {word} disks work.")
FAILURE = {
    "illegal_move": "With {disks}, move {step} breaks a rule. {reason}",
    "incomplete": (
        "With {disks}, every move is legal, but after {moves} the tower is not rebuilt: `{position}`."
    ),
    "wrong_peg": "With {disks}, the tower ends on {peg}, and it should end on {target}.",
    "legal_not_optimal": "With {disks}, the tower arrives, but in {moves} where {shortest} would do.",
    "never_ends": "With {disks}, it never ends. {reason}",
    "raises": "With {disks}, it does not finish. {reason}",
    "no_moves": "With {disks}, it makes no moves that I can see.",
    "unreadable": "With {disks}, I cannot read its moves. {reason}",
}
STACKS_DISAGREE = (
    "With {disks}, the moves that it reports are right, but its own disks do not end where those moves "
    "take them: `{stacks}`. Does each move change the stacks as it says?"
)
HOW_TO_REPORT = 'Print each move, as in `print(source, "->", target)`, or return or yield it.'
MADE_BY = "That move comes from line {line}, in `{call}`."
PRINTED_AT = "That is {line}."
ALSO_ILLEGAL = "Before that, move {step} breaks a rule. {reason}"

CALLED = "Called as `{call}`"
WAYS = {
    "printed": "the moves are printed",
    "returned": "the moves are returned",
    "yielded": "the moves are yielded",
    "appended": "the moves are added to a list",
    "stacks": "the moves are made on real stacks",
}
READ_AS = "{labels} are read as {pegs}"
ENDS_ON = "the tower ends on {peg}"
RENUMBERED = "disks are numbered here by size, from 1 for the smallest"
OWN_TARGET = "its own words name the target"
READ_TEXT = "Read as {moves} with {disks}"
READ_SNAPSHOTS = "Read from pictures of the stacks, as {moves} with {disks}"

CANNOT_CALL = (
    "I cannot tell how to call `{name}`. Show me with a lambda that takes the number of disks, "
    'such as `check(lambda n: {example}, target="C")`.'
)
NOT_A_SOLVER = (
    "`{name}` does not look like a Hanoi solver, and those are what `check` judges. "
    "To step through its calls, use `explore_calls({name}, {arguments})`, with values of your own."
)
TRIED = "I tried `{call}`. {reason}"
IF_MISCALLED = 'If it should be called another way, show me: `check(lambda n: {example}, target="C")`.'
NOT_CHECKABLE = "check takes a function, a file's Path, or a script or its output in a string, not {value}."
CALLED_ALREADY = (
    "check was given {value}, which is what a call returns. Pass the function itself, with no brackets "
    "after its name, as in check(hanoi); or say how to call it, as in check(lambda n: hanoi(n, 'A', 'B', "
    "'C'))."
)
NOT_TRACEABLE = "trace takes a function, with no brackets after its name, not {value}."
NO_SUCH_ENCODING = (
    "There is no encoding {encoding!r}. Some usual ones are utf-8, gbk, big5, cp949 and cp1252."
)
NO_DISKS = "A tower to check has one disk or more."
TOO_MANY_MOVES = (
    "There are more moves than the limit of {limit:,}, so none was judged. Try 20 disks or fewer."
)
TARGET_IS_START = "The tower starts on A, so the target is one of {pegs}."

ZERO_NEVER_ENDS = "With zero disks it never ends. What should it do when there is nothing to move?"
OWN_HEIGHT = "It says itself that there are {disks}, so that number was used."
WRONG_TOTAL = "With {disks} it reports a total of {total}, but it makes {moves}."
WRONG_DISK = "With {disks}, move {step} is said to be disk {named}, but it is disk {disk} that moves."
SHARED_DEFAULT = (
    "The moves go into a default argument, and Python makes that list only once, "
    "so a second call would return the first call's moves as well."
)
REMARK = "Remark: {remark}"
