"""Passing sights. Each is a function of its age in seconds, so any frame can be drawn alone."""

from functools import cache, lru_cache
from math import cos, exp, sin, tau
from random import Random

from playkit import Canvas, Sprite, linear, radial

from . import bomb
from .camera import Camera
from .palette import ALARM, AMBER, FROST, INK, LAMPLIGHT, LIVE, NIGHT, faded, stencil
from .shapes import Point, centred, glow

ENDING_SECONDS = 3.2
"""How long the explosion, or the relief, plays before the reveal."""


@cache
def _scatter(count: int) -> list[tuple[float, float, float]]:
    """For each particle, a heading's two parts, already of uneven lengths, and a size up to 1."""
    random = Random(count)
    throws = [(tau * (n + random.random()) / count, random.uniform(0.3, 1)) for n in range(count)]
    return [(cos(angle) * speed, sin(angle) * speed, random.random()) for angle, speed in throws]


def dust(canvas: Canvas, camera: Camera, time: float) -> None:
    """Motes adrift in the beam."""
    with canvas.transform(camera.x, camera.y, scale=camera.zoom):
        motes = [
            (
                x * 250 + 22 * sin(time * 0.3 + size * 9),
                (y * 900 + time * (4 + 7 * size)) % 380 - 400,
            )
            for x, y, size in _scatter(14)
        ]
        canvas.sprites(_MOTE, motes)


def sparks(spot: Point, age: float, canvas: Canvas, camera: Camera) -> None:
    """From the switch that was let go, for whatever reason."""
    if age > 0.7:
        return
    x, y = camera.project(*spot)
    with canvas.transform(x, y, scale=camera.zoom, opacity=1 - age / 0.7):
        reach = 50 + 150 * (1 - exp(-5 * age))
        canvas.ellipse(0, 0, reach, reach * camera.squash, stroke=ALARM, line_width=5)
        for speed_x, speed_y, size in _scatter(16):
            ends = [
                (speed_x * 330 * moment, -62 + (speed_y * 300 - 120 + 420 * moment) * moment)
                for moment in (age, age + 0.035)
            ]
            canvas.polygon(ends, stroke=AMBER if size > 0.4 else "#fff", line_width=2.6)


def lightning(canvas: Canvas, height: float, time: float) -> None:
    """Round a shocked player, on that player's own screen alone."""
    canvas.sprite(_arcs(height, int(time * 9) % 3))


@cache
def _arcs(height: float, variant: int) -> Sprite:
    def painter(canvas: Canvas) -> None:
        random = Random(variant)
        with canvas.transform(glow=(FROST, 10)):
            for side in (-46, 4, 46):
                bolt = [
                    (side + random.uniform(5, 19) * (-1) ** joint, -height * joint / 7 - 6)
                    for joint in range(8)
                ]
                canvas.polygon(bolt, stroke=FROST, line_width=4.6, closed=False)
                canvas.polygon(bolt, stroke="#fff", line_width=1.8, closed=False)

    return Sprite(160, height + 36, painter, origin=(80, height + 24))


def penalty(text: str, age: float, canvas: Canvas, camera: Camera) -> None:
    """The seconds lost, rising off the bomb."""
    y = camera.y - camera.zoom * (bomb.HEIGHT + 100 + 46 * (1 - exp(-2.5 * age)))
    with canvas.transform(camera.x, y, scale=camera.zoom, opacity=min(1, age * 8, 5 - 2 * age)):
        canvas.sprite(_figures(text))


@lru_cache(maxsize=4)
def _figures(text: str) -> Sprite:
    def painter(canvas: Canvas) -> None:
        canvas.text(text, 0, 18, ALARM, font=stencil(54), align="center", stroke=INK, line_width=9)

    return centred(80, 34, painter)


