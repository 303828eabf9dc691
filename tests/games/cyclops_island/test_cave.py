from games.cyclops_island.rules import island
from games.cyclops_island.rules.navigation import navigator
from games.cyclops_island.rules.tuning import TUNING


def test_the_hero_can_walk_through_the_arch_but_not_into_the_den():
    def end_of_walk_to(goal):
        return navigator(TUNING.hero_radius).route(island.START, goal)[-1]

    beyond, inside = island.beside_cave(-1.6, 0), island.beside_cave(-3.2, 0)
    assert abs(end_of_walk_to(beyond) - beyond) < 0.2
    assert abs(end_of_walk_to(inside) - inside) > 1
