"""What the activities say."""

DONE = "Done."

SEATING = "Seat the pegs."
ROLES = ("source", "spare", "target")
CHECK_SEATS = "Check my seating"
NEXT_JOB = "Next job"
CLEAR_THE_WAY, REBUILD = "clear the way", "rebuild"
JOB = (
    "Job {number} of {total}. We are moving {n} disks with source {source}, spare {spare} and target "
    "{target}, and the time has come to {phase}. Seat the pegs for the job of moving the outlined pile."
)
EMPTY_SEAT = "Choose a peg for each of the three roles."
TWO_SEATS = "Peg {peg} has two roles. Each job needs all three pegs, one in each role."
WRONG_SOURCE = "The source is the peg that the pile is on now, and it is not on {peg}. Look for the outline."
SAME_SEATS = "That is the seating of the larger job. The pile has a journey of its own: where must it go?"
IN_THE_WAY = "Disk {disk} is about to move to {peg}. Could it, with the pile parked there?"
NOT_ON_TOP = "Disk {disk} has just moved, and the pile belongs on top of it. Is it on {peg}?"
SEATED = "The pile goes from {source} to {target}, which leaves {spare} as its spare."
ALL_SEATED = "That was the last job. Every peg has now had every role, and none has changed its letter."

FRAMES = "You are the computer."
FRAMES_TASK = "The first call has begun. What does the top frame do next: push a call, print, or pop?"
PUSH, PRINT, POP = "Push a call", "Print", "Pop this frame"
CALLER_RESUMES = "and its caller goes on"
AT_LINE = "at line {line}"
AT_END = "with no lines left"
STACK, OUTPUT, CODE = "Stack, newest on top", "Printed", "Code"
WAITING = "waits at line {line}"
RUNNING = "running"
RUNNING_AFTER = "running, line {line} done"
NOTHING_TO_DO = (
    "In this frame n is 0, so the test on line 2 fails and lines 3 to 5 are skipped. What is left?"
)
NOT_BEGUN = "In this frame n is {n}, so the test on line 2 holds. What does line {line} do?"
NOT_FINISHED = "This frame is back from line {done} and still has line {line} to run. What does that line do?"
FINISHED = "This frame has run line {done}, its last. What happens to a call with no lines left?"
WRONG_N = "Each frame has its own n. In this one it is {n}, and line {line} passes n - 1."
WRONG_PEGS = (
    "Line {line} passes {order}. In this frame source is {source}, spare is {spare} and target is {target}."
)
WRONG_PRINT = "Line {line} prints this frame's own source and target. Read them from the top of the stack."
WRONG_RESUME = "The frame does end here. Its caller waits at line {line}: which line comes after that one?"
NO_CALLER = "The frame does end here. It is the first call, so no line of hanoi is waiting for it."
PUSHED = "`{call}` has a frame of its own, and its caller waits."
PRINTED = "Disk {disk} moves, and the frame goes on to its next line."
POPPED = "The frame is gone. Its caller wakes, with its own n and pegs just as it left them."
STACK_EMPTY = "The stack is empty, after {calls} calls and {moves} moves."

RINGS = "Take every ring off the bar."
RING = ("Ring {ring}: off", "Ring {ring}: on")
NEEDS_ON = "Ring {ring} is stuck: ring {other} has to be on."
NEEDS_OFF = "Ring {ring} is stuck: ring {other} has to be off."
RINGS_MOVED = "So far, by their numbers, you have moved: {rings}."
RINGS_OFF = "All off, by moving rings {rings}. That makes {count}, and the fewest possible is {shortest}."

WALK = "Walk the map."
WALK_TASK = "Go from `{start}` to `{goal}`. Each move on the board is one line on the map."
WALKED = "Your walk: `{codes}`"
