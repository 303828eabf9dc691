"""The ways into La Bomba's rooms."""

import pytest

from games.la_bomba import scenes
from games.la_bomba.art.cast import CAST
from games.la_bomba.main import LaBomba
from playkit.testing import Player
from playtest.browser.launching import emulate
from tests.games.la_bomba.test_kept_views import InARoom
from tests.support.frames import eventually

COLLISIONS = """document.getAnimations().forEach((animation) => animation.finish());
const title = document.createRange();
title.selectNodeContents(document.querySelector(".start h1"));
const { left, right } = title.getBoundingClientRect();
const { top, bottom } = document.querySelector(".start h1").getBoundingClientRect();
return [...document.querySelectorAll(".settings button")].filter((button) => {
  const box = button.getBoundingClientRect();
  return box.left < right && left < box.right && box.top < bottom && top < box.bottom;
}).map((button) => button.id);"""


def test_a_person_with_a_bots_name_is_told_apart_from_it():
    player = InARoom()
    player.room.join("guest", CAST[2].name.upper())
    player.step()
    player.click("#lobby-start")
    player.until(lambda: player.game.match_screen)
    player.step()
    names = [actor.tag.name for actor in player.game.match_screen.stage.actors]
    assert names[1:] == [CAST[2].name.upper(), f"{CAST[2].name} 2"]


def test_a_link_opened_during_practice_leads_to_the_lobby():
    player = Player(LaBomba, capabilities=("rooms",))
    player.click("#practise")
    player.step()
    scenes._hear(player, type="offer", name="Ana", invitation="BCDF", resuming=False)
    assert 'value="BCDF"' in player.html


@pytest.mark.browser
def test_no_button_covers_the_title(embedding, built):
    embedding.open(built("la-bomba"))
    found = []
    for language in ("es", "en"):
        embedding.replay(Player(LaBomba, language=language).recording())
        for size in ((1000, 550), (1000, 505), (700, 505), (1366, 640), (667, 331), (360, 640)):
            emulate(embedding.driver, *size)
            with embedding.inside() as frame:
                eventually(frame, f"innerWidth === {size[0]} && innerHeight === {size[1]}")
                assert frame.find_element("id", "back")
                found += [(language, size, each) for each in frame.execute_script(COLLISIONS)]
    assert found == []
