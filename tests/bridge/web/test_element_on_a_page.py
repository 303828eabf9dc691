"""`<make-game>` in a plain blog: its size, full screen, and a file that does not load."""

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from playtest.browser.frames import next_frame
from playtest.browser.launching import emulate, launch
from tests.support import real_input
from tests.support.accessibility import serious_findings
from tests.support.frames import eventually, example, in_frame, until_ready
from tests.support.players_browsers import EVERY_BROWSER
from tests.support.stub_game import STUB_GAME, StubGame

pytestmark = pytest.mark.browser

UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
SNIPPET = example("embedding.md", "html")
TEXT = f"<p>{'Some words of a long post. ' * 200}</p>"
# A transform and a stacking context, as themes have, defeat `position: fixed`.
BLOG = """<!doctype html><html lang="{language}"><title>Blog</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<style>body {{ margin: 16px }} main {{ transform: scale(1) }} make-game {{ {css} }}
header {{ position: fixed; z-index: 9; inset: 0 0 auto; height: 30px }}</style>
<script>var errors = []; addEventListener("error", ({{ message }}) => errors.push(message));
var states = []; addEventListener("game-state", ({{ detail }}) => states.push(detail))</script>
<header></header><main>{text}{snippet}{text}</main>"""
GAME = "document.querySelector('make-game')"
BUTTON, NOTICE = "#full-screen", "[role=alert]"


@pytest.fixture
def blog(server, builder):
    server.serve("/make-games.js", builder.host_kit())

    def open_page(driver, snippet=SNIPPET, *, css="", game=STUB_GAME, language="en", headers=None):
        if game:
            server.serve("/games/lantern.html", game)
        page = BLOG.format(css=css, text=TEXT, snippet=snippet, language=language)
        driver.get(server.serve("/blog.html", page, headers))
        driver.execute_script(f"{GAME}.scrollIntoView({{ block: 'center' }})")
        next_frame(driver)

    return open_page


@pytest.fixture(scope="module", params=EVERY_BROWSER)
def browser(request, shared_chromium):
    if request.param == "chromium":
        yield None
    else:
        with launch(request.param, brief=True) as driver:
            yield driver


@pytest.fixture
def narrow(browser, driver):
    """Each browser, in a window as like a phone's as it allows."""
    if browser:
        browser.set_window_size(500, 800)
    else:
        emulate(driver, *UPRIGHT)
    return browser or driver


def part(driver, selector):
    return eventually(driver, f"{GAME}.shadowRoot.querySelector('{selector}')")


def size_of(driver, element=GAME):
    return tuple(driver.execute_script(f"return [{element}.offsetWidth, {element}.offsetHeight]"))


def frame_size(driver):
    return size_of(driver, f"{GAME}.shadowRoot.querySelector('iframe')")


def click(driver, element):
    ActionChains(driver, 0).click(element).perform()


def test_on_a_phone_it_is_tall_enough_to_play_and_leaves_room_to_scroll(blog, driver):
    emulate(driver, *UPRIGHT, touch=True)
    blog(driver)
    for screen in (UPRIGHT, SIDEWAYS, (320, 568), (1180, 700), UPRIGHT):
        emulate(driver, *screen, touch=True)
        eventually(driver, f"Math.abs({GAME}.offsetHeight - 0.8 * {screen[1]}) < 2")
        assert size_of(driver)[0] == screen[0] - 32
        assert min(part(driver, BUTTON).size.values()) >= 44
    assert serious_findings(driver) == []
    assert driver.execute_script("return errors") == []


def test_with_a_mouse_it_is_16_by_9_and_no_taller_than_the_window(blog, driver):
    blog(driver)
    assert frame_size(driver) == (1248, 702)
    emulate(driver, 1920, 800)
    eventually(driver, f"{GAME}.offsetHeight === 800")


@pytest.mark.parametrize("screen", [UPRIGHT, SIDEWAYS])
@pytest.mark.parametrize(
    "css",
    [
        "width: 100%; height: 100vh",
        "width: 320px; height: 180px",
        "height: 180px",
        "aspect-ratio: 1",
        "aspect-ratio: 16 / 9",
        "max-height: 160px",
        "position: fixed; inset: 0; width: 100%; height: 100%",
    ],
)
def test_the_owners_size_wins_as_on_any_block_at_16_by_9(blog, driver, screen, css):
    emulate(driver, *screen, touch=True)
    blog(driver, f'{SNIPPET}<div id="plain" style="aspect-ratio: 16 / 9; {css}"></div>', css=css)
    assert frame_size(driver) == size_of(driver, "plain")


