"""The bomb on its plinth: the shell, the countdown, the hands it asks for, and its meter."""

from functools import cache
from math import cos, pi, sin, tau

from playkit import Canvas, Sprite, linear, mix, radial

from .digits import draw_countdown
from .palette import BOUNCE, BRASS, FROST, HAZARD, INK, IRON, LAMPLIGHT, LIVE, RUST, STEEL, faded
from .shapes import Shape, box, centred, drum, flat, limb, line, oval, paint, paint_glow, solid
from .stage_state import Meter, StageState
from .symbols import HAND

RADIUS = 86
HEIGHT = 108
"""Of the shell's centre above the floor."""

_DISPLAY_Y = -9
_HANDS_Y = 45
_METER_RADIUS = RADIUS + 24
_HORNS = (-152, -122, -58, -28, 22, 158)


def draw_bomb(canvas: Canvas, stage: StageState) -> None:
    """From the floor under it, in units of the art."""
    light, pulse = stage.light, stage.pulse
    canvas.sprite(_PLINTH)
    if stage.meter:
        _draw_meter(canvas, stage.meter)
    with canvas.transform(0, -HEIGHT, scale=1 + 0.028 * pulse):
        canvas.sprite(_SHELL)
        canvas.sprite(_embers(light), opacity=0.3 + 0.7 * pulse)
        draw_countdown(canvas, stage.seconds, light, _DISPLAY_Y)
        holding = sum([actor.holding for actor in stage.actors])
        for place in range(stage.hands):
            x = (place - (stage.hands - 1) / 2) * 31
            canvas.sprite(_hand(place < holding), x, _HANDS_Y)


def _draw_meter(canvas: Canvas, meter: Meter) -> None:
    start, sweep, radius = pi * 0.72, pi * 1.56, _METER_RADIUS
    end = start + sweep * meter.filled
    for colour, width, arc in (
        (faded(INK, 0.8), meter.width + 6, (start, start + sweep)),
        (faded(meter.colour, 0.2), meter.width, (start, start + sweep)),
        (faded(FROST, 0.85), meter.width * 0.5, (start + sweep * meter.risky_from, start + sweep)),
        (meter.colour, meter.width, (start, end)),
    ):
        canvas.ellipse(0, -HEIGHT, radius, radius, stroke=colour, line_width=width, arc=arc)
    canvas.circle(radius * cos(end), radius * sin(end) - HEIGHT, meter.width * 0.36, "#fff")


def _paint_plinth(canvas: Canvas) -> None:
    side = drum(0, 0, 84, 22)
    paint(canvas, [solid(side, HAZARD, 12)])
    with canvas.transform(clip=side):
        for x in range(-110, 90, 30):
            canvas.polygon([(x, 40), (x + 15, 40), (x + 45, -24), (x + 30, -24)], faded(INK, 0.88))
        canvas.rect(-84, -22, 168, 64, linear(-84, 0, 84, 0, "#000a", "#0001", "#0002", "#0009"))
    shapes = [solid(oval(0, -22, 84, 38), "#4b5763", 4), flat(oval(0, -20, 66, 28), "#10151c")]
    for way in (-1, 1):
        shapes.append(solid(limb((way * 62, -14), (way * 56, -62), 20, 15, -way * 8), IRON, 4))
        shapes.append(solid(oval(way * 63, -15, 4), STEEL, 1))
    paint(canvas, shapes, contour=3)


def _horn(degrees: float) -> list[Shape]:
    x, y = cos(degrees * pi / 180), sin(degrees * pi / 180)
    return [
        solid(limb((x * 84, y * 84), (x * 101, y * 101), 10, 8), BRASS, 3),
        solid(limb((x * 78, y * 78), (x * 84, y * 84), 21, 17), STEEL, 4),
    ]


def _paint_shell(canvas: Canvas) -> None:
    paint(canvas, [shape for degrees in _HORNS for shape in _horn(degrees)])
    iron = radial(18, -46, 135, "#8697a8", (0.22, "#465363"), (0.6, "#1d2430"), "#090c13")
    canvas.circle(0, 0, RADIUS, iron, stroke=INK, line_width=5)
    with canvas.transform(clip=oval(0, 0, RADIUS - 2)):
        _paint_plating(canvas)
    paint(canvas, _wires(), contour=0)
    paint(canvas, _beacon(), contour=4)
    paint(canvas, _housing(), contour=4)
    canvas.path("M-64 -37L20 -37L-8 -14L-64 -14Z", "#ffffff0d")


