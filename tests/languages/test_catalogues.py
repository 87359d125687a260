"""Every sentence has a translation that is current, and that fits where the English does."""

import re
from string import Formatter

import pytest
from babel.messages import Catalog
from nbconvert.filters.markdown_mistune import markdown2html_mistune as html_of

from hanoi_lab.exercises import LESSONS
from hanoi_lab.language import Phrase, speaking
from tests.languages.chinese import HAN, english_in, in_each
from tools import translate

CATALOGUES = translate.catalogues()


def pairs(edition):
    for each in filter(lambda each: each.id, CATALOGUES[edition]):
        for form in translate.forms(each.string or ""):
            yield translate.forms(each.id)[-1], form, each.locations[0][0].startswith("notebooks")


def fields(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


@in_each
def test_no_translation_is_missing_or_stale(edition):
    assert [each.id for each in translate.unfinished(CATALOGUES[edition])] == []
    for path, content in translate.files(edition, CATALOGUES[edition]).items():
        same = translate.is_current(path, content)
        assert same, f"{path.name} is out of date: run tools/translate.py"


def test_a_sentence_that_is_new_or_has_changed_is_found(monkeypatch):
    changed = "There is no peg {peg}. The only pegs are {pegs}."
    source = translate.ROOT / "hanoi_lab" / "replies.py"
    monkeypatch.setattr(
        translate, "english", lambda: [(changed, source), ("Zzz!", source), ("Right.", source)]
    )
    left = translate.unfinished(translate.updated("zh-CN"))
    assert [(each.id, each.fuzzy) for each in left] == [(changed, True), ("Zzz!", False)]
    assert translate.unfinished(Catalog()) == []


@in_each
def test_fields_code_and_links_are_those_of_the_english(edition):
    for english, own, in_a_cell in pairs(edition):
        assert in_a_cell or fields(own) == fields(english), english
        own = own.replace(f" --lang {edition}`", "`")
        for kept in (r"`[^`\n]+`", r"\]\([^)]+\)", r"(?s)```.*?```"):
            assert set(re.findall(kept, own)) == set(re.findall(kept, english)), english


@in_each
def test_no_english_sentence_is_left(edition):
    assert [found for _, own, _ in pairs(edition) for found in english_in(own)] == []


@in_each
def test_markdown_keeps_its_shape(edition):
    for english, own, in_a_cell in pairs(edition):
        if in_a_cell:
            shapes = [re.findall(r"<(?:h\d|li|tr|hr)\b", html_of(each)) for each in (english, own)]
            assert shapes[0] == shapes[1], english
            # CommonMark, as in JupyterLab, does not pair stars between punctuation and a letter.
            for bold in re.finditer(r"\*\*(.+?)\*\*", re.sub("`[^`]*`", "code", own)):
                assert re.fullmatch(r"\w(.*\w)?", bold[1]), bold[0]


@pytest.mark.parametrize(("edition", "characters"), [("zh-CN", "gb2312"), ("zh-TW", "big5")])
def test_each_script_keeps_to_its_own_characters(edition, characters):
    used = {each for _, own, _ in pairs(edition) for each in HAN.findall(own)}
    assert {each for each in used if not each.encode(characters, "ignore")} == set()


def test_taiwan_has_its_own_terms_and_quotation_marks():
    text = "\n".join(own for _, own, _ in pairs("zh-TW"))
    assert re.findall("漢諾塔|遞歸|函數|調用|棧|列表|程序|單元格|內核|遍歷|摞|中間柱|[“”您后么]", text) == []


@in_each
def test_a_lesson_has_one_title_everywhere(edition):
    text = "\n".join(own for _, own, in_a_cell in pairs(edition) if in_a_cell)
    with speaking(edition):
        assert str(Phrase("Right.")) != "Right."
        for lesson in LESSONS:
            assert f"# {lesson}\n" in text
            assert set(re.findall(rf"\[(\d\d [^]]+)\]\({lesson.file}\)", text)) <= {str(lesson)}
