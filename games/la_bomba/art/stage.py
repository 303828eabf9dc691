"""Puts a tableau on the canvas: the floor, then all that stands on it by depth, then the tags."""

from functools import cache
from math import atan2, copysign, cos, exp, hypot, sin
from typing import NamedTuple

from playkit import Canvas, Sprite, radial

from . import effects, ironwork
from .bomb import draw_bomb
from .camera import Camera
from .figure import HOLD, draw_figure, holding_hand, silhouette
from .palette import LAMPLIGHT, LIVE, NIGHT, faded
from .room import RING, room
from .shapes import Point, centred
from .tableau import Actor, Tableau
from .tags import tag_sprite, tag_width

_FRONT_ROW = (130, 345)
_CHAIN_REACH = 1.36
"""How far from the bomb a chain is taut, where the switch is at 1."""


class _Placed(NamedTuple):
    """An actor on the screen."""

    actor: Actor
    x: float
    y: float
    scale: float


def draw_stage(canvas: Canvas, camera: Camera, tableau: Tableau, behind: float = 0) -> None:
    """`behind` is the part of a step by which this frame lags the tableau."""
    time, shake = tableau.time, tableau.shake * camera.zoom
    left, up = (tableau.aside * distance for distance in camera.slide)
    if shake:
        canvas.clear(NIGHT)
    # Whole pixels, so that the room is copied and not resampled.
    with canvas.transform(round(shake * sin(time * 61) - left), round(shake * sin(time * 47) - up)):
        canvas.sprite(room(camera))
        placed = [_place(actor, camera, behind) for actor in tableau.actors]
        # The glow spreads over the floor as the time runs out.
        wide = camera.across * (1.8 + exp(-tableau.seconds / 40))
        with canvas.transform(
            camera.x,
            camera.y,
            scale=(wide, wide * camera.squash),
            opacity=0.2 + 0.8 * tableau.pulse,
        ):
            canvas.sprite(_wash(tableau.light))
        for effect in tableau.floor_effects:
            effect(canvas, camera)
        for each in placed:
            _draw_shadow(canvas, camera, each)
        for each in placed:
            _draw_tethers(canvas, camera, each)
        _draw_upright(canvas, camera, tableau, placed)
        effects.dust(canvas, camera, time)
        _draw_tags(canvas, camera, placed)
        for effect in tableau.effects:
            effect(canvas, camera)


def _place(actor: Actor, camera: Camera, behind: float) -> _Placed:
    x, y = actor.spot[0] - actor.velocity[0] * behind, actor.spot[1] - actor.velocity[1] * behind
    (screen_x, screen_y), scale = camera.project(x, y), camera.scale_at(y)
    if switch := actor.switch:
        nearness = 1.0 if actor.chained else 1 - hypot(x - switch[0], y - switch[1]) / 150
        screen_x -= _gap(actor, switch) * _holders_share(switch) * scale * max(0.0, nearness)
    margin = 40 * scale
    return _Placed(actor, max(margin, min(camera.width - margin, screen_x)), screen_y, scale)


def _gap(actor: Actor, switch: Point) -> float:
    """From the holder to the post, which is on the bomb's side."""
    return ironwork.switch_offset(holding_hand(actor.who)) * (-1 if switch[0] > 0 else 1)


def _holders_share(switch: Point) -> float:
    """A holder and their switch share one spot, and each gives way by part of the gap.

    Straight in front of the bomb the holder gives more, so as not to hide the hands on it.
    """
    return 0.45 if switch[0] else 0.9


def _post(actor: Actor, switch: Point, camera: Camera) -> Point:
    x, y = camera.project(*switch)
    return x + _gap(actor, switch) * (1 - _holders_share(switch)) * camera.scale_at(switch[1]), y


def _draw_shadow(canvas: Canvas, camera: Camera, placed: _Placed) -> None:
    """The lamp hangs over the bomb, so shadows point away from it and grow with the distance."""
    actor, x, y, scale = placed
    away_x, away_y = actor.spot
    length = hypot(away_x, away_y) / 225
    with canvas.transform(x, y, scale=(scale, scale * camera.squash)):
        with canvas.transform(rotate=atan2(away_x, -away_y), scale=(0.9, length), opacity=0.62):
            canvas.sprite(
                silhouette(actor.who, actor.pose), flip=(actor.facing < 0) != (away_y > 0)
            )
        if actor.holding:
            canvas.sprite(_LIVE_PLATE)
    reach = (actor.who.legs.root[0] + 25) * scale
    canvas.ellipse(x, y, reach, reach * 0.4, faded(NIGHT, 0.55))


