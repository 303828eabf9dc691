"""Every picture and sound, made once at the start. Files would do too: pygame.image.load(...)."""

import math
import random
from array import array

import pygame

CREAM, CORAL, GOLD, SUN, INK = "#fff3dc", "#ef5d60", "#ffd166", "#ffe2a8", "#1b1740"
FINE = 3  # Figures are drawn this much larger and then shrunk, which smooths their edges.


def sky(width: int, height: int) -> pygame.Surface:
    picture = pygame.Surface((width, height))
    top, middle, bottom = map(pygame.Color, ("#1d1a52", "#8a4a8f", "#ffb073"))
    for y in range(height):
        depth = min(2, 2.4 * y / height)
        colour = top.lerp(middle, depth) if depth < 1 else middle.lerp(bottom, depth - 1)
        picture.fill(colour, (0, y, width, 1))
    chance = random.Random(1)
    for _ in range(70):
        place = chance.randrange(width), int(chance.triangular(0, height / 2, 0))
        picture.fill(picture.get_at(place).lerp(CREAM, chance.uniform(0.3, 1)), (place, (2, 2)))
    sun = _blank(150, 150, SUN)
    pygame.draw.ellipse(sun, SUN, sun.get_rect())
    picture.blit(_shrunk(sun), (width * 0.62, height * 0.56))
    return picture


def hills(width: int, height: int, colour: str, seed: int) -> pygame.Surface:
    """Its two ends match, so that it can scroll for ever."""
    chance = random.Random(seed)
    waves = [(count, chance.uniform(0, math.tau)) for count in (2, 3, 7, 13)]
    picture = _blank(width, height, colour)
    right, bottom = picture.get_size()
    ridge = []
    for x in range(0, right + 1, 2 * FINE):
        rise = sum(math.sin(math.tau * n * x / right + phase) / n for n, phase in waves)
        ridge.append((x, bottom * (0.38 - 0.3 * rise)))
    pygame.draw.polygon(picture, colour, [*ridge, (right, bottom), (0, bottom)])
    return _shrunk(picture)


def balloon() -> pygame.Surface:
    picture = _blank(56, 80, CORAL)
    for x in (66, 102):
        pygame.draw.line(picture, CREAM, (x, 180), (x + (84 - x) // 4, 212), FINE)
    pygame.draw.rect(picture, "#b9773f", (63, 208, 42, 32), border_radius=8)
    for colour, half in ((CORAL, 84), (CREAM, 62), (CORAL, 36), (CREAM, 12)):
        pygame.draw.ellipse(picture, colour, (84 - half, 0, 2 * half, 160))
        wide, narrow = half * 0.82, half * 0.24
        skirt = [(84 - wide, 125), (84 + wide, 125), (84 + narrow, 184), (84 - narrow, 184)]
        pygame.draw.polygon(picture, colour, skirt)
    return _shrunk(picture)


def cloud() -> pygame.Surface:
    picture = _blank(120, 84, "#8d86c9")
    bolt = [(190, 150), (150, 210), (178, 210), (164, 251), (218, 192), (190, 192), (214, 150)]
    pygame.draw.polygon(picture, GOLD, bolt)
    for colour, drop in (("#c9c3f0", 0), ("#6a64a8", 10)):
        for x, y, radius in ((58, 112, 54), (140, 74, 72), (228, 88, 60), (304, 118, 48)):
            pygame.draw.circle(picture, colour, (x, y + drop), radius)
        pygame.draw.rect(picture, colour, (58, 110 + drop, 246, 56))
    return _shrunk(picture)


def star() -> pygame.Surface:
    picture = _blank(44, 44, GOLD)
    for radius in range(66, 20, -3):
        pygame.draw.circle(picture, (255, 209, 102, 2 * (66 - radius)), (66, 66), radius)
    spokes = (pygame.Vector2(0, -20 if n % 2 else -42).rotate(36 * n) for n in range(10))
    pygame.draw.polygon(picture, "#ffe9a8", [(66 + x, 66 + y) for x, y in spokes])
    return _shrunk(picture)


def tone(hertz: float, seconds: float) -> pygame.mixer.Sound:
    rate, _, channels = pygame.mixer.get_init() or (44100, -16, 2)
    count = int(rate * seconds)
    wave = (math.sin(math.tau * hertz * n / rate) * (1 - n / count) ** 2 for n in range(count))
    return pygame.mixer.Sound(array("h", (int(7000 * v) for v in wave for _ in range(channels))))


def _blank(width: int, height: int, edge: str) -> pygame.Surface:
    """Clear, but with a colour for the figure's edge to fade into."""
    picture = pygame.Surface((width * FINE, height * FINE), pygame.SRCALPHA)
    picture.fill((*pygame.Color(edge)[:3], 0))
    return picture


def _shrunk(picture: pygame.Surface) -> pygame.Surface:
    return pygame.transform.smoothscale_by(picture, 1 / FINE)
