"""The built file in a sandboxed frame, with real input.

Frames are costly in software, so the picture is hidden except in those that a test looks at.
"""

import io
from itertools import groupby

import pytest
from PIL import Image, ImageChops, ImageStat
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from games.cyclops_island import players, scenes
from games.cyclops_island.main import CyclopsIsland
from games.cyclops_island.rules.island import DOCK
from playkit.testing import Player
from playtest.browser.embedding import Embedding
from playtest.browser.launching import chromium, emulate
from playtest.browser.loopback import Loopback
from tests.games.cyclops_island import panels
from tests.games.cyclops_island.models.glb import Glb
from tests.games.cyclops_island.people import SCREENS
from tests.support import real_input
from tests.support.gamepad import Gamepad

pytestmark = pytest.mark.browser

DESKTOP, PHONE = (1280, 720), (390, 844)
SHOW_PICTURE = "document.querySelector('.diorama').hidden = !arguments[0]"


@pytest.fixture(scope="module")
def running(builder, built):
    with Loopback() as server, chromium(webgl=True, brief=True) as driver:
        emulate(driver, *PHONE, ratio=0.5)
        embedding = Embedding(driver, server, builder.host_kit())
        embedding.open(built("cyclops-island"))
        embedding.step(0)
        yield embedding


@pytest.fixture
def island(running):
    yield running
    assert running.errors() == []


def show_picture(island, shown):
    run_inside(island, SHOW_PICTURE, shown)


def resize(island, screen, touch=False, ratio=0.5):
    # Entering the frame costs more than the scripts that are run in it.
    with island.inside() as frame:
        frame.execute_script(SHOW_PICTURE, False)
        emulate(island.driver, *screen, touch=touch, ratio=ratio)
        WebDriverWait(frame, 60, 0.02).until(
            lambda _: frame.execute_script("return [innerWidth, innerHeight]") == list(screen)
        )


def stage(island, scene=None, screen=PHONE, touch=False):
    """Puts the browser in a scene, at low quality, and returns the same game in CPython."""
    player = Player(CyclopsIsland, screen=screen, touch=touch)
    player.press("pause")
    player.click("Low")
    player.click("Resume")
    if scene:
        scene(player)
    resize(island, screen, touch)
    island.replay(player.recording())
    return player


def draw(island):
    show_picture(island, True)
    island.step(0)
    real_input.next_frame(island.driver)


