"""What binds the players to the bomb: switches, cables, chains and the cage."""

from functools import cache, lru_cache
from math import atan2, cos, hypot, pi, sin, sqrt, tau

from playkit import Canvas, Sprite, linear

from .palette import ALARM, INK, IRON, LIVE, STEEL, faded
from .shapes import Point, box, centred, drum, flat, glow, limb, line, lit, oval, paint, solid

_LEVER = 26
_PULLED, _AT_REST = -0.75, 0.6
_LINK_PITCH = 9.5
_LINK_TURNS = 12
_CAGE_RADIUS = 62


def switch_offset(hand: Point) -> float:
    """How far from a holder's feet the post stands, if the hand is at `hand`."""
    return hand[0] - _LEVER * sin(_PULLED)


def draw_switch(canvas: Canvas, hand: Point, pulled: float, live: bool) -> None:
    """From the foot of its post, with the holder on the left."""
    pivot = round(hand[1] + _LEVER * cos(_PULLED))
    with canvas.transform(0, pivot, rotate=_AT_REST + (_PULLED - _AT_REST) * pulled):
        canvas.sprite(_HANDLE)
    canvas.sprite(_post(pivot, live))
    if live:
        canvas.sprite(_LAMP_GLOW, 0, pivot + 10)


@cache
def _post(top: int, live: bool) -> Sprite:
    shapes = [
        solid(drum(0, 0, 15, 4), IRON, 3),
        solid(oval(0, -4, 15, 7), STEEL, 2),
        solid(drum(0, -4, 5, -top - 14), STEEL, 3),
        solid(box(-14, top - 8, 28, 12, 4), lit(STEEL, 0.2), 2),
        solid(box(-14, top - 2, 28, 25, 3), "#4d5966", 4),
        solid(oval(0, top + 10, 8), lit(LIVE) if live else "#4a1f22", 1.5),
    ]
    return Sprite(40, 24 - top, lambda canvas: paint(canvas, shapes, 4), origin=(20, 12 - top))


def _paint_handle(canvas: Canvas) -> None:
    rod = solid(limb((0, 0), (0, -_LEVER), 5, 5), lit(STEEL), 1.5)
    paint(canvas, [rod, solid(oval(0, -_LEVER, 6.5), ALARM, 2.5)], 4)


def draw_cable(canvas: Canvas, start: Point, end: Point, scale: float, live: bool) -> None:
    run = _cable_run(start, end)
    if live:
        canvas.path(run, stroke=faded(LIVE, 0.22), line_width=15 * scale)
    canvas.path(run, stroke=INK, line_width=7 * scale)
    canvas.path(run, stroke=LIVE if live else "#394350", line_width=3.6 * scale)


@lru_cache(maxsize=16)
def _cable_run(start: Point, end: Point) -> str:
    (x, y), along_x, along_y = start, end[0] - start[0], end[1] - start[1]
    bends = [
        f"{x + along_x * share - along_y * aside:.1f} {y + along_y * share + along_x * aside:.1f}"
        for share, aside in ((0, 0), (0.5, 0.25), (0.6, -0.2), (1, 0))
    ]
    return "M{}C{} {} {}".format(*bends)


def draw_chain(canvas: Canvas, anchor: Point, ankle: Point, length: float, zoom: float) -> None:
    """Between two points of the screen. What it has to spare lies in curves."""
    with canvas.transform(*anchor, scale=zoom):
        x, y = round((ankle[0] - anchor[0]) / zoom), round((ankle[1] - anchor[1]) / zoom)
        for link, link_x, link_y in _links(x, y, round(length / zoom)):
            canvas.sprite(link, link_x, link_y)
        canvas.sprite(_STAPLE)


@lru_cache(maxsize=16)
def _links(x: int, y: int, length: int) -> list[tuple[Sprite, float, float]]:
    distance = hypot(x, y) or 1
    slack = sqrt(max(0.0, length * length - distance * distance)) * 0.27 / distance
    towards_camera = 1 if x > 0 else -1
    count = max(4, round(max(length, distance) / _LINK_PITCH))
    joints = []
    for joint in range(count + 1):
        share = joint / count
        aside = slack * towards_camera * (sin(share * pi) + 0.3 * sin(share * tau))
        joints.append((x * share - y * aside, y * share + x * aside))
    links = []
    # Those that lie flat first, so that those on edge cross over them.
    for place in (*range(0, count, 2), *range(1, count, 2)):
        (from_x, from_y), (to_x, to_y) = joints[place], joints[place + 1]
        turn = round(atan2(to_y - from_y, to_x - from_x) / pi * _LINK_TURNS) % _LINK_TURNS
        links.append((_link(turn, place % 2 == 1), (from_x + to_x) / 2, (from_y + to_y) / 2))
    return links


@cache
def _link(turn: int, on_edge: bool) -> Sprite:
    outline = "M-6 0L6 0" if on_edge else box(-7, -4, 14, 8, 4)

    def painter(canvas: Canvas) -> None:
        for drop, colour, width in (
            (2.4, "#0006", 5),
            (0, INK, 5),
            (0, STEEL, 2.6),
            (-0.6, "#dbe7f0", 1),
        ):
            with canvas.transform(0, drop, rotate=turn * pi / _LINK_TURNS):
                canvas.path(outline, stroke=colour, line_width=width)

    return centred(12, 13, painter)


def _paint_staple(canvas: Canvas) -> None:
    hoop = "M-6 0C-7 -15 7 -15 6 0"
    paint(canvas, [solid(oval(0, 1, 11, 6), IRON, 2), line(hoop, INK, 6), line(hoop, STEEL, 3)], 3)


def _paint_shackle(canvas: Canvas) -> None:
    paint(canvas, [solid(box(-9, -4, 18, 8, 3), lit(STEEL, 0.3), 2), flat(oval(3, 0, 1.4), INK)], 3)


@cache
def cage(height: float, front: bool) -> Sprite:
    """The near or the far half of a cage that clears a head at `height`."""
    radius, depth = _CAGE_RADIUS, _CAGE_RADIUS * 0.4
    half = (0, pi) if front else (pi, tau)
    shoulder, crown = -height + 8, -height - 26
    metal = linear(0, crown, 0, 0, "#c4d2de", "#55616e") if front else "#333d49"

    def painter(canvas: Canvas) -> None:
        for colour, width in ((INK, 6.4), (metal, 3)):
            for bar in range(6):
                angle = half[0] + bar * pi / 5
                x, y = radius * cos(angle), depth * sin(angle)
                run = f"M{x:.1f} {y:.1f}V{shoulder + y:.1f}Q{x:.1f} {crown} 0 {crown}"
                canvas.path(run, stroke=colour, line_width=width)
            for y in (0, -14, shoulder):
                canvas.ellipse(0, y, radius, depth, stroke=colour, line_width=width + 1.5, arc=half)
            canvas.circle(0, crown - 7, 7, stroke=colour, line_width=width)

    return Sprite(2 * radius + 12, depth + 26 - crown, painter, origin=(radius + 6, 20 - crown))


SHACKLE = centred(12, 7, _paint_shackle)
_STAPLE = centred(14, 16, _paint_staple)
_HANDLE = Sprite(20, 44, _paint_handle, origin=(10, 36))
_LAMP_GLOW = glow(LIVE, 21)
