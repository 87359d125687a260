"""What `hanoi-lab site` says, and what the site says."""

from ..language import _

GETTING_PYODIDE = _("1 of 4: getting Pyodide, the Python that runs in a browser")
GETTING_WHEELS = _("2 of 4: getting the packages that it needs")
BUILDING = _("3 of 4: building JupyterLite")
MAKING_PAGES = _("4 of 4: making the lecture and the front page")
WHEEL_UNIT = _("package")

NO_EXTRA = _(
    "Building a site needs the extra hanoi-lab[site]. This installs what it holds:\n\n"
    '    "{python}" -m pip install {pins}'
)
NO_NPM = _(
    "Pyodide is fetched with npm, which is not on PATH. Install Node.js (`sudo apt install npm`, "
    "`brew install node` or `winget install OpenJS.NodeJS`), or unpack pyodide-core-{version} from "
    "Pyodide's releases and name its folder with --pyodide."
)
NO_PIP = _('The packages are fetched with pip, which this Python lacks. Run: "{python}" -m ensurepip')
NPM_FAILED = _(
    "npm could not fetch pyodide@{version}. Check the network and `npm config get registry`, then try "
    "again, or name a copy with --pyodide. npm said:"
)
PIP_FAILED = _(
    "pip could not fetch {wheel}. Check the network and `pip config list`, then try again: "
    "what has been fetched is kept. pip said:"
)
BUILD_FAILED = _("JupyterLite could not build the site. The folder is as it was. It said:")
NOT_PYODIDE = _(
    "There is no pyodide.mjs in {folder}. Name the folder that holds Pyodide {version}, "
    "or leave out --pyodide to have it fetched."
)
OTHER_PYODIDE = _(
    "{file} is missing, damaged, or not from Pyodide {version}, which the site needs. "
    "`npm pack pyodide@{version}` fetches a copy."
)
NO_CACHE = _(
    "Cannot keep downloads in {folder}: {reason}. Set HANOI_LAB_CACHE to a folder where you can save."
)
CANNOT_WRITE = _("Cannot write in {folder}: {reason}. Name a folder where you can save.")
OTHER_FILES = _(
    "{folder} holds other files, such as {name}, so it was left alone. Name a new or empty folder."
)
NOT_AS_BUILT = _(
    "{name} in {folder} was added or changed after the site was built, and would be lost, so the folder "
    "was left alone. Move that away, or name a new folder."
)

FRONT = {
    "title": _("Hanoi Lab"),
    "lead": _(
        "Learn recursion with the Tower of Hanoi. Move one disk at a time, and never onto a smaller one."
    ),
    "begin": _("Start the lessons"),
    "slides": _("See the lecture"),
    "editions": _("Languages"),
    "contents": _("The lessons"),
    "your_work": _("Your work stays in this browser"),
    "kept": _(
        "There is no account, and nothing is sent anywhere. Your lessons are saved as you type, in this "
        "browser on this device. A private window or a shared computer may forget them when you leave. "
        "To keep them or hand them in, press Download my work, at the top of any lesson."
    ),
    "runaways": _("If a cell never ends"),
    "recovery": _(
        "A check stops your code by itself, but a browser cannot interrupt a plain cell. Press Restart "
        "Python when it appears, or reload the page. Your work is kept. Mend the cell, then run it again."
    ),
}
AIM = _("{aim} ({minutes} min)")
FETCHING = {
    "onItsWay": _("Python is on its way: {percent}%. You can start at once."),
    "arrived": _("Python has arrived."),
    "lost": _("Python did not arrive. Check your connection, and reload."),
    "noServer": _("The lessons cannot run from a file. Serve this folder, as with: python -m http.server"),
}
IN_THE_LAB = {
    "home": _("Hanoi Lab"),
    "kept": _("Saved in this browser only"),
    "download": _("Download my work"),
    "starting": _("Python is starting. Read on, and run the cells once this notice has gone."),
    "slow": _(
        "Python is slow to start. If it does not start soon, check your connection and reload the page."
    ),
    "busy": _(
        "Still running? A browser cannot interrupt Python, but it can restart it, and your work is kept. "
        "Then mend the cell, and choose Run ▸ Run All Above Selected Cell."
    ),
    "restart": _("Restart Python"),
    "elsewhere": _("{name} was opened in another tab, so it was closed here. Your work is there."),
    "unsaved": _("Your latest work could not be saved here. Press Download my work before you leave."),
}

FLOOD = _(
    "This cell was stopped for printing too much: the limit in a browser is {lines:,} lines or {letters:,} "
    "characters. Look for a loop that never ends, or try fewer disks."
)
NO_INPUT = _(
    "In this browser, input() works only if the site's address begins with https. "
    "Put the answer in your code instead, or open the site in Chrome or Edge."
)
NO_PROGRESS = _("Your answers and boards could not be fetched, so they will not be saved. Reload the page.")