def test_a_size_that_the_owner_gives_later_wins_too(blog, driver):
    emulate(driver, *UPRIGHT, touch=True)
    blog(driver)
    driver.execute_script(f"{GAME}.style.height = '180px'")
    eventually(driver, f"{GAME}.offsetWidth === 320")
    assert frame_size(driver) == (320, 180)


def test_full_screen_and_back(blog, driver):
    emulate(driver, *UPRIGHT)
    blog(driver, language="es-MX")
    before, button = size_of(driver), part(driver, BUTTON)
    assert button.text == "Pantalla completa"
    click(driver, button)
    eventually(driver, f"document.fullscreenElement === {GAME}")
    eventually(driver, f"{GAME}.shadowRoot.textContent.includes('Salir')")
    click(driver, button)
    eventually(driver, f"!document.fullscreenElement && {GAME}.offsetHeight === {before[1]}")


def test_with_no_full_screen_it_fills_the_window_and_the_game_goes_on(blog, narrow):
    blog(narrow)
    game = StubGame(narrow)
    session, before = game.run("session"), frame_size(narrow)
    assert before[1] > before[0]
    narrow.execute_script(f"{GAME}.requestFullscreen = undefined")
    click(narrow, button := part(narrow, BUTTON))
    eventually(narrow, f"document.elementFromPoint(2, 2) === {GAME}")
    width, height = narrow.execute_script(
        "return [document.documentElement.clientWidth, innerHeight]"
    )
    assert frame_size(narrow) == (width, height - 44)
    assert button.get_property("textContent") == "Leave full screen"
    narrow.execute_script("scrollTo(0, 0)")
    click(narrow, button)
    eventually(narrow, f"{GAME}.getBoundingClientRect().bottom <= innerHeight + 1")
    assert frame_size(narrow) == before
    assert game.run("session") == session


def test_reintegro_and_heroe_show_their_controls_on_a_phone(blog, driver, built):
    emulate(driver, *UPRIGHT, touch=True)
    box = "return document.querySelector(arguments[0]).getBoundingClientRect()"
    blog(driver, game=built("reintegro"))
    with in_frame(driver):
        until_ready(driver)
        picture = driver.execute_script(box, "#playkit-canvas")
        assert driver.execute_script(box, "[data-hold]")["top"] >= picture["bottom"]
    blog(driver, game=built("heroe-oculto"))
    height = frame_size(driver)[1]
    with in_frame(driver):
        assert driver.execute_script(box, "button")["bottom"] <= height
    real_input.touch(driver, "Start", (195, 820))
    scrolled = driver.execute_script("return scrollY")
    for y in (780, 700, 600):
        real_input.touch(driver, "Move", (195, y))
    real_input.touch(driver, "End")
    eventually(driver, f"scrollY > {scrolled}")


def test_a_missing_file_says_so_and_can_be_tried_again(blog, narrow, server):
    blog(narrow, game=None)
    notice = part(narrow, NOTICE)
    assert "The game did not load." in notice.get_property("textContent")
    (state,) = narrow.execute_script("return states")
    assert state["state"] == "error" and "/games/lantern.html did not load" in state["message"]
    server.serve("/games/lantern.html", STUB_GAME)
    click(narrow, notice.find_element(By.TAG_NAME, "button"))
    eventually(narrow, f"{GAME}.connection.channel !== null")
    assert narrow.execute_script(f"return {GAME}.shadowRoot.querySelector('{NOTICE}')") is None


def test_a_file_that_the_pages_policy_refuses_says_so(blog, narrow):
    blog(narrow, headers={"Content-Security-Policy": "frame-src 'none'"})
    part(narrow, NOTICE)
    assert "policy" in narrow.execute_script("return states[0].message").lower()


def test_a_kit_that_comes_late_tells_a_missing_file_from_a_game(blog, driver):
    child = '<make-game><iframe sandbox="allow-scripts" src="{}"></iframe></make-game>'
    blog(driver, child.format("games/lantern.html") + child.format("gone.html"))
    driver.execute_script(
        "document.head.appendChild(document.createElement('script')).src = 'make-games.js'"
    )
    eventually(driver, "states.length")
    (state,) = driver.execute_script("return states")
    assert "/gone.html" in state["message"]
