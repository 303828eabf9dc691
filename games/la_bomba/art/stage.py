"""Draws a `StageState`: the floor, then all that stands on it by depth, then the tags."""

from functools import cache, lru_cache
from math import exp, sin

from playkit import Canvas, Sprite, radial
from playkit.easing import clamp

from . import effects, ironwork
from .bomb import draw_bomb
from .camera import Camera
from .figure import HOLD, draw_figure, silhouette
from .palette import LAMPLIGHT, LIVE, NIGHT, faded
from .placing import Place, place
from .room import room
from .shapes import Point, centred
from .stage_state import Actor, StageState
from .tags import tag_sprite, tag_width

_FRONT_ROW = (130, 345)
_HAT, _HALF_A_HEAD = 26, 46
_TAG_HEIGHT, _NOTE_HEIGHT, _HALF_A_LETTER = 33, 18, 4
_UNDERFOOT = faded(NIGHT, 0.55)

_Placed = list[tuple[Actor, Place]]


def draw_stage(canvas: Canvas, camera: Camera, stage: StageState, behind: float = 0) -> None:
    """`behind` is the part of a step by which this frame lags the last step."""
    time, shake = stage.time, stage.shake * camera.zoom
    left, up = round(camera.slide[0] * stage.aside), round(camera.slide[1] * stage.aside)
    placed = [(actor, place(actor, camera, left, behind)) for actor in stage.actors]
    if shake:
        canvas.clear(NIGHT)
    # Whole pixels, so that the room is copied and not resampled.
    with canvas.transform(round(shake * sin(time * 61) - left), round(shake * sin(time * 47) - up)):
        canvas.sprite(room(camera))
        _draw_wash(canvas, camera, stage)
        for effect in stage.floor_effects:
            effect(canvas, camera)
        _draw_shadows(canvas, camera, placed)
        _draw_tethers(canvas, camera, placed)
        _draw_upright(canvas, camera, stage, placed)
        effects.dust(canvas, camera, time)
        _draw_tags(canvas, camera, placed, (left, up))
        for effect in stage.effects:
            effect(canvas, camera)


def _draw_wash(canvas: Canvas, camera: Camera, stage: StageState) -> None:
    """The bomb's own light, which spreads over the floor as the time runs out."""
    spread = 1.8 + exp(-stage.seconds / 40)
    scale, opacity = (spread * camera.across, spread * camera.deep), 0.2 + 0.8 * stage.pulse
    canvas.sprite(_wash(stage.light), camera.x, camera.y, scale=scale, opacity=opacity)


def _draw_shadows(canvas: Canvas, camera: Camera, placed: _Placed) -> None:
    squash = camera.squash
    with canvas.transform(scale=(1, squash), opacity=0.62):
        for actor, at in placed:
            flip = (actor.facing < 0) != (at.depth > 0)
            with canvas.transform(
                at.x, at.y / squash, rotate=at.shadow_turn, scale=at.shadow_scale
            ):
                canvas.sprite(silhouette(actor.who, actor.pose), flip=flip)
    for actor, at in placed:
        if actor.holding:
            canvas.sprite(_live_plate(round(58 * at.scale), squash), at.x, at.y)
        canvas.ellipse(at.x, at.y, at.foot_width, at.foot_width * 0.4, _UNDERFOOT)


def _draw_tethers(canvas: Canvas, camera: Camera, placed: _Placed) -> None:
    for live in (False, True):
        runs = [at.station.cable for actor, at in placed if at.station and actor.holding == live]
        if runs:
            ironwork.draw_cables(canvas, "".join(runs), camera.zoom, live)
    with canvas.transform(scale=camera.zoom):
        for _, at in placed:
            if at.chain:
                at.chain.draw(canvas)


def _draw_upright(canvas: Canvas, camera: Camera, stage: StageState, placed: _Placed) -> None:
    depths = [(0.0, "bomb", 0)]
    for number, (_, at) in enumerate(placed):
        depths.append((at.depth, "actor", number))
        if at.station:
            depths.append((at.station.depth - 2, "switch", number))
    for _, kind, number in sorted(depths):
        actor, at = placed[number]
        if kind == "actor":
            _draw_actor(canvas, actor, at, stage.time + number * 1.37, stage.calm)
        elif kind == "bomb":
            with canvas.transform(camera.x, camera.y, scale=camera.zoom):
                draw_bomb(canvas, stage)
        elif station := at.station:
            x, y = station.post
            with canvas.transform(x, y, scale=(station.scale * station.facing, station.scale)):
                ironwork.draw_switch(canvas, station.pivot, actor.lever, actor.holding)


