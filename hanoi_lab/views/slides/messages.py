"""What the slides say. WORDS goes to the browser, which fills in the fields."""

from .. import messages as board

WORDS = {
    "fullScreen": board.CONTROLS["fullScreen"],
    "slides": "Slides",
    "slideOf": "{number} / {count}",
    "slideBack": "Slide before",
    "slideOn": "Slide after",
    "notes": "Notes",
    "speaker": "Speaker's window",
    "marks": ("✗", "✓"),
}
SLIDE = "Slide {number}"

NOT_HTML = "Cannot write {path}: the slides' name should end in .html."
NOT_A_NOTEBOOK = "Cannot read {path} as a notebook. Open it in JupyterLab, and save it again."
NO_SLIDES = "{path} has nothing to show: its cells are empty, or are all notes or skipped."
CELL_FAILED = (
    "Cell {number} of {path} failed, so no slides were written. It begins `{first_line}`.\n{problem}\n"
    "Mend the cell, or give it the tag raises-exception if the error is meant to be shown."
)
TOO_SLOW = "It was still running after {seconds} seconds."
KERNEL_DIED = "Python stopped while it ran."
NO_PICTURE = (
    "Cell {number} shows the picture {source}, which is not in the notebook's folder and so is left out. "
    "Put a copy there, or paste it into the cell."
)
NO_FORMULA = (
    "Cell {number} has a formula that cannot be drawn offline, so it stays as TeX: {source}\n"
    "Write each line as a formula of its own, or paste a picture of it."
)
NOT_LIVE = "Cell {number} shows a widget that needs Python, so its slide has a still of it."
