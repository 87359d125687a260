"""Build the board."""

import re
from itertools import chain, groupby, product, repeat
from typing import Any

from ..language import _, plural
from ..puzzle import Position, Run
from ..replies import GREY, Card, Sentence, Wording, joined
from ..solvers import solve
from ..tracing import unwritten
from .coach import (
    SEATINGS,
    Feedback,
    NotYet,
    Question,
    Slips,
    alike,
    board,
    brief,
    checked,
    counts_in,
    diagram,
    enrol,
    exercise,
    expect,
    function_in,
    helpers_of,
    lines_in,
    pegs_in,
    quoted,
    require_recursion,
    returned,
    same_again,
    steps,
    watched,
    whole,
)

Row = list[int | None]  # the disk on each peg, at one level

STACKS = [[3, 2, 1], [5], [7, 4], [9, 8, 6, 3, 2], [64, 40, 17]]
PAUSE = "\N{SYMBOL FOR NEWLINE}"  # stands in a game's output wherever it waited
MOST_MOVES = 1023

WRONG_PICTURE = _("`{call}` prints:\n{lines}\nThe rows should be these, with three entries in each:\n{right}")
NO_PICTURE = _("`{call}` prints nothing.")
UPSIDE_DOWN = _("The tower is upside down. Printing goes downwards, so start with the highest level.")
WRONG_LETTERS = _("The rows are right, but `A B C` should come once, beneath them. `{call}` prints:\n{lines}")
HARMED = _("`{call}` draws the board, but leaves it as `{left}`. Drawing should look, and not touch.")
NOT_A_LIST = _("Return the moves as a list, so that the rest of the program can decide what to do with them.")
NOT_PAIRS = _(
    "`{call}` returns `{value}`. It should be one flat list of pairs, `{right}`, "
    "so that `for source, target in ...` can go through it."
)
MIDDLE_CALL = _(
    "The moves are right. Now make the middle one a call as well: "
    "a tower of how many disks is the bottom disk?"
)
NO_STEPS = _("`{call}` prints no line for a move, such as `step 1 A -> B`.")
WRONG_STEPS = _(
    "For its moves, `{call}` prints:\n{lines}\nThe numbers and the pegs should be these:\n{right}"
)
WRONG_BOARD = _(
    "`{call}` prints the right steps, but its board for step {step} is:\n{lines}\nIt should be:\n{right}"
)
BOARD_COUNT = plural(
    "`{call}` prints the right steps, but one board where there should be {right}. Draw the board "
    "once at the start, and once after each move.",
    "`{call}` prints the right steps, but {found} boards where there should be {right}. Draw the "
    "board once at the start, and once after each move.",
    "found",
)
WRONG_PAUSES = _("`{call}` calls `ask` {asked} times. It should call it {right} times.")
LATE_PAUSES = _("`{call}` calls `ask` as often as it should, but not once before each move.")
SECOND_GAME = _("The first game is right, but the second game is not.")
UNFINISHED = _("Finish `disk_count` and `show`, then run this cell again.")
OUT_OF_ANSWERS = _(
    "The program was still asking `{prompt}` when the answers ran out. "
    "Give `rehearse` an answer that it accepts."
)

which_end = Question(
    _("Peg A holds the list [3, 2, 1]. Which disk is on top?"),
    {
        _("Disk 3, since it comes first"): _(
            "Could disk 3 lie on the two smaller ones? The list is written from the floor up."
        ),
        _("Disk 1, at the end of the list"): _(
            "Disks come and go at the end, which is where a Python list changes most easily."
        ),
        _("The list does not say"): _("The disks on a peg can lie in only one order. Which is the smallest?"),
    },
    right="b",
)


@exercise(
    nudge=_(
        "Index -1 is the last item of a list. "
        "What would it do to an empty list, and how can you test for one first?"
    ),
    picture=board(_("The pegs are [3, 2], [] and [1], so their tops are 2, None and 1."), "CAA"),
    solution="""
        def top(stack):
            if len(stack) == 0:
                return None
            return stack[-1]
    """,
)
def top(top: object) -> Wording:
    slips = {
        _("That is the bottom disk. The top is at the other end."): lambda stack: stack[0] if stack else None
    }
    expect(top, [*STACKS, []], lambda stack: stack[-1] if stack else None, slips)
    return _("It looks, and does not touch.")


