"""What the kernel says to the page around it, and hears."""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import can_run_sync, create_proxy, run_sync

from ...exercises import Progress
from .. import messages

HOME = Path("/home/pyodide")
PATIENCE_SECONDS = 20


class Page:
    """The other end is course.js, which keeps the progress files. Every lesson's kernel hears all of it.

    JupyterLite's own drive and keyboard need a service worker, which a browser allows only under https.
    """

    def __init__(self) -> None:
        self._channel = js.BroadcastChannel.new(js.location.href.rpartition("/extensions/")[0] + "/")
        self._channel.onmessage = create_proxy(lambda event: self._hear(json.loads(event.data)))
        self._answered = asyncio.Event()
        self._replies: dict[str, asyncio.Future[str]] = {}
        self._say(wants="progress")

    def _say(self, **message: object) -> None:
        self._channel.postMessage(json.dumps(message))

    def _hear(self, message: dict[str, Any]) -> None:
        saved = message.get("saved", {})
        for name, text in (saved | ({} if self._answered.is_set() else message.get("stored", {}))).items():
            (HOME / name).parent.mkdir(exist_ok=True)
            (HOME / name).write_text(text, encoding="utf-8")
        if "stored" in message:
            self._answered.set()
        if reply := self._replies.pop(message.get("session", ""), None):
            reply.set_result(message["typed"])

    def ask(self, request: dict[str, Any], prompt: str) -> str:
        """`input`, for where JupyterLite's own cannot work."""
        if not can_run_sync():
            raise RuntimeError(str(messages.NO_INPUT))
        header, content = request["header"], {"prompt": prompt, "password": False}
        reply = self._replies[header["session"]] = asyncio.Future()
        question = {"_kernelMessage": {"type": "input_request", "content": content, "parentHeader": header}}
        js.postMessage(js.JSON.parse(json.dumps(question)))
        return str(run_sync(reply))

    async def connect(self) -> None:
        """Nothing is sent until the stored progress has come, or a blank would take its place."""
        try:
            await asyncio.wait_for(self._answered.wait(), PATIENCE_SECONDS)
            Progress.followers.append(self._keep)
        except TimeoutError:
            self._answered.set()
            print(messages.NO_PROGRESS, file=sys.stderr)

    def _keep(self, path: Path) -> None:
        self._say(saved={str(path.relative_to(HOME)): path.read_text(encoding="utf-8")})
