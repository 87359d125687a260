"""Be the computer."""

from ..language import _
from ..replies import Wording
from .activities import Frames
from .coach import (
    NotYet,
    Question,
    Slips,
    diagram,
    enrol,
    exercise,
    expect,
    function_in,
    pair_of,
    require_recursion,
    solves,
    watched,
)

frames = Frames
REACHES_ZERO = _(
    "The moves are right, but it still makes calls for zero disks. "
    "Let the call for one disk stop the descent."
)

order_of_disks = Question(
    _('hanoi(2, "A", "B", "C") prints a line for each move. Which disks do the lines name, in order?'),
    {
        "2, 1, 1": _(
            "The call for 2 does begin first. But what stands above its print, and has to finish first?"
        ),
        "1, 2": _(
            "That is how factorial runs: all the way down, then all the way up. "
            "This function has a second call, after its print."
        ),
        "1, 2, 1": _(
            "Down, up to print disk 2, and then down again. Now work out how the computer keeps its place."
        ),
        _("Only 1: the lines after a recursive call never run"): _(
            "A call is a detour, not an exit. When it is over, the line after it runs."
        ),
    },
    right="c",
)

own_n = Question(
    _(
        "hanoi(3, ...) has called hanoi(2, ...), which went on down to 0 and has now finished. "
        "What is n on line 4?"
    ),
    {
        "0": _(
            "That would be so if all the calls shared one n. "
            "Each frame has its own, and the one with 0 is gone."
        ),
        "2": _("`n - 1` works out a value for the new frame. It does not change the n of this one."),
        "3": _("The frame has been waiting with its own n and its own pegs, untouched."),
    },
    right="c",
)

next_line = Question(
    _(
        'In hanoi(3, "A", "B", "C"), the line "disk 1 C -> B" has just been printed, as the third move. '
        "What is printed next?"
    ),
    {
        "disk 2 A -> B": _(
            "That frame has printed already, and was on its last line. It finishes too. Who called it?"
        ),
        "disk 3 A -> C": _(
            "Two frames finish, one after the other. "
            "The first call wakes after line 3, and prints with its own pegs."
        ),
        "disk 3 C -> B": _(
            "Those are the pegs of the frame that has just ended. A parameter has no lasting peg: "
            "each frame has its own source and target."
        ),
    },
    right="b",
)

zero_disks = Question(
    _("A solver stops only when n == 1. What does it do when it is asked for 0 disks?"),
    {
        _("Nothing, since there is nothing to move"): _(
            "Is 0 equal to 1? If not, it takes the other branch, and calls itself with what?"
        ),
        _("It makes one move"): _(
            "Only a call with n equal to 1 stops and moves. Counting down from 0, when does n get there?"
        ),
        _("It calls itself until Python gives up"): _(
            "It asks for -1, then -2, and never meets 1. Python stops it with a RecursionError. "
            "A base case of 0 has no such hole, at the price of some idle calls."
        ),
    },
    right="c",
)


@exercise(
    nudge=_(
        "Follow the first call on line 3 all the way down. Which values of n have a frame then? "
        "Do not forget the last."
    ),
    picture=diagram(
        _("The tallest stack for two disks."),
        _("hanoi(0, ...)  running\nhanoi(1, ...)  waiting\nhanoi(2, ...)  waiting"),
    ),
    solution="""
        def most_frames(n):
            return n + 1
    """,
)
def most_frames(most_frames: object) -> Wording:
    slips = {
        _("The call for 0 disks does nothing, but it still gets a frame."): lambda n: n,
        _("That counts moves. A frame is thrown away when its call ends."): lambda n: 2**n - 1,
        _("That counts every call. They are not all on the stack at once."): lambda n: 2 ** (n + 1) - 1,
    }
    expect(most_frames, [1, 2, 3, 0, 10, 64, 200], lambda n: n + 1, slips)
    return _("Even the 64 disks of the legend need only 65 frames.")


@exercise(
    nudge=_(
        "One disk has no pile on it. Which of the three steps is left? "
        "Make sure that the other lines are skipped then."
    ),
    picture=diagram(
        _("Two branches, of which exactly one runs."),
        _("n is 1?  yes: move the disk\n         no:  the three steps"),
    ),
    solution="""
        def hanoi_one(n, source, spare, target):
            if n == 1:
                print(source, "->", target)
            else:
                hanoi_one(n - 1, source, target, spare)
                print(source, "->", target)
                hanoi_one(n - 1, spare, source, target)
    """,
)
def hanoi_one(hanoi_one: object) -> Wording:
    require_recursion(hanoi_one, solves(hanoi_one).recursed)
    calls = watched(function_in(hanoi_one), 3, "A", "B", "C").recursive_calls
    numbers = ([each.plain for each in call.arguments.values() if type(each.plain) is int] for call in calls)
    if any(given[:1] == [0] for given in numbers):  # a later number may be a depth, say
        raise NotYet(REACHES_ZERO)
    return _("The same moves, and not one call that has nothing to do.")


@exercise(
    nudge=_(
        "Each call on the way down swaps the spare and the target. What do two swaps do? "
        "`n % 2` is 1 when n is odd."
    ),
    picture=diagram(
        _("The way down, for four disks. The last peg is the target."),
        _("hanoi(4, A, B, C)\n  hanoi(3, A, C, B)\n    hanoi(2, A, B, C)\n      hanoi(1, A, C, B)"),
    ),
    solution="""
        def first_move(n):
            if n % 2 == 1:
                return "AC"
            return "AB"
    """,
)
def first_move(first_move: object) -> Wording:
    slips: Slips = {
        _("That is the wrong way round. Start from one disk, which goes straight to C."): lambda n: (
            "AB" if n % 2 else "AC"
        ),
        _("The first move depends on n. Compare one disk with two."): [lambda n: "AC", lambda n: "AB"],
    }
    expect(first_move, [*range(1, 9), 63, 64, 255], lambda n: "AC" if n % 2 else "AB", slips, tidy=pair_of)
    return _(
        "Odd towers open towards the target and even towers away from it, though no line of `hanoi` says so."
    )


enrol(globals())
