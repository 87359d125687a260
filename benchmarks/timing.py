"""What the benchmarks share. Run each from the project's root, as `python -m benchmarks.NAME`."""

import subprocess
import sys
from statistics import median
from time import perf_counter


def seconds(work, repeats=5):
    def once():
        start = perf_counter()
        work()
        return perf_counter() - start

    return median(once() for _ in range(repeats))


def in_a_fresh_process(program):
    """The number that a program prints."""
    return float(subprocess.run([sys.executable, "-c", program], check=True, capture_output=True).stdout)


def compare(what, ours, baseline, against):
    print(f"{what}: {ours * 1000:,.1f} ms; {against}: {baseline * 1000:,.1f} ms; ratio {baseline / ours:.1f}")


def growth(what, small, large):
    print(f"{what}: {small * 1000:,.2f} ms, then {large * 1000:,.2f} ms; grows {large / small:.1f} times")