def _paint_plating(canvas: Canvas) -> None:
    canvas.ellipse(4, -8, 88, 92, stroke=faded(BOUNCE, 0.3), line_width=7, arc=(1.2, 3.3))
    for streak_x, top, length in ((-38, 22, 46), (52, 22, 30), (-58, -62, 22), (24, 58, 24)):
        fading = linear(0, top, 0, top + length, faded(RUST, 0.75), faded(RUST, 0))
        canvas.rect(streak_x, top, 7, length, fading)
    for y, radius_x, radius_y in ((-62, 60, 17), (42, 76, 27)):
        canvas.ellipse(0, y + 2, radius_x, radius_y, stroke="#ffffff26", line_width=2, arc=(0, pi))
        canvas.ellipse(0, y, radius_x, radius_y, stroke=INK, line_width=2.6, arc=(0, pi))
        for rivet in range(1, 10):
            x, rise = radius_x * cos(rivet * tau / 20), radius_y * sin(rivet * tau / 20)
            canvas.circle(x * 0.92, y + rise - 6, 2.6, INK)
            canvas.circle(x * 0.92 + 0.4, y + rise - 6.6, 1.7, STEEL)
    canvas.path("M26 -76Q50 -69 63 -51Q46 -62 24 -68Z", faded(LAMPLIGHT, 0.85))


def _wires() -> list[Shape]:
    runs = {
        "M-60 18C-72 48 -60 74 -38 90": "#c8372d",
        "M-52 20C-58 52 -44 72 -24 92": HAZARD,
        "M58 18C70 50 54 76 32 92": "#3f86b8",
    }
    return [line(run, *ply) for run, colour in runs.items() for ply in ((INK, 6.4), (colour, 3.2))]


def _beacon() -> list[Shape]:
    return [
        solid(drum(0, -78, 22, 9, 0.35), STEEL, 5),
        solid(oval(0, -87, 22, 7), STEEL, 2),
        solid("M-14 -87C-16 -116 16 -116 14 -87Q0 -81 -14 -87Z", "#39303a", 3),
    ]


def _housing() -> list[Shape]:
    screws = [(x, _DISPLAY_Y + y) for x in (-71, 71) for y in (-27, 27)]
    return [
        solid(box(-51, _HANDS_Y - 24, 102, 42, 8), IRON, 3),
        flat(box(-47, _HANDS_Y - 15, 94, 30, 5), "#07090d"),
        solid(box(-76, _DISPLAY_Y - 36, 152, 70, 9), "#5d6a78", 4),
        flat(box(-67, _DISPLAY_Y - 30, 134, 59, 5), "#07060a"),
        *(flat(oval(x, y, 2), INK) for x, y in screws),
    ]


@cache
def _embers(colour: str) -> Sprite:
    """All that brightens with the pulse."""

    def painter(canvas: Canvas) -> None:
        paint_glow(canvas, 0, -97, 46, colour)
        bulb = radial(1, -97, 14, "#fff", mix(colour, "#fff", 0.3), colour)
        canvas.path("M-13 -87C-15 -114 15 -114 13 -87Q0 -82 -13 -87Z", bulb)
        canvas.path("M-5 -84Q-7 -102 0 -108Q7 -102 5 -84", stroke=faded(INK, 0.6), line_width=1.4)
        canvas.path(box(-67, _DISPLAY_Y - 30, 134, 59, 5), faded(colour, 0.16))
        for opacity, width in ((0.07, 9), (0.12, 5), (1, 1.8)):
            seam = faded(colour, opacity)
            canvas.ellipse(0, 42, 76, 27, stroke=seam, line_width=width, arc=(0.25, pi - 0.25))

    return Sprite(180, 226, painter, origin=(90, 144))


@cache
def _hand(on: bool) -> Sprite:
    def painter(canvas: Canvas) -> None:
        with canvas.transform(-13, -13, scale=1.08, glow=(LIVE, 6) if on else None):
            canvas.path(HAND, LIVE if on else "#66727f")

    return centred(20, 20, painter)


_PLINTH = Sprite(184, 124, _paint_plinth, origin=(92, 78))
_SHELL = centred(112, 116, _paint_shell)
