"""The Python that the browser runs: Pyodide, the wheels, and this package."""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..language import VARIABLE, language
from .downloads import PYODIDE, PYTHON, RUNTIME

PACKAGE = Path(__file__).resolve().parent.parent
FOLDER = f"python-{PYODIDE}"  # so that no browser mixes its cached copy with another version
OWN, LOCK = "hanoi_lab.zip", "pyodide-lock.json"
PLATFORM = {"abi_version": "2026_0", "arch": "wasm32", "platform": "emscripten_5_0_3", "python": "3.14.2"}
NOT_SENT = {"__pycache__", "lessons", "cli", "classwork"}
SOURCES = (".po", ".toml")  # of the compiled catalogues
STARTUP = "hanoi_lab_startup.py"
KERNELS_OWN = {"piplite": "piplite", "ipykernel": "ipykernel", "pyodide-kernel": "pyodide_kernel"}


def lay_out_runtime(site: Path, pyodide: Path, wheels: dict[str, Path]) -> list[str]:
    """Copy it into the site, and return the names of its packages."""
    (folder := site / FOLDER).mkdir()
    for name in RUNTIME:
        shutil.copyfile(pyodide / name, folder / name.replace(".mjs", ".js"))
    # Many servers do not know that .mjs is JavaScript, and a browser then refuses it.
    loader = folder / "pyodide.js"
    loader.write_bytes(loader.read_bytes().replace(b"pyodide.asm.mjs", b"pyodide.asm.js"))

    own = {name: next(site.glob(f"extensions/**/{stem}-*.whl")) for name, stem in KERNELS_OWN.items()}
    files = {name: shutil.copyfile(wheel, folder / wheel.name) for name, wheel in (wheels | own).items()}
    files["hanoi-lab"] = _zip_this_package(folder / OWN)
    # The kernel insists on jedi, which is megabytes long. IPython completes names without it.
    files["jedi"] = folder / "no-jedi.zip"
    ZipFile(files["jedi"], "w").close()

    lock = {"info": PLATFORM, "packages": {name: _entry(name, file) for name, file in files.items()}}
    (folder / LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return list(files)


def kernel_settings(packages: list[str], top: str) -> dict[str, Any]:
    """It loads every package as it starts, so it never asks an index. `top` leads to the top of the site."""
    environment = {"PYTHONSTARTUP": f"/lib/python{PYTHON}/site-packages/{STARTUP}", VARIABLE: language()}
    return {
        "pyodideUrl": f"{top}{FOLDER}/pyodide.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages, "env": environment},
    }


def _entry(name: str, file: Path) -> dict[str, object]:
    checksum = sha256(file.read_bytes()).hexdigest()
    facts = {"name": name, "version": "0", "file_name": file.name, "sha256": checksum}
    return {**facts, "install_dir": "site", "package_type": "package", "depends": [], "imports": []}


def _zip_this_package(path: Path) -> Path:
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(PACKAGE.rglob("*")):
            if (
                file.is_file()
                and file.suffix not in SOURCES
                and not NOT_SENT & set(file.relative_to(PACKAGE).parts)
            ):
                archive.write(file, file.relative_to(PACKAGE.parent))
        archive.writestr(
            ZipInfo(STARTUP), f"get_ipython().extension_manager.load_extension('{__package__}.kernel')\n"
        )
    return path
