"""Controls that a player cannot reach, and layouts that only look like that, in one run."""

import pytest
from PIL import Image

from playtest.pictures.marks import CULPRIT, VICTIM
from tests.support.projects import write_game
from tests.support.qa_games import QaRun

pytestmark = pytest.mark.browser

MAIN = """
from playkit import Game, h

PLAY, PANEL = h("button#play", "Play"), h("div.panel", "News")
VIEWS = {
    "covered": [PLAY, PANEL],
    "glass": [PLAY, h("div.glass")],
    "dialog": [PLAY, h("div.panel", h("button", "Close"), role="dialog")],
    "low": h("button.low", "Low"),
    "cropped": h("div.box", h("div.gap"), h("button", "Deep")),
    "scrolling": h("div.box.scrolling", h("div.gap"), h("button", "Deep")),
    "tiny": h("button.tiny", "x"),
    "labelled": h("label", h("input", type="checkbox"), "Sound"),
    "score": [h("p#score", "12"), PANEL],
    "panel": h("div.panel.reaching"),
}


class Layouts(Game):
    def start(self):
        self.mode = ""

    def on_script(self, name, value):
        self.mode = name

    def draw(self, canvas):
        canvas.clear("white")

    def view(self):
        return h("div", VIEWS.get(self.mode))
"""
STYLE = """
button, label { display: block; width: 100px; height: 40px }
#play, #score { position: fixed; left: 50px; top: 50px; margin: 0 }
.panel, .glass { position: fixed; left: 20px; top: 20px; width: 200px; height: 150px }
.panel { background: navy }
.reaching::before { content: ""; position: absolute; inset: 0 -600px -200px 0 }
.glass { pointer-events: auto }
.low { position: fixed; top: 370px }
.box { height: 100px; overflow: hidden }
.scrolling { overflow: auto }
.gap { height: 80px }
.tiny { width: 16px; height: 16px; padding: 0 }
"""
SCENES = """
from playkit.scenes import scene


def showing(mode, name=None, **options):
    declare = scene(name=name or mode, baseline=False, **options)
    return declare(lambda player: player.send("script", mode, None))


def hero_at(x, y):
    def hero(game):
        return x * game.width, y * game.height, game.width / 50, game.height / 50

    return [hero]


SCENES = [
    *map(showing, ["covered", "glass", "dialog", "low", "cropped", "scrolling", "tiny"]),
    showing("labelled"),
    showing("covered", "excused", unchecked=[".panel"]),
    showing("score", in_sight=["#score"]),
    showing("score", "misnamed", in_sight=["#scroe"]),
    showing("panel", "hero-hidden", in_sight=hero_at(0.1, 0.2)),
    showing("panel", "hero-gone", in_sight=hero_at(1.2, 0.2)),
    showing("panel", "hero-seen", in_sight=hero_at(0.7, 0.7)),
]
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    root = tmp_path_factory.mktemp("layouts")
    write_game(root, MAIN, {"style.css": STYLE, "scenes.py": SCENES}, name="layouts")
    return QaRun(root, "--size", "sideways", "--approve", "--contact-sheet")


@pytest.mark.parametrize(
    "name, kind, words",
    [
        ("covered", "covered", 'button#play ("Play") is wholly covered by div.panel ("News")'),
        ("glass", "covered", "wholly covered by div.glass"),
        ("low", "cut-off", "is cut off by 20 px at the frame's edge"),
        ("cropped", "cut-off", "is cut off by 20 px at the edge of div.box"),
        ("tiny", "too-small", "is 16×16 px, and a finger needs 24×24"),
        ("score", "out-of-sight", 'p#score ("12") must stay in sight, and is wholly hidden'),
        ("hero-hidden", "out-of-sight", "hero must stay in sight, and is wholly hidden behind div"),
        ("hero-gone", "out-of-sight", "wholly beyond the edge"),
        ("misnamed", "scene", "'#scroe' matches no element"),
    ],
)
def test_fails(run, name, kind, words):
    problems = run.problems(name)
    assert list(problems) == [kind]
    assert words in problems[kind]


@pytest.mark.parametrize("name", ["dialog", "scrolling", "labelled", "excused", "hero-seen"])
def test_is_no_fault_and_keeps_no_baseline(run, name):
    assert (run.problems(name), run.result(name)["status"]) == ({}, "checked")
    assert not list(run.folder.parent.parent.glob("games/*/baselines"))


def test_the_picture_rings_the_control_and_what_covers_it(run):
    result = run.result("covered", size="844x390")
    (mark,) = result["marks"]
    assert (mark["box"], mark["culprit"]) == ([50, 50, 100, 40], [20, 20, 200, 150])
    marked = Image.open(run.folder / result["pictures"]["marked"])
    assert (marked.getpixel((100, 48)), marked.getpixel((100, 18))) == (VICTIM, CULPRIT)
    assert 'data-role="marked"' in (run.folder / "report.html").read_text()


def test_the_contact_sheet_has_each_scene_in_colour_and_in_gray(run):
    sheet = Image.open(run.folder / "layouts.webp")
    assert sheet.height > 200 * len(run.results)
    first_panel = (40, 160)
    red, _, blue = sheet.getpixel(first_panel)
    assert blue > red + 80
    in_gray = sheet.getpixel((first_panel[0] + sheet.width // 2, first_panel[1]))
    assert max(in_gray) - min(in_gray) < 8
