"""Sets the `StageState` of a match each step: its light, its meter, its shake and its effects."""

from functools import partial
from math import ceil, exp

from playkit import Game

from ..art import effects, endings
from ..art.palette import ALARM, AMBER, FROST, LIVE
from ..art.pulse import Pulse
from ..art.stage_state import Effect, Meter, StageState
from ..numbers import SECOND
from ..views.facts import Facts
from .actor_animator import CAGE_FALL, ActorAnimator
from .client import MatchClient


class StageAnimator:
    def __init__(self, game: Game, client: MatchClient, facts: Facts) -> None:
        self._game, self._client = game, client
        self._pulse = Pulse(game)
        self.actor_animator = ActorAnimator(client, facts)
        self.stage = StageState(self.actor_animator.actors)
        self.stage.calm = game.input.reduced_motion

    def update(self, facts: Facts, *, panel_open: bool) -> None:
        client, stage = self._client, self.stage
        first, last = client.view["fuse"]
        burning = first > last
        stage.seconds = client.bomb_seconds
        self._pulse.update(stage.seconds if burning else None)
        self.actor_animator.update(facts)
        stage.time += self._game.dt
        stage.hands = client.view["hands"]
        stage.pulse = self._pulse.glow
        stage.light = self._light(burning)
        stage.meter = self._meter(facts)
        stage.aside += (panel_open - stage.aside) * (1 if stage.calm else 0.14)
        stage.shake = 0 if stage.calm else self._shake()
        self._set_effects()

    def _light(self, burning: bool) -> str:
        view = self._client.view
        if reveal := view["reveal"]:
            return LIVE if reveal["ending"] == "defused" else ALARM
        return ALARM if burning or view["phase"] == "briefing" else FROST

    def _meter(self, facts: Facts) -> Meter | None:
        client = self._client
        phase = client.view["phase"]
        if phase == "hold":
            colour = {"get_ready": AMBER, "let_go": ALARM}.get(client.order or "", LIVE)
            risky_from = client.risky_from if facts.shock_chance else 1
            return Meter(colour, client.phase_progress, 13, risky_from)
        if phase == "call":
            return Meter(AMBER, 1 - client.phase_progress, 5)
        if phase == "failed" and (held_for := client.view["attempts"][-1]["held_for"]):
            reached = held_for / facts.numbers.hold
            return Meter(ALARM, reached, 13) if client.phase_seconds < 1.6 else None
        return None

    def _shake(self) -> float:
        view, age = self._client.view, self._client.phase_seconds
        strength = 0.0
        if view["phase"] == "failed":
            strength = 7 * exp(-7 * age)
        elif view["phase"] == "verdict" and view["votes"][-1]["out"] is not None:
            strength = 9 * exp(-8 * (age - CAGE_FALL)) if age >= CAGE_FALL else 0
        elif view["phase"] == "rundown":
            strength = 3.5 * self._client.phase_progress
        elif view["reveal"] and view["reveal"]["ending"] == "exploded":
            strength = 22 * exp(-2 * age)
        return strength if strength > 0.5 else 0

    def _set_effects(self) -> None:
        view, age = self._client.view, self._client.phase_seconds
        below: list[Effect] = []
        above: list[Effect] = []
        first, last = view["fuse"]
        if view["reveal"] and view["reveal"]["ending"] == "defused":
            below.append(partial(endings.all_clear, age))
            above.append(partial(endings.last_breath, age))
        elif view["reveal"]:
            above.append(partial(endings.smoulder if self.stage.calm else endings.explosion, age))
        elif view["phase"] in ("failed", "verdict") and first > last and not view["doom"]:
            lost = self._game.text("seconds_lost", seconds=ceil((first - last) / SECOND))
            above.append(partial(effects.penalty, lost, age))
        if view["phase"] == "failed" and (named := view["attempts"][-1]["released_by"]) is not None:
            switch = self.stage.actors[named].switch
            assert switch
            below.append(partial(effects.ripple, switch, age))
            above.append(partial(effects.sparks, switch, age))
        self.stage.floor_effects, self.stage.effects = below, above
