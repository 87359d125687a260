import shutil
import subprocess
from base64 import b64decode
from io import BytesIO
from itertools import product
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image, ImageSequence

from hanoi_lab import (
    CYCLIC,
    THROUGH_C,
    Position,
    Rules,
    Run,
    animate,
    check,
    draw,
    draw_call_tree,
    draw_growth,
    draw_positions,
    solve,
    storyboard,
)
from hanoi_lab.views.drawing import sketch_call_tree, sketch_position, sketch_positions, svg
from hanoi_lab.views.drawing.positions import spot
from hanoi_lab.views.look import LIGHT, layout
from hanoi_lab.views.plots.camera import Camera
from hanoi_lab.views.scenes import Scenes
from tests.reference import PAIRS, after


def frames_of(animation):
    gif = Image.open(BytesIO(b64decode(animation._repr_mimebundle_()["image/gif"])))
    return [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]


def words_on(ax):
    return [text.get_text() for text in ax.texts if text.get_visible()]


def axes():
    return Figure().add_subplot()


@pytest.mark.parametrize(
    "run", [solve(3), solve(2, rules=CYCLIC), solve(4, rules=Rules(pegs="ABCD")), solve(64)[10**18 :][:3]]
)
def test_a_film_is_smooth_and_rests_on_each_position(run):
    animation = animate(run)
    frames = frames_of(animation)
    assert animation.frames >= 6 and len(frames) == run.length * animation.frames + 2
    for step in range(run.length + 1):
        picture = np.asarray(Image.open(BytesIO(Camera(Scenes(run), LIGHT, 640).png(step))).convert("RGB"))
        assert (frames[step * animation.frames] != picture).any(axis=2).mean() < 0.002
    assert all((frames[index] != frames[index + 1]).any() for index in range(animation.frames))


@pytest.mark.parametrize(
    ("disks", "depth", "steps"), [(3, 1, 3), (64, 1, 3), (5, 2, 7), (5, 3, 15), (3, 9, 7), (1, 1, 1)]
)
def test_each_depth_opens_the_piles_by_one_level(disks, depth, steps):
    assert Scenes(solve(disks), depth).length == steps


def test_captions_roles_and_piles():
    assert Scenes(solve(3))[4].caption == "Step 4 of 7: disk 3, A → C"
    assert Scenes(solve(3))[2].roles == {"A": "source", "C": "spare", "B": "target"}
    scene = Scenes(solve(4), 1)[1]
    assert (scene.pile, scene.position.code) == ((1, 2, 3), "BBBA") and "clear the way" in scene.caption


def test_a_failing_report_plays_up_to_its_bad_move():
    report = check("A -> C\nA -> C\nB -> C")
    scene = Scenes(report)[2]
    assert scene.refused and "larger disk" in scene.note
    red, green, _ = frames_of(animate(report))[-1].astype(int).transpose(2, 0, 1)
    assert ((red > 150) & (green < 60)).sum() > 500


def test_nothing_global_is_touched(tmp_path):
    before = dict(plt.rcParams), plt.get_fignums()
    animate(solve(2)).save(tmp_path / "a.gif")
    storyboard(solve(2)).save(tmp_path / "a.svg")
    assert (dict(plt.rcParams), plt.get_fignums()) == before


@pytest.mark.skipif(not shutil.which("ffprobe"), reason="ffmpeg is not on PATH")
def test_a_video_lasts_as_long_as_the_gif(tmp_path):
    animate(solve(2), width=333).save(tmp_path / "a.mp4")
    animate(solve(2)).save(tmp_path / "a.gif")
    command = [
        "ffprobe",
        "-v",
        "error",
        "-show_entries",
        "format=duration",
        "-of",
        "csv=p=0",
        tmp_path / "a.mp4",
    ]
    with Image.open(tmp_path / "a.gif") as gif:
        milliseconds = sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif))
    assert float(subprocess.check_output(command)) == pytest.approx(milliseconds / 1000, abs=0.1)


def test_long_exports_show_progress(tmp_path, capsys):
    animate(solve(7), frames=1, width=160).save(tmp_path / "a.gif")
    assert "/127" in capsys.readouterr().err


