"""The site, from a plain file server under a sub-path, with no other host to be had."""

import json
import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

from hanoi_lab.language import EDITIONS, speaking
from hanoi_lab.replies import HEADLINES
from hanoi_lab.site.messages import FETCHING, FRONT
from hanoi_lab.views.messages import MENUS
from tests.browser.lab import CHROMIUM, NOTEBOOK, READY
from tests.browser.legibility import violations
from tests.browser.site import FINISHED, PLAIN_HOST, SUB_PATH, SiteNotebook, serving_files, visitor
from tests.browser.test_lessons import ACTIVITIES
from tests.classwork.handing_in import rows_of
from tests.course.course import EXERCISES, PATHS, exercise, lesson
from tests.languages.chinese import HAN, english_in, in_each

SCRATCH = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell() for _ in range(2)])
PICTURES = {"02": 1, "08": 1, "09": 1, "12": 3}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}


def hanoi_lab(*arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", "hanoi_lab", *arguments],
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its folder, its address, and what has been sent."""
    root, stop = tmp_path_factory.mktemp("www"), pytest.skip
    if os.environ.get("HANOI_LAB_REQUIRE_BROWSER"):
        stop = pytest.fail
    if not CHROMIUM or not shutil.which("npm"):
        stop("the site's tests need Chromium and npm")
    own = tmp_path_factory.mktemp("settings")  # which must not be published in place of the lessons
    (own / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": {"contents": [str(own)]}}))
    built = hanoi_lab("site", root / SUB_PATH, JUPYTER_CONFIG_DIR=str(own))
    if "could not fetch" in built.stderr:
        stop(built.stderr)
    assert built.returncode == 0, built.stderr
    with serving_files(root) as (address, sent):
        yield root / SUB_PATH, address, sent


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def learner(playwright, site, tmp_path_factory):
    with visitor(playwright, tmp_path_factory.mktemp("profile")) as page:
        yield SiteNotebook(page, site[1], PATHS[0].name)


@pytest.fixture
def scratch(learner):
    if learner.page.evaluate(f"{NOTEBOOK}.context.path") != "scratch.ipynb":
        learner.open("scratch.ipynb", SCRATCH)
    learner.type(0, "from hanoi_lab import *")
    return learner


def texts(cell):
    return "".join("".join(output.get("data", {}).get("text/plain", "")) for output in cell["outputs"])


def download(page, path):
    with page.expect_download() as downloading:
        page.get_by_role("button", name="Download my work").click()
    downloading.value.save_as(path)
    return path


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_the_solved_lesson_runs_and_passes(learner, path):
    solved = json.loads(json.dumps(lesson(path, solved=True)))
    for cell in solved["cells"]:
        cell |= {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else {}
    learner.open(path.name, solved)
    learner.run()
    code = [cell for cell in learner.cells if cell["cell_type"] == "code"]
    outputs = [output for cell in code for output in cell["outputs"]]
    assert all(cell["execution_count"] for cell in code)
    assert not [each for each in outputs if each["output_type"] == "error" or each.get("name") == "stderr"]
    replies = [texts(cell) for cell in code if "hanoi_lab" in cell["metadata"]]
    assert len(replies) == sum(home == path for home, _ in EXERCISES.values())
    assert all(reply.startswith("Right.") for reply in replies), replies
    drawn = [json.dumps(cell["outputs"]) for cell in code if "picture = draw" in cell["source"]]
    assert sum("image/svg+xml" in each for each in drawn) == PICTURES.get(path.name[:2], 0)
    if path.name[:2] == "02":
        film = learner.output(learner.find("animate("))
        expect(film.locator(".hanoi-caption")).to_contain_text("Step 3 of 3")
    if activity := ACTIVITIES.get(path.name[:2]):
        activity(learner)
    if path.name[:2] == "07":
        game = learner.start(learner.find("main(input)"), "main(input)")
        for prompt, answer in (("How many disks", "2"), ("One step at a time", "n")):
            game.locator(".jp-Stdin", has_text=prompt).locator("input").fill(answer)
            learner.page.keyboard.press("Enter")
        learner.page.wait_for_function(FINISHED)
        assert "|" in "".join(
            each.get("text", "") for each in learner.cells[learner.find("main(input)")]["outputs"]
        )
    assert not learner.page.problems


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("while True: pass", "still running"),
        ("while True:\n        try:\n            while True: pass\n        except: pass", "still running"),
        ("hanoi(n, a, b, c)", "deeper and deeper"),
        ("cached(n)", "deeper and deeper"),
        ("sorted([n], key=lambda n: hanoi(n, a, b, c))", "deeper and deeper"),
        ("yield from hanoi(n, a, b, c)", "deeper and deeper"),
        ("while True: print('A -> C' * 100)", "never ends"),
        ("kept = []\n    while True: kept.append([0] * 10**6)", "more and more memory"),
        ("import time\n    time.sleep(3600)", "sleep"),
        ("input()", "waits for input()"),
        ("exit()", "exit"),
    ],
)
def test_a_check_stops_a_runaway(scratch, body, words):
    cached = "from functools import cache\n@cache\ndef cached(n): return cached(n - 1)"
    expect(scratch.type(1, f"{cached}\ndef hanoi(n, a, b, c):\n    {body}\ncheck(hanoi)")).to_contain_text(
        words
    )
    expect(scratch.type(1, "print(6 * 7)")).to_have_text("42")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("animate(solve(2)).save('a.gif')", "installed on a computer"),
        ("storyboard(solve(2)).save('a.pdf')", "installed on a computer"),
        ("explore(board='matplotlib')", "installed on a computer"),
        ("draw('AB').figure", "installed on a computer"),
        (
            "with open('a.c', 'w') as file: file.write('int main() {}')\ncheck('a.c')",
            "installed on a computer",
        ),
        ("while True: print('A', '->', 'C')", "printing too much"),
        ("import functools\n@functools.cache\ndef f(n): return f(n - 1)\nf(1)", "RecursionError"),
        ("explore().save('talk.html'); print('hanoi-data' in open('talk.html').read())", "True"),
    ],
)
def test_a_plain_cell_is_told_what_cannot_work(scratch, source, words):
    expect(scratch.type(1, source)).to_contain_text(words)


def test_a_plain_cell_that_never_ends_can_be_left_with_the_work_intact(scratch):
    scratch.start(1, "mine = 1\nwhile True: pass")
    scratch.page.get_by_role("button", name="Restart Python").click()
    expect(scratch.page.locator(".hanoi-site-notice")).to_contain_text("Python is starting")
    scratch.page.wait_for_function(READY, timeout=120_000)
    assert scratch.cells[1]["source"] == "mine = 1\nwhile True: pass"
    expect(scratch.type(1, "from hanoi_lab import play\nplay(2)").locator(".hanoi-board")).to_be_visible()
    expect(scratch.page.locator(".hanoi-site-notice")).to_be_hidden()


def test_a_first_visit_is_small_and_a_second_next_to_nothing(playwright, site, tmp_path):
    _, address, sent = site
    for most in (28_000_000, 200_000):
        sent.clear()
        with visitor(playwright, tmp_path) as page:
            page.goto(address)
            for peg in "AC":
                page.locator(f".hanoi-peg[data-peg={peg}]").click(force=True)
            expect(page.locator(".hanoi")).to_contain_text("Moves: 1.")
            expect(page.get_by_text("Python has arrived")).to_be_visible()
            assert not violations(page)
            page.get_by_role("link", name="See the lecture").click()
            expect(page.locator(".hanoi-slide").first).to_be_visible()
            page.go_back()
            page.get_by_role("link", name="Start the lessons").click()
            notebook = SiteNotebook(page, name=PATHS[0].name)
            notebook.run(1)
            notebook.run(2)
            expect(notebook.output(2).locator(".hanoi-board")).to_be_visible()
        assert sum(size for _, size in sent) < most


@pytest.mark.parametrize("host", ["127.0.0.1", PLAIN_HOST])
def test_work_outlives_a_reload_and_a_new_site_and_can_be_handed_in(playwright, site, tmp_path, host):
    folder, address, _ = site
    published = folder / "files" / PATHS[1].name
    original = published.read_bytes()
    with visitor(playwright, tmp_path / "profile", **TABLET) as page:
        notebook = SiteNotebook(page, address.replace("127.0.0.1", host), PATHS[1].name)
        notebook.run()
        expect(page.locator(".jp-FileBrowser")).to_be_hidden()
        game, answer = notebook.find("game = play(2)"), notebook.find("to_b = ")
        board = notebook.output(game).locator(".hanoi-board")
        for across in (0.25, 0.5):
            board.tap(position={"x": across * board.bounding_box()["width"], "y": 100})
        expect(notebook.output(game).locator(".hanoi-live")).to_contain_text("Moves: 1.")
        work = f"# 我的答案\n{exercise('lesson01.to_b').answer}\nlesson.to_b.check(to_b)"
        expect(notebook.type(answer, work)).to_contain_text("Right.")
        asking = notebook.start(notebook.find("play(3)"), "print(input('Name? ') * 2)\nwhile True: pass")
        asking.locator("input").fill("汉诺")
        page.keyboard.press("Enter")
        expect(asking).to_contain_text("汉诺汉诺")
        expect(page.get_by_role("button", name="Restart Python")).to_be_visible()
        try:
            published.write_bytes(original.replace(b"to_b = ", b"newer = "))
            page.reload()
            notebook = SiteNotebook(page, name=PATHS[1].name)
        finally:
            published.write_bytes(original)
        assert notebook.cells[answer]["source"] == work
        notebook.run(1)
        notebook.run(game)
        expect(notebook.output(game).locator(".hanoi-live")).to_contain_text("Moves: 1.")
        handed_in = download(page, tmp_path / "ann.zip")
    with ZipFile(handed_in) as archive:
        assert archive.testzip() is None
        archive.extractall(tmp_path)
    assert "1 of 2 passed" in hanoi_lab("progress", tmp_path / "hanoi-lessons").stdout
    hanoi_lab("check", handed_in, "--gradebook", tmp_path / "marks.csv")
    [row] = rows_of(tmp_path / "marks.csv", "student").values()
    assert (row["student"], row["lesson01.to_b"], row["passed"], row["not_started"]) == (
        "ann",
        "passed",
        "1",
        "50",
    )


def test_a_lesson_is_open_in_one_tab_and_a_reload_opens_no_other(playwright, site, tmp_path):
    with visitor(playwright, tmp_path) as page:
        first = SiteNotebook(page, site[1], PATHS[0].name)
        first.output(len(first.cells) - 1)
        page.get_by_role("link", name="01 Two disks").click()
        first = SiteNotebook(page, name=PATHS[1].name)
        expect(first.type(1, "print('mine')")).to_have_text("mine")
        page.wait_for_function(f"() => !{NOTEBOOK}.model.dirty")
        second = SiteNotebook(page.context.new_page(), site[1], PATHS[1].name)
        expect(page.locator(".hanoi-site-notice")).to_contain_text("opened in another tab")
        expect(page.locator(".jp-Notebook")).to_have_count(1)
        assert second.cells[1]["source"] == "print('mine')"
        page.locator(".jp-Cell").last.click()
        page.wait_for_url(f"**{PATHS[0].name}")
        page.reload()
        SiteNotebook(page, name=PATHS[0].name)
        expect(second.page.locator(".jp-Notebook")).to_have_count(1)


@in_each
def test_another_edition_is_a_link_away_and_speaks_its_own_language(playwright, site, tmp_path, edition):
    with visitor(playwright, tmp_path) as page, speaking(edition):
        page.goto(site[1])
        page.get_by_role("link", name=EDITIONS[edition]).click()
        expect(page.locator(".hanoi-ways [role=status]")).to_have_text(str(FETCHING["arrived"]))
        assert not english_in(page.inner_text("body")) and not violations(page)
        page.get_by_role("link", name=str(FRONT["begin"])).click()
        notebook = SiteNotebook(page, name=PATHS[0].name)
        notebook.run()
        expect(page.locator(".lm-MenuBar-itemLabel")).to_have_text(list(map(str, MENUS.values())))
        expect(page.locator(".hanoi-site-bar")).to_contain_text(HAN)
        assert page.evaluate("document.documentElement.lang") == edition
        reply = notebook.type(
            notebook.find("def fits"), "lesson.fits.check(lambda disk, below: disk < below)"
        )
        expect(reply).to_contain_text(str(HEADLINES["passed"]))
        assert not english_in(
            "\n".join(texts(cell) for cell in notebook.cells if "outputs" in cell).replace("Move disk", "")
        )
    assert not [path for path, _ in site[2] if f"{edition}/python-" in path]


def test_saving_by_hand_during_a_save_of_the_sites_own_asks_no_question(scratch):
    outcome = scratch.page.evaluate(
        f"""async () => {{
          const [lesson, nap] = [{NOTEBOOK}, (time) => new Promise((done) => setTimeout(done, time))];
          for (let round = 0; round < 40 && !document.querySelector(".jp-Dialog"); round++) {{
            lesson.model.cells.get(1).sharedModel.setSource(`x = ${{round}}`);
            await nap(380 + round);
            await Promise.race([lesson.context.save(), nap(4000)]);
            await nap(150);
          }}
          return document.querySelector(".jp-Dialog")?.innerText ?? "saved";
        }}"""
    )
    assert outcome == "saved"
