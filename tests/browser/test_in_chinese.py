"""`hanoi-lab start --lang`, as a learner meets it on the first day and the second."""

from playwright.sync_api import expect

from tests.browser.lab import Notebook, serving, watched_page
from tests.course.course import PATHS


def test_the_menus_a_game_and_the_welcome_back_are_in_the_folders_language(browser, tmp_path):
    folder = tmp_path / "課程"
    with (
        serving(folder, tmp_path / "first", "--lang", "zh-tw") as (address, _),
        watched_page(browser) as page,
    ):
        notebook = Notebook(page, address, PATHS[1].name)
        notebook.run()
        game = notebook.output(notebook.find("play(2)"))
        game.get_by_role("button", name="提示").click()
        expect(game.locator(".hanoi-caption")).to_contain_text("1 號盤，A → B")
        notebook.close()
    with serving(folder, tmp_path / "second") as (address, _), watched_page(browser) as page:
        notebook = Notebook(page, address, PATHS[0].name)
        page.get_by_role("menuitem", name="執行").click()
        expect(page.locator(".lm-Menu")).to_contain_text("執行所有儲存格")
        page.keyboard.press("Escape")
        notebook.run(1)
        expect(notebook.output(1)).to_contain_text("下一課：01 兩個圓盤")
