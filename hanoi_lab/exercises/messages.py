"""What is said of a learner's progress."""

from ..language import _

DAMAGED = _("The progress file {path} is damaged. Delete or rename it to begin a new one.")
NEWER = _("The progress file {path} comes from a newer Hanoi Lab. Upgrade Hanoi Lab to use it.")
READ_ONLY = _("The progress file {path} is read-only. Allow writing to it.")
CANNOT_READ = _("The progress file {path} cannot be read. Allow reading it, or rename it.")
CANNOT_WRITE = _("The progress file {path} cannot be written. Check that you can save in its folder.")
NOT_SAVED = _("Until then the lesson works as usual, but forgets your answers and boards when Python stops.")

HEADINGS = (_("Lesson"), _("You will"), _("Minutes"), _("So far"))
DONE = _("✓ done")
PARTLY = _("{passed} of {total} passed")
UNKNOWN = _("unknown")
NEXT = _("{standing} ← next")
WELCOME = _("Welcome back.")
NEXT_LESSON = _("Next: {lesson}.")
ALL_DONE = _("Every lesson is done.")
SHOW_MAP = _("Your map")
