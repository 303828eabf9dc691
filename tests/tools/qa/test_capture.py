"""What a capture holds still, and what it fails on, in one run over a game full of trouble."""

from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.support.projects import write_game
from tests.support.qa_games import QaRun

pytestmark = pytest.mark.browser

MAIN = """
import random
import sys

from playkit import Game, h

UNSEEDED = random.Random()
VIEWS = {
    "fading": h("div.block.fading"),
    "pulsing": h("div.block.pulsing"),
    "typing": h("input", autofocus=True, value="Hello"),
    "long": h("div", h("div.block"), h("div.gap"), h("div.block#end")),
    "wide": h("div.wide", "Too wide"),
    "cut": h("button.cut", "Cut"),
    "carousel": h("div.carousel", h("div.wide", "Meant to scroll")),
    "remote": h("img", src="/picture.png"),
    "bad-path": h("svg", h("path", d="M0 0 Lnan 5")),
}


class Trouble(Game):
    def start(self):
        self.mode = ""

    def on_script(self, name, value):
        self.mode = name
        if name == "crash" and sys.platform == "emscripten":
            raise ValueError("<script>\\x1b</script> only in the browser")
        while name == "hang":
            pass
        if name == "chatty":
            for number in range(300):
                print(number)

    def view(self):
        return h("p", UNSEEDED.random()) if self.mode == "unseeded" else VIEWS.get(self.mode)

    def snapshot(self):
        return {"mode": self.mode}
"""
STYLE = """
html { background: white; scroll-behavior: smooth }
input { width: 100%; height: 200px; font-size: 150px }
.block { width: 100px; height: 100px; background: black }
.fading { animation: fade 1000s linear forwards }
.pulsing { animation: fade 0.2s linear infinite }
@keyframes fade { from { background: red } to { background: blue } }
.gap { height: 1800px }
.wide { width: 500px }
.cut { position: fixed; left: 350px; width: 100px }
.carousel { overflow-x: auto }
"""
SHOWING = """
from playkit.scenes import scene


def showing(mode, name=None, **options):
    return scene(name=name or mode, **options)(lambda player: player.send("script", mode, None))
"""
SCENES = """
SCENES = [
    showing("fading"),
    showing("fading", "half-faded", animations_at=500),
    showing("pulsing"),
    showing("typing"),
    showing("long", "bottom", scroll_to="#end"),
    showing("long", "top"),
    showing("long", "whole", full_page=True),
    showing("long", "lost-mask", masks=["#nothing"]),
    *map(showing, ["wide", "cut", "carousel", "remote", "bad-path", "unseeded", "crash"]),
    showing("long", "after-the-crash"),
]


@scene
def cheating(player):
    player.game.mode = "won"


@scene
def misspelt(player):
    player.send("script", "fading", None)
    player.click("Strat")


@scene
def endless(player):
    player.send("script", "fading", None)
    while True:
        player.step()


@scene
def hanging(player):
    player.send("script", "fading", None)
    player.step()
    player.send("script", "hang", None)
"""
SCRIPT = """
export default ({ stage }) => {
  const ticker = document.createElement("div");
  ticker.id = "ticker";
  ticker.style.cssText = "height: 50px; font-size: 40px; color: white";
  const tick = () => {
    ticker.textContent = Math.random();
    requestAnimationFrame(tick);
  };
  tick();
  return {
    draw(mode) {
      stage.replaceChildren(...(mode === "restless" ? [ticker] : []));
      if (mode === "chatty") console.error("Said after much printing");
      if (mode === "quoting") console.error("Traceback, said the script");
      if (mode === "misleading") console.error("Refused by the doorman");
      if (mode === "throwing") throw new Error("Traceback of no Python");
      if (mode === "fetching") fetch("/scores").catch(() => {});
      if (mode === "leaving") location.href = "/away";
    },
  };
};
"""
SCRIPTED_SCENES = """
SCENES = [
    *map(showing, ["chatty", "fetching", "restless", "leaving", "cut"]),
    *map(showing, ["quoting", "misleading", "throwing"]),
    showing("restless", "masked", masks=["#ticker"]),
]
"""
RED, BLUE, BLACK, WHITE = (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    root = tmp_path_factory.mktemp("trouble")
    write_game(root, MAIN, {"style.css": STYLE, "scenes.py": SHOWING + SCENES}, name="page")
    scripted = {
        "game.toml": 'title = "Stage"\nscript = "main.js"\n',
        "main.js": SCRIPT,
        "style.css": ".cut { position: absolute; left: 350px; width: 100px }",
        "scenes.py": SHOWING + SCRIPTED_SCENES,
    }
    main = MAIN + "\n    def script_state(self):\n        return self.mode\n"
    write_game(root, main, scripted, name="stage")
    return QaRun(root, "--size", "phone", "--approve", "--timeout", 1)


def picture(run, name):
    result = run.result(name)
    assert (result["status"], result["problems"]) == ("approved", [])
    return Image.open(run.folder / result["pictures"]["actual"])


def test_animations_are_held_at_a_fixed_moment(run):
    assert picture(run, "fading").getpixel((50, 50)) == BLUE
    assert picture(run, "half-faded").getpixel((50, 50)) == pytest.approx((128, 0, 128), abs=1)
    assert picture(run, "pulsing").getpixel((50, 50)) == RED


def test_scrolling_is_the_scenes_own(run):
    def ends(name):
        shown = picture(run, name)
        return shown.size, shown.getpixel((5, 5)), shown.getpixel((5, shown.height - 5))

    assert ends("bottom") == ((390, 844), WHITE, BLACK)
    assert ends("top") == ((390, 844), BLACK, WHITE)
    assert ends("whole") == ((390, 2000), BLACK, BLACK)


@pytest.mark.parametrize("name", ["typing", "carousel", "after-the-crash", "masked"])
def test_is_no_fault(run, name):
    assert picture(run, name).size == (390, 844)


@pytest.mark.parametrize(
    "game, name, kind, words",
    [
        ("page", "wide", "overflow", '500 px wide in a frame of 390, because of div.wide ("Too'),
        ("page", "cut", "overflow", "cut off by 60 px"),
        ("stage", "cut", "overflow", 'button.cut ("Cut") is cut off by 60 px'),
        ("page", "remote", "network", "/picture.png"),
        ("stage", "fetching", "network", "Refused by connect-src"),
        ("stage", "leaving", "network", "Refused by frame-src"),
        ("page", "bad-path", "console", "<path> attribute d"),
        ("stage", "chatty", "console", "Said after much printing"),
        ("stage", "quoting", "console", "Traceback, said"),
        ("stage", "misleading", "console", "Refused by the doorman"),
        ("stage", "throwing", "console", "Traceback of no Python"),
        ("page", "crash", "exception", "only in the browser"),
        ("page", "misspelt", "exception", "Strat"),
        ("page", "endless", "timeout", "still running after 1 s"),
        ("page", "hanging", "timeout", "in on_script"),
        ("page", "cheating", "replay", "snapshot()['mode'] is 'won' in CPython and ''"),
        ("page", "unseeded", "replay", "The view says"),
        ("stage", "restless", "unsteady", "Mask that part"),
        ("page", "lost-mask", "scene", "'#nothing' matches no element"),
    ],
)
def test_fails_and_is_not_approved(run, game, name, kind, words):
    problems = run.problems(name, game=game)
    assert list(problems) == [kind]
    assert words in problems[kind]
    assert not list(run.folder.parent.parent.glob(f"games/{game}/baselines/*/{name}.*"))


@pytest.mark.parametrize("name", ["misspelt", "endless", "hanging"])
def test_a_scene_that_stops_still_shows_how_far_it_got(run, name):
    assert Image.open(run.folder / run.result(name)["pictures"]["actual"]).getpixel((9, 9)) == BLUE


def test_a_crash_in_the_browser_has_its_picture(run):
    assert "actual" in run.result("crash")["pictures"]


def test_a_games_words_stay_text_in_the_reports(run):
    assert run.exit_code == 1
    assert "&lt;script&gt;" in (run.folder / "report.html").read_text()
    failures = ElementTree.parse(run.folder / "junit.xml").iter("failure")
    assert any("<script>?</script>" in failure.text for failure in failures)
