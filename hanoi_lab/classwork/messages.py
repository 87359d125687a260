"""What `hanoi-lab check` says."""

from ..language import _

NOT_OUR_SHEET = _(
    "{option} {sheet} would overwrite a submission, or some other file that is not a sheet as this command "
    "writes it. Put a new name straight after {option}, as in: hanoi-lab check *.py {option} marks.csv"
)
EDITED = _("--gradebook would overwrite the changes that were made to {sheet}. Name another file.")
NOT_CSV = _("The gradebook is a CSV file, so {sheet} has to end in .csv. Excel opens those.")
NOT_OUR_PAGE = _("--feedback would overwrite {path}, which this command did not write. Name another folder.")
NO_FOLDER = _("The folder {folder} cannot be made: {reason}. Name another after --feedback.")
FILE_UNIT = _("file")

CANNOT_OPEN = _("It cannot be opened: {reason}.")
LOOPING_LINK = _("It is a link back to a folder that holds it, so it was not followed.")
LINK_TO_A_FOLDER = _("It is a link to a folder, and was not followed. Hand in the files themselves.")
ARCHIVE_TOO_LARGE = _(
    "{name} is too large: the limit is {most:,} files and {limit} GB in all, and it brings the count to "
    "{files:,} and the size to {size:.1f} GB. "
    "Unpack the part that you need, and check that folder."
)
TOO_DEEP = _("It is an archive inside two others, and the limit is one inside another. Unpack the outer one.")
BROKEN_ARCHIVE = _("It is not a readable zip file: {reason}. Download or zip it again.")
BROKEN_MEMBER = _("It cannot be taken out of its archive: {reason}. Zip it again.")
NOT_A_ZIP = _("Only zip archives are opened. Unpack it, and check the folder.")
LOCKED = _("it has a password")
EMPTY_ARCHIVE = _("The archive has no files in it.")

JUDGE_FAILED = _("Its check ended with an error, `{error}`.")
TIMED_OUT = _("It was still running after {seconds:g} seconds, so it was stopped.")
CRASHED = _("It brought Python down (exit status {status}), perhaps by using too much memory.")

# In the summary, for each cause that is no misconception.
TITLES = {
    "empty-file": _("The file is empty"),
    "cannot-open": _("The file cannot be opened"),
    "too-long": _("The file, or its output, is too large"),
    "not-text": _("The file is not text"),
    "wrong-encoding": _("The file is in another encoding"),
    "broken-notebook": _("The notebook is damaged"),
    "broken-archive": _("The archive cannot be opened"),
    "borrowed": _("It calls the course's own solver or solution"),
    "timed-out": _("It ran out of time"),
    "crashed": _("The program crashed"),
    "endless-recursion": _("The recursion never ends"),
    "syntax-error": _("A syntax error"),
    "python-2": _("It is Python 2"),
    "compile-error": _("It does not compile"),
    "no-compiler": _("Its compiler is not installed"),
    "no-main": _("It has no main"),
    "nothing-printed": _("It prints nothing"),
    "no-solver": _("No solver was found"),
    "not-a-solver": _("No solver was found"),
}
UNSTARTED = _("Some of the work is not started")
UNREAD = _("Its moves cannot be read")
NO_CAUSE = _("No single cause named ({verdict})")

TWIN = _("{name} ({which})")
TRIES = _("Of several tries the latest was marked, {latest}, and not {others}.")
TRIES_AT_ONCE = _(
    "Of several tries that were saved at much the same time, {latest} was marked, and not {others}."
)
PERHAPS_SEVERAL = _("If those are by different students, give each a folder.")
KEPT_APART = _("This is {place}, which was not taken for the same student's as the folders beside it.")
NOT_MARKED = _("{file} could not be marked. {reason}")
NO_WORK = _("There is no notebook or program to mark, only {files}.")
LATE = _("Handed in late.")

STUDENTS_TITLE = _("Hanoi Lab: {name}")
STUDENTS_TALLY = _("You passed {passed} of the {total} exercises in the lessons that you handed in.")
HOMEWORK = _("Homework")
CLASS_TITLE = _("Hanoi Lab: for the next class")
HOW_FAR = _("How far the room of {count} got")
LESSON_HEADINGS = (_("Lesson"), _("Done"), _("Begun"), _("Not started"))
HARDEST = _("Where most are stuck")
EXERCISE_HEADINGS = (_("Exercise"), _("Passed"), _("Not yet"), _("Not started"))
COMMONEST = _("The commonest misconceptions")
SPECIMENS = _("Each replay is a solver written to have that fault, and is nobody's own. Press Full screen.")
NO_MISCONCEPTIONS = _("The checker named none.")
MISCONCEPTION = _("{count} of {total}. The lesson that treats it is {lesson}.")
