"""The rows of `make-games balance la-bomba`: models of people, then bots."""

from collections.abc import Callable
from functools import partial

from playkit.balance import Row
from playkit.match import Bot, Plan

from .numbers import BY_SEATS, Numbers
from .people import Person, Traits
from .rules import Bomb
from .rules.bots import GIVEAWAY, RELEASE, Moves, TableBot
from .rules.seat_view import Attempt, SeatView
from .views.facts import Facts


class IdlePerson(Person):
    def plan(self, view: SeatView, tick: int) -> Plan:
        return Plan() if view["you"]["saboteur"] else super().plan(view, tick)


class MeekPerson(Person):
    def during_hold(self, view: SeatView, seen_at: float) -> Moves:
        return [] if view["you"]["saboteur"] else super().during_hold(view, seen_at)


class RushingPerson(Person):
    def suspect(self, facts: Facts) -> int | None:
        return super().suspect(facts) if facts.view["you"]["saboteur"] else None


class PersonAmongBots(Bot[SeatView]):
    """Practice: a person in seat 0, with no delay."""

    def __init__(self, seed: int) -> None:
        self._person, self._bot = Person(seed, Traits(delay=(0, 0), jitter=0)), TableBot(seed)

    def plan(self, view: SeatView, tick: int) -> Plan:
        return (self._bot if view["you"]["seat"] else self._person).plan(view, tick)


class SimpleBot(TableBot):
    """The saboteur heeds no cue, and lets go in the last sixth of a second."""

    def during_hold(self, view: SeatView) -> Moves:
        if not view["you"]["saboteur"]:
            return []
        return [(view["phase_ticks"][1] - self.random.randint(1, 5), RELEASE)]


class IdleSaboteur(TableBot):
    """Never touches the switch and never votes."""

    def plan(self, view: SeatView, tick: int) -> Plan:
        return Plan() if view["you"]["saboteur"] else super().plan(view, tick)


class MeekSaboteur(TableBot):
    """Holds like an innocent and trusts the shocks, but still votes to frame."""

    def during_hold(self, view: SeatView) -> Moves:
        return []


class HastySaboteur(TableBot):
    """Lets go in every attempt, as shocks begin, and never waits for one."""

    def during_hold(self, view: SeatView) -> Moves:
        earliest_shock = BY_SEATS[len(view["players"])].shock_window[0]
        saboteur = view["you"]["saboteur"]
        return [(view["phase_ticks"][0] + earliest_shock, RELEASE)] if saboteur else []


class RushingInnocents(TableBot):
    """Hold every time and never vote anyone out."""

    def suspect(self, view: SeatView) -> int | None:
        return super().suspect(view) if view["you"]["saboteur"] else None


class BlindInnocents(TableBot):
    """Vote, but ignore the evidence."""

    def guilt(self, view: SeatView) -> list[float]:
        return super().guilt(view) if view["you"]["saboteur"] else [0.0] * len(view["players"])


class TimingInnocents(TableBot):
    """Time each release to the tick, and know that few shocks come in the last 0.2 s."""

    def weigh_release(self, attempt: Attempt, view: SeatView) -> float:
        too_late = attempt["held_for"] > BY_SEATS[len(view["players"])].hold - 6
        return GIVEAWAY if too_late else super().weigh_release(attempt, view)


class TimingAgainstSimple(TimingInnocents, SimpleBot):
    """What a saboteur with no cue is up against: to wait out the shocks is to be seen to."""


class FewestHands(TableBot):
    """Only the least suspected hold, and no more than needed. A saboteur has to play along."""

    def joins_in(self, view: SeatView) -> bool:
        guilt = self.guilt(view)
        players = view["players"]
        able = [seat for seat, each in enumerate(players) if each["switch"] and not each["out"]]
        able.sort(key=lambda seat: (seat in view["suspects"], guilt[seat]))
        return view["you"]["seat"] in able[: view["hands"]]

    def weigh_absence(self) -> float:
        return 0.0


def saboteurs_won(match: Bomb) -> bool:
    return match.outcome is not None and match.outcome.ending == "exploded"


def innocents_won(match: Bomb) -> bool:
    return not saboteurs_won(match)


def lost_with_all_caught(match: Bomb) -> bool | None:
    return saboteurs_won(match) if match.caught == match.numbers.saboteurs else None


def first_vote_was_right(match: Bomb) -> bool | None:
    return match.votes[0]["right"] if match.votes else None