@exercise(
    nudge=_("Lists have a method of the same name. What does it hand back?"),
    picture=diagram(_("The list itself changes."), _("before    [3, 2, 1]\nafter     [3, 2]\nreturned  1")),
    solution="""
        def pop(stack):
            return stack.pop()
    """,
)
def pop(pop: object) -> Wording:
    slips = {
        _("That is the bottom disk. The top is at the other end."): lambda stack: stack[0],
        _("Return the disk, not the rest."): lambda stack: stack[:-1],
    }
    expect(pop, STACKS, list.pop, slips)
    return _("The disk is in your hand, and no longer on the peg.")


@exercise(
    nudge=_("There are two cases in which a disk may land: the peg is empty, or its top disk is what?"),
    picture=board(_("Disk 2 may go on A or on B, but not on C."), "CAA"),
    solution="""
        def push(stack, disk):
            if len(stack) > 0 and stack[-1] < disk:
                return False
            stack.append(disk)
            return True
    """,
)
def push(push: object) -> Wording:
    def right(stack: list[int], disk: int) -> bool:
        if fits := not stack or disk < stack[-1]:
            stack.append(disk)
        return fits

    cases = [(stack, disk) for stack, disk in product([*STACKS, []], (1, 4, 6, 30)) if disk not in stack]
    slips = {
        _("Compare with the top disk, not the bottom one."): lambda stack, disk: not stack or disk < stack[0],
        _("That is the rule upside down."): lambda stack, disk: not stack or disk > stack[-1],
    }
    expect(push, cases, right, slips)
    return _("Now your board keeps the rule by itself.")


def _row_in(line: str) -> Row | None:
    """Three entries, however they are decorated. None for a title, and empty for a row that is malformed."""
    for text in (line, line.partition(":")[2]):
        for cells in (text.split(), re.findall(r"\d+|[|│┃║]|[A-Za-z]+", text)):
            disks = [re.findall(r"\d+", cell) for cell in cells]
            bare = [cell for cell in cells if not any(map(str.isalnum, cell))]
            if len(cells) == 3 == len(bare) + sum(len(disk) == 1 for disk in disks):
                return [int(disk[0]) if disk else None for disk in disks] if any(disks) else None
    return [] if re.search(r"\d", line) and not re.search(r"[^\W\d_]", line) else None


def _rows_in(lines: list[str]) -> list[Row]:
    return [row for row in map(_row_in, lines) if row is not None]


def _picture(position: Position) -> list[str]:
    stacks = position.stacks.values()
    levels = reversed(range(max(map(len, stacks))))
    return [
        " ".join(str(stack[level]) if level < len(stack) else "|" for stack in stacks) for level in levels
    ]


def _judge_picture(lines: list[str], position: Position, call: str) -> None:
    rows, right = _rows_in(lines), _rows_in(_picture(position))
    facts = {"call": call, "lines": quoted(lines), "right": quoted(_picture(position))}
    if rows != right:
        fact = Sentence(WRONG_PICTURE if lines else NO_PICTURE, **facts)
        raise NotYet(joined(fact, UPSIDE_DOWN if rows == right[::-1] else None, by="\n"))
    places = [place for place, line in enumerate(lines) if _row_in(line)]
    misnamed = set(map(pegs_in, lines)) & set(SEATINGS[1:])
    if misnamed or len(lines) == len(rows) or any(map(pegs_in, lines[places[0] : places[-1]])):
        raise NotYet(Sentence(WRONG_LETTERS, **facts))


