"""Write it."""

from ..language import _
from ..replies import Sentence, Wording, joined
from ..solvers import solve
from ..tracing import watch
from .coach import (
    QUICK,
    NotYet,
    Order,
    Question,
    enrol,
    exercise,
    function_in,
    pegs_in,
    require_recursion,
    solves,
    solves_from_anywhere,
    steps,
    usual_order,
)

USE_THE_SMALLER = _(
    "The moves are right. Now let `{name}` do the work: call it once to clear the way, and once to rebuild."
)

THREE_SEATS = _(
    "The moves are right, but `{call}` does not seat all three pegs. "
    "One disk gets away with that, and a pile will not. Which peg is left over to be the spare?"
)

move_four = Question(
    _("Imagine writing move_four. How would it differ from move_three?"),
    {
        _("It would be about twice as long"): _(
            "It would make about twice the moves. But how many steps does any tower take?"
        ),
        _("It would call move_three where move_three calls move_two"): _(
            "And nothing else would change. "
            "When functions differ only by a number, that number can be a parameter."
        ),
        _("It would pass the pegs in a different order, since four is even"): _(
            "The pile goes to the spare and then to the target, whatever its size."
        ),
    },
    right="b",
)

when_to_stop = Question(
    _("hanoi(3, ...) asks for hanoi(2, ...), which asks for hanoi(1, ...). What makes this stop?"),
    {
        _("Python stops by itself when n reaches 0"): _(
            "To Python, 0 is a number like any other. It would go on to -1 and -2 until it ran out of room."
        ),
        _("It stops when the tower is on the target"): _(
            "The function cannot see the board. All that it has is n and three letters."
        ),
        _("A test on n, for a tower so small that it needs no smaller call"): _(
            "That is the base case. The smallest tower of all has no disks, and moving it takes no work."
        ),
    },
    right="c",
)

trust = Question(
    _(
        "Your hanoi is right for 7 disks, whichever pegs it is given. "
        "What do you have to trace, to be sure of 8?"
    ),
    {
        _("All 255 moves"): _(
            "You could. But 254 of them are made by two calls for 7 disks, and you know that those work."
        ),
        _("Only the three steps of one call"): _(
            "If the smaller calls work, the three steps are right. "
            "And the smaller calls work for the same reason, all the way down to the base case."
        ),
        _("Nothing would do: it has to be tested"): _(
            "Tests cover only the sizes that you try. "
            "What does the call for 8 disks do that is not a call for 7?"
        ),
    },
    right="b",
)


def _builds_on(function: object, disks: int, smaller: str) -> None:
    for trace in solves_from_anywhere(function, disks, lambda n, *pegs: pegs):
        calls = [call for call in trace.calls if call.name == smaller]
        if len(calls) < 2:
            raise NotYet(Sentence(USE_THE_SMALLER, name=smaller))
        for call in calls:
            if not {"A", "B", "C"} <= {value.plain for value in call.arguments.values()}:
                raise NotYet(Sentence(THREE_SEATS, call=call))


def _own_order(solver: object) -> Order:
    """Many books put the target before the spare. One disk shows it, unless the names say otherwise."""
    trace = watch(function_in(solver), (1, "A", "B", "C"), limits=QUICK)
    names = list(trace.calls[0].arguments) if trace.calls else []
    swapped = pegs_in(f"{trace.printed} {trace.value}").endswith("AB") or names[2:3] == ["target"]
    if swapped and names[2:3] != ["spare"] and names[3:4] != ["target"]:
        return lambda n, source, spare, target: (n, source, target, spare)
    return usual_order


first_to_break = Question(
    _("After that swap, line 3 passes `source, spare, target`. With two disks, which move breaks a rule?"),
    {
        _("Move 1"): _(
            "The first move takes disk 1 to an empty peg, which is always legal. Which peg is it, now?"
        ),
        _("Move 2"): _("The pile is now sent to the target, so disk 2 finds disk 1 in its way."),
        _("Move 3"): _("Look earlier. Where does line 3 park the pile, and where is disk 2 about to go?"),
        _("None: it still makes three moves"): _(
            "It does make three. A count cannot show that they are legal. Where does line 3 park the pile?"
        ),
    },
    right="b",
)


@exercise(
    nudge=_(
        "`move_one` moves a disk from its first peg to its last. Which peg goes last, to clear the way? "
        "And to rebuild?"
    ),
    picture=steps(
        _("First the pile goes to the spare. Later it leaves the spare."), solve(2), [1, 3], depth=1
    ),
    given="""
        def move_one(source, spare, target):
            print(source, "->", target)
    """,
    solution="""
        def move_two(source, spare, target):
            move_one(source, target, spare)  # clear the way
            print(source, "->", target)  # move the bottom disk
            move_one(spare, source, target)  # rebuild
    """,
)
def move_two(move_two: object) -> Wording:
    _builds_on(move_two, 2, "move_one")
    return _("It works for all six ways of seating the pegs.")


@exercise(
    nudge=_("The pile is now two disks. Which of your functions moves two disks between any pegs?"),
    picture=steps(_("The same three steps, with a larger pile."), solve(3), [1, 2, 3], depth=1),
    solution="""
        def move_three(source, spare, target):
            move_two(source, target, spare)  # clear the way
            print(source, "->", target)  # move the bottom disk
            move_two(spare, source, target)  # rebuild
    """,
)
def move_three(move_three: object) -> Wording:
    _builds_on(move_three, 3, "move_two")
    return _("Seven moves from three lines. You relied on `move_two` without looking inside it.")


@exercise(
    nudge=_(
        "Start from your `move_three`. How many disks are in the pile on top of disk n? "
        "And for which n should the three steps be skipped?"
    ),
    picture=steps(
        _("For any n: the pile of n - 1, the bottom disk, and the pile again."), solve(6), [1, 2, 3], depth=1
    ),
    solution="""
        def hanoi(n, source, spare, target):
            if n > 0:
                hanoi(n - 1, source, target, spare)  # clear the way
                print(source, "->", target)  # move the bottom disk
                hanoi(n - 1, spare, source, target)  # rebuild
    """,
)
def hanoi(hanoi: object) -> Wording:
    report = solves(hanoi, _own_order(hanoi))
    require_recursion(hanoi, report.recursed)
    return "\n".join(
        [str(joined(report.findings, _("You have written the Tower of Hanoi."))), *report.remarks]
    )


enrol(globals())