def _draw_actor(canvas: Canvas, actor: Actor, at: Place, time: float, calm: bool) -> None:
    who, pose, drop, hop = actor.who, actor.pose, actor.cage_drop, actor.hop
    mood = "blink" if actor.mood == "wary" and time % 3.7 < 0.12 else actor.mood
    breath = 0.7 * sin(time * 40) if pose is HOLD and mood == "strain" else 1.1 * sin(time * 2.3)
    with canvas.transform(at.x, at.y, scale=(at.scale * actor.facing, at.scale)):
        if actor.spotlit:
            canvas.sprite(effects.spotlight(LAMPLIGHT))
        if drop is not None:
            canvas.sprite(ironwork.cage(who.height, False), 0, (drop - 1) * 900)
        draw_figure(canvas, who, pose, mood, breath, hop)
        if actor.chained:
            ankle = who.legs.root[0] + 1 - pose.stride * who.legs.length * 0.9
            canvas.sprite(ironwork.SHACKLE, ankle, -15 + min(0.0, pose.lift) * 7 - hop)
        if drop is not None:
            canvas.sprite(ironwork.cage(who.height, True), 0, (drop - 1) * 900)
        if actor.shocked:
            effects.lightning(canvas, who.height, 0 if calm else time)


def _draw_tags(canvas: Canvas, camera: Camera, placed: _Placed, slid: Point) -> None:
    # Text shrinks less than the room does, to stay legible on a phone.
    size = max(0.8, camera.zoom * 1.05)
    left, right = slid[0] / size, camera.right_edge(slid[0]) / size
    ceiling = (camera.headroom + slid[1]) / size + 30
    floor = (camera.height + slid[1]) / size - _TAG_HEIGHT
    taken: list[tuple[float, float, float]] = []
    with canvas.transform(scale=size):
        # The free player's comes last, so that it is the one to give way.
        for actor, at in sorted(placed, key=lambda each: not each[0].chained):
            if not (tag := actor.tag):
                continue
            above = actor.who.height + (2 if actor.cage_drop is None else 36)
            # Over their heads, the tags of the front row would hide the bomb and the back row.
            below = _FRONT_ROW[0] < at.depth < _FRONT_ROW[1]
            top = ceiling + _NOTE_HEIGHT * bool(tag.note)
            reach = tag_width(tag) / 2 + 2
            margin = max(reach, _HALF_A_LETTER * len(tag.note))
            x = clamp(at.x / size, left + margin, right - margin)
            y = (at.y + (14 if below else -above) * at.scale) / size
            # By the back wall, the prompt would push the tag down over its owner's face.
            if beside := y < top - _HAT * at.scale / size:
                step = reach + _HALF_A_HEAD * at.scale / size
                outwards = x - step - reach > left if at.x < camera.x else x + step + reach < right
                x += -step if (at.x < camera.x) == outwards else step
            y = clamp(y, top, floor - _NOTE_HEIGHT * bool(tag.note))
            middle = y + (19 if below else -19)
            for other_x, other_middle, other_reach in taken:
                if -27 < middle - other_middle < 27 and abs(x - other_x) < reach + other_reach:
                    y += other_middle - 27 - middle
            taken.append((x, middle, reach))
            canvas.sprite(tag_sprite(tag, actor.who.colour, below, not beside), x, y)


@cache
def _wash(colour: str) -> Sprite:
    light = radial(0, 0, 150, faded(colour, 0.5), (0.5, faded(colour, 0.24)), faded(colour, 0))
    return centred(150, 150, lambda canvas: canvas.circle(0, 0, 150, light))


@lru_cache(maxsize=16)
def _live_plate(radius: int, squash: float) -> Sprite:
    """The lit floor under a holder."""

    def painter(canvas: Canvas) -> None:
        light = radial(0, 0, radius, faded(LIVE, 0.15), faded(LIVE, 0.55))
        with canvas.transform(scale=(1, squash)):
            canvas.circle(0, 0, radius, light, stroke=LIVE, line_width=radius / 14)

    return centred(radius * 1.07, radius * 1.07 * squash, painter)