@exercise(
    nudge=_(
        "Level 0 is the floor. A peg has a disk at a level if its list is longer than that. "
        "Which level is printed first?"
    ),
    picture=diagram(_('The pegs {"A": [3, 2], "B": [], "C": [1]}.'), _("level 1:  2 | |\nlevel 0:  3 | 1")),
    solution="""
        def draw(pegs):
            height = max(len(pegs["A"]), len(pegs["B"]), len(pegs["C"]))
            for level in reversed(range(height)):
                for peg in "ABC":
                    if level < len(pegs[peg]):
                        print(pegs[peg][level], end=" ")
                    else:
                        print("|", end=" ")
                print()
            print("A B C")
    """,
)
def draw(draw: object) -> Wording:
    for position in map(Position, ["CAA", "AAA", "B", "CC", "BCBA", "CCBCACCBCA"]):
        trace = watched(function_in(draw), pegs := position.stacks, twice=True)
        _judge_picture(lines_in(trace.printed), position, trace.call)
        same_again(trace, lambda each: _rows_in(lines_in(each.printed)))
        if pegs != position.stacks:
            raise NotYet(Sentence(HARMED, call=trace.call, left=brief(pegs)))
    return _("You can see your board.")


@exercise(
    nudge=_(
        "For one disk, return a list that holds one pair. Otherwise there are three smaller lists. "
        "What joins lists?"
    ),
    picture=steps(
        _("The middle step is a tower of one disk, with the roles unchanged."), solve(3), [1, 2], depth=1
    ),
    solution="""
        def moves(n, source, spare, target):
            if n == 1:
                return [(source, target)]
            clear_the_way = moves(n - 1, source, target, spare)
            bottom_disk = moves(1, source, spare, target)
            rebuild = moves(n - 1, spare, source, target)
            return clear_the_way + bottom_disk + rebuild
    """,
)
def moves(moves: object) -> Wording:
    def right(n: int, source: str, _: str, target: str) -> list[tuple[str, str]]:
        return [(move.source, move.target) for move in solve(n, source, target)]

    def pairs(value: Any) -> object:
        unpacks = isinstance(value, list) and all(isinstance(each, tuple | list | str) for each in value)
        return list(map(tuple, value)) if unpacks else value

    checked(function_in(moves))
    trace = returned(function_in(moves), 2, "A", "B", "C")
    if not isinstance(trace.value, list):
        raise NotYet(NOT_A_LIST)
    if pairs(trace.value) != (due := right(2, "A", "B", "C")):
        raise NotYet(Sentence(NOT_PAIRS, call=trace.call, value=brief(trace.value), right=due))
    trace = expect(moves, [(n, *pegs) for n in (1, 3, 5) for pegs in SEATINGS], right, tidy=pairs)
    require_recursion(moves, trace.recursed)
    smaller = (sum(each.code in trace.recursive for each in call.children) for call in trace.calls)
    if trace.recursed and max(smaller) < 3:
        raise NotYet(MIDDLE_CALL)
    return _("Only one line in the whole function makes a move.")


@exercise(
    nudge=_(
        '`int("two")` raises an error. `"12".isdecimal()` tells you beforehand whether a text is all digits.'
    ),
    picture=diagram(
        _("Three gates, and any of them can say None."),
        _("strip spaces  ->  all digits?  ->  at least 1?  ->  at most 10?"),
    ),
    solution="""
        def disk_count(text):
            text = text.strip()
            if text.isdecimal() and 1 <= int(text) <= 10:
                return int(text)
            return None
    """,
)
def disk_count(disk_count: object) -> Wording:
    good = {f"{n}": n for n in range(1, 11)} | {" 7 ": 7, " 3": 3, "10 ": 10}
    bad = ["0", "11", "20", "100", "-2", "two", "2.5", "3x", "1 0", "", " "]
    slips: Slips = {
        _("Return a number, not the text."): [
            lambda text: text if text in good else None,
            lambda text: text.strip() if text in good else None,
        ],
        _("Return a whole number, not a decimal."): lambda text: float(text) if text in good else None,
    }
    expect(disk_count, [*good, *bad], good.get, slips, tidy=whole)
    return _("Nothing that anyone types can reach the solver unchecked.")


