"""The still room under its one lamp, painted once for each camera."""

from functools import lru_cache
from math import cos, sin, tau
from random import Random

from playkit import Canvas, Sprite, linear, mix, radial

from . import props
from .camera import Camera
from .palette import FLOOR, HAZARD, INK, LAMPLIGHT, NIGHT, RUST, STEEL, TILE, WALL, faded
from .shapes import Point, shaded

RING = 150
"""The radius of the iron ring that the chains are fixed to, in centimetres."""

_BACK, _FRONT, _SIDE = -440, 1300, 570
_POOL = 425
_LAMP_HEIGHT = 665
_SLAB, _SLABS_ACROSS = 110, 12
_JOINT = "#222d37"
_TILED = 104
_CLUTTER = (
    (props.crate, -500, -385),
    (props.barrel, 510, -390),
    (props.rusty_barrel, 530, -300),
    (props.barrel, -525, -260),
    (props.crate, 525, -170),
    (props.rusty_barrel, -530, -150),
)


@lru_cache(maxsize=2)
def room(camera: Camera) -> Sprite:
    def painter(canvas: Canvas) -> None:
        wear = Random(7)
        canvas.clear(FLOOR)
        _paint_slabs(canvas, camera, wear)
        _paint_wear(canvas, camera, wear)
        _paint_ring(canvas, camera, wear)
        _paint_pool(canvas, camera)
        _paint_walls(canvas, camera, wear)
        _paint_clutter(canvas, camera)
        _paint_gloom(canvas, camera)
        _paint_beam(canvas, camera)

    return Sprite(camera.width + camera.slide[0], camera.height + camera.slide[1], painter)


def _paint_slabs(canvas: Canvas, camera: Camera, wear: Random) -> None:
    tones = [mix("#34424d", "#41515c", step / 7) for step in range(8)]
    edge = _SLABS_ACROSS * _SLAB / 2
    for y in range(_BACK, _FRONT - _SLAB, _SLAB):
        (far, top), (near, bottom) = camera.project(-edge, y), camera.project(-edge, y + _SLAB)
        if top > canvas.height:
            break
        far_width, near_width = ((camera.x - x) * 2 / _SLABS_ACROSS for x in (far, near))
        for _ in range(_SLABS_ACROSS):
            outline = [(far, top), (far + far_width, top)]
            outline += [(near + near_width, bottom), (near, bottom)]
            canvas.polygon(outline, tones[int(wear.random() * len(tones))])
            far, near = far + far_width, near + near_width
        canvas.rect(0, top - camera.zoom, canvas.width, 2 * camera.zoom, _JOINT)
        canvas.rect(0, top + camera.zoom, canvas.width, camera.zoom, "#ffffff0e")
    for x in range(-int(edge), int(edge), _SLAB):
        canvas.line(*camera.project(x, _BACK), *camera.project(x, _FRONT), _JOINT, 2 * camera.zoom)


def _paint_wear(canvas: Canvas, camera: Camera, wear: Random) -> None:
    def anywhere() -> Point:
        return wear.uniform(-_SIDE, _SIDE), wear.uniform(_BACK, 520)

    stain = radial(0, 0, 1, "#0b121a48", "#0b121a00")
    for _ in range(26):
        size = wear.uniform(40, 130)
        scale = (size * camera.across, size * camera.deep * 0.8)
        with canvas.transform(*camera.project(*anywhere()), scale=scale):
            canvas.circle(0, 0, 1, stain)
    for _ in range(16):
        (x, y), heading, crack = anywhere(), wear.uniform(0, tau), []
        for _ in range(7):
            crack.append(camera.project(x, y))
            heading += wear.uniform(-0.9, 0.9)
            x, y = x + 17 * cos(heading), y + 17 * sin(heading)
        canvas.polygon(crack, stroke="#1a232c", line_width=1.3 * camera.zoom, closed=False)
    # Outside the pool of light, grit would not show.
    wide, tall, random = 2 * _POOL * camera.across, 2 * _POOL * camera.deep, wear.random
    for grit in ("#ffffff1c", "#00000038") * 90:
        x, y = camera.x + (random() - 0.5) * wide, camera.y + (random() - 0.4) * tall
        size = (1 + 2.2 * random()) * camera.zoom
        canvas.rect(x, y, size, size * 0.6, grit)


def _paint_ring(canvas: Canvas, camera: Camera, wear: Random) -> None:
    inner, outer = camera.circle(RING + 18), camera.circle(RING + 40)
    for start in range(0, 72, 2):
        stripe = [inner[start], inner[start + 1], outer[(start + 2) % 72], outer[start + 1]]
        canvas.polygon(stripe, faded(HAZARD, wear.uniform(0.3, 0.7)))
    grate = camera.circle(RING)
    canvas.polygon(grate, "#1c242d")
    for x, y in grate:
        canvas.line(camera.x, camera.y, x, y, "#39454f", 2 * camera.zoom)
    canvas.polygon(camera.circle(RING - 30), stroke="#39454f", line_width=3 * camera.zoom)
    for drop, colour, width in ((6, "#0007", 14), (0, INK, 13), (0, "#515e6b", 8), (-2, STEEL, 3)):
        with canvas.transform(0, drop * camera.zoom):
            canvas.polygon(grate, stroke=colour, line_width=width * camera.zoom)


