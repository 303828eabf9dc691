"""The built file in the sandboxed frame, under Chromium's own key and touch events."""

from itertools import combinations, groupby

import pytest
from selenium.webdriver.common.by import By

from games.reintegro import autopilot, level, physics, scenes
from games.reintegro.level import Box
from games.reintegro.main import Reintegro
from playkit.testing import Player
from playtest.browser.launching import emulate
from tests.support.accessibility import serious_findings
from tests.support.frames import eventually
from tests.support.real_input import centre_of, click, key, next_frame, tap_key, touch

pytestmark = pytest.mark.browser

SIZES = [
    *((568, 260), (640, 280), (780, 280), (667, 331), (568, 355), (844, 390), (1366, 640)),
    *((500, 260), (358, 420), (480, 440), (1024, 768), (320, 480), (390, 844)),
]
# The picture is fitted in the frame after a resize.
BOXES = """const [selectors, done] = arguments;
const boxOf = (name) => {
  const { x, y, width, height } = document.querySelector(name).getBoundingClientRect();
  return [x, y, width, height];
};
const measure = () => done(["canvas", ...selectors].map(boxOf));
requestAnimationFrame(() => requestAnimationFrame(measure));"""
HOLD_ANIMATIONS = """const style = document.head.appendChild(document.createElement("style"));
style.textContent = "* { animation-play-state: paused !important }";"""


@pytest.fixture
def game(embedding, built):
    embedding.open(built("reintegro"))
    embedding.step(0)
    return embedding


def shown(game):
    with game.inside() as frame:
        return " ".join(frame.find_element(By.ID, "playkit-view").text.split())


def test_real_keys_win_875_points_with_no_request_or_error_and_cpython_agrees(game):
    twin = Player(Reintegro)
    game.replay(twin.recording())

    def step_both(count):
        for event in game.step(count):
            twin.send(*event)
        twin.step(count)

    click(game.driver, 640, 300)
    held = autopilot.keys_for((0, False))
    for move, repeats in groupby([*autopilot.winning_moves(), *[(0, False)] * 15]):
        for code, down in autopilot.keys_for(move).items() - held.items():
            key(game.driver, code, down)
        held = autopilot.keys_for(move)
        step_both(len(list(repeats)) * autopilot.STEPS_PER_MOVE)

    assert "¡MISIÓN COMPLETADA! El documento reintegro está lleno." in shown(game)
    assert "Puntuación: 875" in shown(game)
    assert game.snapshot()["score"] == 875
    assert game.snapshot() == twin.game.snapshot()

    tap_key(game.driver, "KeyR")
    step_both(1)
    assert "Puntuación: 0 Prendas: 0 / 15" in shown(game)

    assert set(game.server.requests) == {"/host.html", "/host-kit.js", "/game.html"}
    with game.inside() as frame:
        assert frame.execute_script("return performance.getEntriesByType('resource')") == []
    assert game.errors() == []
    assert game.driver.get_log("browser") == []


def boxes_at_each_size(game, selectors, *, touch):
    """The boxes of those parts, once none is seen to leave the screen or to meet another."""
    for width, height in SIZES:
        emulate(game.driver, width, height, touch=touch)
        with game.inside() as frame:
            eventually(frame, f"innerWidth === {width} && innerHeight === {height}")
            picture, *boxes = (Box(*box) for box in frame.execute_async_script(BOXES, selectors))
        case = width, height, touch
        assert all(0 <= box.x <= width - box.width for box in boxes), case
        assert all(0 <= box.y <= height - box.height for box in boxes), case
        assert not any(one.overlaps(other) for one, other in combinations(boxes, 2)), case
        yield case, picture, boxes


def test_at_each_size_nothing_hides_the_soldier_and_the_ending_is_whole(game):
    hud = ["button.left", "button.right", "button.jump", "button.sound", ".status", ".notice p"]
    highest_head = min(platform.y for platform in level.PLATFORMS) - physics.HEIGHT
    for is_touch in (True, False):
        for case, picture, boxes in boxes_at_each_size(game, hud, touch=is_touch):
            scale = picture.height / level.VIEW_HEIGHT
            top, feet = picture.y + highest_head * scale, picture.y + 478 * scale - 1
            assert all(box.y >= feet or box.y + box.height <= top for box in boxes), case
            assert not is_touch or all(min(b.width, b.height) >= 44 for b in boxes[:4]), case
    game.replay(scenes.ending.play(Reintegro).recording())
    ending = ["#outcome", ".outcome p", ".ending .document", ".ending .score", ".key", ".restart"]
    for case, _, boxes in boxes_at_each_size(game, ending, touch=False):
        assert boxes[-1].height >= 44, case


def test_a_late_jump_skips_no_ending_and_two_fingers_run_and_jump_after_a_restart(game):
    def score_after_a_tap():
        touch(game.driver, "Start", centre_of(game, ".restart"))
        touch(game.driver, "End")
        game.step()
        return game.snapshot()["score"]

    finished = Player(Reintegro)
    scenes.ending(finished)
    with game.inside() as frame:
        frame.execute_script(HOLD_ANIMATIONS)
    for width, height in [(390, 844), (844, 390), (568, 260)]:
        emulate(game.driver, width, height, touch=True)
        next_frame(game.driver)
        game.replay(finished.recording())
        assert score_after_a_tap() == finished.game.mission.score > 0
        with game.inside() as frame:
            frame.execute_script("document.querySelector('.restart').getAnimations()[0].finish()")
        assert (score_after_a_tap(), game.snapshot()["x"]) == (0, 90)

        touch(game.driver, "Start", centre_of(game, ".right"), centre_of(game, ".jump"))
        game.step(20)
        flying = game.snapshot()
        assert flying["speed_x"] == 250
        assert flying["y"] < 400
        touch(game.driver, "End")
        game.step(60)
        assert (game.snapshot()["speed_x"], game.snapshot()["y"]) == (0, 478)
    assert game.errors() == []


def test_a_thumb_lifted_under_the_ending_is_not_held_in_the_next_mission(game):
    arriving = Player(Reintegro)
    autopilot.play(arriving)
    emulate(game.driver, 390, 844, touch=True)
    next_frame(game.driver)
    game.replay(arriving.recording())
    touch(game.driver, "Start", centre_of(game, ".right"))
    game.step(120)
    with game.inside() as frame:
        assert serious_findings(frame) == []
    touch(game.driver, "End")
    tap_key(game.driver, "KeyR")
    game.step(30)
    assert game.snapshot()["x"] == 90
    with game.inside() as frame:
        assert serious_findings(frame) == []
