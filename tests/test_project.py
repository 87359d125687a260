"""The docs tell the truth, and the layers keep their order."""

import ast
import doctest
import json
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name
from textwrap import dedent

import matplotlib.pyplot as plt
import pytest

import hanoi_lab
from hanoi_lab.checking import MISCONCEPTIONS, Verdict
from tests.course.course import PATHS, lesson
from tests.reference import ROOT, cell

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
LAYERS = [
    "on_demand",
    "own_kernel",
    "language",
    "replies",
    "puzzle",
    "solvers",
    "tracing",
    "checking",
    "views",
    "exercises",
    "classwork",
    "site",
    "cli",
]


def text(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run_and_the_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for block in map(dedent, re.findall(r"```python\n(.*?) *```", text(page), re.DOTALL)):
        if block.startswith(">>>"):
            example = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(example, clear_globs=False).failed
            names = example.globs
        else:
            cell(block, names)
    plt.close("all")
    assert all((page.parent / link).exists() for link in re.findall(r"\]\(([^)#]+)", text(page)))


def test_the_readme_shows_the_real_report_and_the_command_that_ci_runs():
    readme = text("README.md")
    names = cell(re.search(r"def hanoi.*?\n\n", readme, re.DOTALL)[0])
    report = hanoi_lab.check(names["hanoi"])
    assert " ".join(re.findall(r"^> (.*)", readme, re.MULTILINE)) in report.message
    assert re.search(r"^python3 .*pytest$", readme, re.MULTILINE)[0] in text(".ci/run")


def test_node_takes_the_scripts_in_a_virtual_environment_here_as_they_were_written():
    """JupyterLab runs its own yarn.js, which is no ES module, and Node looks upwards for a package.json."""
    assert "type" not in json.loads(text("package.json"))


def test_every_public_name_verdict_and_cause_is_documented():
    assert all(f"`{name}" in text("docs/reference.md") for name in hanoi_lab.__all__)
    assert all(f"`{verdict}`" in text("docs/checking.md") for verdict in Verdict)
    for cause, misconception in MISCONCEPTIONS.items():
        assert re.search(rf"`{cause}`[^|]*\| {misconception.lesson[:2]} \|", text("docs/teaching.md")), cause


def imports(path):
    """The module or package that each of its imports from this project names, and the names that it takes."""
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(text(path))):
        if isinstance(node, ast.Import):
            assert not any(each.name.startswith("hanoi_lab") for each in node.names), path
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            if source.startswith("hanoi_lab"):
                yield source, [each.name for each in node.names]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_name(path): path for path in (ROOT / "hanoi_lab").rglob("*.py")}


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way_and_only_through_what_a_package_exports(layer):
    for name, path in MODULES.items():
        for source, taken in imports(path) if name.split(".")[1:2] == [layer] else ():
            if (other := source.split(".")[1]) != layer:
                assert LAYERS.index(other) < LAYERS.index(layer), path
                assert other in LAYERS[:4] or MODULES[source].name == "__init__.py", (path, source)
                assert other in LAYERS[:4] or set(taken) <= set(import_module(source).__all__), (path, source)


def test_no_modules_import_each_other():
    needs = {
        name: {
            inner if (inner := f"{source}.{each}") in MODULES else source
            for source, taken in imports(path)
            for each in taken
        }
        for name, path in MODULES.items()
    }
    assert set(TopologicalSorter(needs).static_order()) == set(MODULES)


@pytest.mark.slow
@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_first_cell_and_a_first_player_wait_for_nothing_that_they_do_not_use(path):
    first = next(each.source for each in lesson(path).cells if each.cell_type == "code")
    program = f"{first}\nimport sys, hanoi_lab; hanoi_lab.explore()._repr_mimebundle_(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "anywidget" in loaded
    assert not loaded & {"nbformat", "matplotlib", "numpy", "tqdm", "hanoi_lab.checking.printed"}
