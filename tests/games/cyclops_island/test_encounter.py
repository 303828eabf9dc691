import cmath
import random

import pytest

from games.cyclops_island import players
from games.cyclops_island.rules.encounter import Encounter, Orders, Phase
from games.cyclops_island.rules.giant import Shockwave
from games.cyclops_island.rules.ground import fits
from games.cyclops_island.rules.island import DOCK, GIANT_BED, MOORING, START, SUPPLIES
from games.cyclops_island.rules.tuning import STEP, TUNING
from games.cyclops_island.snapshot import describe_encounter


def run(encounter, seconds, **orders):
    events = []
    for _ in range(round(seconds / STEP)):
        events += encounter.step(Orders(**orders))
    return [event.kind for event in events]


def run_until(encounter, state):
    players.play(lambda _: Orders(), encounter, lambda _: encounter.giant.state == state)
    assert encounter.giant.state == state


def placed(at):
    encounter = Encounter()
    encounter.hero.at = at
    return encounter


def winding_up(strikes_so_far=0):
    """The first step of a wind-up, with the hero in the middle of the dock."""
    encounter = placed(DOCK)
    encounter.giant.strikes = strikes_so_far
    encounter.giant.wake()
    run_until(encounter, "windup")
    return encounter


class TestMovement:
    @pytest.mark.parametrize(("sprint", "speed"), [(False, 2.35), (True, 4.15)])
    def test_speeds(self, sprint, speed):
        encounter = placed(DOCK - 2)
        run(encounter, 1, steering=3, sprint=sprint)
        assert encounter.hero.at == pytest.approx(DOCK - 2 + speed)

    def test_sprinting_drains_stamina_and_rest_restores_it(self):
        encounter = placed(DOCK - 2)
        run(encounter, 1, steering=1, sprint=True)
        assert encounter.hero.stamina == pytest.approx(80)
        run(encounter, 0.5)
        assert encounter.hero.stamina == pytest.approx(91)

    def test_an_exhausted_hero_walks_instead_of_stuttering(self):
        encounter = placed(DOCK - 2)
        encounter.hero.stamina = 1
        run(encounter, 1, steering=1, sprint=True)
        assert (encounter.hero.state, encounter.hero.lasted(0.9)) == ("walk", True)

    @pytest.mark.parametrize(("awake", "gait"), [(False, "walk"), (True, "run")])
    def test_a_click_sprints_only_in_the_chase(self, awake, gait):
        encounter = Encounter()
        if awake:
            encounter.giant.wake()
        encounter.step(Orders(destination=DOCK))
        assert encounter.hero.state == gait

    def test_keys_take_over_from_a_click(self):
        encounter = Encounter()
        encounter.step(Orders(destination=DOCK))
        encounter.step(Orders(steering=1))
        assert encounter.hero.route == []

    def test_nobody_walks_through_the_giant(self):
        encounter = placed(GIANT_BED + 2)
        for _ in range(60):
            encounter.step(Orders(steering=-1))
            assert abs(encounter.hero.at - encounter.giant.at) > 1.29


class TestStealth:
    def test_he_sleeps_on_while_the_hero_keeps_away(self):
        encounter = Encounter()
        run(encounter, 20)
        assert (encounter.giant.state, encounter.giant.suspicion) == ("sleep", 0)

    def test_walking_the_path_stirs_him_without_waking_him(self):
        encounter = players.play(players.stander, Encounter(), lambda now: now.can_collect)
        assert encounter.phase is Phase.STEAL
        assert 0.2 < encounter.giant.suspicion < 0.8

    def test_running_the_same_path_wakes_him_early(self):
        encounter = Encounter()
        encounter.step(Orders(destination=SUPPLIES + 1.5j))
        assert "wake" in run(encounter, 3.2, sprint=True)
        assert encounter.summary.woke_early
        assert not encounter.has_supplies

    def test_lingering_beside_him_wakes_him_early(self):
        assert "wake" in run(placed(GIANT_BED + 2), 3)

    def test_suspicion_fades_at_a_distance(self):
        encounter = Encounter()
        encounter.giant.suspicion = 0.5
        run(encounter, 2)
        assert encounter.giant.suspicion == pytest.approx(0.26)

    @pytest.mark.parametrize(("distance", "taken"), [(1.75, True), (1.85, False)])
    def test_supplies_are_taken_only_from_close_by_and_always_wake_him(self, distance, taken):
        encounter = placed(SUPPLIES + distance * 1j)
        encounter.step(Orders(collect=True))
        assert encounter.has_supplies == taken
        assert encounter.giant.state == ("wake" if taken else "sleep")
        assert not encounter.summary.woke_early