def relief(age: float, canvas: Canvas, camera: Camera) -> None:
    """A wave of green across the floor, and the bomb's last breath of steam."""
    for delay in (0, 0.25):
        if 0 < (spread := (age - delay) / 1.3) < 1:
            ring = camera.circle(160 + 560 * spread * (2 - spread), 48)
            canvas.polygon(ring, stroke=faded(LIVE, 0.7 * (1 - spread)), line_width=9 * camera.zoom)
    with canvas.transform(camera.x, camera.y - bomb.HEIGHT * camera.zoom, scale=camera.zoom):
        for puff, (_, _, size) in enumerate(_scatter(14)):
            if 0 < (life := age * 0.7 - puff * 0.08) < 1:
                x = (-1) ** puff * (92 + (50 + 70 * size) * life * (2 - life))
                with canvas.transform(
                    x, -30 - 130 * life * life, scale=0.4 + life, opacity=1 - life
                ):
                    canvas.sprite(_STEAM)
    _fade_out(canvas, age)


def explosion(age: float, canvas: Canvas, camera: Camera) -> None:
    """One bloom of light, a fireball that cools to smoke, and darkness. It never strobes."""
    canvas.clear(faded("#ff8a3c", 0.5 * min(1, age * 9) * exp(-2.2 * age)))
    if age < 0.7:
        ring = camera.circle(140 + 1200 * age, 48)
        canvas.polygon(ring, stroke=faded("#ffe9c4", 1 - age / 0.7), line_width=16 * camera.zoom)
    growth = 1 - exp(-3.4 * age) + 0.1 * age
    with canvas.transform(camera.x, camera.y - bomb.HEIGHT * camera.zoom, scale=camera.zoom):
        for layer, (billow, reach, cools_at) in enumerate(_FIREBALL):
            for x, y, size in _scatter(15 - layer):
                if (heat := min(1.0, (cools_at + 0.5 * size - age) * 2.2)) > 0:
                    place = (x * reach * growth, y * reach * growth * 0.66 - 26 * age)
                    scale = (0.35 + growth * (0.5 + 0.6 * size)) * (0.4 + 0.6 * heat) * reach / 330
                    with canvas.transform(*place, scale=scale, opacity=heat):
                        canvas.sprite(billow)
        for x, y, size in _scatter(22):
            place = (x * 900 * age, (y * 700 - 200 + 330 * age) * age)
            with canvas.transform(*place, rotate=age * 14 * x, scale=0.5 + size):
                canvas.path("M-9 -6L8 -9L12 3L-2 9Z", INK, stroke=AMBER, line_width=1.4)
    _fade_out(canvas, age)


def _fade_out(canvas: Canvas, age: float) -> None:
    if (darkness := (age - ENDING_SECONDS + 0.6) / 0.6) > 0:
        canvas.clear(faded(NIGHT, min(1, darkness)))


def _billow(bright: str, dark: str) -> Sprite:
    def painter(canvas: Canvas) -> None:
        for x, y, radius in (
            (-44, -26, 52),
            (36, -40, 56),
            (56, 22, 48),
            (-50, 34, 46),
            (0, 16, 66),
        ):
            canvas.circle(x, y, radius, radial(x + 8, y - radius / 2, radius * 1.5, bright, dark))

    return centred(108, 100, painter)


@cache
def spotlight(colour: str) -> Sprite:
    """A narrow beam from the ceiling, from where it meets the floor."""

    def painter(canvas: Canvas) -> None:
        beam = linear(0, -340, 0, 0, faded(colour, 0), faded(colour, 0.34))
        canvas.path("M-34 -340H34L78 0C78 44 -78 44 -78 0Z", beam)
        canvas.ellipse(0, 0, 78, 33, faded(colour, 0.42))

    return Sprite(160, 376, painter, origin=(80, 340))


_MOTE = glow(LAMPLIGHT, 2.4)
_STEAM = glow("#cfe6e0", 44)
_FIREBALL = (
    (_billow("#4a4248", "#14121a"), 400, 9),
    (_billow("#ff7a26", "#8e1c14"), 310, 1.5),
    (_billow("#ffe27a", "#ff7a1e"), 220, 1.0),
    (_billow("#ffffff", "#ffe28a"), 130, 0.6),
)
