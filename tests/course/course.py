"""The lessons, loaded for testing."""

import ast
from functools import cache
from importlib import import_module

import nbformat

from hanoi_lab.exercises import solve_cells
from hanoi_lab.exercises.edition import exercise_in
from tests.reference import ROOT, cell

PATHS = sorted((ROOT / "notebooks").glob("[0-9]*.ipynb"))
LECTURE = ROOT / "notebooks" / "lecture.ipynb"
MODULES = [import_module(f"hanoi_lab.exercises.lesson{path.name[:2]}") for path in PATHS]


@cache
def lesson(path, solved=False):
    notebook = nbformat.read(path, as_version=4)
    if solved:
        solve_cells(notebook)
    return notebook


EXERCISES = {
    each.metadata.hanoi_lab.exercise: (path, index)
    for path in PATHS
    for index, each in enumerate(lesson(path).cells)
    if exercise_in(each)
}


def exercise(name):
    path, index = EXERCISES[name]
    return exercise_in(lesson(path).cells[index])


def answered(name, work=None):
    """The feedback on some work, or on the untouched cell, with the exercises above it solved."""
    path, index = EXERCISES[name]
    above = [each.source for each in lesson(path, True).cells[:index] if each.cell_type == "code"]
    kept = (ast.FunctionDef, ast.ImportFrom, ast.Assign)
    definitions = [
        ast.unparse(node) for source in above for node in ast.parse(source).body if isinstance(node, kept)
    ]
    stub, _, checking = lesson(path).cells[index].source.rpartition("\n")
    names = cell("\n".join(definitions))
    cell(stub if work is None else work, names)
    return eval(checking, names)
