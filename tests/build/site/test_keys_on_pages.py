"""Who gets the keys, on a play page and on a page that embeds a game. No test clicks the game."""

import itertools

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.frames import eventually
from tests.support.players_browsers import (
    EVERY_BROWSER,
    go,
    has_isolated_frame,
    navigating,
    players_browser,
)
from tests.support.sites import add_game, make_site
from tests.support.slow_line import SlowLine
from tests.support.stub_game import STUB_GAME

pytestmark = pytest.mark.browser

GAME, KIT = "games/lantern.html", "make-games.js"
# It answers by message, because a driver that enters the frame may also focus it.
KEY_GAME = f"""{STUB_GAME}<script>
var keys = "";
addEventListener("keydown", ({{ key }}) => {{ keys += key }});
addEventListener("message", ({{ data }}) => data === "report"
  && parent.postMessage({{ report: {{ keys }} }}, "*"));
</script>"""
REPORT = """const done = arguments[0], game = document.querySelector("make-game");
const frame = game.querySelector("iframe") ?? game.shadowRoot?.querySelector("iframe");
addEventListener("message", ({ data }) => data.report && done(data.report));
frame?.contentWindow.postMessage("report", "*");
setTimeout(done, 250, null);"""
LETTERS = itertools.cycle("bcdfghjklmnpqrstvwxz")


@pytest.fixture(scope="module")
def dist(builder, tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    add_game(root, "lantern")
    (root / "dist" / GAME).write_text(KEY_GAME)
    return make_site(builder, root)


@pytest.fixture(scope="module")
def line(dist):
    with SlowLine(dist) as line:
        yield line


@pytest.fixture(scope="module", params=EVERY_BROWSER)
def browser(request):
    with players_browser(request.param) as driver:
        if request.param == "chromium":
            driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "deny"})
        yield driver


@pytest.fixture
def blog(browser, dist, line, request):
    def open_page(body):
        name = f"{request.node.originalname}-{next(LETTERS)}.html"
        (dist / name).write_text(f'<!doctype html><script src="{KIT}"></script><input>{body}')
        go(browser, line.url + name)

    return open_page


def report(browser, holds=lambda report: True):
    def ask(_):
        found = browser.execute_async_script(REPORT)
        return found and holds(found) and found

    return WebDriverWait(browser, 10, 0.02).until(ask)


def press(browser, *keys):
    ActionChains(browser).send_keys(*keys).perform()


def click(browser, selector):
    ActionChains(browser, 0).click(browser.find_element(By.CSS_SELECTOR, selector)).perform()


def assert_game_gets_keys(browser):
    eventually(browser, "document.activeElement.closest('make-game') !== null")
    before, letter = report(browser)["keys"], next(LETTERS)

    def arrives(_):
        press(browser, letter)
        return letter in report(browser)["keys"].removeprefix(before)

    # As a game arrives the kit blurs its frame and focuses it again, and a key can fall between.
    WebDriverWait(browser, 10, 0.1).until(arrives)


def assert_focus_stays_on(browser, selector):
    report(browser)
    eventually(browser, "document.readyState === 'complete'")
    eventually(browser, "document.querySelector('make-game').connection?.channel != null")
    press(browser, next(LETTERS))
    assert report(browser)["keys"] == ""
    assert browser.execute_script("return document.activeElement.matches(arguments[0])", selector)


def test_after_a_load_a_reload_back_and_forward(browser, line):
    go(browser, f"{line.url}index.html")
    go(browser, f"{line.url}play/lantern.html")
    assert_game_gets_keys(browser)
    assert browser.name != "chrome" or has_isolated_frame(browser)
    with navigating(browser):
        browser.refresh()
    assert_game_gets_keys(browser)
    for step in (browser.back, browser.forward):
        with navigating(browser):
            step()
    assert_game_gets_keys(browser)
    with navigating(browser):
        browser.execute_script("const a = document.querySelector('.bar a'); a.focus(); a.click()")
    with navigating(browser):
        browser.back()
    assert_game_gets_keys(browser)


