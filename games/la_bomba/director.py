"""Turns a match into light and sound: sets the tableau each step, and plays what has changed."""

from functools import partial
from math import ceil, exp

from . import sounds
from .acting import CAGE_FALL, Troupe
from .art import effects, endings
from .art.palette import ALARM, AMBER, FROST, LIVE
from .art.tableau import Effect, Meter, Tableau
from .company import Company
from .floor import WALL
from .numbers import SECOND
from .pulse import Pulse

_CHARGE_STEPS = 12
_CLINK_EVERY = 52
"""Centimetres that a chain is dragged."""


class Director:
    def __init__(self, company: Company) -> None:
        self._company = company
        self._game, self._playing = company.game, company.playing
        self._pulse = Pulse(company.game)
        self.troupe = Troupe(company)
        self._heard: dict[str, object] = {}
        self._heard_from: dict[int, tuple[bool, float, bool]] = {}
        self.tableau = Tableau(self.troupe.actors)
        self.tableau.calm = company.game.input.reduced_motion
        self.update()

    def update(self, *, panel_open: bool = False) -> None:
        playing, tableau = self._playing, self.tableau
        first, last = playing.view["fuse"]
        burning = first > last
        tableau.seconds = playing.bomb_seconds
        self._pulse.update(tableau.seconds if burning else None)
        self.troupe.update()
        tableau.time += self._game.dt
        tableau.hands = playing.view["hands"]
        tableau.pulse = self._pulse.glow
        tableau.light = self._light(burning)
        tableau.meter = self._meter()
        tableau.aside += (panel_open - tableau.aside) * (1 if tableau.calm else 0.14)
        tableau.shake = 0 if tableau.calm else self._shake()
        self._stage_effects()
        self._play_sounds()
        self._play_players_sounds()

    # Light

    def _light(self, burning: bool) -> str:
        view = self._playing.view
        if reveal := view["reveal"]:
            return LIVE if reveal["ending"] == "defused" else ALARM
        return ALARM if burning or view["phase"] == "briefing" else FROST

    def _meter(self) -> Meter | None:
        playing = self._playing
        phase = playing.view["phase"]
        if phase == "hold":
            return Meter(LIVE, playing.phase_progress, 13, self._company.risky_from)
        if phase == "call":
            return Meter(AMBER, 1 - playing.phase_progress, 5)
        if phase == "failed" and (held_for := playing.view["attempts"][-1]["held_for"]):
            reached = held_for / self._company.numbers.hold
            return Meter(ALARM, reached, 13) if playing.phase_seconds < 1.6 else None
        return None

    def _shake(self) -> float:
        view, age = self._playing.view, self._playing.phase_seconds
        strength = 0.0
        if view["phase"] == "failed":
            strength = 7 * exp(-7 * age)
        elif view["phase"] == "verdict" and view["votes"][-1]["out"] is not None:
            strength = 9 * exp(-8 * (age - CAGE_FALL)) if age >= CAGE_FALL else 0
        elif view["phase"] == "rundown":
            strength = 3.5 * self._playing.phase_progress
        elif view["reveal"] and view["reveal"]["ending"] == "exploded":
            strength = 22 * exp(-2 * age)
        return strength if strength > 0.5 else 0

    def _stage_effects(self) -> None:
        view, age = self._playing.view, self._playing.phase_seconds
        below: list[Effect] = []
        above: list[Effect] = []
        first, last = view["fuse"]
        if view["reveal"] and view["reveal"]["ending"] == "defused":
            below.append(partial(endings.all_clear, age))
            above.append(partial(endings.last_breath, age))
        elif view["reveal"]:
            above.append(partial(endings.smoulder if self.tableau.calm else endings.explosion, age))
        elif view["phase"] in ("failed", "verdict") and first > last:
            lost = self._game.text("seconds_lost", seconds=ceil((first - last) / SECOND))
            above.append(partial(effects.penalty, lost, age))
        if view["phase"] == "failed" and (named := view["attempts"][-1]["released_by"]) is not None:
            switch = self.tableau.actors[named].switch
            assert switch
            below.append(partial(effects.ripple, switch, age))
            above.append(partial(effects.sparks, switch, age))
        self.tableau.floor_effects, self.tableau.effects = below, above

    # Sound

    def _changed(self, what: str, value: object) -> bool:
        """False the first time, so that a player who rejoins hears nothing stale."""
        before = self._heard.get(what, value)
        self._heard[what] = value
        return before != value

    def _play_sounds(self) -> None:
        playing, play = self._playing, self._game.play
        view = playing.view
        phase = view["phase"]
        if self._changed("phase", (phase, view["phase_ticks"][0])):
            self._announce_phase()
        charge = int(playing.phase_progress * _CHARGE_STEPS) if phase == "hold" else -1
        if self._changed("charge", charge) and charge >= 0:
            play(sounds.CHARGE, pitch=2 ** (charge / _CHARGE_STEPS))
        racing = phase in ("failed", "verdict", "rundown")
        if self._changed("clock", ceil(self.tableau.seconds)) and racing:
            play(sounds.RACING, pitch=1 + 0.3 * playing.phase_progress)
        if self._changed("caged", [actor.cage_drop for actor in self.tableau.actors].count(1)):
            play(sounds.CAGE)
        if self._changed("revealed", self.is_revealing):
            play(sounds.REVEAL)

    def _play_players_sounds(self) -> None:
        view, play = self._playing.view, self._game.play
        for seat, actor in enumerate(self.tableau.actors):
            now = (actor.holding, actor.walked // _CLINK_EVERY, view["players"][seat]["decided"])
            before = self._heard_from.get(seat, now)
            self._heard_from[seat] = now
            if now == before:
                continue
            (held, had_clinked, had_decided), (holding, clinked, decided) = before, now
            pan, volume = actor.spot[0] / WALL * 0.7, 1 if seat == self._company.you else 0.55
            if holding != held and view["phase"] == "call":
                play(sounds.GRIP, volume=volume, pitch=1 if holding else 0.7, pan=pan)
            if clinked != had_clinked and actor.chained:
                play(sounds.CLINK, volume=volume, pitch=0.85 + 0.07 * seat, pan=pan)
            if decided and not had_decided:
                play(sounds.CLICK, volume=volume, pan=pan)

    def _announce_phase(self) -> None:
        view, play = self._playing.view, self._game.play
        phase = view["phase"]
        if phase == "failed":
            play(sounds.TOO_FEW if view["attempts"][-1]["released_by"] is None else sounds.RELEASE)
            if self._company.was_shocked:
                play(sounds.SHOCK)
        elif phase == "verdict" and view["votes"][-1]["out"] is not None:
            play(sounds.RIGHT if view["votes"][-1]["right"] else sounds.WRONG)
        elif reveal := view["reveal"]:
            play(sounds.DEFUSAL if reveal["ending"] == "defused" else sounds.EXPLOSION)
        elif phase in _OPENING_SOUNDS:
            play(_OPENING_SOUNDS[phase])

    @property
    def is_revealing(self) -> bool:
        """Whether the ending has played out, and the line-up and the timeline are due."""
        playing = self._playing
        return playing.view["phase"] == "over" and playing.phase_seconds >= endings.ENDING_SECONDS


_OPENING_SOUNDS = {
    "call": sounds.CALL,
    "accuse": sounds.FREEZE,
    "vote": sounds.ACCUSATION,
    "rundown": sounds.WRONG,
}
