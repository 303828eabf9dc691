from collections import Counter
from math import dist, hypot

import pytest

from games.la_bomba.numbers import SECOND
from games.la_bomba.rules import Bomb, floor
from playkit.match import BadActionError
from playkit.motion import position
from tests.support.bomb import fail_three_times, rigged, start_hold, vote, wait, wait_for


class TestRoles:
    @pytest.mark.parametrize(("seats", "saboteurs", "hands"), [(3, 1, 2), (4, 1, 2), (5, 2, 3)])
    def test_counts(self, seats, saboteurs, hands):
        for seed in range(50):
            match = Bomb(seats, seed)
            assert sum(match.view(seat)["you"]["saboteur"] for seat in range(seats)) == saboteurs
            assert match.view(0)["hands"] == hands

    @pytest.mark.parametrize(("seats", "possible"), [(3, False), (4, False), (5, True)])
    def test_the_free_player_sabotages_only_at_five(self, seats, possible):
        matches = [Bomb(seats, seed) for seed in range(300)]
        assert any(match.free in match.saboteurs for match in matches) == possible
        assert all((match.free in match.suspects) == possible for match in matches)

    @pytest.mark.parametrize("seats", [3, 4, 5])
    def test_no_seat_is_favoured(self, seats):
        matches = [Bomb(seats, seed) for seed in range(3000)]
        for dealt in ([m.free for m in matches], [s for m in matches for s in m.saboteurs]):
            counts = Counter(dealt)
            assert len(counts) == seats
            assert min(counts.values()) > 0.85 * len(dealt) / seats

    def test_saboteurs_know_each_other(self):
        match = rigged(5, saboteurs=(1, 3))
        assert [match.view(seat)["you"]["partners"] for seat in range(5)] == [[], [3], [], [1], []]

    @pytest.mark.parametrize("seats", [2, 6])
    def test_other_table_sizes_are_refused(self, seats):
        with pytest.raises(ValueError, match="3, 4, 5"):
            Bomb(seats, 0)


