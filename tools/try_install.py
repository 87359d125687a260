"""Install into a new environment outside the checkout, then open the course and run a lesson there.

python tools/try_install.py [wheel] [sdist] [git]

It needs `build`, npm and a package index. The git form installs the last commit.
"""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.browser.lab import serving  # noqa: E402


def requirement(kind: str, scratch: Path) -> str:
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    subprocess.run(
        [sys.executable, "-m", "build", f"--{kind}", "-o", scratch / "dist", ROOT],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return next((scratch / "dist").iterdir()).as_uri()


def try_install(kind: str, scratch: Path) -> None:
    venv.create(scratch / "env", with_pip=True)
    scripts = scratch / "env" / ("Scripts" if sys.platform == "win32" else "bin")

    def run(program: str, *arguments: object) -> None:
        subprocess.run([scripts / program, *map(str, arguments)], check=True, cwd=scratch)

    run("pip", "install", "--quiet", source := requirement(kind, scratch))
    with serving(scratch / "我的 课程", scratch, command=[scripts / "hanoi-lab"]) as (address, _):
        url = urlparse(address)
        urlopen(f"http://{url.netloc}/api/contents/00_start_here.ipynb?{url.query}").close()
    run("hanoi-lab", "lessons", "solved", "--solved", "--lang", "zh-CN")
    run("jupyter", "execute", "solved/04_write_it.ipynb", "solved/12_the_map_of_positions.ipynb")
    run("hanoi-lab", "check", "solved/04_write_it.ipynb")
    run("hanoi-lab", "export", 3, "talk.html")
    run("hanoi-lab", "slides", "lecture.html")
    run("pip", "install", "--quiet", f"hanoi-lab[site] @ {source}")
    run("hanoi-lab", "site", "public")
    print(f"Installed from the {kind}, and it works.")


if __name__ == "__main__":
    for each in sys.argv[1:] or ["wheel", "sdist", "git"]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            try_install(each, Path(folder))
