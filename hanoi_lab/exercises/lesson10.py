"""Without recursion."""

from ..checking import trace
from ..language import _
from ..replies import Wording, joined
from ..solvers import solve
from ..tracing import unwritten, watch
from .coach import (
    QUICK,
    Feedback,
    NotYet,
    Question,
    Slips,
    diagram,
    enrol,
    exercise,
    expect,
    forbid_recursion,
    function_in,
    pegs_in,
    solves,
    steps,
    whole,
)

COMPARED_DISKS = 10
AGREE = _("For {disks} disks, each of them makes the very same {moves:,} moves as the recursive solver.")
DIFFERS = _(
    "`{name}` does not make the same moves as the recursive solver. Its own check above will say where."
)
BACKWARDS = _("It makes the right moves, from the last to the first. Which job does a stack hand back first?")
UNFINISHED = _("Finish the three solvers, then run this cell again.")

push_order = Question(
    _("A job is split into three smaller ones, and they go on a stack. Which should be pushed first?"),
    {
        _("Clear the way, since it has to be done first"): _(
            "A stack hands back what was pushed last. If this goes in first, when does it come out?"
        ),
        _("Rebuild, since it has to be done last"): _(
            "Last in, first out. What must wait longest goes in deepest."
        ),
        _("The order does not matter"): _(
            "The three jobs come off in some order, and lesson 09 showed what a wrong order does."
        ),
    },
    right="b",
)

other_move = Question(
    _(
        "Disk 1 has just moved, and you do not want to move it again. "
        "How many legal moves are left to choose from?"
    ),
    {
        _("One, unless the tower is finished"): _(
            "Of the two other pegs, the smaller top disk can go to the other one, and not the reverse. "
            "So every second move is forced."
        ),
        _("Two: one from each of the other pegs"): _(
            "Nothing can go on disk 1, so both moves would be between the same two pegs. "
            "Can each top disk go on the other?"
        ),
        _("It depends on the position"): _(
            "Try a few positions. Nothing can land on disk 1, so only two pegs are in play."
        ),
    },
    right="a",
)


def _backwards(solver: object, n: int) -> bool:
    printed = watch(function_in(solver), [n], limits=QUICK).printed
    return pegs_in(printed) == "".join(move.source + move.target for move in list(solve(n))[::-1])


def _solves_with_a_loop(solver: object) -> None:
    forbid_recursion(solves(solver, lambda n, *pegs: (n,)).recursed)


@exercise(
    nudge=_(
        "Write the three steps of `hanoi` as three jobs. The bottom disk is a job with 1 disk. "
        "Which must come off first?"
    ),
    picture=diagram(
        _("The stack after the first job for three disks is split. The top is done next."),
        _("(2, A, C, B)  clear the way\n(1, A, B, C)  move the bottom disk\n(2, B, A, C)  rebuild"),
    ),
    solution="""
        def with_stack(n):
            jobs = [(n, "A", "B", "C")]
            while len(jobs) > 0:
                n, source, spare, target = jobs.pop()
                if n == 1:
                    print(source, "->", target)
                elif n > 1:
                    jobs.append((n - 1, spare, source, target))
                    jobs.append((1, source, spare, target))
                    jobs.append((n - 1, source, target, spare))
    """,
)
def with_stack(with_stack: object) -> Wording:
    try:
        _solves_with_a_loop(with_stack)
    except NotYet as reply:
        if reply.feedback.run and all(_backwards(with_stack, n) for n in (2, 3, 4)):
            raise NotYet(joined(reply.feedback.words, BACKWARDS, by="\n"), run=reply.feedback.run) from None
        raise
    return _("Your list does what the call stack did: it remembers the work that is waiting.")


