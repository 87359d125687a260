"""Start here."""

from itertools import product

from IPython.display import display

from ..language import _
from ..replies import Wording
from ..views.widgets import open_cells
from . import messages
from .coach import Question, board, enrol, exercise, expect
from .course import Map

busiest_disk = Question(
    _("Which disk moves most often?"),
    {
        _("The largest, since everything depends on it"): _(
            "Everything does depend on it. Set Disks to 4 and watch disk 4 alone. "
            "How often does it leave its peg?"
        ),
        _("The smallest"): _(
            "Disk 1 makes every other move, and the largest disk moves only once. "
            "By lesson 09 you will know why."
        ),
        _("They all move equally often"): _(
            "Press Next a few times, and count the moves of disk 1 and of disk 3."
        ),
    },
    right="b",
)


@exercise(
    nudge=_("Disk 1 is the smallest. Which of the two numbers has to be the smaller one?"),
    picture=board(_("Disk 1 fits on disk 3. Disk 2 does not fit on disk 1."), "ABA"),
    solution="""
        def fits(disk, below):
            return disk < below
    """,
)
def fits(fits: object) -> Wording:
    slips = {
        _("That is the rule upside down: a larger number means a larger disk."): lambda disk, below: (
            disk > below
        ),
        _("A disk may sit on any larger disk, not only on the next size up."): lambda disk, below: (
            disk + 1 == below
        ),
    }
    cases = [pair for pair in product((1, 2, 3, 9, 40, 64), repeat=2) if pair[0] != pair[1]]
    expect(fits, cases, lambda disk, below: disk < below, slips)
    return _("That is the one rule that makes the puzzle hard, and that is how every exercise works.")


def course_map() -> Map:
    cells = open_cells()
    return Map(cells.folder if cells else None)


def _welcome_back() -> None:
    if (course := course_map()).begun:
        folded = f"<details><summary>{messages.SHOW_MAP}</summary>{course._repr_html_()}</details>"
        page = f"<p><b>{messages.WELCOME}</b> {course.what_next(linked=True)}</p>{folded}"
        display({"text/html": page, "text/plain": repr(course)}, raw=True)


def _greet() -> None:
    """Under the first cell, which every copy of this lesson has, and once that has named its language."""
    if cells := open_cells():
        cells.when_run_again(_greet)
        cells.when_done(_welcome_back)


enrol(globals())
_greet()
