"""What the slides say. WORDS goes to the browser, which fills in the fields."""

from ...language import _
from .. import messages as board

WORDS = {
    "fullScreen": board.CONTROLS["fullScreen"],
    "slides": _("Slides"),
    "slideOf": "{number} / {count}",
    "slideBack": _("Slide before"),
    "slideOn": _("Slide after"),
    "notes": _("Notes"),
    "speaker": _("Speaker's window"),
    "marks": ("✗", "✓"),
}
SLIDE = _("Slide {number}")

NOT_HTML = _("Cannot write {path}: the slides' name should end in .html.")
NOT_A_NOTEBOOK = _("Cannot read {path} as a notebook. Open it in JupyterLab, and save it again.")
NO_SLIDES = _("{path} has nothing to show: its cells are empty, or are all notes or skipped.")
CELL_FAILED = _(
    "Cell {number} of {path} failed, so no slides were written. It begins `{first_line}`.\n{problem}\n"
    "Mend the cell, or give it the tag raises-exception if the error is meant to be shown."
)
TOO_SLOW = _("It was still running after {seconds} seconds.")
KERNEL_DIED = _("Python stopped while it ran.")
NO_PICTURE = _(
    "Cell {number} shows the picture {source}, which is not in the notebook's folder and so is left out. "
    "Put a copy there, or paste it into the cell."
)
NO_FORMULA = _(
    "Cell {number} has a formula that cannot be drawn offline, so it stays as TeX: {source}\n"
    "Write each line as a formula of its own, or paste a picture of it."
)
NOT_LIVE = _("Cell {number} shows a widget that needs Python, so its slide has a still of it.")
