"""Running a notebook afresh, so that each board hands over what a page needs in order to play it."""

from pathlib import Path
from subprocess import DEVNULL
from typing import Any

import nbformat
from IPython.core.formatters import JSONFormatter
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from traitlets import ObjectName, Unicode

from ...language import language, set_language
from ...own_kernel import OwnKernel
from ...replies import printable
from . import messages

LIVE = "application/vnd.hanoi-lab.slide+json"
CELL_SECONDS = 60
SETUP = f"__import__('importlib').import_module('{__name__}').prepare(get_ipython(), '{{}}')"


class SlideFormatter(JSONFormatter):
    format_type = Unicode(LIVE)
    print_method = ObjectName("_repr_slide_")

    def __call__(self, shown: object) -> Any:
        """An error here is the cell's own. IPython would print it, and carry on."""
        method = None if isinstance(shown, type) else getattr(type(shown), "_repr_slide_", None)
        return method and method(shown)


def prepare(shell: Any, edition: str) -> None:
    """This runs in the kernel. Without `_ipython_display_`, a widget is one output, with its still in it."""
    set_language(edition)
    formatter = shell.display_formatter
    formatter.ipython_display_formatter.enabled = False
    formatter.formatters[LIVE] = SlideFormatter(parent=formatter)


def executed(path: Path) -> list[Any]:
    """The notebook's cells with their new outputs. The file is left as it is."""
    notebook = _read(path)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(SETUP.format(language())))
    begun: list[int] = []
    client = NotebookClient(
        notebook,
        AsyncKernelManager(kernel_spec_manager=OwnKernel()),
        timeout=CELL_SECONDS,
        shutdown_kernel="immediate",
        resources={"metadata": {"path": str(path.absolute().parent)}},
        coalesce_streams=True,
        store_widget_state=False,
        on_cell_execute=lambda cell, cell_index: begun.append(cell_index),
    )
    try:
        client.execute(cleanup_kc=True, stdout=DEVNULL, stderr=DEVNULL)  # the kernel's log, not the cells'
    except CellExecutionError as error:
        problem = f"{error.ename}: {error.evalue}"
    except CellTimeoutError:
        problem = messages.TOO_SLOW.format(seconds=CELL_SECONDS)
    except DeadKernelError:
        problem = str(messages.KERNEL_DIED)
    else:
        return list(notebook.cells[1:])
    first_line = notebook.cells[begun[-1]].source.strip().splitlines()[0][:80]
    facts = {"number": begun[-1], "path": path, "first_line": first_line, "problem": problem}
    raise RuntimeError(printable(messages.CELL_FAILED.format(**facts)))


def _read(path: Path) -> Any:
    try:
        notebook = nbformat.reads(path.read_bytes(), as_version=4)
        notebook.cells = [cell for cell in notebook.cells if cell.cell_type and cell.source is not None]
    except (ValueError, TypeError, AttributeError, nbformat.ValidationError):
        raise ValueError(messages.NOT_A_NOTEBOOK.format(path=path)) from None
    return notebook
