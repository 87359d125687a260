"""Judging a whole file or notebook. `python -m` on this package judges one, in a process of its own."""

JOB_FILE, RESULT_FILE = "job.json", "result.json"
