"""A model of a person at the screen, for the balance table. It is not shipped.

It reads what the views are made from, the `Facts` and the saboteur's cue, and does as it is told:
late, over a slow line, and now and then wrongly. Its figures are assumptions, not measurements.
"""

from random import Random
from typing import NamedTuple

from playkit.match import Bot, Plan
from playkit.seat import Occupant

from .numbers import SECOND
from .rules.bots import GIVEAWAY, PRESS, RELEASE, Moves
from .rules.seat_view import SeatView
from .views.cues import let_go_shows_at
from .views.facts import Facts


class Traits(NamedTuple):
    """Times are in seconds. Each person draws their own value from a range."""

    reaction: tuple[float, float] = (0.2, 0.35)
    scatter: float = 0.05
    """The standard deviation of one person's reactions."""
    delay: tuple[float, float] = (0.0, 0.15)
    """Each way."""
    jitter: float = 0.03
    """The most that one message takes beyond that."""
    clumsiness: float = 1.0
    """Multiplies the chance of each slip below."""


_MISSES_THE_CALL = 0.01
_LOSES_GRIP = 0.01
_JUMPS_THE_CUE = 0.02
_DAYDREAMS = 0.05
"""Any reaction may take up to a second longer."""
_IGNORES_EVIDENCE = 0.1
_ABSTAINS = 0.03


class Person(Bot[SeatView]):
    def __init__(self, seed: int, traits: Traits | None = None) -> None:
        self.random = Random(seed)
        self.traits = traits = traits or Traits()
        self._reaction = self.random.uniform(*traits.reaction)
        self._delay = self.random.uniform(*traits.delay)

    def plan(self, view: SeatView, tick: int) -> Plan:
        facts = Facts(view, [Occupant("", False)] * len(view["players"]), 0, str, "")
        phase, seen_at = view["phase"], tick + self._one_way()
        if facts.me["out"]:
            return Plan()
        if phase == "hold":
            return Plan(self.during_hold(view, seen_at))
        if phase == "call":
            answers = not self._slips(_MISSES_THE_CALL)
            return Plan([(self._answer(seen_at), PRESS if answers else RELEASE)])
        moves: Moves = [(self._answer(seen_at), RELEASE)] if view["you"]["pressing"] else []
        if phase in ("accuse", "vote") and not facts.me["decided"] and not self._slips(_ABSTAINS):
            made_up_at = seen_at + self.random.uniform(2, 7) * SECOND
            moves.append((self._answer(made_up_at), {phase: self.suspect(facts)}))
        return Plan(moves)

    def during_hold(self, view: SeatView, seen_at: float) -> Moves:
        start, end = view["phase_ticks"]
        moves: Moves = []
        if self._slips(_LOSES_GRIP):
            moves.append((self.random.randint(start, end), RELEASE))
        # The seat's clock runs behind by one way, and it knows the mean round trip.
        lag = (2 * self._delay + self.traits.jitter) * SECOND
        if (due := let_go_shows_at(view, lag)) is not None:
            shown_at = max(seen_at, due + self._one_way())
            if self._slips(_JUMPS_THE_CUE):
                shown_at = self.random.uniform(seen_at, shown_at)
            moves.append((self._answer(shown_at), RELEASE))
        return moves

    def suspect(self, facts: Facts) -> int | None:
        """Whoever has the most against them on the ballot. Among equals, the one accused."""
        view = facts.view
        choices = [seat for seat in facts.choices if seat not in view["you"]["partners"]]
        if not choices:
            return None
        if self._slips(_IGNORES_EVIDENCE):
            return self.random.choice(choices)
        guilt = {}
        for seat in choices:
            released, too_soon, absent = facts.evidence(seat)
            guilt[seat] = released + GIVEAWAY * (too_soon + absent)
        worst = [seat for seat in choices if guilt[seat] == max(guilt.values())]
        if (accusation := view["accusation"]) and accusation["against"] in worst:
            return accusation["against"]
        return self.random.choice(worst)

    def _answer(self, seen_at: float) -> int:
        """The tick in which the rules get this person's answer to what they saw then."""
        seconds = self.random.gauss(self._reaction, self.traits.scatter)
        if self._slips(_DAYDREAMS):
            seconds += self.random.random()
        return int(seen_at + max(0.1, seconds) * SECOND + self._one_way())

    def _one_way(self) -> float:
        return (self._delay + self.traits.jitter * self.random.random()) * SECOND

    def _slips(self, chance: float) -> bool:
        return self.random.random() < chance * self.traits.clumsiness
