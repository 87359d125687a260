"""environment.yml says what pyproject.toml says."""

import tomllib
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
ENVIRONMENT = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))
CONDA_NAMES = {"matplotlib": "matplotlib-base", "playwright": "playwright-python"}
LEFT_TO_PIP = ("hanoi-lab[site]", "jupyterlab-language-pack", "opencc")


def in_conda(requirement):
    name, sign, version = requirement.partition(">=")
    return CONDA_NAMES.get(name, name) + sign + version


def test_it_lists_the_packages_of_the_course_and_its_tests():
    python, *packages, pip, this_project = ENVIRONMENT["dependencies"]
    wanted = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
    wanted = [each for each in wanted if not each.startswith(LEFT_TO_PIP)]
    assert sorted(packages) == sorted(map(in_conda, wanted))
    assert (pip, this_project) == ("pip", {"pip": ["-e .[test]"]})
    assert f"Programming Language :: Python :: {python.removeprefix('python=')}" in PROJECT["classifiers"]


def test_it_takes_packages_only_from_conda_forge():
    assert ENVIRONMENT["channels"] == ["conda-forge", "nodefaults"]
