"""`--lang`, after any command."""

import json
import os
import re

import pytest
from click.testing import CliRunner

from hanoi_lab import check
from hanoi_lab.cli import main
from hanoi_lab.cli.lessons import fresh_copy
from hanoi_lab.language import language, speaking
from tests.classwork.handing_in import WRONG, hanoi_lab, rows_of, write
from tests.course.course import EXERCISES, PATHS
from tests.languages.chinese import HAN, english_in, in_each

NO_LOCALE = dict.fromkeys(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "HANOI_LAB_LANG"))


def run(*arguments, **environment):
    before = dict(os.environ)
    result = CliRunner().invoke(main, list(map(str, arguments)), env=NO_LOCALE | environment)
    assert isinstance(result.exception, SystemExit | None), result.exception
    assert language() == "en" and dict(os.environ) == before
    return result


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@in_each
@pytest.mark.parametrize("command", [[], *([name] for name in main.commands)])
def test_help_is_chinese_and_fits_a_terminal(edition, command):
    said = run(*command, "--help", "--lang", edition).output
    assert HAN.search(said) and not english_in(said) and not re.search("Usage|Options|Commands", said)
    assert max(len(line) + len(HAN.findall(line)) for line in said.splitlines()) <= 80


@pytest.mark.parametrize(
    "typed", ["shw", "show", "show x", "show 1 2", "show 99", "start --port 0", "start --prt", "start --port"]
)
def test_a_slip_is_answered_in_chinese(typed):
    result = run("--lang=zh_CN", *typed.split())
    assert result.exit_code and HAN.search(result.stderr) and not english_in(result.stderr)
    assert "Error" not in result.stderr


def test_the_flag_beats_the_environment():
    assert "號盤" in run("show", 1, HANOI_LAB_LANG="zh-Hant").output
    assert "disk 1" in run("show", 1, "--lang", "en", HANOI_LAB_LANG="nonsense").output


def test_an_unknown_language_lists_the_known():
    for result in (run("show", 1, "--lang", "fr"), run("show", 1, HANOI_LAB_LANG="fr")):
        assert result.exit_code == 2 and re.search(r"'fr'.*en.*zh-CN.*zh-TW", result.stderr)


def test_a_chinese_system_is_told_how_to_switch_until_it_chooses(tmp_path):
    for command in (["show", 1], ["lessons", tmp_path], ["--help"], ["show", "--help"]):
        result = run(*command, LANG="zh_TW.UTF-8")
        assert result.stderr.count("繁體中文") == 1 and "--lang zh-TW" in result.stderr
        assert not HAN.search(result.stdout)
    assert not run("show", 1, "--lang", "en", LANG="zh_CN.UTF-8").stderr
    assert not run("show", 1, LANG="zh_CN.UTF-8", LC_ALL="C").stderr


@in_each
def test_what_show_prints_passes_the_check(edition):
    assert check(run("show", 3, "--lang", edition).stdout)


def test_a_folder_keeps_its_language(tmp_path):
    assert HAN.search(run("lessons", tmp_path, "--lang", "zh-CN").stdout)
    whole = contents(tmp_path)
    assert sorted(whole) == [path.name for path in PATHS]
    (tmp_path / PATHS[3].name).unlink()
    for command, edition in (("lessons", "zh-TW"), ("start", "en")):
        refused = run(command, tmp_path, "--lang", edition)
        assert (
            refused.exit_code == 1
            and f"hanoi-lab {command} hanoi-{edition} --lang {edition}" in refused.stderr
        )
        assert "--lang zh-CN" in refused.stderr and len(contents(tmp_path)) == len(PATHS) - 1
    again = run("lessons", tmp_path, LANG="zh_CN.UTF-8")
    assert contents(tmp_path) == whole and HAN.search(again.stdout) and not again.stderr
    assert "04 动手写" in run("progress", tmp_path).stdout


def test_slides_are_in_the_language_of_their_notebook(tmp_path):
    run("lessons", tmp_path, "--solved", "--lang", "zh-TW")
    run("slides", tmp_path / "lecture.ipynb", tmp_path / "own.html")
    run("slides", tmp_path / "ours.html", "--lang", "zh-TW")
    page = (tmp_path / "own.html").read_text(encoding="utf-8")
    assert page == (tmp_path / "ours.html").read_text(encoding="utf-8")
    assert '<html lang="zh-TW">' in page and not english_in(page)
    data = json.loads(re.search(r'id="hanoi-data">(.*?)</script>', page)[1])
    assert not english_in(json.dumps(data, ensure_ascii=False))


def wrong_lesson(edition, keep_first_cell=True):
    path, index = EXERCISES["lesson04.hanoi"]
    with speaking(edition):
        copy = json.loads(fresh_copy(path, solved=True))
    copy["cells"][index]["source"] = f"{WRONG}\nlesson.hanoi.check(hanoi)"
    copy["cells"][1]["source"] *= keep_first_cell
    return json.dumps(copy)


@pytest.mark.parametrize("instructor", ["en", "zh-TW"])
def test_every_edition_is_marked_alike_and_each_page_is_in_its_own(tmp_path, instructor):
    editions = {"ann": "en", "bo": "zh-CN", "cy": "zh-TW", "di": "zh-CN"}
    files = {f"class/{name}/04.ipynb": wrong_lesson(each, name != "di") for name, each in editions.items()}
    write(tmp_path, files | {"class/bo/hanoi.py": WRONG, "class/bo/empty.py": "", "class/ed/hanoi.py": WRONG})
    options = ["--gradebook", "marks.csv", "--feedback", "pages", "--csv", "rows.csv", "--lang", instructor]
    hanoi_lab("class", *options, cwd=tmp_path)
    marks = rows_of(tmp_path / "marks.csv", "student")
    assert {(marks[name]["passed"], marks[name]["lesson04.hanoi"]) for name in editions} == {("2", "not_yet")}
    steps = {"en": "should clear the way", "zh-CN": "让路", "zh-TW": "讓路"}
    rows = [row for row in rows_of(tmp_path / "rows.csv").values() if row["verdict"] == "illegal_move"]
    assert len(rows) == 6 and all(steps[instructor] in row["message"] for row in rows)
    for name, edition in (editions | {"ed": instructor, "next-class": instructor}).items():
        page = (tmp_path / "pages" / f"{name}.html").read_text(encoding="utf-8")
        assert f'<html lang="{edition}">' in page
        assert name == "next-class" or (steps[edition] in page and "data-saved" in page)
        assert not (HAN.search(page) if edition == "en" else english_in(page)), name