def _judge_game(printed: str, run: Run, stepwise: bool, call: str) -> None:
    lines = lines_in(printed.replace(PAUSE, f"\n{PAUSE}\n"))
    words = [line for line in lines if _row_in(line) is None]
    said = next(iter(alike([line for line in words if len(pegs_in(line)) == 2])), [])
    right = [f"step {step} {move.source} -> {move.target}" for step, move in enumerate(run, 1)]
    if [*map(pegs_in, said)] != [*map(pegs_in, right)] or counts_in(right)[0] not in counts_in(words):
        wording = WRONG_STEPS if said else NO_STEPS
        raise NotYet(Sentence(wording, call=call, lines=quoted(said), right=quoted(right)))
    _judge_boards(lines, run, call)
    if (asked := lines.count(PAUSE)) != run.length * stepwise:
        raise NotYet(Sentence(WRONG_PAUSES, call=call, asked=asked, right=run.length * stepwise))
    if stepwise and [line for line in lines if line == PAUSE or line in said][1::2] != said:
        raise NotYet(Sentence(LATE_PAUSES, call=call))


def _judge_boards(lines: list[str], run: Run, call: str) -> None:
    """A line that names pegs ends a board, whether it is a move or the letters beneath."""
    pieces = (list(piece) for _, piece in groupby(lines, key=lambda line: bool(pegs_in(line))))
    boards = [piece for piece in pieces if _rows_in(piece)]
    if len(boards) != run.length + 1:
        raise NotYet(Sentence(BOARD_COUNT, call=call, found=len(boards), right=run.length + 1))
    for step, drawn in enumerate(boards):
        if _rows_in(drawn) != _rows_in(right := _picture(run.position(step))):
            shown = quoted([line for line in drawn if _row_in(line) is not None])
            raise NotYet(Sentence(WRONG_BOARD, call=call, step=step, lines=shown, right=quoted(right)))


@exercise(
    nudge=_(
        "Set up the pegs and the counter inside the function, so that every game starts afresh. "
        "A move is a `pop` from one list and a `push` on another."
    ),
    picture=diagram(
        _("The order of events."),
        _(
            "new pegs, step 0, draw\n"
            "for each move:\n"
            "    pause if stepwise\n"
            "    pop, push, count\n"
            "    print, draw"
        ),
    ),
    solution="""
        def show(n, stepwise, ask):
            pegs = {"A": list(range(n, 0, -1)), "B": [], "C": []}
            step = 0
            draw(pegs)
            for source, target in moves(n, "A", "B", "C"):
                if stepwise:
                    ask("Press Enter. ")
                push(pegs[target], pop(pegs[source]))
                step = step + 1
                print("step", step, source, "->", target)
                draw(pegs)
    """,
)
def show(show: object) -> Wording:
    def ask(prompt: object = "") -> str:
        print(PAUSE, end="")
        return ""

    for n, stepwise in [(2, False), (2, True), (3, True), (6, False)]:
        trace = watched(function_in(show), n, stepwise, ask, twice=True)
        _judge_game(trace.printed, solve(n), stepwise, trace.call)
        if trace.again:
            try:
                _judge_game(trace.again.printed, solve(n), stepwise, trace.call)
            except NotYet as reply:
                raise NotYet(joined(SECOND_GAME, reply.feedback.words)) from None
    return _("A second game starts from step 1, with a fresh tower.")


def rehearse(main: object, *answers: object) -> Card | Feedback:
    """Run `main(ask)` with these answers typed for it, and Enter after that, so that nothing waits."""
    typed, unanswered = chain(answers, repeat("", MOST_MOVES + 1)), []

    def ask(prompt: object = "") -> str:
        for answer in typed:
            print(f"{prompt}{answer}")
            return str(answer)
        unanswered.append(str(prompt).strip())
        raise EOFError

    # A function with a gap in it may run all the same. An empty one is not worth trying.
    gaps = map(unwritten, [main, *(helper for _, helper in helpers_of(main))])
    if any(gap and not gap.facts for gap in gaps):
        return Feedback("not_started", UNFINISHED)
    try:
        return Card("", colour=GREY, listing=watched(function_in(main), ask).printed.rstrip())
    except NotYet as reply:
        if unanswered:
            return Feedback("not_yet", Sentence(OUT_OF_ANSWERS, prompt=unanswered[0]))
        return reply.feedback


enrol(globals())
