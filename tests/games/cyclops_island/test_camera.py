import math

import pytest

from games.cyclops_island.camera import PITCH, ZOOM_RANGE, Camera
from games.cyclops_island.layout import layout_for
from games.cyclops_island.rules import island
from games.cyclops_island.rules.encounter import Encounter
from games.cyclops_island.shots import shot_of


def camera_for(screen=1280 + 720j):
    return Camera(screen, layout_for(screen, False).clear)


def settle(camera):
    shot = shot_of(Encounter())
    for _ in range(400):
        camera.step(shot)
    return camera


def test_it_opens_looking_from_19_31_34():
    distance = math.hypot(19, 31, 34)
    level = distance * math.cos(PITCH)
    yaw = camera_for().yaw
    eye = (level * math.sin(yaw), distance * math.sin(PITCH), level * math.cos(yaw))
    assert eye == pytest.approx((19, 31, 34))


@pytest.mark.parametrize("turn", [0, 1.3, -2.8])
def test_picking_finds_the_ground_that_a_pixel_shows(turn):
    camera = camera_for()
    camera.turn(turn)
    camera.magnify(1.7)
    settle(camera)
    for place in (island.DOCK, island.SUPPLIES, 8 + 2j):
        assert camera.pick(camera.project(place)) == pytest.approx(place, abs=0.05)


@pytest.mark.parametrize("turn", [0, 1.3, -2.8])
def test_right_is_right_on_the_screen_at_any_rotation(turn):
    camera = camera_for()
    camera.turn(turn)
    settle(camera)
    moved = camera.project(island.DOCK + camera.map_direction(1)) - camera.project(island.DOCK)
    assert moved == pytest.approx(camera.scale, abs=0.5)


def test_a_drag_carries_the_island_with_it_and_ends_following():
    camera = camera_for()
    camera.follow()
    before = settle(camera).project(island.DOCK)
    camera.pan(40 - 25j)
    assert settle(camera).project(island.DOCK) - before == pytest.approx(40 - 25j, abs=0.1)


def test_the_island_cannot_be_lost():
    camera = camera_for()
    camera.pan(1e6)
    camera.magnify(1e6)
    assert abs(camera.focus) < 18
    assert settle(camera).zoom == pytest.approx(ZOOM_RANGE[1])
    camera.show_island()
    assert settle(camera).project(0) == pytest.approx(camera_for().project(0), abs=0.1)


def test_a_frame_of_no_size_is_harmless():
    camera = camera_for(0j)
    assert math.isfinite(abs(camera.pick(0j)))
    camera.follow()
    assert math.isfinite(abs(settle(camera).pick(0j)))
