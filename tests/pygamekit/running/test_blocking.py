"""One game with every way of blocking, of which a key chooses one."""

import base64
import json

import pytest
from selenium.webdriver import ActionChains

from playtest.browser.embedding import Embedding
from playtest.errors import GameFailedError, GamePythonError
from tests.pygamekit.support.pages import SETTINGS, pixel, replay, tap, until, without_jspi
from tests.support.frames import eventually
from tests.support.real_input import centre_of, click, tap_key

MAIN = r"""
    import glob, os, pathlib, random, sys, time, weakref
    import pygame
    import faults

    pygame.init()
    screen = pygame.display.set_mode((320, 240), pygame.SCALED)
    screen.fill((10, 20, 30))
    pygame.display.flip()
    frames, done, pressed = 0, "", ""
    best = int(open("best.txt").read()) if os.path.exists("Best.TXT") else 0
    has_old = os.path.exists("data/old.txt")
    found = open("DATA\\level.TXT").read()
    found += (pathlib.Path(__file__).parent / "data/Level.txt").read_text()
    found += glob.glob("data\\L*.txt")[0]
    has_slot = os.path.isdir("saves/slot")
    fastest = float("inf")
    gone = weakref.proxy(set())
    chance = random.random()
    random.seed()
    chance += random.random()


    class Nested:
        def __init__(self, _):
            global frames, pressed
            clock = pygame.time.Clock()
            while True:
                frames += 1
                for event in pygame.event.get(pygame.KEYDOWN):
                    pressed += f"{event.unicode}{frames}"
                clock.tick(30)


    def spin():
        start = pygame.time.get_ticks()
        while pygame.time.get_ticks() < start + 100:
            pass
        pygame.time.set_timer(pygame.USEREVENT, 100, 1)
        while not pygame.event.get(pygame.USEREVENT):
            pass
        start = time.time()
        time.sleep(0.25)
        pygame.time.delay(250)
        return f"slept {time.time() - start:.1f}"


    def unclocked():
        global frames
        while True:
            pygame.event.pump()
            pygame.display.update()
            frames += 1


    def compute():
        global frames
        while True:
            frames += 1


    def write():
        global left_open
        pathlib.Path("debug.log").write_bytes(bytes(376_290))  # all that a save holds
        pygame.time.wait(100)
        os.makedirs("saves\\slot", exist_ok=True)
        pathlib.Path("picture.bin").write_bytes(bytes(600_000))
        os.path.exists("data/old.txt") and os.remove("data/old.txt")
        left_open = open("best.txt", "w")
        left_open.write(str(best + 1))
        quit()


    CHOICES = dict(
        n=lambda: list(map(Nested, [0])),
        s=spin,
        u=unclocked,
        c=compute,
        w=write,
        i=lambda: input("Name?"),
        e=faults.divide,
        q=pygame.quit,
    )
    while True:
        if (event := pygame.event.wait()).type == pygame.KEYDOWN:
            done = CHOICES[event.unicode]()
"""
FILES = {"faults.py": "def divide():\n    1 / 0", "data/Level.txt": "one", "data/old.txt": "x"}
WRITTEN = {"best.txt": "1", "data/old.txt": None, "saves/": "", "saves/slot/": ""}
WATCH_INTERPRETERS = """const { instantiate } = WebAssembly;
window.made = [];
WebAssembly.instantiate = (...given) =>
  instantiate(...given).then((one) => made.push(new WeakRef(one)) && one);"""


@pytest.fixture(scope="module")
def page(build_source):
    return build_source(MAIN, SETTINGS | FILES)


def start(embedding, page, key=None):
    embedding.open(page)
    click(embedding.driver, 5, 5)
    if key:
        tap_key(embedding.driver, key)


def play_again(embedding):
    with embedding.inside() as frame:
        eventually(frame, "document.getElementById('pygame-again')")
    click(embedding.driver, *centre_of(embedding, "#pygame-again"))


def save_of(files, version=1):
    encoded = {
        name: text and base64.b64encode(text.encode()).decode() for name, text in files.items()
    }
    return {"format": 1, "version": version, "data": {"files": encoded}}


def stored(driver):
    return json.loads(eventually(driver, "[...saved].find(([key]) => /save/.test(key))?.[1]"))


def test_a_nested_loop_runs_on_the_real_clock_and_pauses(embedding, page):
    start(embedding, page, "KeyN")
    assert until(embedding, lambda state: state["frames"] > 3)["found"] == "oneonedata/Level.txt"
    assert pixel(embedding, 319, 239) == [10, 20, 30, 255]
    with embedding.inside() as frame:
        box = frame.execute_script(
            "return document.querySelector('canvas').getBoundingClientRect()"
        )
    assert [box[side] for side in ("x", "y", "width", "height")] == [160, 0, 960, 720]

    embedding.request("pause")
    paused_at = embedding.snapshot()["frames"]
    embedding.driver.execute_async_script(
        "let n = 10; const on = () => n-- ? requestAnimationFrame(on) : arguments[0](); on()"
    )
    assert embedding.snapshot()["frames"] == paused_at
    embedding.request("resume")
    until(embedding, lambda state: state["frames"] > paused_at)

    embedding.step(0)
    before = embedding.snapshot()["frames"]
    embedding.step(60)
    assert embedding.snapshot()["frames"] == before + 30
    embedding.request("qa.run")
    until(embedding, lambda state: state["frames"] > before + 32)
    assert embedding.errors() == []