def picture(island):
    """The middle of an upright screen, which no panel covers."""
    # The driver gives a screenshot ten seconds, and shaders can take longer in software.
    draw(island)
    whole = Image.open(io.BytesIO(island.driver.get_screenshot_as_png()))
    show_picture(island, False)
    return whole.convert("RGB").crop((0, whole.height // 4, whole.width, whole.height * 2 // 3))


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def run_inside(island, script, *arguments):
    with island.inside() as frame:
        return frame.execute_script(script, *arguments)


def wait_for_words(island, words):
    def shown(_):
        island.step(0)
        return words in run_inside(island, "return document.querySelector('.island').textContent")

    WebDriverWait(island.driver, 60, 0.05).until(shown)


def test_a_full_escape_with_the_mouse_and_keys(island):
    twin = stage(island, lambda player: player.send("wheel", 1), DESKTOP)
    steps, staged = twin.recording()["steps"], len(twin.recording()["log"])
    scenes.perform(twin, players.dodger, lambda now: now.summary_due)
    recording = twin.recording()
    for step, entries in groupby(recording["log"][staged:], key=lambda entry: entry[0]):
        island.step(step - steps)
        steps = step
        for _, (kind, *details) in entries:
            if kind == "down":
                real_input.click(island.driver, *details[1:3])
            elif kind == "button" and details[1]:
                real_input.tap_key(island.driver, {"dodge": "Space", "collect": "KeyE"}[details[1]])
    island.step(recording["steps"] - steps)
    assert (island.snapshot()["phase"], island.snapshot()["hearts"]) == ("escaped", 3)
    wait_for_words(island, "Sail again")
    draw(island)
    assert set(island.server.requests) == {"/host.html", "/host-kit.js", "/game.html"}


def test_fingers_pinch_collect_and_dodge(island):
    before = stage(island, scenes.theft, touch=True).game.camera.scale
    real_input.touch(island.driver, "Start", (150, 400), (240, 400))
    real_input.touch(island.driver, "Move", (120, 400), (270, 400))
    island.step()
    real_input.touch(island.driver, "End")
    for button in ("#collect", "#dodge"):
        real_input.touch(island.driver, "Start", real_input.centre_of(island, button))
        real_input.touch(island.driver, "End")
        island.step(12)
    state = island.snapshot()
    assert state["camera"]["scale"] > before * 1.5
    assert (state["phase"], state["greeks"][0]["pose"]["state"]) == ("board", "dodge")


def test_a_gamepad_works_the_pause_card_and_the_models_panel(island):
    stage(island, scenes.theft)
    pad = Gamepad(island)
    assert pad.press("Start") == "Resume"
    assert pad.press("Down Down A") in ("Auto", "High", "Medium", "Low")
    assert pad.press("Up Right") == "Import models"
    pad.press("A")
    assert island.snapshot()["menu"] == "models"
    assert pad.press("B") == "Resume"
    assert pad.press("B") is None
    assert island.snapshot()["menu"] is None


def test_a_gamepad_works_the_summary_but_hammering_dodge_does_not(island):
    stage(island, scenes.defeat)
    pad = Gamepad(island)
    island.step(30)
    assert pad.press("A A") is None
    assert island.snapshot()["phase"] == "defeated"
    assert pad.press("Down") == "Try again"
    pad.press("A")
    assert island.snapshot()["phase"] == "approach"


def test_the_comparison_changes_the_picture_and_then_restores_it_exactly(island):
    stage(island, scenes.ring)
    state, pictures = island.snapshot(), [picture(island)]
    for button, world in [(2, "original"), (1, "tripo")]:
        selector = f".comparison .segmented button:nth-child({button})"
        real_input.click(island.driver, *real_input.centre_of(island, selector))
        island.step(0)
        assert island.snapshot() == {**state, "world": world}
        pictures.append(picture(island))
    assert difference(pictures[0], pictures[1]) > 3
    assert difference(pictures[0], pictures[2]) == 0


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_no_panel_ever_covers_another_or_the_clear_part(island, screen):
    resize(island, screen)
    views = panels.views()[screen]
    measured = run_inside(island, panels.MEASURE, [view.html for view in views], panels.PARTS)
    faults = {fault for pair in zip(views, measured, strict=True) for fault in panels.faults(*pair)}
    assert sorted(faults) == []


@pytest.mark.parametrize("screen", [(390, 796), (375, 620), (667, 331)])
def test_the_signpost_to_the_dock_is_in_the_clear_and_a_finger_on_it_leads_there(island, screen):
    def just_robbed(player):
        scenes.perform(player, players.stander, lambda now: now.has_supplies)

    clear = stage(island, just_robbed, screen, touch=True).game.layout.clear
    box = run_inside(island, "return document.querySelector('#signpost').getBoundingClientRect()")
    assert clear.holds(complex(box["left"], box["top"]))
    assert clear.holds(complex(box["right"], box["bottom"]))
    x, y = real_input.centre_of(island, "#signpost")
    real_input.touch(island.driver, "Start", (x, y))
    real_input.touch(island.driver, "Move", (x + 18, y + 9))
    real_input.touch(island.driver, "End")
    island.step()
    assert island.snapshot()["destination"] == {"x": DOCK.real, "z": DOCK.imag}


def test_the_panel_imports_a_file_refuses_a_broken_one_and_restores(island, tmp_path):
    def pick(name, content):
        (tmp_path / name).write_bytes(content)
        with island.inside() as frame:
            frame.find_element(By.CSS_SELECTOR, "#slot-ship input").send_keys(str(tmp_path / name))

    def status():
        return run_inside(island, "return document.querySelector('#slot-ship').textContent")

    def click(selector):
        real_input.click(island.driver, *real_input.centre_of(island, selector))
        island.step(0)

    stage(island, scenes.model_slots)
    pick("a_raft_with_a_name_that_goes_on_and_on_v2.glb", bytes(Glb()))
    wait_for_words(island, "Imported")
    draw(island)
    show_picture(island, False)
    assert "a_raft_with_a_n…on_and_on_v2.glb" in status()
    assert "Animated" not in status()
    pick("broken.glb", b"not a model")
    wait_for_words(island, "broken.glb")
    assert "ImportedFile refused" in status()
    click(".error button")
    assert "refused" not in status()
    click("#slot-ship [data-restore]")
    assert "Built in" in status()


def test_a_lost_context_gets_a_message_and_then_the_same_picture_back(island):
    stage(island, scenes.opening)
    before = picture(island)
    show_picture(island, True)
    context = "document.querySelector('.diorama').getContext('webgl2')"
    run_inside(
        island, f"(window.loss = {context}.getExtension('WEBGL_lose_context')).loseContext()"
    )
    wait_for_words(island, "Graphics interrupted")
    run_inside(island, "loss.restoreContext()")
    wait_for_words(island, "Approach the cave")
    assert run_inside(island, "return document.querySelector('.diorama').checkVisibility()")
    assert difference(before, picture(island)) < 0.5


def test_quality_steps_down_even_when_frames_are_too_slow_for_the_game_to_advance(island):
    every_frame_takes_two_seconds = """
        const request = requestAnimationFrame;
        let time = performance.now();
        performance.now = () => time;
        window.requestAnimationFrame = (draw) => request(() => draw(time += 2000));
        window.mend = () => { delete performance.now; window.requestAnimationFrame = request; };"""
    resize(island, PHONE)
    island.replay(Player(CyclopsIsland, screen=PHONE).recording())
    show_picture(island, True)
    assert island.snapshot()["quality"] == "high"
    run_inside(island, every_frame_takes_two_seconds)
    try:
        island.request("qa.run")
        WebDriverWait(island.driver, 60).until(lambda _: island.snapshot()["quality"] == "low")
    finally:
        island.step(0)
        run_inside(island, "mend()")


def test_the_opening_picture_is_not_drawn_again_until_time_has_passed(island):
    three_frames_in_no_time = """
        const request = requestAnimationFrame, { prototype } = WebGL2RenderingContext;
        const { drawElements } = prototype;
        window.draws = 0;
        prototype.drawElements = () => draws++;
        window.requestAnimationFrame = (draw) => request(() => draw(0));
        window.mend = () => {
          prototype.drawElements = drawElements;
          window.requestAnimationFrame = request;
        };
        window.wait = async () => { for (const _ of "123") await new Promise(request); };
        return wait();"""
    resize(island, PHONE)
    island.replay(Player(CyclopsIsland, screen=PHONE).recording())
    show_picture(island, True)
    run_inside(island, three_frames_in_no_time)
    try:
        island.step(0)
        island.step(0)
        drawn = run_inside(island, "return draws")
        island.request("qa.run")
        assert run_inside(island, "return wait().then(() => draws)") == drawn > 0
    finally:
        island.step(0)
        run_inside(island, "mend()")


def test_a_browser_without_webgl_is_told_so(embedding, built):
    refuse = b"<script>HTMLCanvasElement.prototype.getContext = () => null</script><script"
    embedding.open(built("cyclops-island").replace(b"<script", refuse, 1))
    wait_for_words(embedding, "This game needs WebGL 2")
    assert embedding.errors() == []