@exercise(
    nudge=_(
        "Disk 1 sets off to C when n is odd, and to B when it is even. "
        "After it moves, the forced move is between the two pegs that it is not on."
    ),
    picture=steps(_("With three disks, disk 1 goes to C, then to B, then to A."), solve(3), [1, 3, 5]),
    given="""
        def move_between(pegs, one, other):
            if pegs[one] == [] or (pegs[other] != [] and pegs[other][-1] < pegs[one][-1]):
                one, other = other, one
            pegs[other].append(pegs[one].pop())
            print(one, "->", other)
    """,
    solution="""
        def with_circle(n):
            pegs = {"A": list(range(n, 0, -1)), "B": [], "C": []}
            here, ahead, behind = "A", "B", "C"
            if n % 2 == 1:
                ahead, behind = "C", "B"
            for step in range(1, 2**n):
                if step % 2 == 1:
                    move_between(pegs, here, ahead)
                    here, ahead, behind = ahead, behind, here
                else:
                    move_between(pegs, ahead, behind)
    """,
)
def with_circle(with_circle: object) -> Wording:
    _solves_with_a_loop(with_circle)
    return _("No stack and no plan. You could now solve any tower by hand while thinking of something else.")


@exercise(
    nudge=_(
        "Odd steps belong to disk 1. Halve an even step, and you get a step of the next smaller disk. "
        "How often can you halve?"
    ),
    picture=diagram(
        _("Count the zeros at the end."),
        _(
            "step  binary  disk\n"
            "   5     101     1\n"
            "   6     110     2\n"
            "  12    1100     3\n"
            "   8    1000     4"
        ),
    ),
    solution="""
        def disk_for(step):
            disk = 1
            while step % 2 == 0:
                step = step // 2
                disk = disk + 1
            return disk
    """,
)
def disk_for(disk_for: object) -> Wording:
    legend = solve(64)
    slips: Slips = {
        _("Disks are numbered from 1."): lambda step: legend[step - 1].disk - 1,
        _("That is the highest 1. Look for the lowest."): int.bit_length,
        _("Return a whole number: the next solver will use it as an index."): lambda step: float(
            legend[step - 1].disk
        ),
    }
    cases = [*range(1, 33), 96, 1024, 10**18, 2**63, 2**63 + 2]
    outcome = expect(disk_for, cases, lambda step: legend[step - 1].disk, slips, tidy=whole)
    forbid_recursion(outcome.recursed)
    return _("It does not even need to know how many disks there are.")


@exercise(
    nudge=_(
        "`disk_for` names the disk, and `where` says its peg. `n - disk` is even for the bottom disk: "
        "which circle is that?"
    ),
    picture=diagram(
        _("The circles, for four disks."),
        _(
            "disk 4   A -> C\n"
            "disk 3   A -> B -> C\n"
            "disk 2   A -> C -> B -> A -> C\n"
            "disk 1   A -> B -> C -> A -> B -> ..."
        ),
    ),
    solution="""
        def with_counter(n):
            forwards = {"A": "B", "B": "C", "C": "A"}
            backwards = {"A": "C", "C": "B", "B": "A"}
            where = ["A"] * (n + 1)
            for step in range(1, 2**n):
                disk = disk_for(step)
                circle = backwards if (n - disk) % 2 == 0 else forwards
                print(where[disk], "->", circle[where[disk]])
                where[disk] = circle[where[disk]]
    """,
)
def with_counter(with_counter: object) -> Wording:
    _solves_with_a_loop(with_counter)
    return _("Counting in binary is solving the Tower of Hanoi.")


def compare(*solvers: object) -> Feedback:
    """Do these functions of n all make the moves of the recursive solver?"""
    right = solve(COMPARED_DISKS)
    for solver in solvers:
        try:
            agrees = trace(function := function_in(solver), COMPARED_DISKS) == right
        except NotYet as reply:
            return reply.feedback
        except ValueError:
            agrees = False
        if not agrees and any(map(unwritten, solvers)):
            return Feedback("not_started", UNFINISHED)
        if not agrees:
            return Feedback("not_yet", DIFFERS.format(name=function.__name__))
    return Feedback("passed", AGREE.format(disks=COMPARED_DISKS, moves=right.length))


enrol(globals())
