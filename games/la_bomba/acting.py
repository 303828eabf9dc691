"""How each player stands, looks and is labelled. All of it follows from this seat's view."""

from math import copysign, hypot, pi, sin

from .art import figure
from .art.faces import Mood
from .art.figure import Pose
from .art.shapes import Point
from .art.tableau import Actor, Tag
from .company import Company
from .floor import WALL

CAGE_FALL = 0.35
"""Seconds from the verdict until the cage lands."""

_ELBOW_ROOM = 112
_STEP_LENGTH = 13
_STARTLED_FOR = 1.3
_HOP_SECONDS = 0.34


class Troupe:
    """Moves the actors every step, and gives them new parts only when something has happened."""

    def __init__(self, company: Company) -> None:
        self._company = company
        self._cue: object = None
        self._focus: int | None = None
        self.actors = [_cast(seat, company) for seat in company.seats]

    def hand_out_parts(self) -> None:
        company, playing = self._company, self._company.playing
        view, age = playing.view, playing.phase_seconds
        hands_off = view["phase"] == "over" and age > 0.6
        holding = [playing.is_holding(seat) and not hands_off for seat in company.seats]
        cue = (playing.news, holding, age < _STARTLED_FOR, company.game.language)
        if cue != self._cue:
            self._cue, self._focus = cue, _centre_of_attention(company)
            for seat, actor in enumerate(self.actors):
                actor.holding = holding[seat]
                _take_part(actor, seat, self._focus, company)

    def update(self) -> None:
        self.hand_out_parts()
        company, playing = self._company, self._company.playing
        view, age = playing.view, playing.phase_seconds
        spots = [playing.position(seat) for seat in company.seats]
        watched = None if self._focus is None or view["phase"] == "briefing" else spots[self._focus]
        for seat, actor in enumerate(self.actors):
            actor.spot, actor.velocity = spots[seat], playing.velocity(seat)
            if view["players"][seat]["out"]:
                falling = actor.spotlit and view["phase"] == "verdict"
                actor.cage_drop = min(1.0, age / CAGE_FALL) ** 2 if falling else 1.0
            if not actor.chained:
                _step_aside(actor, spots[:seat] + spots[seat + 1 :])
            _animate(actor, age, watched)


def _cast(seat: int, company: Company) -> Actor:
    playing = company.playing
    switch = playing.view["players"][seat]["switch"]
    return Actor(
        company.character(seat),
        playing.position(seat),
        (switch[0], switch[1]) if switch else None,
        chained=seat != playing.view["free"],
    )


def _take_part(actor: Actor, seat: int, focus: int | None, company: Company) -> None:
    phase, age = company.playing.view["phase"], company.playing.phase_seconds
    actor.spotlit = seat == focus
    actor.startled = actor.spotlit and phase == "failed" and age < _STARTLED_FOR
    actor.shocked = actor.startled and seat == company.you and company.was_shocked
    actor.stance, actor.mood = _bearing(actor, seat, focus, company)
    actor.tag = None if phase == "over" else _tag(actor, seat, company)


def _animate(actor: Actor, age: float, watched: Point | None) -> None:
    actor.lever += (actor.holding - actor.lever) * 0.45
    actor.hop = 20 * sin(age / _HOP_SECONDS * pi) if actor.startled and age < _HOP_SECONDS else 0
    speed = hypot(*actor.velocity)
    actor.walked += speed
    actor.pose = actor.stance
    if actor.startled:
        return
    if actor.holding and actor.switch:
        actor.facing = -1 if actor.switch[0] > 0 else 1
        return
    if speed > 0.5:
        actor.pose = figure.WALK[int(actor.walked / _STEP_LENGTH) % len(figure.WALK)]
        towards = actor.velocity[0] * 20
    else:
        towards = (watched[0] if watched and not actor.spotlit else 0) - actor.spot[0]
    if abs(towards) > 8:
        actor.facing = 1 if towards > 0 else -1


