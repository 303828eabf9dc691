"""The action stays in the clear part of the screen. `test_browser.py` keeps the panels out."""

import cmath
import math
import random

import pytest

from games.cyclops_island import players, scenes
from games.cyclops_island.main import CyclopsIsland
from games.cyclops_island.rules import island
from games.cyclops_island.rules.encounter import Phase
from games.cyclops_island.rules.geometry import unit
from games.cyclops_island.rules.tuning import TUNING
from games.cyclops_island.signpost import signpost_for
from playkit.testing import Player
from tests.games.cyclops_island.people import SCREENS, Tapper


def circle(centre, radius):
    return [(centre + cmath.rect(radius, math.tau * part / 8), 0) for part in range(8)]


def assert_in_the_clear(game, **things):
    for name, points in things.items():
        for at, height in points:
            assert game.camera.clear.holds(game.camera.project(at, height)), (
                f"The {name} is hidden at {game.encounter.clock:.2f} s"
            )


def watch(game):
    now = game.encounter
    hero, giant, ring = now.hero, now.giant, now.shockwave
    if now.over:
        return
    assert game.camera.clear == game.layout.clear
    things = {"hero": [(hero.at, 1.75), *circle(hero.at, 0.5)]}
    things["giant"] = [(giant.at, 5), *circle(giant.at, 1.3)]
    if giant.state in ("windup", "impact"):
        things["circle"] = circle(giant.strike.target, TUNING.strike_radius)
    if ring and ring.radius < abs(hero.at - ring.centre):
        things["ring"] = [(ring.centre + unit(hero.at - ring.centre) * ring.radius, 0)]
    assert_in_the_clear(game, **things)


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_hero_the_giant_and_the_danger_are_clear_in_every_step_of_an_escape(screen):
    player = Player(CyclopsIsland, screen=screen, touch=True)
    game = player.game
    places = (island.SUPPLIES, island.CAVE, island.DOCK, island.MOORING)
    assert_in_the_clear(game, landmark=[(at, 0) for at in places])
    now = Tapper(player).play(lambda: watch(game))
    assert now.phase is Phase.ESCAPED
    assert game.camera.scale * 1.75 > 20, "The hero is too small to see"
    player.wait(4)
    assert game.camera.clear == game.layout.beside_card
    assert_in_the_clear(
        game, hero=[(now.hero.at, 1.75)], ship=circle(island.MOORING + now.sailed, 2)
    )


@pytest.mark.parametrize("screen", [(390, 844), (667, 331)], ids=str)
def test_they_stay_clear_whatever_the_player_does_to_the_camera(screen):
    chance = random.Random(1)
    player = Player(CyclopsIsland, screen=screen, touch=True)
    scenes.perform(player, players.stander, lambda now: now.giant.state == "chase")
    player.game.encounter.hero.hearts = 99

    def somewhere():
        return chance.uniform(0, screen[0]), chance.uniform(0, screen[1])

    meddling = [
        lambda: player.tap(*somewhere()),
        lambda: player.drag(somewhere(), somewhere()),
        lambda: player.pinch(*somewhere(), chance.choice([0.5, 2.5])),
        lambda: player.game.camera.turn(chance.uniform(-3, 3)),
        lambda: player.click("Show the whole island"),
        lambda: player.press("dodge"),
        lambda: player.send("resize", *chance.choice([screen, screen[::-1]])),
    ]
    for _ in range(60):
        chance.choice(meddling)()
        for _ in range(chance.randint(1, 50)):
            player.step()
            watch(player.game)
    assert player.game.encounter.summary.strikes > 4


@pytest.mark.parametrize(
    "meddle",
    [
        lambda player: player.pinch(195, 400, 1.4),
        lambda player: player.drag((195, 400), (120, 300)),
        lambda player: (
            scenes.defeat(player),
            player.drag((9, 9), (300, 300)),
            player.click("Try again"),
        ),
    ],
    ids=["zoom", "pan", "try again"],
)
def test_the_first_move_brings_the_camera_to_the_hero(meddle):
    player = Player(CyclopsIsland, screen=(390, 844), touch=True)
    meddle(player)
    player.press("up")
    assert player.game.camera.following


def test_a_camera_that_was_put_aside_stays_until_the_hero_would_be_lost():
    player = Player(CyclopsIsland, screen=(390, 844), touch=True)
    player.press("up")
    player.wait(2)
    player.drag((195, 400), (245, 400))
    camera, focus = player.game.camera, player.game.camera.focus
    player.hold("right")
    player.wait(0.3)
    assert (camera.following, camera.focus) == (False, focus)
    for _ in range(240):
        player.step()
        assert_in_the_clear(player.game, hero=[(player.game.encounter.hero.at, 0)])
    assert camera.following


def test_a_fight_undoes_a_close_zoom_for_good_so_that_a_pause_does_not_bring_it_back():
    player = scenes.theft.play(CyclopsIsland, screen=(390, 844))
    camera = player.game.camera
    camera.magnify(2.6)
    player.wait(1)
    assert camera.zoom == pytest.approx(2.6, abs=0.01)
    scenes.wind_up(player)
    in_the_fight = camera.zoom
    player.press("pause")
    player.wait(2)
    assert camera.zoom <= in_the_fight < 2


def test_pausing_leaves_the_picture_where_it_is():
    player = scenes.theft.play(CyclopsIsland, screen=(390, 844))
    player.wait(3)
    before = player.game.camera.project(island.DOCK)
    player.press("pause")
    player.wait(2)
    assert player.game.camera.project(island.DOCK) == pytest.approx(before, abs=2)


@pytest.mark.parametrize("zoom", [0.6, 1, 1.5, 2, 2.6])
@pytest.mark.parametrize("screen", [(390, 844), (844, 390), (1366, 640)], ids=str)
def test_the_signpost_points_at_the_supplies_and_a_tap_on_it_leads_to_them(screen, zoom):
    player = Player(CyclopsIsland, screen=screen, touch=True)
    game = player.game
    game.camera.magnify(zoom)
    player.wait(1)
    post = signpost_for(game.encounter, game.camera)
    away = game.camera.project(island.SUPPLIES) - post.pixel
    assert cmath.rect(1, math.radians(post.bearing)) == pytest.approx(unit(away), abs=0.1)
    assert f"--bearing:{post.bearing}deg" in player.html
    player.tap(post.pixel.real + 40, post.pixel.imag - 10)
    player.until(lambda: not game.encounter.hero.route, seconds=8)
    assert (game.encounter.can_collect, game.encounter.giant.asleep) == (True, True)
