"""What the activities say."""

from ...language import _

DONE = _("Done.")

SEATING = _("Seat the pegs.")
ROLES = (_("source"), _("spare"), _("target"))
CHECK_SEATS = _("Check my seating")
NEXT_JOB = _("Next job")
CLEAR_THE_WAY, REBUILD = _("clear the way"), _("rebuild")
JOB = _(
    "Job {number} of {total}. We are moving {n} disks with source {source}, spare {spare} and target "
    "{target}, and the time has come to {phase}. Seat the pegs for the job of moving the outlined pile."
)
EMPTY_SEAT = _("Choose a peg for each of the three roles.")
TWO_SEATS = _("Peg {peg} has two roles. Each job needs all three pegs, one in each role.")
WRONG_SOURCE = _(
    "The source is the peg that the pile is on now, and it is not on {peg}. Look for the outline."
)
SAME_SEATS = _("That is the seating of the larger job. The pile has a journey of its own: where must it go?")
IN_THE_WAY = _("Disk {disk} is about to move to {peg}. Could it, with the pile parked there?")
NOT_ON_TOP = _("Disk {disk} has just moved, and the pile belongs on top of it. Is it on {peg}?")
SEATED = _("The pile goes from {source} to {target}, which leaves {spare} as its spare.")
ALL_SEATED = _("That was the last job. Every peg has now had every role, and none has changed its letter.")

FRAMES = _("You are the computer.")
FRAMES_TASK = _("The first call has begun. What does the top frame do next: push a call, print, or pop?")
PUSH, PRINT, POP = _("Push a call"), _("Print"), _("Pop this frame")
CALLER_RESUMES = _("and its caller goes on")
AT_LINE = _("at line {line}")
AT_END = _("with no lines left")
STACK, OUTPUT, CODE = _("Stack, newest on top"), _("Printed"), _("Code")
WAITING = _("waits at line {line}")
RUNNING = _("running")
RUNNING_AFTER = _("running, line {line} done")
NOTHING_TO_DO = _(
    "In this frame n is 0, so the test on line 2 fails and lines 3 to 5 are skipped. What is left?"
)
NOT_BEGUN = _("In this frame n is {n}, so the test on line 2 holds. What does line {line} do?")
NOT_FINISHED = _(
    "This frame is back from line {done} and still has line {line} to run. What does that line do?"
)
FINISHED = _("This frame has run line {done}, its last. What happens to a call with no lines left?")
WRONG_N = _("Each frame has its own n. In this one it is {n}, and line {line} passes n - 1.")
WRONG_PEGS = _(
    "Line {line} passes {order}. In this frame source is {source}, spare is {spare} and target is {target}."
)
WRONG_PRINT = _("Line {line} prints this frame's own source and target. Read them from the top of the stack.")
WRONG_RESUME = _("The frame does end here. Its caller waits at line {line}: which line comes after that one?")
NO_CALLER = _("The frame does end here. It is the first call, so no line of hanoi is waiting for it.")
PUSHED = _("`{call}` has a frame of its own, and its caller waits.")
PRINTED = _("Disk {disk} moves, and the frame goes on to its next line.")
POPPED = _("The frame is gone. Its caller wakes, with its own n and pegs just as it left them.")
STACK_EMPTY = _("The stack is empty, after {calls} calls and {moves} moves.")

RINGS = _("Take every ring off the bar.")
RING = (_("Ring {ring}: off"), _("Ring {ring}: on"))
NEEDS_ON = _("Ring {ring} is stuck: ring {other} has to be on.")
NEEDS_OFF = _("Ring {ring} is stuck: ring {other} has to be off.")
RINGS_MOVED = _("So far, by their numbers, you have moved: {rings}.")
RINGS_OFF = _("All off, by moving rings {rings}. That makes {count}, and the fewest possible is {shortest}.")

WALK = _("Walk the map.")
WALK_TASK = _("Go from `{start}` to `{goal}`. Each move on the board is one line on the map.")
WALKED = _("Your walk: `{codes}`")