class TestGroundBreaker:
    def test_he_chases_to_within_range_before_he_attacks(self):
        encounter = placed(DOCK)
        encounter.giant.wake()
        run_until(encounter, "chase")
        run(encounter, 1)
        assert encounter.giant.distance == pytest.approx(3.4, abs=0.1)
        assert encounter.giant.strikes == 0
        run_until(encounter, "windup")
        assert 3.5 < abs(encounter.giant.at - DOCK) <= 3.6

    def test_the_target_does_not_follow_the_hero(self):
        encounter = winding_up()
        run(encounter, 1, steering=1, sprint=True)
        assert encounter.giant.strike.target == DOCK
        run_until(encounter, "impact")
        assert encounter.events[-1].at == DOCK
        assert encounter.hero.hearts == 3

    def test_the_blow_lands_once_after_the_wind_up(self):
        encounter = winding_up()
        assert run(encounter, 1.1) == []
        assert run(encounter, STEP) == ["impact", "hurt"]
        encounter.hero.immunity = 0
        assert run(encounter, 0.45) == []
        assert (encounter.giant.state, encounter.hero.hearts) == ("recover", 2)

    @pytest.mark.parametrize(("distance", "hearts"), [(2.75, 2), (2.85, 3)])
    def test_the_circle_hits_a_body_that_overlaps_it(self, distance, hearts):
        encounter = winding_up()
        encounter.hero.at = DOCK + distance
        run_until(encounter, "recover")
        assert encounter.hero.hearts == hearts

    def test_a_hit_from_dead_centre_knocks_the_hero_away_and_makes_him_immune(self):
        encounter = winding_up()
        run(encounter, 1.12 + 0.42)
        assert abs(encounter.hero.at - encounter.giant.at) > 4.8
        encounter.shockwave = Shockwave(encounter.hero.at)
        run(encounter, 0.5)
        assert encounter.hero.hearts == 2

    @pytest.mark.parametrize(("strikes_so_far", "seconds"), [(0, 0.3), (2, 0.9)])
    def test_a_charged_blow_takes_longer_to_recover_from(self, strikes_so_far, seconds):
        encounter = winding_up(strikes_so_far)
        run_until(encounter, "recover")
        run(encounter, seconds - 2 * STEP)
        assert 0.85 < describe_encounter(encounter)["giant"]["pose"]["phase"] < 1
        run(encounter, 2 * STEP)
        assert encounter.giant.state != "recover"

    def test_every_third_blow_is_charged(self):
        encounter = placed(DOCK)
        encounter.hero.hearts = 99
        encounter.giant.wake()
        blows = [kind for kind in run(encounter, 22) if kind in ("impact", "quake")]
        assert blows[:6] == ["impact", "impact", "quake"] * 2


class TestShockwave:
    def test_it_hurts_when_its_edge_arrives(self):
        encounter = winding_up(strikes_so_far=2)
        encounter.hero.at = DOCK + 4
        players.play(lambda _: Orders(), encounter, lambda now: now.hero.hearts < 3)
        assert encounter.shockwave.radius == pytest.approx(4 - 0.25 - 0.35, abs=0.08)

    def test_the_ground_behind_its_edge_is_safe(self):
        encounter = placed(DOCK)
        encounter.shockwave = Shockwave(DOCK + 1, radius=1.7)
        run(encounter, 3)
        assert (encounter.hero.hearts, encounter.shockwave) == (3, None)

    def test_a_dodge_passes_through_it(self):
        encounter = placed(DOCK + 2)
        encounter.giant.wake()
        encounter.shockwave = Shockwave(DOCK - 2, radius=3)
        encounter.step(Orders(dodge=True))
        run(encounter, 2)
        assert encounter.hero.hearts == 3


class TestDodge:
    def test_its_cost_length_and_cooldown(self):
        encounter = placed(DOCK - 2)
        encounter.step(Orders(steering=1, dodge=True))
        assert encounter.hero.stamina == 76
        run(encounter, 0.3)
        assert encounter.hero.state == "dodge"
        run(encounter, 0.04)
        assert encounter.hero.at == pytest.approx(DOCK + 1.2)
        assert "dodge" not in run(encounter, 0.88, dodge=True)
        assert "dodge" in run(encounter, 0.07, dodge=True)

    def test_it_needs_stamina(self):
        encounter = Encounter()
        encounter.hero.stamina = 19
        assert run(encounter, 0.2, dodge=True) == []

    def test_it_is_immune_even_inside_the_circle(self):
        encounter = winding_up()
        run(encounter, 1.05)
        encounter.step(Orders(steering=1, dodge=True))
        run_until(encounter, "impact")
        assert encounter.giant.strike.covers(encounter.hero.at)
        assert encounter.hero.hearts == 3

    def test_it_stops_at_the_water(self):
        encounter = placed(DOCK + 2j)
        run(encounter, 0.4, steering=1j, dodge=True)
        assert fits(encounter.hero.at, TUNING.hero_radius)

    def test_without_a_direction_it_leaves_the_circle(self):
        encounter = winding_up()
        encounter.hero.heading = 0  # Facing the sea, where a dodge would fall short.
        run(encounter, 0.4, dodge=True)
        assert not encounter.giant.strike.covers(encounter.hero.at)

    @pytest.mark.parametrize("bearing", range(6))
    def test_just_after_a_hit_it_does_not_go_at_the_giant(self, bearing):
        encounter = placed(DOCK - 1j)
        encounter.giant.at = encounter.hero.at + cmath.rect(2.2, bearing)
        encounter.giant.enter("chase")
        run(encounter, 1.55)
        hero = encounter.hero
        start, to_giant = hero.at, encounter.giant.at - hero.at
        assert hero.hearts == 2
        assert "dodge" in run(encounter, 0.1, dodge=True)
        assert abs(cmath.phase((hero.at - start) / to_giant)) > 1.2

    def test_a_tapped_route_goes_on_after_it(self):
        encounter = Encounter()
        encounter.step(Orders(destination=9 - 2j))
        run(encounter, 0.5)
        run(encounter, 0.1, dodge=True)
        run(encounter, 7)
        assert encounter.summary.dodges == 1
        assert encounter.hero.at == pytest.approx(9 - 2j, abs=0.1)

    @pytest.mark.parametrize("strikes_so_far", [0, 2])
    def test_the_route_waits_for_the_danger_that_was_dodged(self, strikes_so_far):
        encounter = winding_up(strikes_so_far)
        encounter.step(Orders(destination=DOCK + 0.3, dodge=True))
        run(encounter, 0.4)
        run_until(encounter, "impact")
        assert not encounter.giant.strike.covers(encounter.hero.at)
        gap = abs(encounter.hero.at - DOCK)
        run(encounter, 0.3)
        assert (abs(encounter.hero.at - DOCK) < gap) == (encounter.shockwave is None)
        assert (encounter.hero.hearts, encounter.hero.route[-1]) == (3, DOCK + 0.3)


