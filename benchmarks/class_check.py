"""`hanoi-lab check` on 30 submissions and on 300, drawn in turn from the test cases."""

import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks.timing import growth, seconds
from tests.reference import cases


def marking(count):
    with tempfile.TemporaryDirectory() as folder:
        for number, case in enumerate(islice(cycle(cases("solvers")[::5]), count)):
            Path(folder, f"{number}.py").write_text(case["source"], encoding="utf-8")
        command = [sys.executable, "-m", "hanoi_lab", "check", folder]
        return seconds(lambda: subprocess.run(command, capture_output=True), 1)


growth("30 then 300 submissions", marking(30), marking(300))
