import pytest

from playkit import GameError
from playkit.match import Bot, Plan
from playkit.motion import Glide, position, timed
from playkit.seat import PracticeSeat
from playkit.table import Table
from tests.support.race import Counter, Race


class Recorder(Bot):
    def __init__(self, plan):
        self.looks, self._plan = [], plan

    def plan(self, view, tick):
        self.looks.append((tick, view["target"]))
        return self._plan


def test_a_bot_acts_on_the_tick_it_planned():
    table = Table(Race(2, 0))
    table.seat_bot(1, Counter())
    table.advance(50)
    assert table.match.counts == [0, 0]
    table.advance(51)
    assert table.match.counts == [0, 1]


def test_a_bot_sees_its_own_view_and_a_cue_replaces_its_plan():
    table, bot = Table(Race(2, 3)), Recorder(Plan([(20, "count")]))
    table.seat_bot(1, bot)
    table.advance(10)
    table.match.cue += 1
    table.advance(99)
    assert bot.looks == [(0, table.match.targets[1]), (10, table.match.targets[1])]
    assert table.match.counts == [0, 1]


def test_a_bot_that_asks_to_look_in_the_past_looks_once_a_tick():
    table, bot = Table(Race(2, 0)), Recorder(Plan(look_again=0))
    table.seat_bot(0, bot)
    table.advance(4)
    assert [tick for tick, _ in bot.looks] == [0, 1, 2, 3]


def test_an_unseated_bot_does_nothing_more():
    table = Table(Race(2, 0))
    table.seat_bot(0, Counter())
    table.seat_bot(1, Counter())
    table.unseat_bot(1)
    table.advance(60)
    assert table.match.counts == [1, 0]


def test_the_table_stops_at_the_outcome():
    table = Table(Race(2, 0))
    table.seat_bot(0, Counter())
    table.advance(10**6)
    assert table.match.outcome.winners == (0,)
    assert table.match.tick == table.match.targets[0] * 50 + 1


def test_a_practice_seat_keeps_the_match_rate_and_shows_actions_at_once():
    seat = PracticeSeat(Race(3, 0), seed=0, number=1)
    seat.act("count")
    assert seat.view["counts"] == [0, 1, 0]
    for _ in range(126):
        seat.update()
    assert (seat.tick, seat.view["counts"]) == (105, [2, 1, 2])
    assert [occupant.is_bot for occupant in seat.occupants] == [True, False, True]


class Notebook(Race):
    """Shows each action, in whatever way `show` says."""

    def __init__(self, show):
        super().__init__(2, 0)
        self.notes, self.show = [], show

    def act(self, seat, action):
        self.notes.append(action)

    def view(self, seat):
        return self.show(self.notes)


def test_practice_passes_actions_and_views_through_json_as_a_server_does():
    match = Notebook(lambda notes: {"notes": tuple(notes), "scores": {0: 5}})
    seat = PracticeSeat(match, seed=0)
    seat.act((3, 4))
    assert match.notes == [[3, 4]]
    assert seat.view == {"notes": [[3, 4]], "scores": {"0": 5}}


@pytest.mark.parametrize(
    ("show", "action", "message"),
    [
        (lambda notes: {"turn": 0, "notes": notes}, 1, "changed 'notes' of a view"),
        (lambda notes: {"notes": set(notes)}, 1, "A view holds only JSON data"),
        (list, 1, "returns a dict, not"),
        (lambda _: {}, float("nan"), "An action holds only JSON data"),
        (lambda _: {}, "ñ" * 500, "at most 960 bytes"),
    ],
)
def test_practice_refuses_what_would_fail_only_online(show, action, message):
    with pytest.raises(GameError, match=message):
        PracticeSeat(Notebook(show), seed=0).act(action)


def test_a_path_is_walked_at_its_speed_and_rests_at_both_ends():
    path = timed([(0, 0), (100, 0), (100, 0.2), (100, 50)], tick=10, speed=10)
    assert path == [[10, 0, 0], [20, 100, 0], [25, 100, 50]]
    spots = [position(path, tick) for tick in (0, 12.5, 21, 99)]
    assert spots == [(0, 0), (25, 0), (100, 10), (100, 50)]


def test_a_glide_eases_over_a_jump_and_ends_exactly_on_the_path():
    glide, steps = Glide([[0, 0, 0]], 0), []
    for tick in range(60):
        glide.follow([[0, 100, 0]], tick)
        steps.append(glide.velocity[0])
    assert max(steps) == pytest.approx(15)
    assert glide.point == (100, 0)