class TestMission:
    def test_boarding_needs_the_supplies(self):
        encounter = placed(DOCK)
        run(encounter, 2)
        assert encounter.boarded == 0

    def test_boarding_adds_up_and_pauses_outside_the_dock(self):
        encounter = placed(SUPPLIES + 1.5j)
        encounter.step(Orders(collect=True))
        for at, total in [(DOCK + 2.65, 1), (DOCK + 2.75, 1), (DOCK, 2)]:
            encounter.hero.at = at
            run(encounter, 1)
            assert encounter.boarded == pytest.approx(total)

    def test_there_is_no_sprint_while_boarding(self):
        encounter = players.play(players.stander, Encounter(), lambda now: now.boarded > 0.5)
        encounter.step(Orders(steering=1, sprint=True))
        assert encounter.hero.state == "walk"

    def test_leaving_the_dock_does_not_bring_the_sprint_back(self):
        encounter = players.play(players.stander, Encounter(), lambda now: now.boarded > 0.1)
        run(encounter, 0.5, steering=-1j, sprint=True)
        assert (encounter.boarding, encounter.hero.state) == (False, "walk")

    def test_pause_freezes_everything_that_is_drawn(self):
        encounter = players.play(players.dodger, Encounter(), lambda now: now.shockwave)
        encounter.paused = True
        before = describe_encounter(encounter)
        run(encounter, 2, steering=1, dodge=True)
        assert describe_encounter(encounter) == before

    def test_escape_stops_all_damage_and_sails_with_everyone_aboard(self):
        encounter = players.play(players.dodger, Encounter(), lambda now: now.over)
        encounter.shockwave = Shockwave(encounter.hero.at)
        seconds = encounter.summary.seconds
        assert "hurt" not in run(encounter, 10)
        assert (encounter.hero.hearts, encounter.summary.seconds) == (3, seconds)
        assert abs(encounter.sailed) > 2
        for body in (encounter.hero, *encounter.crew):
            assert abs(body.at - MOORING - encounter.sailed) < 2


class TestCrew:
    def test_they_follow_loosely_on_valid_ground(self):
        encounter = Encounter()
        encounter.step(Orders(destination=9 - 2j))
        for _ in range(480):
            encounter.step(Orders())
            assert all(fits(sailor.at, sailor.radius) for sailor in encounter.crew)
        assert abs(encounter.hero.at - START) > 8
        assert all(0.6 < abs(sailor.at - encounter.hero.at) < 3.5 for sailor in encounter.crew)
        assert len({round(sailor.distance, 1) for sailor in encounter.crew}) == 3

    def test_they_board_one_at_a_time(self):
        encounter = Encounter()
        for count in (1, 2, 3):
            players.play(players.dodger, encounter, lambda now, n=count: now.crew_aboard == n)
            assert encounter.boarded == pytest.approx(11 * count / 3, abs=1.3)


@pytest.mark.parametrize("seed", range(8))
def test_random_play_keeps_every_body_on_valid_ground(seed):
    chance = random.Random(seed)
    encounter = players.play(players.stander, Encounter(), lambda now: now.has_supplies)
    encounter.hero.hearts = 99
    for _ in range(50):
        somewhere = complex(chance.uniform(-15, 15), chance.uniform(-15, 15))
        steering = somewhere if chance.random() < 0.5 else 0j
        encounter.step(Orders(destination=somewhere, dodge=chance.random() < 0.4))
        run(encounter, chance.uniform(0.1, 1.2), steering=steering, sprint=True)
        ashore = [body for body in encounter.bodies if not getattr(body, "passage", None)]
        assert all(fits(body.at, body.radius) for body in ashore)
        assert 0 <= encounter.hero.stamina <= 100
    assert encounter.summary.strikes > 2
