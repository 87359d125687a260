"""The bug clinic."""

import ast
from collections.abc import Callable
from textwrap import dedent

from ..checking import check
from ..language import Phrase, _
from ..replies import Sentence, Wording
from ..solvers import solve
from ..tracing import innermost, source_of
from .coach import (
    Exercise,
    Function,
    NotStarted,
    NotYet,
    Picture,
    Question,
    counts_in,
    diagram,
    enrol,
    exercise,
    function_in,
    lines_in,
    quoted,
    require_recursion,
    solves,
    steps,
    watched,
)

UNTREATED = _("This is the patient as it arrived. The symptom: {symptom}")
UNNUMBERED = _(
    "The moves are right, but they should be numbered 1, 2, 3 and so on. For three disks it prints:\n{lines}"
)

count_proves = Question(
    _(
        "A solver prints 7 moves for three disks, and 15 for four. Those are the right numbers. "
        "Is the solver right?"
    ),
    {
        _("Yes: a wrong one would make too many or too few"): _(
            "The number of moves depends only on n. "
            "Shuffle the pegs in either call, and it prints just as many."
        ),
        _("Yes, provided that the last move ends on C"): _(
            "One move can end on C while the others break every rule."
        ),
        _("There is no telling"): _(
            "The two calls can be given their pegs in 36 ways. All make the same number of moves, and only "
            "one is right. Replaying two disks tells them all apart."
        ),
    },
    right="c",
)

second_run = Question(
    _(
        "The repaired patient_4 is run twice with two disks, one run after the other. "
        "How does the second run begin?"
    ),
    {
        _("With step 1"): _(
            "What would set `steps` back to 0? The line that does so is outside the function, and ran once."
        ),
        _("With step 4"): _(
            "A global outlives the calls. Whoever starts a run has to reset it, and the recursive "
            "function cannot, since every smaller call would reset it too."
        ),
        _("With an error"): _(
            "Nothing is broken this time. `steps` is still there, with the value that it was left with."
        ),
    },
    right="b",
)

other_order = Question(
    _(
        "A book defines hanoi(n, source, target, spare). "
        'You call it, from habit, as hanoi(3, "A", "B", "C"). What happens?'
    ),
    {
        _("The tower goes to C, as usual"): _(
            "Arguments are matched by place, not by letter. Which parameter gets the B?"
        ),
        _("The tower goes to B, by legal moves"): _(
            "The function is right, and so is the call. They just do not mean the same thing. "
            "Always read the def line first."
        ),
        _("It breaks a rule"): _(
            "Inside, the function agrees with itself. It solves the puzzle that it was given."
        ),
    },
    right="b",
)


def _patient(
    nudge: Phrase,
    picture: Picture,
    solution: str,
    fault: tuple[str, str],
    then: Callable[[Function], Wording],
) -> Exercise:
    """`fault` is what to replace in the solution, and with what, to get the code that the lesson shows."""
    arrived = ast.dump(ast.parse(dedent(solution).replace(*fault)).body[-1])

    def patient(patient: object) -> Wording:
        solver = function_in(patient)
        written = innermost(solver)
        source = source_of(written.__code__) if written else None
        if source and source.text.startswith("def ") and ast.dump(ast.parse(source.text).body[-1]) == arrived:
            symptom = check(lambda n: solver(n, "A", "B", "C")).symptom
            raise NotStarted(Sentence(UNTREATED, symptom=symptom))
        require_recursion(solver, solves(solver).recursed)
        return then(solver)

    return exercise(nudge=nudge, picture=picture, solution=solution)(patient)


def _numbers_its_moves(patient: Function) -> Wording:
    lines = lines_in(watched(patient, 3, "A", "B", "C").printed)
    firsts = [count[0] for count in counts_in(lines) if count == list(range(count[0], count[0] + 7))]
    # Earlier runs may have moved the count on, but to begin at 0 or at 2 is to be one out.
    if not any(first == 1 or first > 2 for first in firsts):
        raise NotYet(Sentence(UNNUMBERED, lines=quoted(lines)))
    return _("Each frame has its own variables, unless you say that one is shared.")


patient_1 = _patient(
    _(
        "Read each call as a sentence: move the pile from its first peg to its last. "
        "Does the second call say what you want?"
    ),
    steps(_("The pile has to leave the spare and reach the target."), solve(3), [2, 3], depth=1),
    """
    def patient_1(n, source, spare, target):
        if n > 0:
            patient_1(n - 1, source, target, spare)
            print(source, "->", target)
            patient_1(n - 1, spare, source, target)
    """,
    ("spare, source, target", "spare, target, source"),
    lambda patient: _("Two names had changed places, and two disks were enough to show it."),
)

patient_2 = _patient(
    _("Be the computer for n = 1. After the first print, which line runs next?"),
    diagram(
        _("The calls for one disk, as the patient arrived."),
        _("patient_2(1)  prints\n  patient_2(0)\n    patient_2(-1)\n      and so on"),
    ),
    """
    def patient_2(n, source, spare, target):
        if n == 1:
            print(source, "->", target)
            return
        patient_2(n - 1, source, target, spare)
        print(source, "->", target)
        patient_2(n - 1, spare, source, target)
    """,
    ("        return\n", ""),
    lambda patient: _(
        "A base case has two duties: to do the small job, and to keep the other lines from running."
    ),
)

patient_3 = _patient(
    _("Factorial ends with `return n * factorial(n - 1)`. What does `return` do to the lines beneath it?"),
    diagram(
        _("What one call gets done, as the patient arrived."),
        _("clear the way         done\nmove the bottom disk  never\nrebuild               never"),
    ),
    """
    def patient_3(n, source, spare, target):
        if n == 1:
            print(source, "->", target)
        else:
            patient_3(n - 1, source, target, spare)
            print(source, "->", target)
            patient_3(n - 1, spare, source, target)
    """,
    ("patient_3(n - 1", "return patient_3(n - 1"),
    lambda patient: _("A call comes back by itself. `return` is for leaving your own call."),
)

patient_4 = _patient(
    _(
        "Assigning to a name inside a function makes it local to that frame. "
        "How do you tell Python that you mean the shared one?"
    ),
    diagram(
        _("As the patient arrived, there is more than one `steps`."),
        _("outside     steps = 0\nframe n=2   steps = (nothing yet)\nframe n=1   steps = (nothing yet) + 1"),
    ),
    """
    steps = 0


    def patient_4(n, source, spare, target):
        global steps
        if n > 0:
            patient_4(n - 1, source, target, spare)
            steps = steps + 1
            print("step", steps, source, "->", target)
            patient_4(n - 1, spare, source, target)
    """,
    ("    global steps\n", ""),
    _numbers_its_moves,
)


@exercise(
    nudge=_(
        "Say each smaller job in words first: where to, where from, by way of what, how many. "
        "Then write it in that order."
    ),
    picture=diagram(
        _("The same three jobs, in this function's order."),
        _(
            "                to      from    by way of\n"
            "the whole job   target  source  spare\n"
            "clear the way   spare   ?       ?\n"
            "rebuild         ?       spare   ?"
        ),
    ),
    solution="""
        def target_first(target, source, spare, n):
            if n > 0:
                target_first(spare, source, target, n - 1)
                print(source, "->", target)
                target_first(target, spare, source, n - 1)
    """,
)
def target_first(target_first: object) -> Wording:
    report = solves(target_first, lambda n, source, spare, target: (target, source, spare, n))
    require_recursion(target_first, report.recursed)
    return _("You worked it out from the roles, so no order of parameters can catch you out.")


enrol(globals())