@pytest.mark.parametrize(("disks", "pegs"), list(product([0, 1, 3, 10, 64], ["ABC", "ABCD"])))
def test_the_tower_fits_on_the_board(disks, pegs):
    look = layout(disks, pegs, lifted=disks)
    assert look.peg_top < look.floor - disks * look.disk_height
    assert look.lift - disks * look.disk_height > look.caption_y + look.caption_size / 2
    assert max(look.disk_widths, default=0) < look.peg_x["B"] - look.peg_x["A"]


def test_draw_uses_the_given_axes_and_keeps_text_as_text():
    ax = axes()
    assert draw(Position("BBC"), ax, rules=THROUGH_C, caption=r"$\oops$") is ax
    ax.figure.savefig(BytesIO())
    assert {r"$\oops$", "Permitted moves: A ↔ C, B ↔ C", "1", "2", "3"} <= set(words_on(ax))


@pytest.mark.parametrize(
    ("public", "sketch", "arguments", "keywords"),
    [
        (draw, sketch_position, ["BBC"], {"caption": "<b> & $x$", "roles": "ACB", "rules": CYCLIC}),
        (draw_call_tree, sketch_call_tree, [solve(3)], {}),
        (draw_positions, sketch_positions, [3, solve(3)], {}),
    ],
)
def test_both_pens_write_the_same_words_in_the_same_columns(public, sketch, arguments, keywords):
    labels = public(*arguments, ax=axes(), **keywords).texts
    drawn = [
        (round(each.get_position()[0], 1), row) for each in labels for row in each.get_text().split("\n")
    ]
    picture = ElementTree.fromstring(svg(lambda pen: sketch(pen, *arguments, **keywords)))
    written = [(float(each.get("x")), each.text) for each in picture.findall("{*}text")]
    assert sorted(written) == sorted(drawn)


def test_the_call_tree_lines_the_moves_up_in_order():
    ax = draw_call_tree(solve(3), axes())
    floor = max(text.get_position()[1] for text in ax.texts)
    row = sorted(
        (text.get_position()[0], text.get_text()) for text in ax.texts if text.get_position()[1] == floor
    )
    assert [words for _, words in row] == [f"{move.source}→{move.target}" for move in solve(3)]
    assert len(draw_call_tree(solve(64), axes()).texts) < 60


def test_on_the_map_neighbours_and_only_neighbours_are_one_step_apart():
    codes = ["".join(each) for each in product("ABC", repeat=4)]
    step = abs(spot("AAAA", "ABC") - spot("BAAA", "ABC"))
    for code in codes:
        near = {other for other in codes if 0 < abs(spot(code, "ABC") - spot(other, "ABC")) < 1.01 * step}
        assert {after(code, *pair) for pair in PAIRS} - {None} == near


def test_one_way_moves_get_arrows():
    def points(rules):
        return max(
            len(patch.get_path().vertices) for patch in draw_positions(3, rules=rules, ax=axes()).patches
        )

    assert (points(Rules()), points(CYCLIC)) == (39 * 2, 39 * 5)


def test_growth():
    classic, through_c = draw_growth(4, [Rules(), THROUGH_C], ax=axes()).lines
    assert (list(classic.get_ydata()), list(through_c.get_ydata())) == ([1, 3, 7, 15], [1, 4, 13, 40])


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: animate(solve(11)), "1,023"),
        (lambda: animate(3), "solve"),
        (lambda: animate(Run("A", ["AC"]), depth=1), "no piles"),
        (lambda: animate(solve(1)).save("a.avi"), ".gif, .mp4"),
        (lambda: draw("A" * 65), "64"),
        (lambda: draw(solve(2)), "Position"),
        (lambda: draw("AB", pile=2), "together"),
        (lambda: draw_positions(8), "7 disks"),
        (lambda: draw_call_tree(Run("A", ["AC"])), "no calls"),
    ],
)
def test_mistakes_are_explained(mistake, words):
    with pytest.raises((TypeError, ValueError), match=words):
        mistake()
    assert not plt.get_fignums()
