"""The keyboard, the wheel and the game's size in a portal's frame."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.by import By

from make_games.portals import PORTALS
from tests.support.frames import eventually
from tests.support.portals.stubbed import press

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("name", ["itch"])
def test_the_keyboard_is_taken_only_when_given_and_tab_leads_out(portal):
    portal.visit()
    portal.top().find_element(By.ID, "search").click()
    portal.until_game("window.port !== undefined")
    portal.ask("state", state="ready")
    assert portal.top().execute_script("return document.activeElement.id") == "search"
    # A portal may give the focus again to a frame that has it.
    for _ in range(2):
        portal.top().execute_script("document.querySelector('iframe').focus()")
        portal.until_game("document.hasFocus()")
    press(portal, Keys.TAB)
    eventually(portal.top(), "document.activeElement.id === 'more'")


@pytest.mark.parametrize("name", PORTALS)
def test_the_game_fills_the_frame_and_the_wheel_scrolls_only_itch(portal, name):
    portal.start()
    over_game = ScrollOrigin.from_viewport(400, 200)
    for _ in range(3):
        ActionChains(portal.top()).pause(0.1).scroll_from_origin(over_game, 0, 40).perform()
    if name == "itch":
        eventually(portal.top(), "scrollY > 0")
    else:
        portal.until_page("document.querySelector('main').scrollTop > 0")
        assert portal.top().execute_script("return scrollY") == 0
    box = portal.page("document.querySelector('iframe').getBoundingClientRect().toJSON()")
    assert [box[side] for side in ("x", "y", "width", "height")] == [0, 0, 800, 450]
