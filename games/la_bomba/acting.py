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


def act(actor: Actor, seat: int, company: Company) -> None:
    """Bring one actor up to date, once a step."""
    playing = company.playing
    view, age = playing.view, playing.phase_seconds
    phase = view["phase"]
    focus = _centre_of_attention(company)
    _move(actor, seat, company)
    actor.holding = playing.is_holding(seat) and not (phase == "over" and age > 0.6)
    actor.lever += (actor.holding - actor.lever) * 0.45
    actor.spotlit = seat == focus
    startled = actor.spotlit and phase == "failed" and age < _STARTLED_FOR
    actor.shocked = startled and seat == company.you and company.was_shocked
    actor.hop = 20 * sin(age / 0.34 * pi) if startled and age < 0.34 else 0
    if view["players"][seat]["out"]:
        falling = actor.spotlit and phase == "verdict"
        actor.cage_drop = min(1.0, age / CAGE_FALL) ** 2 if falling else 1.0

    actor.pose, actor.mood = (
        (figure.RECOIL, "startled") if startled else _bearing(actor, seat, focus, company)
    )
    speed = hypot(*actor.velocity)
    actor.walked += speed
    if speed > 0.5 and not (actor.holding or startled):
        actor.pose = figure.WALK[int(actor.walked / _STEP_LENGTH) % len(figure.WALK)]
        _face(actor, actor.velocity[0] * 20)
    elif actor.holding and actor.switch:
        actor.facing = -1 if actor.switch[0] > 0 else 1
    elif focus is not None and not actor.spotlit and phase != "briefing":
        _face(actor, playing.position(focus)[0] - actor.spot[0])
    elif not startled:
        _face(actor, -actor.spot[0])
    actor.tag = None if phase == "over" else _tag(actor, seat, company)


def _move(actor: Actor, seat: int, company: Company) -> None:
    playing = company.playing
    (x, y), (speed_x, speed_y) = playing.position(seat), playing.velocity(seat)
    if not actor.chained and actor.cage_drop is None:
        idle = not (speed_x or speed_y or playing.is_holding(seat))
        others = [playing.position(other) for other in company.seats if other != seat]
        wanted = _clearance(x, y, others) if idle else 0.0
        shuffle = max(-3.0, min(3.0, wanted - actor.sidestep))
        actor.sidestep += shuffle
        speed_x += shuffle
    actor.spot, actor.velocity = (x + actor.sidestep, y), (speed_x, speed_y)


def _clearance(x: float, y: float, others: list[Point]) -> float:
    """The rules let the free player stop on top of anyone. This is the step that clears them."""
    for other_x, other_y in others:
        if abs(x - other_x) < _ELBOW_ROOM and abs(y - other_y) < 1.3 * _ELBOW_ROOM:
            beside = other_x + copysign(_ELBOW_ROOM, x - other_x)
            return (beside if abs(beside) < WALL - 60 else 2 * other_x - beside) - x
    return 0.0


def _face(actor: Actor, towards: float) -> None:
    if abs(towards) > 8:
        actor.facing = 1 if towards > 0 else -1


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
