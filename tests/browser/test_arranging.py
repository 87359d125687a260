"""The third hint, by key and by pointer, in real JupyterLab."""

from playwright.sync_api import expect

IMPORT = "from hanoi_lab.exercises import lesson01, lesson03\n"
SPARE_FOR = ["def spare_for", "for peg in", "if peg !=", "return peg"]


def drag(page, piece, onto, right=0):
    """To just before another piece, and some pixels to the right of where it was taken."""
    piece.scroll_into_view_if_needed()
    start, end = piece.bounding_box(), onto.bounding_box()
    page.mouse.move(start["x"] + 4, start["y"] + 4)
    page.mouse.down()
    across = end["x"] if end["y"] == start["y"] and not right else start["x"]
    page.mouse.move(across + 4 + right, end["y"] + 4, steps=5)
    page.mouse.up()


def test_lines_are_ordered_and_indented_by_keyboard_alone(scratch):
    hint, keys = scratch.type(1, IMPORT + "lesson03.spare_for.hint(3)"), scratch.page.keyboard
    hint.locator("li").first.focus()
    keys.press("Enter")
    expect(hint).to_contain_text("Not yet.")
    for place, text in enumerate(SPARE_FOR):
        while text not in scratch.page.evaluate("document.activeElement.textContent"):
            keys.press("Tab")
        for key in ["ArrowUp"] * 3 + ["ArrowDown", "ArrowRight"] * place + ["x", "b"]:
            keys.press(key)
    keys.press("Enter")
    expect(hint).to_contain_text("That order works.")
    assert len(scratch.cells) == 3
    scratch.run(1)
    expect(hint.locator("li")).to_contain_text(SPARE_FOR)
    expect(hint.locator("li").last).to_have_attribute("data-indent", "3")


def test_lines_are_dragged(scratch):
    hint = scratch.type(2, IMPORT + "lesson03.spare_for.hint(3)")
    hint.get_by_role("button", name="Start again").click()
    lines = hint.locator("li")
    for place, text in enumerate(SPARE_FOR):
        drag(scratch.page, lines.filter(has_text=text), lines.nth(place), 32 * place + 1)
    hint.get_by_role("button", name="Check this order").click()
    expect(hint).to_contain_text("That order works.")


def test_moves_are_dragged_and_a_wrong_order_gets_the_judges_reply(scratch):
    hint = scratch.type(1, IMPORT + "lesson01.to_b.hint(3)")
    moves = hint.locator("li")
    for order, reply in (("AB CB AC", "Peg C is empty"), ("AC AB CB", "That order works.")):
        for place, text in enumerate(order.split()):
            drag(scratch.page, moves.filter(has_text=text), moves.nth(place))
        hint.get_by_role("button", name="Check this order").click()
        expect(hint).to_contain_text(reply)
