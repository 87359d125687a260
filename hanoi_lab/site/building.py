"""The steps of a build, and JupyterLite's settings."""

import json
import os
import sys
from collections.abc import Callable
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..language import EDITIONS, Phrase, language, speaking
from ..views import lab_settings
from . import messages
from .downloads import fetched_pyodide, fetched_wheels, given_pyodide, run
from .folder import replacing_site
from .pages import LECTURE, write_pages
from .runtime import kernel_settings, lay_out_runtime

BUILDERS = {"jupyterlite-core": "0.8.8", "jupyterlite-pyodide-kernel": "0.8.8"}
KERNEL = "@jupyterlite/pyodide-kernel-extension"
SWAY_THE_BUILD = ("JUPYTER", "SOURCE_DATE_EPOCH")
SETTINGS = {
    "appName": "Hanoi Lab",
    "exposeAppInBrowser": True,  # to course.js
    # A visit opens the lesson in its address alone. Every other would have to start a Python of its own.
    "enableMemoryStorage": True,
    "workspacesStorageDrivers": ["memoryStorageDriver"],
}
OVERRIDES: dict[str, Any] = {
    "@jupyterlab/notebook-extension:tracker": {
        "kernelShutdown": True,
        "autoStartDefaultKernel": True,
        "codeCellConfig": {"lineWrap": True},
    },
}


def build_site(
    folder: Path,
    lessons: Callable[[], dict[str, str]],
    save_lecture: Callable[[Path], object],
    pyodide: Path | None,
    say: Callable[[Phrase], object],
) -> None:
    """The language that is spoken goes at the top, and each of the others in a folder named after it.

    `lessons` gives each notebook's text by its name. It and `save_lecture` are called in each language.
    """
    _insist_on_builders()
    pyodide = pyodide and given_pyodide(pyodide)
    with replacing_site(folder) as site:
        say(messages.GETTING_PYODIDE)
        pyodide = pyodide or fetched_pyodide()
        say(messages.GETTING_WHEELS)
        wheels = fetched_wheels()
        say(messages.BUILDING)
        widgets = [wheels["anywidget"], wheels.pop("jupyterlab-widgets")]
        homes = {language(): site} | {each: site / each for each in EDITIONS if each != language()}
        for edition, home in homes.items():
            with speaking(edition):
                texts = lessons()
            _build_jupyterlite(home, texts, widgets)
        packages = lay_out_runtime(site, pyodide, wheels)
        say(messages.MAKING_PAGES)
        for edition, home in homes.items():
            with speaking(edition):
                _configure(home, kernel_settings(packages, "./" if home == site else "./../"))
                save_lecture(home / LECTURE)
                write_pages(home, site, homes)


def _insist_on_builders() -> None:
    """The site leans on the insides of these, so no other version will do."""
    try:
        if all(version(name) == wanted for name, wanted in BUILDERS.items()):
            return
    except PackageNotFoundError:
        pass
    pins = " ".join(f"{name}=={wanted}" for name, wanted in BUILDERS.items())
    raise RuntimeError(messages.NO_EXTRA.format(python=sys.executable, pins=pins))


def _build_jupyterlite(site: Path, lessons: dict[str, str], widgets: list[Path]) -> None:
    """With these extensions and no others: one that happens to be installed might ask another host."""
    from jupyterlite_pyodide_kernel import __file__ as kernel_file

    shared = (
        Path(kernel_file).parent / "labextension",
        Path(sys.prefix, "share/jupyter/labextensions", KERNEL),
    )
    kernel = next((each for each in shared if each.is_dir()), shared[-1])
    settings = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": ["federated_extensions"],
        "federated_extensions": [str(each) for each in (kernel, *widgets)],
        "output_dir": str(site),
    }
    with TemporaryDirectory() as scratch:
        (files := Path(scratch, "files")).mkdir()
        for name, text in lessons.items():
            (files / name).write_text(text, encoding="utf-8", newline="\n")
        config = json.dumps({"LiteBuildConfig": settings})
        Path(scratch, "jupyter_lite_config.json").write_text(config, encoding="utf-8")
        # The user's own settings for JupyterLite could put their files in place of the lessons.
        own = {name: text for name, text in os.environ.items() if not name.startswith(SWAY_THE_BUILD)}
        environment = own | {"JUPYTER_NO_CONFIG": "1", "TMPDIR": scratch}
        command: list[str | Path] = [sys.executable, "-m", "jupyterlite_core", "build"]
        run(command, Path(scratch), messages.BUILD_FAILED, environment)


def _configure(site: Path, kernel: dict[str, Any]) -> None:
    path = site / "jupyter-lite.json"
    config = json.loads(path.read_bytes())
    config["jupyter-config-data"] |= SETTINGS | {"litePluginSettings": {f"{KERNEL}:kernel": kernel}}
    config["jupyter-config-data"]["settingsOverrides"] = OVERRIDES | lab_settings()
    path.write_text(json.dumps(config, indent=1), encoding="utf-8")
