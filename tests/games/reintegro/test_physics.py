from random import Random

import pytest

from games.reintegro import autopilot, level, physics
from games.reintegro.physics import Body, advance

FLOOR = level.FLOOR.y


def run(body, steps, direction=0, jump=False):
    """Every body along the way."""
    bodies = []
    for _ in range(steps):
        bodies.append(body := advance(body, direction, jump))
    return bodies


def test_he_gathers_speed_up_to_250_and_brakes_by_degrees():
    running = run(Body(), 20, direction=1)
    assert 0 < running[0].speed_x < running[4].speed_x < running[-1].speed_x == 250
    braking = run(running[-1], 20)
    assert 250 > braking[0].speed_x > braking[4].speed_x > braking[-1].speed_x == 0


def test_he_faces_the_way_he_last_ran():
    left = run(Body(), 5, direction=-1)[-1]
    assert run(left, 30)[-1].facing == -1
    assert advance(left, 1, False).facing == 1


def test_a_jump_of_520_against_a_gravity_of_1350():
    flight = run(advance(Body(), 0, True), 60)
    assert FLOOR - min(body.y for body in flight) == pytest.approx(520**2 / 2 / 1350, abs=0.1)
    assert flight[-1] == Body()


def test_there_is_no_second_jump_in_the_air():
    once = run(advance(Body(), 0, True), 40)
    held = run(advance(Body(), 0, True), 40, jump=True)
    assert [body.y for body in held] == [body.y for body in once]


@pytest.mark.parametrize(("late", "jumps"), [(1, True), (5, True), (6, False)])
def test_a_jump_counts_for_a_tenth_of_a_second_after_an_edge(late, jumps):
    platform = level.PLATFORMS[3]
    walk = run(Body(platform.x + 20, platform.y), 40, direction=-1)
    falling = [body for body in walk if not body.grounded]
    assert (advance(falling[late - 1], 0, True).speed_y < 0) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(4, True), (12, False)])
def test_a_tap_just_before_landing_is_kept(early, jumps):
    airborne = [body for body in run(advance(Body(), 0, True), 60) if not body.grounded]
    tapped = advance(airborne[-early], 0, True)
    assert run(tapped, early + 5)[-1].grounded != jumps


def test_he_jumps_up_through_a_platform_and_lands_on_it():
    platform = level.PLATFORMS[0]
    landed = run(advance(Body(platform.x + 90), 0, True), 60)[-1]
    assert (landed.y, landed.grounded) == (platform.y, True)


@pytest.mark.parametrize("obstacle", level.OBSTACLES)
def test_an_obstacle_stops_him_on_each_side_that_has_room_for_him(obstacle):
    sides = [Body(obstacle.x - 15, speed_x=250), Body(obstacle.right + 15, speed_x=-250)]
    open_sides = [body for body in sides if not any(map(body.box.overlaps, level.OBSTACLES))]
    assert open_sides
    for body in open_sides:
        stopped = advance(body, body.speed_x / 250, False)
        assert (stopped.x, stopped.speed_x) == (body.x, 0)


@pytest.mark.parametrize(("start", "direction"), [(90, -1), (4150, 1)])
def test_he_stops_at_the_ends_of_the_level(start, direction):
    box = run(Body(start), 60, direction)[-1].box
    assert (box.x, box.right) in [(0, 30), (4170, 4200)]


def test_mashing_the_keys_never_puts_him_inside_anything():
    keys = Random(4)
    for start in level.PLATFORMS:
        body = Body(start.x + 20, start.y)
        for _ in range(150):
            for after in run(body, keys.randint(1, 25), keys.uniform(-1, 1), keys.random() < 0.4):
                assert after.y <= FLOOR
                assert not any(map(after.box.overlaps, level.OBSTACLES))
            body = after


def reached(target, arrived):
    """Searches from the start, then plays what was found to check it."""
    moves = autopilot.search(Body(), target, arrived)
    if moves is None:
        return False
    body = Body()
    for move in moves:
        body = run(body, autopilot.STEPS_PER_MOVE, *move)[-1]
    return arrived(body)


@pytest.mark.parametrize("box", [*(garment.box for garment in level.GARMENTS), level.DEPOT])
def test_every_garment_and_the_depot_can_be_reached(box):
    assert reached(box, autopilot.touching(box))


@pytest.mark.parametrize("platform", level.PLATFORMS)
def test_every_platform_can_be_stood_on(platform):
    def standing_on_it(body):
        return body.grounded and body.y == platform.y and platform.x < body.x < platform.right

    assert reached(platform, standing_on_it)


def test_a_garment_that_was_missed_can_be_fetched_from_the_far_end():
    first = level.GARMENTS[0].box
    assert autopilot.search(Body(4180), first, autopilot.touching(first))


def test_the_search_fails_when_the_jump_is_too_weak(monkeypatch):
    monkeypatch.setattr(physics, "JUMP_SPEED", -300)
    assert not reached(level.DEPOT, autopilot.touching(level.DEPOT))
