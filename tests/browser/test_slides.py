"""The lecture as the room sees it."""

import re
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import watched_page
from tests.browser.legibility import SIZES, faults, violations
from tests.languages.chinese import english_in


def build(*arguments):
    subprocess.run([sys.executable, "-m", "hanoi_lab", "slides", *arguments], check=True, capture_output=True)
    return arguments[-1].as_uri()


@pytest.fixture(scope="module")
def lecture(tmp_path_factory):
    return build(tmp_path_factory.mktemp("slides") / "talk.html")


@pytest.fixture
def page(browser, lecture):
    with watched_page(browser, offline=True) as page:
        page.goto(lecture)
        yield page


def turn_to(page, words):
    slides = page.locator(".hanoi-slide").all_text_contents()
    page.evaluate(f"location.hash = {next(n for n, text in enumerate(slides, 1) if words in text)}")
    expect(page.locator(".hanoi-slide:visible")).to_contain_text(words)
    return page.locator(".hanoi-slide:visible")


@pytest.mark.parametrize(("size", "scheme"), [(SIZES[0], "light"), (SIZES[1], "dark")])
def test_one_key_goes_through_it_all_and_every_moment_is_legible(page, size, scheme):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    slide, count = page.locator(".hanoi-slide:visible"), page.locator(".hanoi-slide").count()
    assert count >= 12
    for _ in range(100):
        assert not faults(slide), page.url
        before, words = page.evaluate("location.hash"), slide.inner_text()
        assert "Likely wrong" not in words
        page.keyboard.press("PageDown")
        if page.evaluate("location.hash") != before:
            assert all(step == last for step, last in re.findall(r"Step (\d+) of (\d+)", words))
            assert "(a)" not in words or "✓" in words
        elif before == f"#{count}":
            return
    pytest.fail("The last slide was never reached")


@pytest.mark.parametrize(("edition", "size"), [("zh-CN", SIZES[0]), ("zh-TW", SIZES[1])])
def test_every_moment_is_legible_in_chinese(browser, tmp_path, edition, size):
    with watched_page(browser, offline=True, viewport=size, reduced_motion="reduce") as page:
        page.goto(build("--lang", edition, tmp_path / "talk.html"))
        slide, count = page.locator(".hanoi-slide:visible"), page.locator(".hanoi-slide").count()
        for _ in range(100):
            assert not faults(slide) and not english_in(slide.inner_text()), page.url
            page.keyboard.press("PageDown")
        assert page.evaluate("location.hash") == f"#{count}"


def test_a_vote_comes_before_its_answer_and_page_up_goes_back(page):
    slide = turn_to(page, "Where should disk 1 go first?")
    expect(slide).not_to_contain_text("✓")
    slide.get_by_role("button", name="(a)").click()
    expect(slide).to_contain_text("✗")
    page.keyboard.press("PageDown")
    expect(slide.get_by_role("button", name="(b)")).to_contain_text("✓")
    for key, words in (("PageDown", "Step 0"), ("PageDown", "Step 1"), ("PageUp", "Step 0"), ("PageUp", "✓")):
        page.keyboard.press(key)
        expect(slide).to_contain_text(words)


def test_the_room_plays_by_keys_alone(page):
    page.keyboard.press("PageDown")
    page.keyboard.type("acABcbAcbabcac")
    expect(page.locator(".hanoi-slide:visible")).to_contain_text("no shorter way")


def test_the_clicker_is_not_caught_by_a_menu_or_by_64_disks(page):
    slide = turn_to(page, "64 disks: still")
    slide.locator(".hanoi-depth").focus()
    slide.locator(".hanoi-depth").select_option(label="every disk")
    page.keyboard.press("ArrowRight")
    expect(slide.locator(".hanoi-board")).to_have_attribute("data-step", "1")
    page.keyboard.press("PageDown")
    expect(slide.locator(".hanoi-board")).to_have_attribute("data-step", str(2**64 - 1))
    page.keyboard.press("PageDown")
    expect(slide).to_contain_text("At one move a second")


def test_notes_can_be_shown_on_the_slide_or_in_a_window_of_their_own(page):
    notes = page.get_by_text("Tell the legend")
    expect(notes).to_be_hidden()
    page.keyboard.press("N")
    expect(notes).to_be_visible()
    page.keyboard.press("n")
    with page.expect_popup() as opening:
        page.keyboard.press("s")
    for key in ("n", "PageDown"):
        opening.value.keyboard.press(key)
    expect(opening.value.locator("body")).to_contain_text("Offer no strategy")
    expect(page.get_by_text("Offer no strategy")).to_be_hidden()


def test_space_goes_on_after_a_button_has_been_clicked(page):
    page.get_by_role("button", name="Notes").click()
    page.keyboard.press("Space")
    expect(page.get_by_text("Offer no strategy")).to_be_visible()


def test_zoomed_to_200_percent_the_board_is_in_view(page):
    page.set_viewport_size({"width": 640, "height": 360})
    expect(turn_to(page, "Letters stay").locator(".hanoi-board")).to_be_in_viewport(ratio=0.95)


def test_it_prints_one_slide_to_a_page(page):
    pages = re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))
    assert len(pages) == page.locator(".hanoi-slide").count()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == len(pages)


def test_axe_finds_nothing(page):
    for words in ("One disk at a time", "Call out", "Where should disk 1", "Find the fault", "The words are"):
        turn_to(page, words)
        assert not violations(page), words


def test_an_instructors_own_notebook(browser, tmp_path):
    def cell(kind, source, make=nbformat.v4.new_code_cell):
        return make(source, metadata={"slideshow": {"slide_type": kind}})

    markdown = "$2^n - 1$ if a <b\n\n<div></section><script>throw 1</script> <img src=x onerror='throw 2'>"
    cells = [
        cell("skip", "from hanoi_lab import *\nprint('skipped')"),
        cell("slide", markdown, nbformat.v4.new_markdown_cell),
        cell("fragment", "print('</script><b>later')"),
        cell("subslide", "animate(solve(1))"),
        cell("slide", "def f(n):\n    return n and f(n - 1)\nexplore_calls(f, 0)"),
        cell("slide", "draw('AB')"),
        cell("slide", "\n".join(f"- point {n}" for n in range(30)), nbformat.v4.new_markdown_cell),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "mine.ipynb")
    with watched_page(browser, offline=True) as page:
        page.goto(build(tmp_path / "mine.ipynb", tmp_path / "mine.html"))
        slide = page.locator(".hanoi-slide:visible")
        expect(slide.get_by_role("img", name="2^n - 1")).to_be_visible()
        assert "later" not in slide.inner_text() and "skipped" not in page.content()
        for words in (
            "</script><b>later",
            "Step 0 of 1",
            "Step 1 of 1",
            "Before",
            "begins",
            "returns 0",
        ):
            page.keyboard.press("PageDown")
            expect(slide).to_contain_text(words, use_inner_text=True)
        page.keyboard.press("PageDown")
        expect(slide.locator("img")).to_be_visible()
        expect(slide).not_to_contain_text("Axes")
        for _ in range(2):
            page.keyboard.press("PageDown")
        expect(slide.get_by_text("point 29")).to_be_in_viewport()
