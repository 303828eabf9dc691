"""The bots. Each sees only its seat's view, and plans one phase at a time.

An innocent holds every time and votes for whoever has been named most. A saboteur behaves just
the same, except that it lets go on its cue and votes for the most-named innocent.
"""

from math import atan2, cos, dist, pi, sin
from random import Random

from playkit.match import Bot, Plan

from ..numbers import BY_SEATS, SECOND
from . import floor
from .seat_view import Attempt, SeatView

Moves = list[tuple[int, object]]

PRESS = {"hold": True}
RELEASE = {"hold": False}

GIVEAWAY = 3.0
"""How many ordinary releases it is worth to stay away, or to let go before any shock could."""


class TableBot(Bot[SeatView]):
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.slowness = self.random.uniform(0.7, 1.3)

    def plan(self, view: SeatView, tick: int) -> Plan:
        moves, look_again = self._plan(view, tick)
        return Plan([(when, {"bot": action}) for when, action in moves], look_again)

    def _plan(self, view: SeatView, tick: int) -> Plan:
        you = view["you"]
        me = view["players"][you["seat"]]
        phase = view["phase"]
        if me["out"] or phase == "over":
            return Plan()
        if phase == "hold":
            return Plan(self.during_hold(view) if me["holds_from"] is not None else ())
        if phase == "call" and me["switch"] and self.joins_in(view):
            return Plan(() if you["pressing"] else self._answer_call(view, tick))
        moves: Moves = [(tick + self._pause(0.2, 0.5), RELEASE)] if you["pressing"] else []
        if phase in ("accuse", "vote") and not me["decided"]:
            thinking = self._pause(4, 6.5) if phase == "accuse" else self._pause(1.5, 5)
            moves.append((tick + thinking, {phase: self.suspect(view)}))
        if self.random.random() < 0.8:
            moves.append((tick + self._pause(0.8, 2), {"walk": self._somewhere(view)}))
        return Plan(moves, tick + self._pause(9.5, 12))

    # Decisions. The rows of the balance table override these.

    def joins_in(self, view: SeatView) -> bool:
        return True

    def during_hold(self, view: SeatView) -> Moves:
        if (cue := view["you"]["cue"]) is None:
            return []
        # As unevenly as a person. A release shows one tick after it is made.
        return [(cue + round(self.random.triangular(-5, 8, 0)) - 1, RELEASE)]

    def suspect(self, view: SeatView) -> int | None:
        """Whom to accuse or vote for. Among equals, side with the accusation already made."""
        you = view["you"]
        others = [s for s in view["suspects"] if s != you["seat"] and s not in you["partners"]]
        if not others:
            return None
        guilt = self.guilt(view)
        most = max(guilt[seat] for seat in others)
        worst = [seat for seat in others if guilt[seat] == most]
        accusation = view["accusation"]
        if accusation and accusation["against"] in worst:
            return accusation["against"]
        return self.random.choice(worst)

    def guilt(self, view: SeatView) -> list[float]:
        """The public evidence against each seat."""
        guilt = [0.0] * len(view["players"])
        for attempt in view["attempts"]:
            if attempt["released_by"] is not None:
                guilt[attempt["released_by"]] += self.weigh_release(attempt, view)
            for seat in attempt["absent"]:
                guilt[seat] += self.weigh_absence()
        return guilt

    def weigh_release(self, attempt: Attempt, view: SeatView) -> float:
        earliest_shock = BY_SEATS[len(view["players"])].shock_window[0]
        return GIVEAWAY if attempt["held_for"] < earliest_shock else 1.0

    def weigh_absence(self) -> float:
        return GIVEAWAY

    # Body language. None of it depends on the role, so none of it is a tell.

    def _pause(self, shortest: float, longest: float) -> int:
        seconds = shortest + (longest - shortest) * self.random.random()
        return int(seconds * self.slowness * SECOND)

    def _answer_call(self, view: SeatView, tick: int) -> Moves:
        start, end = view["phase_ticks"]
        if view["you"]["seat"] == view["free"] or tick > start:
            return [(tick + self._pause(0.2, 0.6), PRESS)]
        reach = tick + self._pause(0.3, 1.8)
        if self.random.random() > 0.12:
            return [(reach, PRESS)]
        second_thoughts = reach + self._pause(0.5, 0.7)
        return [(reach, PRESS), (second_thoughts, RELEASE), (end - SECOND, PRESS)]

    def _somewhere(self, view: SeatView) -> list[int]:
        """The chained shift about. The free player paces, or goes to stare at the last named."""
        seat, random = view["you"]["seat"], self.random.random
        switch = view["players"][seat]["switch"]
        if seat != view["free"] and switch:
            x, y = floor.behind(switch, floor.LEASH)
            return [int(x + (random() - 0.5) * 100), int(y + (random() - 0.5) * 100)]
        switches = [player["switch"] for player in view["players"] if player["switch"]]
        spot = view["players"][seat]["path"][-1][1:]
        named = view["attempts"][-1]["released_by"] if view["attempts"] else None
        if view["phase"] == "failed" and named is not None:
            spot = view["players"][named]["switch"] or spot
        x, y = min(switches, key=lambda other: dist(other, spot))
        # In the gap to one side of that switch, where nobody is chained.
        aside = pi / len(switches) * (0.75 + 0.4 * random())
        angle = atan2(y, x) + (aside if random() < 0.5 else -aside)
        distance = floor.WALL - 60 * random()
        return [int(distance * cos(angle)), int(distance * sin(angle))]
