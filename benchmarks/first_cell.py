"""Each lesson's first cell and a first player, against importing ipywidgets. Both are in a fresh process."""

import json
from pathlib import Path
from statistics import median

from benchmarks.timing import in_a_fresh_process

REPEATS = 7
TIMED = "from time import perf_counter\nstart = perf_counter()\n{}\nprint(perf_counter() - start)"
PLAYER = "\nimport hanoi_lab\nhanoi_lab.explore()._repr_mimebundle_()"

for path in sorted(Path("notebooks").glob("*.ipynb")):
    first = next(cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code")
    programs = "".join(first["source"]) + PLAYER, "import ipywidgets"
    turns = [[in_a_fresh_process(TIMED.format(each)) for each in programs] for _ in range(REPEATS)]
    ours, baseline = map(median, zip(*turns, strict=True))
    print(f"{path.stem}: {ours * 1000:.0f} ms; ipywidgets: {baseline * 1000:.0f} ms; {ours / baseline:.1f}×")
