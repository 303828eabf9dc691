import random
from itertools import pairwise

import pytest

from games.cyclops_island.rules import island
from games.cyclops_island.rules.body import Body
from games.cyclops_island.rules.geometry import direction_of
from games.cyclops_island.rules.ground import clear_line, fits, slide
from games.cyclops_island.rules.navigation import Navigator, navigator
from games.cyclops_island.rules.tuning import TUNING

RADII = [TUNING.hero_radius, TUNING.giant_radius]


def length(start, route):
    return sum(abs(b - a) for a, b in pairwise([start, *route]))


def touches_anything(at, radius):
    """Checked against the map itself, without the collision code's buckets."""
    in_a_prop = any(abs(at - prop.at) < prop.radius + radius - 1e-6 for prop in island.PROPS)
    return in_a_prop or abs(at) + radius > island.coast_reach(at) + 1e-6


def test_the_map_has_its_shape():
    assert sum(prop.kind == "olive" for prop in island.PROPS) == 25
    assert 23 < island.coast_reach(1) + island.coast_reach(-1) < 26
    assert island.SUPPLIES.imag < island.GIANT_BED.imag < 0 < island.START.imag
    assert island.MOORING.real < island.DOCK.real
    assert abs(island.MOORING) > island.coast_reach(island.MOORING)


def test_the_path_and_the_whole_dock_are_open_ground():
    rim = [island.DOCK + 2.3 * direction_of(step / 4) for step in range(26)]
    path = [at for at in island.PATH if at.imag > island.BEFORE_SUPPLIES.imag]
    assert all(fits(at, TUNING.hero_radius) for at in [*rim, *path])


def test_a_route_is_the_same_however_much_of_the_grid_was_surveyed_beforehand():
    routes = []
    for surveys in (0, 5, 1000):
        finder = Navigator(TUNING.hero_radius)
        for _ in range(surveys):
            finder.survey()
        routes.append((finder.route(island.START, island.SUPPLIES), list(finder.cells)))
    assert routes[0] == routes[1] == routes[2]
    assert len(routes[0][0]) > 1


def test_a_route_bends_round_an_obstacle():
    fold = next(prop for prop in island.PROPS if prop.kind == "fold")
    start, goal = fold.at - 2.2 + 1j, fold.at + 2.2 + 1j
    route = navigator(TUNING.hero_radius).route(start, goal)
    assert not clear_line(start, goal, TUNING.hero_radius)
    assert route[-1] == goal
    assert abs(goal - start) < length(start, route) < 2 * abs(goal - start)


def test_the_giant_goes_round_a_gap_that_the_hero_walks_through():
    start, goal = -4.4 + 5.9j, -4.6 + 0.2j
    hero, giant = (length(start, navigator(radius).route(start, goal)) for radius in RADII)
    assert giant > hero + 2


@pytest.mark.parametrize("radius", RADII)
def test_bodies_arrive_anywhere_reachable_without_touching_anything(radius):
    chance = random.Random(9)
    places = list(navigator(radius).cells.values())
    for _ in range(80):
        start, goal = chance.sample(places, 2)
        body = Body(start, 0, radius, "idle")
        body.plan_route(goal)
        while body.follow_route(TUNING.run_speed):
            assert not touches_anything(body.at, radius)
        assert abs(body.at - goal) < 0.1


@pytest.mark.parametrize("goal", [40 + 40j, -300j, island.PROPS[0].at])
def test_a_goal_at_sea_or_in_a_tree_leads_to_the_nearest_footing(goal):
    end = navigator(TUNING.hero_radius).route(island.START, goal)[-1]
    assert fits(end, TUNING.hero_radius)
    assert abs(end - goal) < max(1.2, abs(goal) - 7.5)


@pytest.mark.parametrize("radius", RADII)
def test_no_shove_ends_inside_an_obstacle_or_at_sea(radius):
    chance = random.Random(4)
    at, travelled = island.START, 0
    for _ in range(1500):
        before, at = at, slide(at, direction_of(chance.uniform(0, 7)) * 3.2, radius)
        travelled += abs(at - before)
        assert not touches_anything(at, radius)
    assert travelled > 1500
