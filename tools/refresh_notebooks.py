"""Run the lessons and store their outputs, which nbval compares against. A second run changes nothing.

python tools/refresh_notebooks.py [NOTEBOOK...]
"""

import sys
from pathlib import Path

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from hanoi_lab.own_kernel import OwnKernel

LESSONS = Path(__file__).parents[1] / "notebooks"
# This names a live widget by a random id. Without it, a reader with no kernel sees the still picture.
WIDGET = "application/vnd.jupyter.widget-view+json"


def executed(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    kernels = AsyncKernelManager(kernel_spec_manager=OwnKernel())
    client = NotebookClient(
        notebook, kernels, record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    client.execute(cleanup_kc=True)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)
            output.get("data", {}).pop("image/gif", None)  # a film's page holds the same bytes
    return notebook


if __name__ == "__main__":
    for path in list(map(Path, sys.argv[1:])) or sorted(LESSONS.glob("*.ipynb")):
        fresh = f"{nbformat.writes(executed(nbformat.read(path, as_version=4)))}\n".encode()
        print(path.name, "is unchanged" if fresh == path.read_bytes() else "is refreshed")
        path.write_bytes(fresh)
