"""JupyterLab, set up for the course whatever the user's own Jupyter settings say."""

import json
import os
import secrets
import signal
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
from jupyterlab.labapp import LabApp

from ..language import VARIABLE, language
from ..own_kernel import OwnKernel
from ..views import lab_settings
from . import messages

LOOPBACK = "127.0.0.1"
NEWS = "@jupyterlab/apputils-extension:announcements"


def _has_desktop() -> bool:
    """Without one, Python would start a text browser, which takes over the terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _without_news(_: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """Otherwise a question about Jupyter's news covers the first lesson."""
    return page_config | {"disabledExtensions": [*page_config.get("disabledExtensions", []), NEWS]}


@contextmanager
def _menus_in_own_language() -> Iterator[None]:
    """JupyterLab reads its defaults as it starts. A language that the user has chosen in it still wins."""
    with TemporaryDirectory() as scratch:
        if defaults := lab_settings():
            (folder := Path(scratch, "labconfig")).mkdir()
            (folder / "default_setting_overrides.json").write_text(json.dumps(defaults), encoding="utf-8")
            others = os.environ.get("JUPYTER_CONFIG_PATH")
            os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, [scratch, others]))
        yield


def serve(folder: Path, lesson: str, port: int | None, browser: bool) -> None:
    """Run JupyterLab in folder until Ctrl-C."""
    # As if the environment were activated: its ffmpeg, its pip and its widgets come first.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.environ[VARIABLE] = language()  # for a notebook that names none
    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    page = f"lab/tree/{lesson}"
    settings = {
        "ServerApp.root_dir": folder,
        "ServerApp.ip": LOOPBACK,
        "ServerApp.allow_root": True,
        "ServerApp.open_browser": browser and _has_desktop(),
        "ServerApp.use_redirect_file": False,  # a browser installed as a snap may not read that file
        "ServerApp.kernel_spec_manager_class": f"{OwnKernel.__module__}.{OwnKernel.__name__}",
        "ServerApp.log_level": "ERROR",
        "IdentityProvider.token": token,
        "LabApp.default_url": f"/{page}",
        "LabApp.extension_manager": "readonly",
    } | ({"ServerApp.port": port} if port else {})
    with _menus_in_own_language():
        server = LabApp.initialize_server([f"--{name}={value}" for name, value in settings.items()])
    server.web_app.settings["page_config_hook"] = _without_news

    def announce() -> None:
        if port and server.port != port:
            click.echo(messages.PORT_BUSY.format(wanted=port, port=server.port))
        click.echo(messages.ADDRESS.format(address=f"{server.connection_url}{page}?token={token}"))

    # One Ctrl-C is enough, and closing the terminal leaves no kernel behind.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: server.stop(from_signal=True))
    server.io_loop.add_callback(announce)
    server.start()
    click.echo(messages.STOPPED.format(folder=folder))
