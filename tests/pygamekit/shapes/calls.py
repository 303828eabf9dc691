"""Evaluates many expressions with both pygames, and compares their results and pixels."""

import json

from tests.pygamekit.support.runs import ours, real

KINDS = ("rgb32", "rgba32", "rgb24", "rgb16", "rgba16", "indexed")
DEEP = KINDS[:3]
PROGRAM = """
import functools, json, random
import pygame
from pygame import Mask, Rect, Surface, draw, gfxdraw, mask, transform

def blank(w, h, kind="rgb32", clip=None):
    depth = 8 if kind == "indexed" else int(kind[-2:])
    made = Surface((w, h), pygame.SRCALPHA if "rgba" in kind else 0, depth)
    made.set_clip(clip)
    return made

@functools.cache
def _noise(w, h, kind, colors):
    chance, made = random.Random(w * h + colors), blank(w, h, kind)
    alphas = [chance.choice([0, 255, chance.randrange(256)]) for _ in range(colors)]
    choices = [(*chance.randbytes(3), alpha) for alpha in alphas]
    for at in range(w * h):
        made.set_at((at % w, at // w), chance.choice(choices))
    return made

def noise(w, h, kind="rgb32", colors=99, clip=None, key=False):
    made = _noise(w, h, kind, colors).copy()
    made.set_clip(clip)
    if key:
        made.set_colorkey(made.get_at((w // 2, h // 2)))
    return made

def framed(w, h, kind):
    made = noise(w, h, kind)
    draw.rect(made, "navy", made.get_rect(), 1)
    return made

def bits(w, h, share):
    chance, made = random.Random(w * h), Mask((w, h))
    for at in chance.sample(range(w * h), int(w * h * share)):
        made.set_at((at % w, at // w))
    return made

def shown(value, pixels):
    if isinstance(value, list | tuple):
        return [shown(item, pixels) for item in value]
    if not isinstance(value, Surface | Mask):
        return repr(round(value, 6) if isinstance(value, float) else value)
    w, h = value.get_size()
    if isinstance(value, Mask):
        places = [(x, y) for y in range(h) for x in range(w)]
        return f"{value} {bytes(map(value.get_at, places)).hex()[1::2]}"
    plain = value.copy()
    plain.set_colorkey(None)
    if w and h:
        deep = plain.get_bitsize() >= 24
        data = pygame.image.tobytes(plain, "RGBA") if deep else plain.get_buffer().raw
        pixels.append(data.hex())
    return f"{value} {value.get_masks()}"

for call in open("calls.txt").read().splitlines():
    pixels = []
    try:
        result = shown(eval(call), pixels)
    except Exception as error:
        result = f"{type(error).__name__}: {error}"
    print(json.dumps([call, result, "".join(pixels)]))
"""


def assert_calls_same(calls):
    assert_calls_close(calls, most=0)


def outcomes(calls):
    """For each call: its text, then our result and pixels, then the real ones."""
    printed = [run(PROGRAM, _files(calls)).splitlines() for run in (ours, real)]
    for mine, theirs in zip(*printed, strict=True):
        (call, result, pixels), (_, expected, wanted) = json.loads(mine), json.loads(theirs)
        yield call, result, bytes.fromhex(pixels), expected, bytes.fromhex(wanted)


def assert_calls_close(calls, most, strays=0):
    """The results are the same, and at most `strays` pixels have a channel over `most` out."""
    for call, result, pixels, expected, wanted in outcomes(calls):
        assert result == expected, call
        pairs = enumerate(zip(pixels, wanted, strict=True))
        assert len({at // 4 for at, (a, b) in pairs if abs(a - b) > most}) <= strays, call


def _files(calls):
    return {"calls.txt": "\n".join(calls).encode()}
