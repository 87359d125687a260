"""The static site under Chromium, from a plain file server. The benchmarks use this too."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlparse

from tests.browser.lab import CHROMIUM, FLAGS, NOTEBOOK, READY, Notebook

SUB_PATH = "school/年级 2/hanoi"
PLAIN_HOST = "classroom.test"  # this machine too, but no secure context: a laptop on the room's network
NO_OTHER_HOST = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
FINISHED = f"""() => ![...{NOTEBOOK}.model.cells].some((cell) => cell.executionState === "running")"""


class Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        self.server.sent.append((self.path, len(content := source.read())))
        output.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def serving_files(root):
    """Yield the address of the site in root/SUB_PATH, and a growing list of what was sent, with its size."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        server.sent, server.handle_error = [], lambda *_: None  # a page that is left drops its requests
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/", server.sent
        finally:
            server.shutdown()


@contextmanager
def visitor(playwright, profile, **settings):
    """A page in a browser with a disk of its own. It fails on an error, or a request for another host."""
    problems = []

    def note(request):
        url = urlparse(request.url)
        if url.scheme.startswith("http") and url.hostname not in ("127.0.0.1", PLAIN_HOST):
            problems.append(request.url)

    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=CHROMIUM,
        args=[*FLAGS, NO_OTHER_HOST, "--no-proxy-server"],
        **{"viewport": {"width": 1280, "height": 720}} | settings,
    ) as context:
        context.on("request", note)
        page = context.pages[0]
        page.on("pageerror", lambda error: problems.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        page.problems = problems
        yield page
    assert not problems, problems


class SiteNotebook(Notebook):
    def __init__(self, page, address=None, name=None):
        """With no address, the notebook that the page is already on its way to."""
        self.page = page
        if address:
            page.goto(f"{address}lab/index.html?path={name}")
        self._wait_for(name)

    def _wait_for(self, name):
        if name:
            self.page.wait_for_function(
                "name => window.jupyterapp?.shell.currentWidget?.context?.path === name",
                arg=name,
                timeout=120_000,
            )
        self.page.wait_for_function(READY, timeout=120_000)

    def open(self, name, notebook):
        """In place of this one, open another, as if the learner had written it."""
        model = {"type": "notebook", "format": "json", "content": json.loads(json.dumps(notebook))}
        self.page.evaluate(
            f"""async ([path, model]) => {{
              const old = {NOTEBOOK};
              await old.sessionContext.shutdown();
              await old.context.save();  // last, so that no save is under way as it closes
              old.dispose();
              await jupyterapp.serviceManager.contents.save(path, model);
              await jupyterapp.commands.execute("docmanager:open", {{ path, kernel: {{ name: "python" }} }});
            }}""",
            [name, model],
        )
        self._wait_for(name)

    def run(self, index=None):
        super().run(index)
        self.page.wait_for_function(FINISHED, timeout=120_000)

    def start(self, index, source):
        """Run this in a cell, and do not wait for it."""
        self.page.evaluate(
            f"""([index, text]) => {{
              {NOTEBOOK}.model.cells.get(index).sharedModel.setSource(text);
              {NOTEBOOK}.content.activeCellIndex = index;
              jupyterapp.commands.execute("notebook:run-cell");
            }}""",
            [index, source],
        )
        return self.output(index)

    def output(self, index):
        self.page.evaluate(f"{NOTEBOOK}.content.scrollToItem({index})")
        return self.page.locator(
            f'.jp-Notebook:visible .jp-Cell[data-windowed-list-index="{index}"] .jp-OutputArea'
        )
