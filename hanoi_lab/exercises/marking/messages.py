"""What is said of a handed-in lesson, where its judge has nothing to say."""

from ...language import _

MISSING = _("The check needs `{name}`, and nothing in the notebook has that name.")
RAISES = _("It could not be checked: line {line} of code cell {cell} raises `{error}`.")
CHECK_RAISES = _("It could not be checked: its check raises `{error}`.")
ASKS = _(
    "It could not be checked: line {line} of code cell {cell} asks for input, and nobody is there to type."
)
TALLY = _("Lesson {lesson}: {passed} of {total} passed.")
REPLY = _("{name}: {reply}")
UNSTARTED = _("Not started: {names}.")
