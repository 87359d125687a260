"""Listing 20 disks against the textbook recursion, and the cost of one far step."""

from statistics import median

from benchmarks.timing import compare, growth, in_a_fresh_process

TIMED = """
from time import perf_counter
from hanoi_lab import CLASSIC, CYCLIC, Rules, solve

def textbook(n, source, spare, target, moves):
    if n:
        textbook(n - 1, source, target, spare, moves)
        moves.append((n, source, target))
        textbook(n - 1, spare, source, target, moves)
    return moves

def far_step(run):
    return run[run.length // 3], run.position(run.length // 3)

start = perf_counter()
kept = {work}
print(perf_counter() - start)
"""


def fresh(*works):
    """Turn and turn about, so that a slow spell of the machine falls on each alike."""
    rounds = [[in_a_fresh_process(TIMED.format(work=work)) for work in works] for _ in range(15)]
    return map(median, zip(*rounds, strict=True))


compare("list(solve(20))", *fresh("list(solve(20))", "textbook(20, *'ABC', [])"), "textbook recursion")
for rules in ("CLASSIC", "CYCLIC", "Rules(pegs='ABCD')"):
    times = fresh(*(f"far_step(solve({disks}, rules={rules}))" for disks in (25, 250)))
    growth(f"One far step with {rules}, 25 then 250 disks", *times)
