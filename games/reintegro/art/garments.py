"""The garments: gold parcels with a pale stripe, a star and a green window on what is inside."""

from functools import cache
from math import sin

from playkit import Canvas, Sprite

from ..level import Garment, GarmentKind
from .palette import CREAM, GOLD, INK, KHAKI, OLIVE, RED, WOOD
from .pixels import disc, faded, outlined, stack, to_grid

PALETTE = {
    **GOLD.keyed("UYyz"),
    **OLIVE.keyed("DGgl"),
    **KHAKI.keyed("QKkq"),
    "w": CREAM,
    "e": INK,
    "r": RED.base,
    "h": WOOD.dark,
    "H": WOOD.light,
}

CONTENTS: dict[GarmentKind, str] = {
    "shirt": """
        ..qqw.wqq..
        .qqqqwqqqk.
        qqqqqQqqqqk
        qqKqqkqKKqk
        kk.qqQqq.kk
        ...qqkqq...
        ...qqQqk...
        ...kkkkk...
    """,
    "trousers": """
        ..hhhyhhh..
        ..qqqKqqk..
        ..qqqKqqk..
        ..qqk.qqk..
        .Kqqk.qqkK.
        .Kqqk.qqkK.
        ..qqk.qqk..
        ..KKK.KKK..
    """,
    "vest": """
        ..HH...HH..
        ..HH...HH..
        ..HHH.HHH..
        .HHHHwHHHH.
        .HHHHhHHHH.
        .HqqHwHqqH.
        .HhhHhHhhH.
        .HHHH.HHHH.
    """,
    "cap": """
        ...........
        ..qqqqqq...
        .qwqqqqqk..
        .qqqqrrqk..
        .qqqqrrqk..
        .KKKKKKKKk.
        .hhhhhqqqqq
        ...........
    """,
    "boots": """
        wHH..wHH...
        HHq..HHq...
        HHH..HHH...
        HHq..HHq...
        HHH..HHH...
        HHHH.HHHHH.
        HHHHhHHHHHH
        qq.qqqq.qqq
    """,
}
WRAPPER = " ".join(
    [
        "zzzzzzzzzzzzzzy",
        "zyyyyyyyyyyyyyY",
        "zyyyyyyyyyyyyyY",
        "wwwwwwwwwwwwwwq",
        "wwwwwwwwwwwwwwq",
        "zyyyyyyyyyyyyyY",
        "yDDDDDDDDDDDDDY",
        *["yDGGGGGGGGGGGGY"] * 9,
        "yYYYYYYYYYYYYYY",
    ]
)
STAR = "...U... ..UUU.. UUUUUUU .UUUUU. ..UUU.. .UU.UU."


@cache
def parcel(kind: GarmentKind) -> Sprite:
    """With the origin at its centre."""
    rows = stack((WRAPPER, 0, 0), (STAR, 4, 0), (CONTENTS[kind], 2, 7))
    return outlined(rows, PALETTE, origin=(7, 8))


@cache
def loose(kind: GarmentKind) -> Sprite:
    """Out of its parcel."""
    return outlined(CONTENTS[kind], PALETTE, origin=(5, 4))


def draw(canvas: Canvas, garment: Garment, time: float) -> None:
    """Each bobs and glints to its own beat."""
    beat = time + garment.x / 100
    x, y = to_grid(garment.x), to_grid(garment.y) + round(sin(beat * 2.6) * 2.4)
    canvas.sprite(HALO, x, y)
    canvas.sprite(parcel(garment.kind), x, y)
    if (glint := int(beat % 2.2 * 10)) < len(GLINTS):
        canvas.sprite(GLINTS[glint], x + 6, y - 8)


def _paint_halo(canvas: Canvas) -> None:
    for radius in (19, 16, 13):
        disc(canvas, 0, 0, radius, faded(GOLD.base, 0.075))


HALO = Sprite(38, 38, _paint_halo, origin=(19, 19))
GLINTS = tuple(
    Sprite.from_pixels(rows, {"#": "#fff"}, origin=(2, 2))
    for rows in (". ..#.. .###. ..#..", "..#.. ..#.. ##### ..#.. ..#..", ". . ..#..")
)
