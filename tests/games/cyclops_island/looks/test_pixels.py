"""What the player must be able to see, judged from small pictures made on the spot."""

import colorsys
import io

import numpy as np
import pytest
from PIL import Image, ImageFilter

from games.cyclops_island import scenes
from games.cyclops_island.main import CyclopsIsland
from games.cyclops_island.rules import island
from games.cyclops_island.rules.geometry import direction_of
from games.cyclops_island.rules.tuning import TUNING
from tests.games.cyclops_island.looks.shots import TOWARD_CAMERA, Shot
from tests.games.cyclops_island.models.glb import Glb

pytestmark = pytest.mark.browser

WORLDS = ["tripo", "original"]
PURPLE_CAPE = 2
OLIVE = -3.6 + 4.2j
HIDING_PLACES = {
    "olive": OLIVE - 1.5 * TOWARD_CAMERA,
    "cypress": -4.6 - 6.6j - 1.2 * TOWARD_CAMERA,
    "arch": island.beside_cave(-2, 3),
    "giant": island.GIANT_BED - 1.5 * TOWARD_CAMERA,
}


def cape_seen(studio, shot, heights=(0.15, 0.85)):
    """The share of the hero's back that is purple or blue, as nothing on land is."""
    back = shot.patch(studio.draw(shot), shot.at, heights, 0.12)
    return (back[..., 2] > 1.3 * back[..., 1]).mean()


def assert_shows_through(studio, at, **changes):
    # He has no outline on his way to the ship, which tells whether the place really hides him.
    assert cape_seen(studio, Shot(at, **changes).with_hero(offshore=True)) < 0.3
    assert cape_seen(studio, Shot(at, **changes).with_hero()) > 0.8


class TestTheHeroShowsThrough:
    @pytest.mark.parametrize("obstacle", HIDING_PLACES)
    def test_whatever_stands_in_front(self, studio, obstacle):
        assert_shows_through(studio, HIDING_PLACES[obstacle], hero=PURPLE_CAPE)

    @pytest.mark.parametrize(
        "changes", [{"world": "original"}, {"quality": "medium"}, {"quality": "high"}], ids=str
    )
    def test_in_either_world_at_any_quality(self, studio, changes):
        assert_shows_through(studio, HIDING_PLACES["olive"], hero=PURPLE_CAPE, **changes)

    def test_when_both_he_and_the_tree_are_imported(self, studio):
        blue = io.BytesIO()
        Image.new("RGB", (4, 4), (0, 0, 255)).save(blue, "PNG")
        studio.pick("olive", Glb())
        studio.pick("odysseus", Glb().texture(blue.getvalue()))
        assert_shows_through(studio, HIDING_PLACES["olive"])
        # The file has no normals, and he still gets his bright line.
        bare, lined = (
            (studio.draw(Shot(HIDING_PLACES["olive"]).with_hero(offshore=off)) > 205).all(axis=2)
            for off in (True, False)
        )
        assert (lined & ~bare)[:70].sum() > 40

    def test_the_dust_and_flash_of_a_blow(self, studio):
        blow = {"kind": "impact", "x": 0.8, "z": 0.4, "age": 0.1, "life": 6, "seed": 1}
        shot = Shot(0.8 + 0.4j, hero=PURPLE_CAPE, events=[blow]).with_hero()
        back = shot.patch(studio.draw(shot), shot.at, (0.15, 0.85), 0.12)
        assert np.median(back[..., 1]) < 110  # Dust and fire are far greener than his cape.


def test_no_ring_is_drawn_over_the_hero(studio):
    at = 0.8 + 0.4j
    centre = at + (TUNING.strike_radius - 0.7) * TOWARD_CAMERA
    strike = {"x": centre.real, "z": centre.imag, "charged": False, "progress": 0.5}
    shot = Shot(at, hero=PURPLE_CAPE, strike=strike).with_hero()
    assert cape_seen(studio, shot, heights=(0.3, 0.8)) > 0.97


