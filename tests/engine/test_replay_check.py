"""`check_replay` passes rules that a server could resume, and names what is wrong with others."""

import random
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from functools import cached_property
from itertools import count
from typing import NamedTuple

import pytest

from playkit.match import Bot, Plan
from playkit.replays.state_text import state_text
from playkit.testing import check_replay
from tests.support.race import Race


class Suit(Enum):
    CUPS = object()
    COINS = 2


class Spot(NamedTuple):
    x: int
    y: int


@dataclass(eq=False)
class Piece:
    match: object
    name: str
    trail: deque = field(default_factory=deque)


class Slotted:
    __slots__ = ("value",)

    def __init__(self, value):
        self.value = value


class Everything(Race):
    """State of every usual kind, and bots that no seed would repeat."""

    def __init__(self, seats, seed):
        super().__init__(seats, seed)
        self.seed, self.random, self.suit = seed + 2**100, random.Random(seed), Suit.CUPS
        self.pieces = {Piece(self, name) for name in ("ana", "beto", "cata", "dani")}
        self.board = defaultdict(set, {Spot(0, 0): {"a", "b", "c", ("d", frozenset("efg"))}})
        self.others = [Slotted(1), Fraction(1, 3), 2j, b"x", Counter("abc"), range(3), count(), len]
        self.loop = [self.step, lambda: 0, (n for n in range(9))]
        self.loop.append(self.loop)

    def act(self, seat, action):
        self.last = action
        super().act(seat, action[0])
        self.board[Spot(seat, self.random.randrange(3))].add(f"n{self.tick}")

    @cached_property
    def title(self):
        return "cached"

    def view(self, seat):
        return super().view(seat) | {"title": self.title}

    @classmethod
    def bot(cls, seed):
        return Whimsical()


class Whimsical(Bot):
    def plan(self, view, tick):
        when = tick + random.SystemRandom().randrange(1, 9)
        return Plan([(when, ("count", Spot(1, 2)))], look_again=when)


class SetOrder(Race):
    def __init__(self, seats, seed):
        super().__init__(seats, seed)
        self.deck = list({f"card {number}" for number in range(20)})


def test_sound_rules_pass():
    check_replay(Everything, seeds=[1])


def test_an_order_taken_from_a_set_shows_in_a_new_process():
    with pytest.raises(AssertionError, match=r"difference in deck\. That was in a new process"):
        check_replay(SetOrder, seeds=[1], seconds=1)


@pytest.mark.parametrize("source", [random.random, time.perf_counter_ns, count().__next__])
def test_what_comes_from_outside_is_named_though_no_view_shows_it(source):
    class Leaky(Race):
        def act(self, seat, action):
            self.luck = source()

    with pytest.raises(AssertionError, match=r"seats and seed 2, by tick \d+, .* in luck\."):
        check_replay(Leaky, seconds=3)


def test_what_only_people_do_is_tried_with_action():
    class Dice(Race):
        def act(self, seat, action):
            self.die = action == {"roll": [seat]} and random.random()

    check_replay(Dice, seconds=3)
    with pytest.raises(AssertionError, match="difference in die"):
        check_replay(Dice, seconds=3, action=lambda random, _: {"roll": (random.randrange(2),)})


def test_actions_may_be_in_any_language():
    class Chat(Race):
        def act(self, seat, action):
            self.said = action

    check_replay(Chat, seconds=3, action=lambda random, _: random.choice(["¡Sí!", "はい"]))


def test_getstate_leaves_a_cache_out_but_not_what_a_view_shows():
    class Timed(Race):
        def step(self):
            self.took = time.perf_counter_ns()

        def __getstate__(self):
            return {name: value for name, value in vars(self).items() if name != "took"}

    class Shown(Timed):
        def view(self, seat):
            return {"took": getattr(self, "took", 0)}

    check_replay(Timed, seconds=3)
    with pytest.raises(AssertionError, match=r"difference in view\(0\)"):
        check_replay(Shown, seconds=3)


def test_different_states_have_different_texts():
    def states():
        shared, drawn = Slotted(1), random.Random(1)
        drawn.random()
        plain = [None, 0, 0.0, False, "0", [], {1}, {2}, {(1, 2): 3}, {(1, 2): 4}, b"a", b"b", 1j]
        objects = [Slotted(1), Slotted(2), [shared, shared], [Slotted(1), Slotted(1)], *Suit]
        return [
            *plain,
            *objects,
            random.Random(1),
            drawn,
            deque([1]),
            deque([2]),
            count(1),
            count(2),
        ]

    texts = list(map(state_text, states()))
    assert len(set(texts)) == len(texts) and texts == list(map(state_text, states()))