def _step_aside(actor: Actor, others: list[Point]) -> None:
    (x, y), (speed_x, speed_y) = actor.spot, actor.velocity
    if actor.cage_drop is None:
        wanted = 0.0 if speed_x or speed_y or actor.holding else _clearance(x, y, others)
        shuffle = max(-3.0, min(3.0, wanted - actor.sidestep))
        actor.sidestep += shuffle
        actor.velocity = (speed_x + shuffle, speed_y)
    actor.spot = (x + actor.sidestep, y)


def _clearance(x: float, y: float, others: list[Point]) -> float:
    """The rules let the free player stop on top of anyone. This is the step that clears them."""
    for other_x, other_y in others:
        if abs(x - other_x) < _ELBOW_ROOM and abs(y - other_y) < 1.3 * _ELBOW_ROOM:
            beside = other_x + copysign(_ELBOW_ROOM, x - other_x)
            return (beside if abs(beside) < WALL - 60 else 2 * other_x - beside) - x
    return 0.0


def _centre_of_attention(company: Company) -> int | None:
    view = company.playing.view
    if view["phase"] == "briefing":
        return company.you
    if view["phase"] == "failed":
        return view["attempts"][-1]["released_by"]
    if view["phase"] == "verdict":
        return view["votes"][-1]["out"]
    return view["accusation"]["against"] if view["accusation"] else None


def _bearing(actor: Actor, seat: int, focus: int | None, company: Company) -> tuple[Pose, Mood]:
    view, age = company.playing.view, company.playing.phase_seconds
    phase, out = view["phase"], view["players"][seat]["out"]
    if actor.startled:
        return figure.RECOIL, "startled"
    if actor.holding:
        return figure.HOLD, "wary" if phase == "call" else "strain"
    if reveal := view["reveal"]:
        if reveal["ending"] == "exploded":
            return figure.RECOIL, "startled"
        return (figure.SLUMP, "angry") if seat in reveal["saboteurs"] else (figure.CHEER, "glad")
    if phase == "rundown" or (phase == "verdict" and seat == focus and age < _STARTLED_FOR):
        return figure.RECOIL, "startled"
    if out:
        return (figure.SMUG, "sly") if out == "saboteur" else (figure.SLUMP, "glum")
    if focus is None or phase == "briefing":
        return figure.STAND, "wary"
    if phase == "verdict":
        return (figure.STAND, "glad") if view["votes"][-1]["right"] else (figure.SLUMP, "glum")
    if view["accusation"] and seat == view["accusation"]["by"]:
        return figure.POINT, "angry"
    if seat == focus:
        return (figure.RECOIL, "startled") if phase == "vote" else (figure.SLUMP, "glum")
    return figure.STAND, "angry" if phase == "failed" else "wary"


def _tag(actor: Actor, seat: int, company: Company) -> Tag:
    view = company.playing.view
    absent = view["phase"] == "failed" and view["attempts"][-1]["released_by"] is None
    named = (actor.spotlit and view["phase"] != "briefing") or (
        absent and seat in view["attempts"][-1]["absent"]
    )
    return Tag(
        company.name(seat),
        "holding" if actor.holding else "named" if named else "plain",
        seat == company.you,
        company.releases(seat),
        _note(seat, company),
    )


def _note(seat: int, company: Company) -> str:
    view, text = company.playing.view, company.game.text
    player, occupant = view["players"][seat], company.playing.seat.occupants[seat]
    if view["phase"] == "verdict" and (count := view["votes"][-1]["counts"][seat]):
        return text("note.one_vote" if count == 1 else "note.votes", count=count)
    if player["out"]:
        return text(f"role.{player['out']}")
    if player["decided"]:
        return text("note.voted" if view["phase"] == "vote" else "note.passed")
    if seat in view["you"]["partners"]:
        return text("note.partner")
    return text("note.bot") if occupant.is_bot and occupant.name else ""
