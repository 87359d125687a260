"""What is said of a learner's progress."""

DAMAGED = "The progress file {path} is damaged. Delete or rename it to begin a new one."
NEWER = "The progress file {path} comes from a newer Hanoi Lab. Upgrade Hanoi Lab to use it."
READ_ONLY = "The progress file {path} is read-only. Allow writing to it."
CANNOT_READ = "The progress file {path} cannot be read. Allow reading it, or rename it."
CANNOT_WRITE = "The progress file {path} cannot be written. Check that you can save in its folder."
NOT_SAVED = "Until then the lesson works as usual, but forgets your answers and boards when Python stops."

HEADINGS = ("Lesson", "You will", "Minutes", "So far")
DONE = "✓ done"
PARTLY = "{passed} of {total} passed"
UNKNOWN = "unknown"
NEXT = "{standing} ← next"
WELCOME = "Welcome back."
NEXT_LESSON = "Next: {lesson}."
ALL_DONE = "Every lesson is done."
SHOW_MAP = "Your map"
