"""The view and the actors' poses are kept from frame to frame. Neither may ever be stale."""

from copy import copy

import pytest

from games.la_bomba import scenes
from games.la_bomba.main import LaBomba
from games.la_bomba.match.actor_animator import ActorAnimator
from games.la_bomba.scenes import deal, during, play_until, screen_of
from games.la_bomba.views import hud, menus, reveal
from playkit.content.markup import render
from playkit.testing import Player
from tests.support.bomb_room import InARoom


def fresh_view(game):
    """The view as it is built with nothing kept."""
    for view in (hud.hud, reveal.reveal_screen, menus.start_screen, menus.pause_menu):
        view.cache_clear()
    game = copy(game)
    game._kept_lobby = None
    if game.match_screen:
        game.match_screen = screen = copy(game.match_screen)
        screen._facts = fresh_facts(screen)
    return game.view()


def fresh_facts(screen):
    return screen._new_facts(screen.client.view)


def poses(actors):
    return [(each.stance, each.mood, each.tag, each.holding, each.spotlit) for each in actors]


class Watched(Player):
    """After every step, compares what was kept with what would be made afresh."""

    def step(self, count=1):
        game = self.game
        for _ in range(count):
            game.view()
            super().step()
            kept, fresh = game.view(), fresh_view(game)
            assert kept == fresh or render(kept)[0] == render(fresh)[0]
            if screen := game.match_screen:
                facts = fresh_facts(screen)
                animator = ActorAnimator(screen.client, facts)
                animator.update(facts)
                assert poses(screen.stage.actors) == poses(animator.actors)


class WatchedInARoom(InARoom, Watched):
    pass


@pytest.mark.parametrize(("seats", "saboteur", "free"), [(3, False, True), (4, True, False)])
def test_through_every_phase_of_a_match(seats, saboteur, free):
    player = Watched(LaBomba, seed=1)
    client = deal(player, seats, saboteur=saboteur, free=free)
    play_until(player, lambda _: screen_of(player).client.is_revealing, betray=saboteur)
    assert client.view["votes"]


@pytest.mark.parametrize("scene", [scenes.start, scenes.call, scenes.pause, scenes.online])
@pytest.mark.parametrize(
    "change", [("language", "en"), ("mute", True), ("device", "gamepad"), ("host", [])]
)
def test_when_the_host_or_the_device_changes(scene, change):
    player = scene.play(LaBomba, language="es")
    player.game.view()
    player.send(*change)
    assert player.html == render(fresh_view(player.game))[0]


def test_the_tags_follow_the_language_while_paused():
    player = scenes.pause.play(LaBomba, language="es")
    player.click("English")
    player.step()
    assert screen_of(player).stage.actors[0].tag.name == "You"


def test_as_people_come_and_go_in_a_room():
    player = WatchedInARoom()
    for name in ("Beto", "Cata"):
        player.room.join(name)
        player.step()
        assert name in player.text
    player.room.send("Cata", "leave")
    player.step()
    assert "Cata" not in player.text

    player.click("#lobby-start")
    player.until(lambda: player.game.match_screen and during("call", 0)(screen_of(player).client))
    beto = screen_of(player).stage.actors[1]
    player.room.drop("Beto")
    player.until(lambda: beto.tag.note == "A bot is playing", seconds=10)
    player.room.resume("Beto")
    player.until(lambda: not beto.tag.note, seconds=1)
    player.hear(type="reconnecting")
    assert "lobby-banner" in player.html


def test_an_online_match_goes_on_without_the_focus():
    player = WatchedInARoom()
    player.step()
    player.click("#lobby-start")
    player.until(lambda: player.game.match_screen)
    player.lose_focus()
    player.step()
    assert not player.game.paused


def test_a_view_is_kept_while_players_only_walk():
    player = Player(LaBomba)
    client = deal(player, 4, free=True)
    play_until(player, during("call", 0.1))
    view, start = player.game.view(), client.position(0)
    player.hold("up")
    player.wait(0.5)
    assert client.position(0) != start
    assert player.game.view() is view