def _paint_pool(canvas: Canvas, camera: Camera) -> None:
    """The lamp's hard-edged circle of light, and the bomb's shadow in the middle of it."""
    with canvas.transform(blend="overlay"):
        for radius, strength in ((_POOL + 8, 0.16), (_POOL - 1, 0.57)):
            canvas.polygon(camera.circle(radius), faded(LAMPLIGHT, strength))
    with canvas.transform(camera.x, camera.y, scale=(camera.across, camera.deep)):
        canvas.circle(0, 0, 350, radial(0, 0, 350, faded(LAMPLIGHT, 0.3), faded(LAMPLIGHT, 0)))
    reach = 112 * camera.zoom
    canvas.ellipse(camera.x, camera.y + reach * 0.08, reach, reach * 0.56, faded(NIGHT, 0.7))


def _paint_walls(canvas: Canvas, camera: Camera, wear: Random) -> None:
    (right, foot), scale = camera.project(_SIDE, _BACK), camera.scale_at(_BACK)
    for side in (-_SIDE, _SIDE):
        far, near = camera.project(side, _BACK), camera.project(side, _FRONT)
        canvas.polygon([far, near, (near[0], 0), (far[0], 0)], shaded(WALL, 0.3), stroke=INK)
        tiles = [
            (near[0], near[1] - _TILED * camera.scale_at(_FRONT)),
            (far[0], foot - _TILED * scale),
        ]
        canvas.polygon([far, near, *tiles], shaded(TILE, 0.35), stroke=INK, line_width=2)
    reach, height = (right - camera.x) / scale, foot / scale
    with canvas.transform(camera.x, foot, scale=scale):
        paint_wall(canvas, reach, height, wear)
        props.pipe(canvas, -reach, reach, -226, 15, "#4a5a66")
        props.pipe(canvas, -reach, reach, -250, 9, RUST)
        spread = min(380, camera.width / scale / 2 - 100)
        for prop, x, y in (
            (props.door, -spread, 0),
            (props.window, spread, 0),
            (props.tally, -spread + 86, -174),
            (props.vent, spread + 30, -350),
        ):
            with canvas.transform(x, y):
                prop(canvas)


def paint_wall(canvas: Canvas, reach: float, height: float, wear: Random) -> None:
    """Concrete over old tiles, from the middle of its foot."""
    canvas.rect(-reach, -height, 2 * reach, height, WALL)
    for x in range(-int(reach) + 60, int(reach), 190):
        canvas.rect(x, -height, 2.4, height, "#1a242d")
    canvas.rect(-reach, -_TILED, 2 * reach, _TILED, "#1d2b31")
    tones = [mix(TILE, WALL, step / 10) for step in range(8)]
    for y in range(-_TILED, 0, 26):
        for x in range(-int(reach), int(reach), 26):
            if wear.random() > 0.035:
                tone = tones[int(wear.random() * len(tones))]
                canvas.rect(x, y + 1, min(24.4, reach - x), 24.4, tone)
    canvas.rect(-reach, -_TILED - 6, 2 * reach, 7, "#566b72", stroke=INK, line_width=1.6)
    for _ in range(int(reach / 22)):
        top, length = wear.uniform(-230, -90), wear.uniform(50, 130)
        damp = linear(0, top, 0, top + length, "#060b1000", (0.2, "#060b1044"), "#060b1000")
        canvas.rect(wear.uniform(-reach, reach - 16), top, wear.uniform(3, 16), length, damp)
    canvas.rect(-reach, -9, 2 * reach, 9, "#182128", stroke=INK, line_width=1.6)
    canvas.rect(-reach, 0, 2 * reach, 46, linear(0, 0, 0, 46, "#0008", "#0000"))


def _paint_clutter(canvas: Canvas, camera: Camera) -> None:
    for prop, across, depth in _CLUTTER:
        (x, y), scale = camera.project(across, depth), camera.scale_at(depth)
        if -48 * scale < x < canvas.width + 48 * scale:
            with canvas.transform(x, y, scale=(-scale if across > 0 else scale, scale)):
                prop(canvas)


def _paint_gloom(canvas: Canvas, camera: Camera) -> None:
    tall = 560 * camera.deep + 200 * camera.zoom
    darkness = radial(
        0, 0, 1, (0.34, faded(NIGHT, 0)), (0.66, faded(NIGHT, 0.56)), faded(NIGHT, 0.94)
    )
    with canvas.transform(camera.x, camera.y - 50 * camera.zoom, scale=(760 * camera.across, tall)):
        canvas.clear(darkness)


def _paint_beam(canvas: Canvas, camera: Camera) -> None:
    lamp = camera.y - _LAMP_HEIGHT * camera.zoom
    haze = linear(
        0,
        lamp,
        0,
        camera.y,
        faded(LAMPLIGHT, 0.075),
        (0.6, faded(LAMPLIGHT, 0.04)),
        faded(LAMPLIGHT, 0),
    )
    for spread in (_POOL, _POOL * 0.93, _POOL * 0.55):
        left, right = camera.project(-spread, 0), camera.project(spread, 0)
        canvas.polygon([(camera.x, lamp), right, left], haze)
    with canvas.transform(camera.x, lamp, scale=camera.zoom):
        props.lamp(canvas)
