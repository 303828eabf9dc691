"""Plays a sound for each thing that has changed in a match since the last step."""

from math import ceil

from playkit import Game

from .. import sounds
from ..art.stage_state import StageState
from ..rules.floor import WALL
from ..views.facts import Facts
from .client import MatchClient

_CHARGE_STEPS = 12
_CLINK_EVERY = 52
"""Centimetres that a chain is dragged."""
_OPENING_SOUNDS = {
    "call": sounds.CALL,
    "accuse": sounds.FREEZE,
    "vote": sounds.ACCUSATION,
    "rundown": sounds.WRONG,
}


class SoundEffects:
    def __init__(self, game: Game, client: MatchClient, stage: StageState) -> None:
        self._game, self._client, self._stage = game, client, stage
        self._heard: dict[str, object] = {}
        self._heard_from: dict[int, tuple[bool, float, bool]] = {}

    def update(self, facts: Facts) -> None:
        self._play_match_sounds(facts)
        self._play_players_sounds(facts)

    def _changed(self, what: str, value: object) -> bool:
        """False the first time, so that a player who rejoins hears nothing stale."""
        before = self._heard.get(what, value)
        self._heard[what] = value
        return before != value

    def _play_match_sounds(self, facts: Facts) -> None:
        client, play = self._client, self._game.play
        view = facts.view
        phase = view["phase"]
        if self._changed("phase", (phase, view["phase_ticks"][0])):
            self._announce_phase(facts)
        charge = int(client.phase_progress * _CHARGE_STEPS) if phase == "hold" else -1
        if self._changed("charge", charge) and charge >= 0:
            play(sounds.CHARGE, pitch=2 ** (charge / _CHARGE_STEPS))
        last_call = phase == "call" and view["outlook"]["decided"]
        racing = last_call or phase in ("failed", "verdict", "rundown")
        if self._changed("clock", ceil(self._stage.seconds)) and racing:
            play(sounds.RACING, pitch=1 + 0.3 * client.phase_progress)
        if self._changed("caged", [actor.cage_drop for actor in self._stage.actors].count(1)):
            play(sounds.CAGE)
        if self._changed("revealed", client.is_revealing):
            play(sounds.REVEAL)

    def _play_players_sounds(self, facts: Facts) -> None:
        view, play = facts.view, self._game.play
        for seat, actor in enumerate(self._stage.actors):
            now = (actor.holding, actor.walked // _CLINK_EVERY, view["players"][seat]["decided"])
            before = self._heard_from.get(seat, now)
            self._heard_from[seat] = now
            if now == before:
                continue
            (held, had_clinked, had_decided), (holding, clinked, decided) = before, now
            pan, volume = actor.spot[0] / WALL * 0.7, 1 if seat == facts.you else 0.55
            if holding != held and view["phase"] == "call":
                play(sounds.GRIP, volume=volume, pitch=1 if holding else 0.7, pan=pan)
            if clinked != had_clinked and actor.chained:
                play(sounds.CLINK, volume=volume, pitch=0.85 + 0.07 * seat, pan=pan)
            if decided and not had_decided:
                play(sounds.CLICK, volume=volume, pan=pan)

    def _announce_phase(self, facts: Facts) -> None:
        view, play = facts.view, self._game.play
        phase = view["phase"]
        if phase == "failed":
            play(sounds.TOO_FEW if view["attempts"][-1]["released_by"] is None else sounds.RELEASE)
            if facts.was_shocked:
                play(sounds.SHOCK)
        elif phase == "verdict" and view["votes"][-1]["out"] is not None:
            play(sounds.RIGHT if view["votes"][-1]["right"] else sounds.WRONG)
        elif reveal := view["reveal"]:
            play(sounds.DEFUSAL if reveal["ending"] == "defused" else sounds.EXPLOSION)
        elif phase in _OPENING_SOUNDS:
            play(_OPENING_SOUNDS[phase])
