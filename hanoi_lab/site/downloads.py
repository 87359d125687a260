"""Pyodide from npm and wheels from pip, through the machine's own settings for each, and kept in a cache."""

import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile
from zlib import crc32
from zlib import error as ZlibError

from platformdirs import user_cache_path
from tqdm import tqdm

from ..replies import Wording
from . import messages

PYODIDE, PYTHON = "314.0.8", "3.14"
RUNTIME = {  # with their checksums
    "pyodide.mjs": 0xF08FE42A,
    "pyodide.asm.mjs": 0x60CFDAFC,
    "pyodide.asm.wasm": 0x0BCE63E1,
    "python_stdlib.zip": 0x23027B8F,
}
WHEELS = {
    "anywidget": "0.11.0",
    "asttokens": "3.0.2",
    "charset-normalizer": "3.5.3",
    "comm": "0.2.3",
    "decorator": "5.3.2",
    "executing": "2.3.0",
    "ipython": "9.12.0",
    "ipython-pygments-lexers": "1.2.0",
    "ipywidgets": "8.1.9",
    "jupyterlab-widgets": "3.0.17",
    "micropip": "0.11.1",
    "prompt-toolkit": "3.0.53",
    "psygnal": "0.17.0",
    "pure-eval": "0.2.4",
    "pygments": "2.21.1",
    "stack-data": "0.6.3",
    "traitlets": "5.16.1",
    "typing-extensions": "4.16.0",
    "wcwidth": "0.2.14",
}
FOR_THE_BROWSER = ("--only-binary=:all:", "--platform=any", f"--python-version={PYTHON}")
SAID_LINES = 6


def run(
    command: list[str | Path], folder: Path, failure: Wording, environment: dict[str, str] | None = None
) -> None:
    """If it fails, raise `failure` with the last that the program said."""
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode:
        said = done.stdout.decode(errors="replace").strip().splitlines()[-SAID_LINES:]
        raise RuntimeError("\n    ".join([str(failure), *said]))


def _cache() -> Path:
    return Path(os.environ.get("HANOI_LAB_CACHE") or user_cache_path("hanoi-lab")).expanduser().absolute()


@contextmanager
def _filling(entry: Path) -> Iterator[Path]:
    """An entry of the cache appears whole or not at all."""
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        scratch = TemporaryDirectory(dir=entry.parent)
    except OSError as error:
        raise OSError(messages.NO_CACHE.format(folder=entry.parent, reason=error.strerror)) from None
    with scratch:
        (draft := Path(scratch.name, "entry")).mkdir()
        yield draft
        shutil.rmtree(entry, ignore_errors=True)
        draft.rename(entry)


def _not_as_tested(pyodide: Path) -> list[str]:
    found = {name: crc32(file.read_bytes()) for name in RUNTIME if (file := pyodide / name).is_file()}
    return [name for name, checksum in RUNTIME.items() if found.get(name) != checksum]


def _is_whole(wheel: Path) -> bool:
    try:
        with ZipFile(wheel) as archive:
            return archive.testzip() is None
    except (BadZipFile, ZlibError):
        return False


def given_pyodide(folder: Path) -> Path:
    """The npm package and Pyodide's own archives each unpack into a folder of their own."""
    places = (folder, folder / "package", folder / "pyodide")
    if not (found := next((each for each in places if (each / "pyodide.mjs").is_file()), None)):
        raise ValueError(messages.NOT_PYODIDE.format(folder=folder, version=PYODIDE))
    if faulty := _not_as_tested(found):
        raise ValueError(messages.OTHER_PYODIDE.format(file=found / faulty[0], version=PYODIDE))
    return found


def fetched_pyodide() -> Path:
    entry = _cache() / f"pyodide-{PYODIDE}"
    if _not_as_tested(entry):
        if not (npm := shutil.which("npm")):
            raise RuntimeError(messages.NO_NPM.format(version=PYODIDE))
        with _filling(entry) as draft:
            command: list[str | Path] = [npm, "pack", f"pyodide@{PYODIDE}", "--loglevel=error"]
            run(command, draft.parent, messages.NPM_FAILED.format(version=PYODIDE))
            with tarfile.open(draft.parent / f"pyodide-{PYODIDE}.tgz") as package:
                for name in RUNTIME:
                    if file := package.extractfile(f"package/{name}"):
                        (draft / name).write_bytes(file.read())
            given_pyodide(draft)
    return entry


def fetched_wheels() -> dict[str, Path]:
    entries = {name: _cache() / f"{name}-{version}" for name, version in WHEELS.items()}
    missing = [name for name, entry in entries.items() if not any(map(_is_whole, entry.glob("*.whl")))]
    if missing and not find_spec("pip"):
        raise RuntimeError(messages.NO_PIP.format(python=sys.executable))
    for name in tqdm(missing, unit=str(messages.WHEEL_UNIT), leave=False, disable=None):
        wheel = f"{name}=={WHEELS[name]}"
        with _filling(entries[name]) as draft:
            pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *FOR_THE_BROWSER]
            run([*pip, wheel], draft, messages.PIP_FAILED.format(wheel=wheel))
    return {name: next(entry.glob("*.whl")) for name, entry in entries.items()}
