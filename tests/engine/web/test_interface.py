"""The ready-made views in a browser, and a gamepad in any view."""

from pathlib import Path

import pytest

from playkit.testing import Player
from playtest.browser.launching import emulate
from tests.engine.web.interface_game import Hollow
from tests.support.accessibility import serious_findings
from tests.support.built_files import modules_in
from tests.support.gamepad import Gamepad
from tests.support.real_input import centre_of, click, tap_key

pytestmark = pytest.mark.browser

FILES = {
    "game.toml": 'title = "Hollow"\nlanguages = ["en", "es", "ar"]',
    **{f"strings/{tag}.toml": 'word = "-"' for tag in ("en", "es", "ar")},
    # What a game writes for its own buttons must not leak in, and a class must win.
    "style.css": "* { margin: 0; padding: 0 } button { outline: none; background: red }"
    ".playkit-menu-button { width: 50px }",
}
CUT_OFF = """const boxes = document.querySelectorAll(".playkit-panel, .playkit-notice");
return [...boxes].flatMap((box) => {
  const { left, top, right, bottom } = box.getBoundingClientRect();
  const isOut = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  const isLong = box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  return !box.closest("[inert]") && (isOut || isLong) ? [box.className] : [];
})"""


@pytest.fixture(scope="session")
def hollow_file(build_source):
    return build_source(Path(__file__).with_name("interface_game.py").read_text("utf-8"), FILES)


@pytest.fixture
def hollow(embedding, hollow_file):
    embedding.open(hollow_file)
    embedding.step()
    return embedding


def state(embedding, *names):
    embedding.step()
    snapshot = embedding.snapshot()
    return [snapshot[name] for name in names]


def recordings():
    """Each ready-made view at its fullest."""
    player = Player(Hollow, capabilities=("back", "rooms"))
    yield "title", player.recording()
    player.click("Online")
    player.click("Join")
    yield "entrance", player.recording()
    player.fill("Room code", "BCDF")
    player.click("Join")
    members = [[1, "Ana", True, True], [2, "Bartolomé Díaz", False, True]]
    room = {"you": 1, "leader": 1, "seats": 4, "seat_counts": [2, 3, 4], "match": None}
    for message in (
        {"type": "welcome", "code": "BCDF", "link": "https://example.org/play/a.html#room=BCDF"},
        {"type": "room", "members": members, **room},
    ):
        player.send("notice", "room.message", message)
    yield "room", player.recording()
    player.click("Leave the room")
    player.click("Play")
    player.key("Escape")
    yield "menu", player.recording()
    player.key("Escape")
    for kind, text in (("", "The gate to the east is open"), ("good", "Saved"), ("bad", "No key")):
        player.send("script", kind, text)
    yield "notices", player.recording()


def test_each_view_fits_small_screens_in_both_directions_and_passes_axe(hollow):
    faults = []
    for *size, language in ((568, 260, "es"), (500, 260, "es"), (390, 844, "ar")):
        emulate(hollow.driver, *size)
        for name, recording in recordings():
            recording["launch"]["language"] = language
            hollow.replay(recording)
            with hollow.inside() as frame:
                found = frame.execute_script(CUT_OFF)
                found += serious_findings(frame) if language == "ar" else []
            faults += [(name, size, each) for each in found]
    assert faults == []
    with hollow.inside() as frame:
        button = frame.find_element("id", "playkit-open-menu")
        assert (button.rect["x"], button.rect["width"]) == (8, 50)
        assert button.value_of_css_property("background-color") == "rgba(27, 30, 43, 1)"


def test_the_keyboard_and_the_mouse_work_the_menu_and_space_then_plays(hollow):
    click(hollow.driver, *centre_of(hollow, "#play"))
    hollow.step()
    click(hollow.driver, *centre_of(hollow, "#playkit-open-menu"))
    [before] = state(hollow, "time")
    for code in ("ArrowDown",) * 3 + ("Space", "ArrowDown", "ArrowLeft", "ArrowLeft"):
        tap_key(hollow.driver, code)
        hollow.step()
    assert state(hollow, "time", "settings") == [before, [True, 0.9, "en"]]
    for code, is_paused in (("Escape", False), ("KeyP", True), ("Enter", False), ("Space", False)):
        tap_key(hollow.driver, code)
        assert state(hollow, "paused") == [is_paused]
    assert state(hollow, "notes", "x") == [["jump"], 0]


def test_a_gamepad_moves_by_place_types_and_stays_in_a_dialog(hollow):
    pad = Gamepad(hollow)
    assert pad.press("Down") == "play"
    assert pad.press("StickDown A") == "cell-0"
    assert pad.press("Up Right") == "cell-2"
    assert pad.press("Down Left A") == "cell-4"
    assert pad.press("Down A Down A Down A A A A B") == "name"
    assert state(hollow, "notes") == [[4, "plain", "Q", "Qq", "Qqq"]]
    assert pad.press("B") == "play"
    assert hollow.errors() == []


def test_a_gamepad_plays_under_a_hud_and_works_the_menu(hollow):
    pad = Gamepad(hollow)
    pad.press("A A")
    # The game reads nothing for two seconds after a jump, and never reads up or down.
    assert pad.press("Up Right StickDown A") is None
    hollow.step(60)
    assert pad.press("Down A") is None
    hollow.step(70)
    assert pad.press("Select A B") is None
    assert state(hollow, "notes", "x") == [["jump", "map"], 1]
    assert pad.press("Start") == "playkit-resume"
    assert pad.press("Down Down Down A Down Left Down Down Right Down A") == "shake"
    assert state(hollow, "settings", "paused") == [[True, 0.95, "es"], True]
    assert pad.press("B Start A") is None
    assert state(hollow, "paused", "notes", "x") == [False, ["jump", "map", True], 1]


def test_a_game_with_no_view_carries_none_of_this(build_source, hollow_file):
    bare = build_source("from playkit import Game\nclass Bare(Game):\n  def draw(self, c): pass")
    for mark in (b"morphdom", b"data-gamepad", b".playkit-panel", b"playkit-menu"):
        assert (mark in hollow_file, mark in bare) == (True, False)
    assert [name for name in modules_in(bare) if "addons" in name or "menu" in name] == []