def test_a_replay_is_exact_for_each_kind_of_loop(embedding, page):
    embedding.open(page)
    log = *tap("n"), *tap("x", 30)
    first = replay(embedding, 60, *log, seed=5)
    assert (first["frames"], first["pressed"]) == (30, "x16")
    assert replay(embedding, 60, *log, seed=5) == first
    other = replay(embedding, 60, *tap("s"), *tap("u", 48))
    assert other["chance"] != first["chance"]
    assert other["done"] == "slept 0.5"
    assert 45 <= other["frames"] <= 48
    with pytest.raises(GamePythonError, match=r'(?s)game/main.py", line \d+.*ZeroDivision'):
        replay(embedding, 5, *tap("e"))
    stop = embedding.notices()[-1]
    assert (stop["file"], stop["line"]) == ("game/faults.py", 2)
    assert "pygamekit" not in stop["traceback"]


def test_a_run_that_is_over_gives_its_memory_back(embedding, page):
    embedding.open(page)
    with embedding.inside() as frame:
        frame.execute_script(WATCH_INTERPRETERS)
    for _ in range(3):
        replay(embedding, 4, *tap("n"))
    embedding.driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
    with embedding.inside() as frame:
        assert frame.execute_script("return made.map((one) => !!one.deref())") == [0, 0, 1]


def test_the_page_answers_during_input_and_endless_work(embedding, page):
    start(embedding, page, "KeyI")
    with embedding.inside() as frame:
        eventually(frame, "document.activeElement.ariaLabel === 'Name?'")
    for key in ("KeyA", "KeyL", "Enter"):
        tap_key(embedding.driver, key)
    until(embedding, lambda state: state["done"] == "al")
    tap_key(embedding.driver, "KeyC")
    count = until(embedding, lambda state: state["frames"])["frames"]
    until(embedding, lambda state: state["frames"] > count)


def test_written_files_are_the_save_and_the_game_plays_again(embedding, page):
    start(embedding, page, "KeyW")
    play_again(embedding)
    assert until(embedding, lambda state: state.get("best") == 1)["has_old"] is False
    assert until(embedding, lambda state: "has_slot" in state)["has_slot"] is True
    assert stored(embedding.driver) == save_of(WRITTEN)
    # A game that runs on after pygame.quit() has ended, not failed.
    tap_key(embedding.driver, "KeyQ")
    play_again(embedding)

    embedding.driver.execute_async_script(
        """const frame = document.querySelector("iframe");
        settled = new Promise((resolve) => { settle = resolve; });
        frame.src = frame.src;
        settled.then(arguments[0]);"""
    )
    assert embedding.snapshot()["best"] == 1
    assert replay(embedding, 1)["best"] == 0
    assert embedding.errors() == []


HOST = """<!doctype html><iframe sandbox="allow-scripts" src="game.html"></iframe>
<script src="host-kit.js"></script><script>
var saved = new Map(), connection;
var arrive = (save) => connection = MakeGames.connect(document.querySelector("iframe"), {
  name: "game",
  onNotice: (_, { state }) => { window.isReady ||= state === "ready"; },
  store: {
    getItem: (key) => saved.get(key) ?? (/save/.test(key) ? save : null),
    setItem: (key, value) => saved.set(key, value),
  },
});
</script>"""


def start_alone(embedding, page):
    embedding.server.serve("/game.html", page)
    embedding.driver.get(embedding.server.serve("/late.html", HOST))
    with embedding.inside() as frame:
        eventually(frame, "document.documentElement?.dataset.state === 'ready'")


def test_a_late_host_brings_its_save_or_takes_the_games(embedding, page):
    driver = embedding.driver
    start_alone(embedding, page)
    driver.execute_script("arrive(arguments[0])", json.dumps(save_of({"best.txt": "7"})))
    eventually(driver, "window.isReady")
    until(embedding, lambda state: state.get("best") == 7)

    start_alone(embedding, page)
    click(driver, 20, 20)
    tap_key(driver, "KeyW")
    with embedding.inside() as frame:
        eventually(frame, "document.getElementById('pygame-again')")
    driver.execute_script("arrive(null)")
    assert stored(driver) == save_of(WRITTEN)


@pytest.mark.extras
def test_firefox_suspends_it_and_gives_it_keys(other_browser, server, builder, page):
    embedding = Embedding(driver := other_browser("firefox"), server, builder.host_kit())
    embedding.open(page)
    ActionChains(driver).click(driver.find_element("tag name", "iframe")).send_keys("n").perform()
    until(embedding, lambda state: state["frames"] > 3)
    ActionChains(driver).send_keys("x").perform()
    until(embedding, lambda state: state["pressed"].startswith("x"))
    assert pixel(embedding, 319, 239) == [10, 20, 30, 255]
    driver.get("about:blank")


def test_without_jspi_it_names_the_browsers(embedding, page):
    with pytest.raises(GameFailedError, match="Chrome or Edge 137, Firefox 153"):
        embedding.open(without_jspi(page))