def _draw_tethers(canvas: Canvas, camera: Camera, placed: _Placed) -> None:
    actor, x, y, scale = placed
    if not (switch := actor.switch):
        return
    post = _post(actor, switch, camera)
    ironwork.draw_cable(canvas, (camera.x, camera.y), post, camera.zoom, actor.holding)
    if actor.chained:
        # Fixed a little nearer to the camera than the switch, the chain lies in plain sight.
        bearing = atan2(switch[1], switch[0]) + (copysign(0.5, switch[0]) if switch[0] else 0.9)
        anchor = camera.project(RING * cos(bearing), RING * sin(bearing))
        farthest = camera.project(switch[0] * _CHAIN_REACH, switch[1] * _CHAIN_REACH)
        length = hypot(farthest[0] - anchor[0], farthest[1] - anchor[1]) + 10 * scale
        ankle = (x + actor.facing * actor.who.legs.root[0] * scale, y - 6 * scale)
        ironwork.draw_chain(canvas, anchor, ankle, length, camera.zoom)


def _draw_upright(canvas: Canvas, camera: Camera, tableau: Tableau, placed: list[_Placed]) -> None:
    depths = [(0.0, "bomb", 0)]
    for number, actor in enumerate(tableau.actors):
        depths.append((actor.spot[1], "actor", number))
        if actor.switch:
            depths.append((actor.switch[1] - 2, "switch", number))
    for depth, kind, number in sorted(depths):
        actor = tableau.actors[number]
        if kind == "actor":
            _draw_actor(canvas, placed[number], tableau.time + number * 1.37)
        elif kind == "bomb":
            with canvas.transform(camera.x, camera.y, scale=camera.zoom):
                draw_bomb(canvas, tableau)
        elif switch := actor.switch:
            scale = camera.scale_at(depth)
            mirrored = (-scale if switch[0] > 0 else scale, scale)
            with canvas.transform(*_post(actor, switch, camera), scale=mirrored):
                ironwork.draw_switch(canvas, holding_hand(actor.who), actor.lever, actor.holding)


def _draw_actor(canvas: Canvas, placed: _Placed, time: float) -> None:
    actor, x, y, scale = placed
    who, pose, drop = actor.who, actor.pose, actor.cage_drop
    mood = "blink" if actor.mood == "wary" and time % 3.7 < 0.12 else actor.mood
    breath = 0.7 * sin(time * 40) if pose is HOLD and mood == "strain" else 1.1 * sin(time * 2.3)
    with canvas.transform(x, y, scale=(scale * actor.facing, scale)):
        if actor.spotlit:
            canvas.sprite(effects.spotlight(LAMPLIGHT))
        if drop is not None:
            canvas.sprite(ironwork.cage(who.height, False), 0, (drop - 1) * 900)
        with canvas.transform(0, -actor.hop):
            draw_figure(canvas, who, pose, mood, breath)
            if actor.chained:
                ankle = who.legs.root[0] + 1 - pose.stride * who.legs.length * 0.9
                canvas.sprite(ironwork.SHACKLE, ankle, -15 + min(0.0, pose.lift) * 7)
        if drop is not None:
            canvas.sprite(ironwork.cage(who.height, True), 0, (drop - 1) * 900)
        if actor.shocked:
            effects.lightning(canvas, who.height, time)


def _draw_tags(canvas: Canvas, camera: Camera, placed: list[_Placed]) -> None:
    # Text shrinks less than the room does, to stay legible on a phone.
    size = max(0.8, camera.zoom * 1.05)
    taken: list[tuple[float, float, float]] = []
    for actor, x, y, scale in sorted(placed, key=lambda each: not each.actor.chained):
        if not (tag := actor.tag):
            continue
        above = actor.who.height + (2 if actor.cage_drop is None else 36)
        # Over their heads, the tags of the front row would hide the bomb and the back row.
        below = _FRONT_ROW[0] < actor.spot[1] < _FRONT_ROW[1]
        reach = tag_width(tag) / 2 * size + 2
        x = max(reach, min(camera.width - reach, x))
        y = max(y + (14 if below else -above) * scale, camera.headroom + 30 * size)
        middle = y + (19 if below else -19) * size
        for other_x, other_middle, other_reach in taken:
            if abs(x - other_x) < reach + other_reach and abs(middle - other_middle) < 27 * size:
                y += other_middle - 27 * size - middle
        taken.append((x, middle, reach))
        with canvas.transform(x, y, scale=size):
            canvas.sprite(tag_sprite(tag, actor.who.colour, below))


@cache
def _wash(colour: str) -> Sprite:
    """The bomb's own light on the floor."""
    light = radial(0, 0, 150, faded(colour, 0.5), (0.5, faded(colour, 0.24)), faded(colour, 0))
    return centred(150, 150, lambda canvas: canvas.circle(0, 0, 150, light))


def _paint_live_plate(canvas: Canvas) -> None:
    light = radial(0, 0, 58, faded(LIVE, 0.15), faded(LIVE, 0.55))
    canvas.circle(0, 0, 58, light, stroke=LIVE, line_width=4)


_LIVE_PLATE = centred(62, 62, _paint_live_plate)
