"""The lessons, the checker and the pictures in Chinese."""

import ast
import io
import os
import subprocess
import sys
import warnings

import matplotlib.pyplot as plt
import nbformat
import pytest
from nbclient import NotebookClient

import hanoi_lab
from hanoi_lab import CYCLIC, Rules, Run, animate, check, solve, storyboard
from hanoi_lab.classwork.specimens import SPECIMENS, specimen
from hanoi_lab.cli.lessons import fresh_copy
from hanoi_lab.language import edition_named, language, speaking
from hanoi_lab.replies import HEADLINES
from hanoi_lab.views import columns, wrapped
from hanoi_lab.views.plots import fonts
from tests.course.course import EXERCISES, LECTURE, PATHS, answered, exercise, lesson
from tests.languages.chinese import HAN, english_in, in_each

ALL = pytest.mark.parametrize("path", [*PATHS, LECTURE], ids=lambda path: path.stem)


def copy_of(path, edition, solved):
    with speaking(edition):
        return nbformat.reads(fresh_copy(path, solved), 4)


def bare(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
            del node.body[0]
    return ast.dump(tree)


@pytest.mark.parametrize(
    ("edition", "spellings"),
    {
        "en": "en EN en_GB.UTF-8 English",
        "zh-CN": "zh-CN zh_CN zh-cn zh-Hans zh_Hans_CN zh zh_SG.UTF-8 zh-Hans-TW 简体中文",
        "zh-TW": "zh-TW zh-tw zh_TW.Big5 zh-Hant zh-HK zh-Hant-CN 繁體",
        None: "fr C POSIX zh-XX zhCN ../zh_CN",
    }.items(),
)
def test_the_usual_spellings(edition, spellings):
    assert set(map(edition_named, spellings.split())) == {edition}


def test_an_unknown_language_is_refused_with_the_list():
    with pytest.raises(ValueError, match=r"'fr'.*en.*zh-CN.*zh-TW"):
        hanoi_lab.set_language("fr")
    assert language() == "en"


@pytest.mark.slow
@pytest.mark.parametrize(("setting", "said"), [("zh_TW", "號盤"), ("", "disk 1"), ("fr", "disk 1")])
def test_the_environment_sets_the_default(setting, said):
    program = [sys.executable, "-Xutf8", "-c", "import hanoi_lab; print(hanoi_lab.solve(1))"]
    ran = subprocess.run(program, env=os.environ | {"HANOI_LAB_LANG": setting}, capture_output=True)
    assert said in ran.stdout.decode()
    assert ("zh-CN" in ran.stderr.decode()) == (setting == "fr")


@in_each
@ALL
@pytest.mark.parametrize("solved", [False, True])
def test_the_code_is_the_same_and_the_rest_is_chinese(edition, path, solved):
    for own, english in zip(copy_of(path, edition, solved).cells, lesson(path, solved).cells, strict=True):
        assert (own.id, own.metadata) == (english.id, english.metadata)
        if own.cell_type == "code":
            assert bare(own.source) == bare(
                english.source.replace('language("en")', f'language("{edition}")')
            )
            functions = [each for each in ast.parse(own.source).body if isinstance(each, ast.FunctionDef)]
            remarks = [line.partition("  # ")[2] for line in own.source.splitlines()]
            assert all(map(HAN.search, filter(None, [*remarks, *map(ast.get_docstring, functions)])))
        else:
            assert HAN.search(own.source) and not english_in(own.source)


@pytest.mark.slow
@ALL
@in_each
@pytest.mark.parametrize("solved", [False, True])
def test_a_copy_runs_to_its_end_in_its_own_language(edition, path, solved, tmp_path):
    notebook = copy_of(path, edition, solved)
    NotebookClient(notebook).execute(cwd=tmp_path, env=os.environ | {"HANOI_LAB_LANG": "en"})
    for cell in notebook.cells:
        shown = [
            each.get("text") or "".join(each.data.get(f"text/{kind}", "") for kind in ("plain", "html"))
            for each in cell.get("outputs", [])
        ]
        assert not english_in("\n".join(shown).replace("Move disk", "")), cell.source
        if solved and "hanoi_lab" in cell.metadata:
            with speaking(edition):
                assert str(HEADLINES["passed"]) in "".join(shown)


@in_each
@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_answers_and_hints_in_chinese(edition, name):
    with speaking(edition):
        cards = [exercise(name).hint(number) for number in (1, 2, 3)] + [exercise(name).solution()]
        assert all(HAN.search(repr(card)) and not english_in(card._repr_html_()) for card in cards)
        assert not english_in(cards[1].listing)
        for work, status in ((None, "not_started"), (exercise(name).answer, "passed")):
            reply = answered(name, work)
            assert reply.status == status and HAN.search(reply.message) and not english_in(reply.message)


@pytest.mark.parametrize("cause", SPECIMENS)
def test_a_misconception_is_the_same_in_chinese(cause):
    english = specimen(cause)
    with speaking("zh-CN"):
        own = specimen(cause)
        assert (own.verdict, own.cause, own.disks) == (english.verdict, cause, english.disks)
        assert HAN.search(own.findings) and not english_in(own.message)


@in_each
def test_the_checker_reads_moves_as_the_course_prints_them(edition):
    def hanoi(n):
        for move in solve(n):
            print(move)

    with speaking(edition):
        assert check(hanoi) and check("\n".join(map(str, solve(4))))


def test_lines_break_between_characters_but_not_before_a_full_stop():
    assert wrapped("把圆盘从 A 柱搬走。再看看（hanoi）", 16) == ["把圆盘从 A 柱搬", "走。再看看", "（hanoi）"]
    assert wrapped("one two three", 8) == ["one two", "three"]
    assert columns("柱 A") == 4


def pictures(folder):
    """The words of every kind that matplotlib draws. A missing glyph is an error."""
    refused = Run("AA", ["AC", "AC"])
    with warnings.catch_warnings(action="error", category=UserWarning):
        axes = [
            hanoi_lab.draw("AAA", roles="ACB", rules=CYCLIC),
            hanoi_lab.draw_call_tree(solve(7)),
            hanoi_lab.draw_positions(2, solve(2)),
            hanoi_lab.draw_growth(4, Rules(pegs="ABCD")),
            *storyboard(refused)._sheet(".png").axes,
        ]
        for ax in axes:
            ax.figure.savefig(io.BytesIO())
        animate(refused, frames=2).save(folder / "refused.gif")
        animate(solve(2), 1, frames=2).save(folder / "piles.gif")
        hanoi_lab.explore(solve(2), board="matplotlib").step.value = 2
    words = [" ".join(each.get_text() for each in ax.findobj(plt.Text)) for ax in axes]
    plt.close("all")
    return words


@in_each
def test_pictures_are_captioned_in_chinese(edition, tmp_path):
    if not fonts.font_for(edition):
        (pytest.fail if os.environ.get("HANOI_LAB_REQUIRE_BROWSER") else pytest.skip)("no Chinese font")
    with speaking(edition):
        assert all(HAN.search(each) and not english_in(each) for each in pictures(tmp_path))


def test_with_no_font_pictures_are_in_english_after_one_notice(tmp_path, monkeypatch, capsys, request):
    manager = fonts.font_manager.fontManager
    monkeypatch.setattr(manager, "ttflist", [each for each in manager.ttflist if "mpl-data" in each.fname])
    monkeypatch.setattr(fonts.font_manager, "findSystemFonts", list)
    for cached in (fonts.font_for, fonts._drawable):
        cached.cache_clear()
        request.addfinalizer(cached.cache_clear)
    with speaking("zh-CN"):
        words = pictures(tmp_path)
        assert language() == "zh-CN"
    assert not HAN.search("".join(words)) and "a larger disk" in words[-1]
    assert capsys.readouterr().err.count("fonts-noto-cjk") == 1


def test_a_hint_is_drawn_afresh_in_another_language():
    drawn = []
    for edition in ("en", "zh-CN", "en"):
        with speaking(edition):
            drawn.append(bool(HAN.search(exercise("lesson04.hanoi").hint(2).pictures[0])))
    assert drawn == [False, True, False]


@pytest.mark.parametrize(
    "wording",
    ["往{t}柱移动{s}柱的第{d}个盘", "向 {t} 移动 {s} 的 {d} 号盘", "将1个盘子从{s}移到{t}", "方向{s}{t}"],
)
def test_a_chinese_students_own_wording_passes_with_no_remark(wording):
    report = check("\n".join(wording.format(d=disk, s=source, t=target) for disk, source, target in solve(3)))
    assert report and not report.remarks


@pytest.mark.parametrize(("edition", "encoding"), [("zh-CN", "gbk"), ("zh-TW", "big5"), ("zh-CN", "utf-16")])
def test_a_short_file_in_the_editions_own_encoding_is_read(edition, encoding, tmp_path):
    (tmp_path / "moves.txt").write_text("甲→乙\n甲→丙\n乙→丙\n", encoding=encoding)
    with speaking(edition):
        report = check(tmp_path / "moves.txt")
    assert report and "甲" in report.reading


def test_full_width_letters_are_not_taken_for_pegs():
    with speaking("zh-CN"):
        assert "半角" in exercise("lesson01.to_b").check(["ＡＣ", "ＡＢ", "ＣＢ"]).message