def first_seat_won_as_saboteur(match: Bomb) -> bool | None:
    return saboteurs_won(match) if 0 in match.saboteurs else None


def free_saboteur_won(match: Bomb) -> bool | None:
    return saboteurs_won(match) if match.free in match.saboteurs else None


def _with(change: Callable[[Numbers], Numbers]) -> Callable[[int, int], Bomb]:
    changed = {seats: change(numbers) for seats, numbers in BY_SEATS.items()}
    return lambda seats, seed: Bomb(seats, seed, changed[seats])


_NO_SHOCKS = _with(lambda numbers: numbers._replace(shock_chance=(0, 0, 0)))
_ANYONE_SABOTAGES = _with(lambda numbers: numbers._replace(free_may_sabotage=True))
_HALF, _RARELY, _HARDLY_EVER = (0.45, 0.55), (0.0, 0.2), (0.0, 0.02)
_row = partial(Row, match=Bomb, measure=saboteurs_won, share=0.15)


def _people(key: str, label: str, traits: Traits, *, target: tuple[float, float] | None) -> Row:
    return _row(key, label, bot=partial(Person, traits=traits), target=target, share=0.4)


def _degenerate_rows(
    prefix: str,
    usual: type[Bot[SeatView]],
    idle: type[Bot[SeatView]],
    meek: type[Bot[SeatView]],
    rushing: type[Bot[SeatView]],
) -> list[Row]:
    caught = partial(_row, bot=usual, measure=lost_with_all_caught, share=0.4)
    return [
        _row(f"{prefix}idle_saboteur", "  if they stay idle", bot=idle, target=_RARELY),
        _row(f"{prefix}meek_saboteur", "  if they hold and never let go", bot=meek, target=_RARELY),
        caught(f"{prefix}all_caught", "  after all were caught", seats=(4, 5), target=_HARDLY_EVER),
        caught(f"{prefix}all_caught_at_three", "  the same at three", seats=(3,)),
        _row(
            f"{prefix}rushing_innocents",
            "Innocents who only rush win",
            bot=rushing,
            measure=innocents_won,
            target=_RARELY,
        ),
        _row(
            f"{prefix}first_vote_right",
            "The first vote is right",
            bot=usual,
            measure=first_vote_was_right,
        ),
    ]


ROWS = [
    _row("people", "Models of people: saboteurs win", bot=Person, target=_HALF, share=1),
    *(
        _people(
            f"people_{ms}_ms",
            f"  at {ms} ms each way",
            Traits(delay=(ms / 1000,) * 2),
            target=_HALF,
        )
        for ms in (0, 75, 150)
    ),
    _people("quick_people", "  if all react in 200 ms", Traits(reaction=(0.2, 0.2)), target=_HALF),
    _people("slow_people", "  if all react in 350 ms", Traits(reaction=(0.35, 0.35)), target=_HALF),
    _people("slower_people", "  if all react in 500 ms", Traits(reaction=(0.5, 0.5)), target=None),
    _people("deft_people", "  if nobody slips", Traits(clumsiness=0), target=None),
    _people("clumsy_people", "  if all slip twice as often", Traits(clumsiness=2), target=None),
    _row(
        "practice",
        "  as the one person among bots",
        bot=PersonAmongBots,
        measure=first_seat_won_as_saboteur,
        share=0.4,
    ),
    *_degenerate_rows("people_", Person, IdlePerson, MeekPerson, RushingPerson),
    _row("simple_bots", "Simple bots: saboteurs win", bot=SimpleBot, target=_HALF, share=1),
    _row("timing_against_simple", "  if innocents time each release", bot=TimingAgainstSimple),
    _row("saboteur_win_rate", "The game's bots: saboteurs win", target=_HALF, share=1),
    _row("timing_innocents", "  if innocents time each release", bot=TimingInnocents),
    _row("hasty_saboteur", "  if they never wait for a shock", bot=HastySaboteur),
    _row("blind_innocents", "  if innocents vote blind", bot=BlindInnocents),
    _row("fewest_hands", "  if only the needed hands hold", bot=FewestHands),
    _row(
        "free_saboteur",
        "  if the free player is one",
        match=_ANYONE_SABOTAGES,
        measure=free_saboteur_won,
    ),
    _row("no_shocks", "  if there are no shocks", match=_NO_SHOCKS),
    *_degenerate_rows("", TableBot, IdleSaboteur, MeekSaboteur, RushingInnocents),
]