class TestTheFreePlayer:
    @pytest.mark.parametrize(("seats", "saboteurs"), [(4, (1,)), (5, (1, 2))])
    def test_cannot_hold(self, seats, saboteurs):
        match = rigged(seats, saboteurs=saboteurs)
        start_hold(match, range(match.hands))
        assert match.attempts[-1]["result"] == "too_few"
        assert 0 not in match.attempts[-1]["holders"] + match.attempts[-1]["absent"]

    def test_is_a_hand_at_three(self):
        match = rigged(3)
        start_hold(match, (0, 2))
        wait_for(match, "over")
        assert match.outcome.ending == "defused"

    def test_must_reach_the_switch_in_time(self):
        match = rigged(3)
        wait_for(match, "call")
        wait(match, match.numbers.call - SECOND // 2)
        start_hold(match, (0, 2))
        assert match.attempts[-1]["absent"] == [0, 1]

    @pytest.mark.parametrize("goal", [[310, 310], [0, 0], [4000, -4000], [150, 150], [-20, 390]])
    def test_roams_the_room_but_not_the_ring(self, goal):
        match = rigged(4)
        match.act(0, {"walk": goal})
        path = match.players[0]["path"]
        for tick in range(path[-1][0] + 1):
            x, y = position(path, tick)
            assert max(abs(x), abs(y)) <= floor.WALL
            assert hypot(x, y) >= floor.RING - 12
        if hypot(*goal) > floor.RING and max(goal) <= floor.WALL:
            assert path[-1][1:] == goal

    def test_the_chained_stay_on_their_leash(self):
        match = rigged(4)
        start = position(match.players[2]["path"], 0)
        match.act(2, {"walk": [400, 400]})
        assert dist(start, position(match.players[2]["path"], 999)) == pytest.approx(
            floor.LEASH, abs=2
        )


class TestHolding:
    def test_two_full_seconds_defuse(self):
        match = rigged(4)
        start_hold(match, (2, 3))
        wait(match, 2 * SECOND - 1)
        assert match.outcome is None
        wait(match, 1)
        assert match.outcome == ((0, 2, 3), "defused")

    @pytest.mark.parametrize("ticks", [0, 30, 59])
    def test_a_release_is_recorded_with_its_author(self, ticks):
        match = rigged(4)
        start_hold(match, (1, 2, 3))
        wait(match, ticks)
        match.act(1, {"hold": False})
        wait(match, 1)
        for seat in range(4):
            view = match.view(seat)
            assert view["phase"] == "failed"
            assert view["attempts"][0]["released_by"] == 1
            assert view["attempts"][0]["held_for"] == ticks + 1

    def test_only_the_first_release_is_named_and_cannot_be_taken_back(self):
        match = rigged(4)
        start_hold(match, (1, 2, 3))
        match.act(3, {"hold": False})
        match.act(3, {"hold": True})
        match.act(1, {"hold": False})
        wait(match, 1)
        assert [attempt["released_by"] for attempt in match.attempts] == [3]

    def test_a_failure_costs_fifteen_seconds(self):
        match = rigged(4)
        start_hold(match, (2,))
        before = match.fuse
        wait_for(match, "call")
        assert before - match.fuse == 15 * SECOND

    def test_too_few_hands_names_who_stayed_away(self):
        match = rigged(5, saboteurs=(1, 2))
        start_hold(match, (3, 4))
        assert (match.attempts[0]["result"], match.attempts[0]["absent"]) == ("too_few", [1, 2])

    def test_letting_go_during_the_call_is_no_release(self):
        match = rigged(4)
        wait_for(match, "call")
        match.act(1, {"hold": True})
        wait(match, SECOND)
        start_hold(match, (2, 3))
        assert (match.phase, match.attempts) == ("hold", [])

    def test_a_latecomer_neither_counts_nor_spoils(self):
        match = rigged(4)
        start_hold(match, (2, 3))
        match.act(1, {"hold": True})
        wait(match, SECOND)
        match.act(1, {"hold": False})
        wait_for(match, "over")
        assert (match.outcome.ending, match.attempts[0]["holders"]) == ("defused", [2, 3])

    def test_a_press_before_the_call_is_kept(self):
        match = rigged(4)
        match.act(2, {"hold": True})
        match.act(3, {"hold": True})
        wait_for(match, "over")
        assert match.outcome.ending == "defused"

    def test_only_the_victim_knows_of_a_shock(self):
        match = rigged(4, shock=1.0)
        start_hold(match, (1, 2, 3))
        wait_for(match, "failed")
        victim = match.attempts[0]["released_by"]
        assert [match.view(seat)["you"]["shocked_in"] for seat in range(4)] == [
            [0] if seat == victim else [] for seat in range(4)
        ]

    def test_shocks_come_late_and_strike_saboteurs_too(self):
        match = rigged(4, shock=1.0, fuse=3000 * SECOND)
        for _ in range(60):
            start_hold(match, (1, 2, 3))
        assert {attempt["released_by"] for attempt in match.attempts} == {1, 2, 3}
        assert all(SECOND <= a["held_for"] < 2 * SECOND for a in match.attempts)


class TestTheCue:
    @pytest.mark.parametrize(("shock", "cued"), [(0.0, [1, 2]), (1.0, [])])
    def test_only_saboteurs_get_it_and_only_when_no_shock_is_coming(self, shock, cued):
        match = rigged(5, saboteurs=(1, 2), shock=shock)
        start_hold(match, range(5))
        assert [seat for seat in range(5) if match.view(seat)["you"]["cue"]] == cued

    def test_leaves_a_saboteur_four_tenths_of_a_second_to_spare(self):
        match = rigged(4, fuse=3000 * SECOND)
        for _ in range(60):
            start_hold(match, (1, 2))
            cue, (_, end) = match.view(1)["you"]["cue"], match.view(1)["phase_ticks"]
            assert end - cue >= 0.4 * SECOND
            match.act(1, {"hold": False})


class TestVoting:
    def test_each_new_ballot_gives_the_rest_nine_seconds_and_a_changed_one_does_not(self):
        match = rigged(4)
        fail_three_times(match)
        match.act(0, {"accuse": 1})
        for voter, left in ((2, 9), (3, 9), (3, 1)):
            wait(match, 8 * SECOND)
            match.act(voter, {"vote": 1})
            assert match.view(0)["phase_ticks"][1] - match.tick == left * SECOND

    def test_nobody_can_accuse_before_the_third_failure(self):
        match = rigged(4)
        for _ in range(2):
            start_hold(match, ())
            match.act(0, {"accuse": 1})
            wait_for(match, "call", "accuse", "vote")
            assert match.phase == "call"

    def test_the_clock_is_frozen(self):
        match = rigged(4)
        fail_three_times(match)
        before = match.fuse
        wait(match, 3 * SECOND)
        vote(match, {0: 1})
        assert match.fuse == before

    def test_a_right_vote_takes_a_hand_off_and_the_saboteur_cannot_act(self):
        match = rigged(4)
        fail_three_times(match)
        before = match.fuse
        assert vote(match, {0: 1, 2: 1, 3: 1, 1: 2})["right"]
        wait_for(match, "call")
        assert (match.hands, match.fuse, match.players[1]["out"]) == (1, before, "saboteur")
        path = match.players[1]["path"]
        match.act(1, {"walk": [0, 0]})
        start_hold(match, (1, 2))
        match.act(1, {"hold": False})
        wait_for(match, "over")
        assert (match.outcome.ending, match.attempts[-1]["holders"]) == ("defused", [2])
        assert match.players[1]["path"] == path

    def test_a_wrong_vote_costs_twenty_seconds_and_a_player(self):
        match = rigged(4)
        fail_three_times(match)
        before = match.fuse
        assert not vote(match, {1: 2, 0: 2, 3: 2, 2: 1})["right"]
        wait_for(match, "call")
        assert (match.hands, before - match.fuse) == (2, 20 * SECOND)
        assert match.players[2]["out"] == "innocent"

    @pytest.mark.parametrize(
        ("ballots", "out"),
        [
            ({1: 2, 3: 2, 0: 1, 2: 1}, 1),
            ({2: 1, 3: 1, 0: 2, 1: 2}, 2),
            ({1: 2, 2: 1}, None),
            ({1: 2, 0: None, 2: None, 3: 1}, None),
            ({1: 2}, 2),
        ],
    )
    def test_plurality_with_ties_to_the_free_player(self, ballots, out):
        match = rigged(4)
        fail_three_times(match)
        before = match.fuse
        assert vote(match, ballots)["out"] == out
        wait_for(match, "call")
        assert before - match.fuse == (20 * SECOND if out == 2 else 0)

    @pytest.mark.parametrize("against", [2, 0, 4, -1])
    def test_oneself_the_known_innocent_and_strangers_cannot_be_accused(self, against):
        match = rigged(4)
        fail_three_times(match)
        match.act(2, {"accuse": against})
        assert match.phase == "accuse"

    def test_if_all_pass_play_goes_on_at_once(self):
        match = rigged(4)
        fail_three_times(match)
        for seat in range(4):
            match.act(seat, {"accuse": None})
        wait(match, 1)
        assert match.phase == "call"
        assert not any(player["decided"] for player in match.players)

    def test_the_immobilised_neither_vote_nor_are_voted_for(self):
        match = rigged(5, saboteurs=(1, 2))
        fail_three_times(match)
        vote(match, {0: 1})
        fail_three_times(match)
        assert vote(match, {0: 2, 1: 3, 2: 1})["counts"] == [0, 0, 1, 0, 0]
        assert match.hands == 1

    def test_there_is_no_vote_once_every_saboteur_is_caught(self):
        match = rigged(4, fuse=300 * SECOND)
        fail_three_times(match)
        vote(match, {0: 1})
        for _ in range(3):
            start_hold(match, ())
        wait_for(match, "call", "accuse")
        assert match.phase == "call"


class TestEndings:
    def test_saboteurs_win_when_it_explodes(self):
        match = rigged(5, saboteurs=(0, 3))
        wait_for(match, "over")
        assert (match.outcome, match.fuse) == (((0, 3), "exploded"), 0)

    def test_it_runs_down_when_no_attempt_fits(self):
        match = rigged(4, fuse=86 * SECOND)
        fail_three_times(match)
        vote(match, {0: 1})
        start_hold(match, ())
        wait_for(match, "rundown")
        assert (match.doom, match.fuse) == ("no_time", 6 * SECOND)

    @pytest.mark.parametrize("seats", [3, 4])
    @pytest.mark.parametrize("ballots", [{1: 2}, {1: 2, 0: None, 2: None}])
    @pytest.mark.parametrize(("lets_go", "ending"), [(True, "exploded"), (False, "defused")])
    def test_a_wasted_last_vote_leaves_one_attempt_with_no_shock(
        self, seats, ballots, lets_go, ending
    ):
        match = rigged(seats, shock=1.0)
        fail_three_times(match)
        vote(match, ballots)
        assert match.view(0)["outlook"] == {"attempts": 1, "votes": 0, "decided": True}
        wait_for(match, "call")
        called_at = match.tick
        start_hold(match, range(seats))
        wait(match, match.view(1)["you"]["cue"] - match.tick)
        match.act(1, {"hold": not lets_go})
        wait_for(match, "over")
        assert (match.outcome.ending, len(match.attempts)) == (ending, 4)
        assert match.tick - called_at < 10 * SECOND

    def test_one_wrong_vote_at_five_can_be_made_good(self):
        match = rigged(5, saboteurs=(1, 2))
        for suspect in (3, 1, 2):
            assert not match.outlook["decided"]
            fail_three_times(match)
            vote(match, {0: suspect})
        start_hold(match, (4,))
        wait_for(match, "over")
        assert match.outcome.ending == "defused"

    def test_an_attempt_that_just_fits_can_win(self):
        match = rigged(4, fuse=7 * SECOND)
        start_hold(match, (2, 3))
        wait_for(match, "over")
        assert match.outcome.ending == "defused"

    def test_it_runs_down_when_too_few_hands_are_left(self):
        match = rigged(4, fuse=900 * SECOND)
        for innocent in (2, 3):
            fail_three_times(match)
            vote(match, {0: innocent})
        wait_for(match, "rundown", "call")
        assert match.doom == "no_hands"

    @pytest.mark.parametrize("saboteurs", [(0, 1), (1, 2)])
    def test_it_goes_on_while_the_free_player_might_be_a_saboteur(self, saboteurs):
        match = rigged(5, saboteurs=saboteurs, fuse=900 * SECOND)
        for innocent in (3, 4):
            fail_three_times(match)
            vote(match, {1: innocent})
        wait_for(match, "rundown", "call")
        assert match.phase == "call"

    def test_the_reveal_tells_everything(self):
        match = rigged(4, shock=1.0)
        start_hold(match, (1, 2, 3))
        start_hold(match, (1, 2, 3))
        match.act(1, {"hold": False})
        start_hold(match, ())
        wait_for(match, "accuse")
        vote(match, {3: 2, 0: None, 1: 2})
        assert match.view(0)["reveal"] is None
        wait_for(match, "over")
        reveal = match.view(0)["reveal"]
        assert reveal["saboteurs"] == [1]
        assert reveal["causes"][:3] == ["shock", "deliberate", None]
        assert reveal["ballots"] == [
            [{"by": 0, "against": None}, {"by": 1, "against": 2}, {"by": 3, "against": 2}]
        ]


@pytest.mark.parametrize(
    "action",
    [
        None,
        "hold",
        [],
        {},
        {"hold": 1},
        {"hold": True, "seat": 2},
        {"walk": [1]},
        {"walk": [0.5, 1]},
        {"walk": [float("nan"), 0]},
        {"walk": [10**400, 0]},
        {"walk": "ab"},
        {"vote": True},
        {"accuse": "1"},
        {"explode": True},
        {"bot": True},
        {"bot": {"bot": {"hold": True}}},
    ],
)
def test_a_malformed_action_is_refused_and_changes_nothing(action):
    match = rigged(4)
    before = match.view(1)
    with pytest.raises(BadActionError):
        match.act(1, action)
    assert match.view(1) == before
