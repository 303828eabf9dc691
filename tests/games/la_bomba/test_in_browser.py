"""The built file, played with Chromium's own key and touch events."""

import pytest

from games.la_bomba import scenes
from games.la_bomba.main import LaBomba
from playkit.testing import Player
from playtest.browser.launching import emulate
from tests.support.accessibility import serious_findings
from tests.support.real_input import centre_of, key, next_frame, tap_key, touch

pytestmark = pytest.mark.browser

PHONE, DESKTOP = (390, 844), (1280, 720)
CHAINED_INNOCENT_WHO_WINS = 9
"""A seed whose first match of four is short, and has a vote."""

OUT_OF_PLACE = """const parts = document.querySelectorAll("button, h1, .rules, .prompt p");
return [...parts].flatMap((part) => {
  const { left, top, right, bottom, height } = part.getBoundingClientRect();
  const outside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  const tooSmall = part.matches("button") && height < 40;
  const spills = part.matches("button") && part.scrollWidth > part.clientWidth + 1;
  return outside || tooSmall || spills ? [part.id || part.textContent] : [];
})"""

OVERLAPPING = """const layer = document.querySelector(".veil") ?? document;
const parts = "button, h1, .prompt p, .identity, .failures, .control.panel";
const inked = (part) => {
  if (!part.matches("h1, .prompt p")) return part.getBoundingClientRect();
  const { left, right } = (range.selectNodeContents(part), range.getBoundingClientRect());
  const { top, bottom } = part.getBoundingClientRect();
  return { left, right, top, bottom };
};
const range = new Range(), all = [...layer.querySelectorAll(parts)];
return all.flatMap((one, index) => all.slice(index + 1).flatMap((other) => {
  const [a, b] = [inked(one), inked(other)];
  const meet = a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return meet && !one.contains(other) ? [`${one.textContent} / ${other.textContent}`] : [];
}))"""


class Keyboard:
    screen, is_touch = DESKTOP, False

    def __init__(self, embedding):
        self.driver = embedding.driver
        with embedding.inside() as frame:
            frame.execute_script("window.focus()")

    def use(self, control):
        tap_key(self.driver, {"#choice-1": "Digit1", "#choice-2": "Digit2"}.get(control, "Enter"))

    def hold(self, down):
        key(self.driver, "Space", down)


class Thumb:
    screen, is_touch = PHONE, True

    def __init__(self, embedding):
        self.embedding = embedding

    def use(self, control):
        self._press(control)
        self.hold(False)

    def hold(self, down):
        if down:
            self._press("#hold")
        else:
            touch(self.embedding.driver, "End")

    def _press(self, control):
        with self.embedding.inside() as frame:
            frame.execute_script("document.getAnimations().forEach((each) => each.finish())")
        touch(self.embedding.driver, "Start", centre_of(self.embedding, control))


@pytest.mark.parametrize("hands", [Keyboard, Thumb])
def test_a_practice_match_is_played_to_the_reveal(hands, embedding, built):
    emulate(embedding.driver, *hands.screen, touch=hands.is_touch)
    embedding.open(built("la-bomba"), language="en")
    launch = {"seed": CHAINED_INNOCENT_WHO_WINS, "screen": hands.screen, "touch": hands.is_touch}
    embedding.replay(Player(LaBomba, language="en", **launch).recording())
    player = hands(embedding)
    for control in ("#practise", "#begin"):
        player.use(control)
        embedding.step(2)

    holding = False
    for _ in range(200):
        embedding.step(70)
        state = embedding.snapshot()
        view = state["view"]
        if state["screen"] == "reveal":
            break
        if holding != (view["phase"] in ("call", "hold")):
            holding = not holding
            player.hold(holding)
        if view["phase"] == "accuse" and state["tick"] > view["phase_ticks"][0] + 15:
            named = [attempt["released_by"] for attempt in view["attempts"]]
            choices = [seat for seat in view["suspects"] if seat != 0]
            player.use(f"#choice-{choices.index(max(choices, key=named.count)) + 1}")

    assert state["screen"] == "reveal" and view["reveal"]["ending"] == "defused"
    assert all(0 in attempt["holders"] for attempt in view["attempts"])
    assert view["votes"][0]["accusation"]["by"] == 0
    with embedding.inside() as frame:
        assert "You won" in frame.execute_script("return document.body.textContent")
    player.use("#again")
    embedding.step(2)
    assert embedding.snapshot()["view"]["phase"] == "briefing"
    assert embedding.errors() == []


def test_the_screens_fit_small_phones_either_way_up_and_pass_axe(embedding, built):
    embedding.open(built("la-bomba"))
    for scene in (
        scenes.start,
        scenes.pause,
        scenes.role_saboteur,
        scenes.vote,
        scenes.immobilised,
        scenes.last_attempt,
        scenes.reveal_defused,
    ):
        embedding.replay(scene.play(LaBomba, language="es", touch=True).recording())
        with embedding.inside() as frame:
            frame.execute_script("document.getAnimations().forEach((each) => each.finish())")
            assert serious_findings(frame) == [], scene.name
        for size in ((320, 568), (667, 331), (1000, 550), DESKTOP):
            emulate(embedding.driver, *size)
            with embedding.inside() as frame:
                next_frame(frame)
                assert frame.execute_script("return innerWidth") == size[0]
                assert frame.execute_script(OUT_OF_PLACE) == [], (scene.name, size)
                assert frame.execute_script(OVERLAPPING) == [], (scene.name, size)
    for scene in (scenes.wrong_code, scenes.leading_a_room, scenes.waiting_in_a_room):
        embedding.replay(scene.play(LaBomba, language="es", touch=True).recording())
        for size in (PHONE, (844, 390), (667, 331), DESKTOP):
            emulate(embedding.driver, *size)
            with embedding.inside() as frame:
                frame.execute_script("document.getAnimations().forEach((each) => each.finish())")
                next_frame(frame)
                assert frame.execute_script(OUT_OF_PLACE) == [], (scene.name, size)