@pytest.mark.parametrize(("is_open", "progress"), [(False, 0), (True, 0), (True, 0.99)])
def test_the_blue_circle_is_blue(studio, is_open, progress):
    dock = {"open": is_open, "held": progress > 0, "progress": progress}
    shot = Shot(island.DOCK, span=6, side=320, dock=dock, suppliesTaken=is_open)
    picture = studio.draw(shot)
    rim = [
        island.DOCK + (TUNING.dock_radius - 0.1) * direction_of(turn / 16) for turn in range(100)
    ]
    colours = [colorsys.rgb_to_hsv(*picture[shot.pixel(at, 0.07)] / 255) for at in rim]
    blue = [195 < hue * 360 < 235 and saturation > 0.5 for hue, saturation, _ in colours]
    assert np.mean(blue) > (0.8 if is_open else 0.5)  # It is dashed until it opens.


@pytest.mark.parametrize("world", WORLDS)
def test_one_can_see_through_the_arch(studio, world):
    shot = Shot(island.beside_cave(-1.7, 0), world=world, hero=PURPLE_CAPE)
    assert cape_seen(studio, shot.with_hero(offshore=True)) > 0.8


def test_the_den_is_dark_but_not_flat(studio):
    shot = Shot(island.beside_cave(-2, 0), span=8, side=320)
    light = studio.draw(shot).mean(axis=2)
    passage = shot.patch(light, island.beside_cave(-1, 0), (0, 0.5), 0.6)
    den = shot.patch(light, island.beside_cave(-2.8, 0), (0, 0.9), 0.8)
    assert 12 < np.median(den) < 0.6 * np.median(passage)
    assert den.std() > 12


def test_grass_meets_sand_without_steps(studio):
    shot = Shot(-2.6 + 5.7j, suppliesTaken=True, span=1.6, side=320)
    picture = Image.fromarray(studio.draw(shot, meadow=0).astype(np.uint8)).convert("L")
    notches = np.array(picture.filter(ImageFilter.MedianFilter(7)), int) - np.array(picture)
    assert np.percentile(notches, 99.8) < 16


def test_the_supplies_are_painted_jars_fruit_and_cheese(studio):
    shot = Shot(island.SUPPLIES, span=2.6, side=320)
    red, green, blue = studio.draw(shot).transpose(2, 0, 1)
    glaze = red + green + blue < 150
    clay = (red > 1.6 * green) & (red > 120)
    # A row through a jar's band crosses its pattern many times.
    crossings = [
        np.count_nonzero(np.diff(dark[dark | pale])) for dark, pale in zip(glaze, clay, strict=True)
    ]
    assert sorted(crossings)[-10] >= 10
    assert ((blue > 1.2 * green) & (red > 1.2 * green)).sum() > 300
    assert ((red > 215) & (green > 190)).sum() > 300


def test_a_shockwave_at_high_takes_no_more_draw_calls_than_the_docs_state(studio):
    place = {"x": island.DOCK.real, "z": island.DOCK.imag}
    shot = Shot(
        island.DOCK,
        span=30,
        quality="high",
        suppliesTaken=True,
        dock={"open": True, "held": True, "progress": 0.5},
        destination=place,
        ring={**place, "radius": 3.9},
        events=[{**place, "kind": "quake", "age": age, "life": 6, "seed": 1} for age in (5, 3, 1)],
    )
    for sailor in shot.state["greeks"][1:]:
        sailor["pose"].update(state="carry", laden=True)
    played = Shot(**scenes.ring.play(CyclopsIsland).game.script_state())
    assert played.state["quality"] == "high"
    for each in (shot, played):
        studio.draw(each)
        assert 30 < studio.run("return renderer.info.render.calls") <= 68


def test_the_first_frame_finds_every_shader_compiled(studio):
    studio.draw(Shot(island.DOCK))
    before, after = studio.run("return shaderCounts")
    assert 10 < before == after