def test_whichever_of_kit_and_game_comes_first(browser, line):
    with line.holding(GAME):
        go(browser, f"{line.url}play/lantern.html?kit-first")
        eventually(browser, "window.MakeGames !== undefined")
    assert_game_gets_keys(browser)
    with line.holding(KIT):
        go(browser, f"{line.url}play/lantern.html?game-first")
        assert_game_gets_keys(browser)
    eventually(browser, "document.querySelector('make-game').connection?.channel != null")
    assert_game_gets_keys(browser)


def test_after_each_use_of_the_bar(browser, line):
    go(browser, f"{line.url}play/lantern.html?bar")
    assert_game_gets_keys(browser)
    # Only Chromium can be told to refuse the file, and the others would open a window about it.
    if browser.name != "chrome":
        browser.execute_script(
            "document.querySelector('[download]').onclick = (event) => event.preventDefault()"
        )
    for selector in (".bar [download]", ".bar h1"):
        click(browser, selector)
        assert_game_gets_keys(browser)
    browser.execute_script("document.querySelector('.bar [download]').focus()")
    press(browser, Keys.ENTER)
    assert_game_gets_keys(browser)
    for opener in ("[data-open=about]", "[data-open=embed]"):
        click(browser, opener)
        eventually(browser, "document.activeElement.closest('dialog') !== null")
        press(browser, Keys.ESCAPE)
        assert_game_gets_keys(browser)
    browser.execute_script("document.querySelector('make-game').requestFullscreen = undefined")
    for selector in ("#full-screen", "#leave-full-screen"):
        click(browser, selector)
        assert_game_gets_keys(browser)


def test_in_full_screen_and_after_it(browser, line):
    go(browser, f"{line.url}play/lantern.html?full")
    assert_game_gets_keys(browser)
    click(browser, "#full-screen")
    eventually(browser, "document.fullscreenElement !== null")
    assert_game_gets_keys(browser)
    browser.execute_script("document.exitFullscreen()")
    eventually(browser, "document.fullscreenElement === null")
    assert_game_gets_keys(browser)


@pytest.mark.parametrize("late", [GAME, KIT])
def test_a_late_file_takes_the_focus_from_neither_the_bar_nor_the_sheet(browser, line, late):
    with line.holding(late):
        go(browser, f"{line.url}play/lantern.html?bar-{late}")
        eventually(browser, "document.activeElement.localName === 'iframe'")
        browser.execute_script("document.querySelector('.bar a').focus()")
    assert_focus_stays_on(browser, ".bar a")
    with line.holding(late):
        go(browser, f"{line.url}play/lantern.html?sheet-{late}")
        eventually(browser, "document.activeElement.localName === 'iframe'")
        browser.execute_script("document.querySelector('[data-open]').click()")
    assert_focus_stays_on(browser, "dialog, dialog *")


def test_an_embedded_game_takes_the_focus_only_when_asked(browser, blog):
    blog(f'<make-game src="{GAME}"></make-game>')
    assert_focus_stays_on(browser, "body")
    blog(f'<make-game autofocus src="{GAME}"></make-game>')
    assert_game_gets_keys(browser)
    blog(f'<make-game autofocus><iframe sandbox="allow-scripts" src="{GAME}"></iframe></make-game>')
    assert_game_gets_keys(browser)


def test_focus_holds_until_there_is_a_game_and_through_a_change_of_game(browser, blog):
    blog("<make-game></make-game><script>var game = document.querySelector('make-game')</script>")
    browser.execute_script(f"game.focus(); game.setAttribute('src', '{GAME}')")
    assert_game_gets_keys(browser)
    browser.execute_script(f"game.setAttribute('src', '{GAME}?again')")
    assert_game_gets_keys(browser)


def test_a_reader_who_has_moved_on_keeps_the_focus(browser, blog, line):
    move_on = "document.querySelector('input').focus()"
    with line.holding(GAME):
        blog(f'<make-game autofocus src="{GAME}"></make-game>')
        browser.execute_script(move_on)
    assert_focus_stays_on(browser, "input")
    blog("<make-game></make-game><script>var game = document.querySelector('make-game')</script>")
    browser.execute_script(f"game.focus(); {move_on}; game.setAttribute('src', '{GAME}')")
    assert_focus_stays_on(browser, "input")
