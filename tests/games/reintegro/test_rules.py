from collections import Counter

import pytest

from games.reintegro import level
from games.reintegro.physics import Body
from games.reintegro.rules import Mission

AT_THE_DEPOT = Body(3970)


def step_at(mission, body):
    mission.body = body
    return mission.step(0, False)


def gather(mission, garments):
    for garment in garments:
        assert step_at(mission, Body(garment.x, garment.y - 10)).picked == (garment,)


def test_there_are_fifteen_garments_three_of_each_kind():
    places = [(garment.x, garment.y) for garment in level.GARMENTS]
    assert places[:5] == [(180, 438), (473, 365), (766, 438), (945, 350), (1238, 438)]
    assert places[-1] == (3826, 438)
    assert list(Counter(garment.kind for garment in level.GARMENTS).values()) == [3] * 5


def test_a_garment_gives_25_points_once():
    mission = Mission()
    gather(mission, level.GARMENTS[:1])
    assert mission.step(0, False).picked == ()
    assert (mission.score, mission.collected) == (25, 1)


def test_the_depot_turns_him_away_until_he_has_all_fifteen():
    mission = Mission()
    gather(mission, level.GARMENTS[:14])
    mission.body = Body(3930)
    steps = [mission.step(1, False) for _ in range(60)]
    assert sum(events.turned_away for events in steps) == 1
    assert (mission.complete, mission.score) == (False, 350)


def test_all_fifteen_count_only_at_the_depot_and_only_once():
    mission = Mission()
    gather(mission, level.GARMENTS)
    assert (mission.complete, mission.score) == (False, 375)
    assert step_at(mission, AT_THE_DEPOT).delivered
    assert not any(mission.step(-1, True).delivered for _ in range(60))
    assert (mission.complete, mission.score, mission.body) == (True, 875, AT_THE_DEPOT)


@pytest.mark.parametrize(("score", "left"), [(50, 40), (5, 0), (0, 0)])
def test_a_fall_off_the_screen_costs_ten_points_and_never_goes_below_zero(score, left):
    mission = Mission()
    gather(mission, level.GARMENTS[:2])
    mission.score = score
    mission.body = Body(2100, level.FLOOR.y + 1, grounded=False, footing=0)
    while not mission.step(0, False).fell:
        assert mission.score == score
        assert mission.body.box.y <= 540
    body = mission.body
    assert (body.x, body.y, body.speed_y) == (90, 478, 0)
    assert (mission.score, mission.collected) == (left, 2)
