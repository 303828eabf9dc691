"""The depot: the yellow counter, and the quartermaster in his hatch above it."""

from functools import cache

from playkit import Canvas, Sprite

from ..level import DEPOT, GARMENT_KINDS
from . import pixels
from .palette import CREAM, GOLD, INK, KHAKI, OLIVE, ORANGE, RED, SKIN, STEEL, WOOD
from .pixels import (
    block,
    disc,
    faded,
    grid_box,
    hazard_stripes,
    line,
    outlined,
    panel,
    picture,
    stack,
)

X, Y, WIDTH, HEIGHT = grid_box(DEPOT)
BOOTH_HEIGHT = 50
EAVES = 6

SIGN = Sprite.from_pixels(
    """
    .......................................##..........
    ......................................##...........
    ...................................................
    .####..##.....##...##..####...#####.######.##...##.
    ##..##.##.....###.###.##..##.##.....##.....###..##.
    ##..##.##.....#######.##..##.##.....##.....####.##.
    ######.##.....##.#.##.######.##.....#####..##.####.
    ##..##.##.....##...##.##..##.##.....##.....##..###.
    ##..##.##.....##...##.##..##.##.....##.....##...##.
    ##..##.######.##...##.##..##..#####.######.##...##.
    """,
    {"#": GOLD.light},
)
QUARTERMASTER = """
    ..lllllllgg....
    .lggggygggggG..
    ..rrrryrrrrr...
    DDDDDDDDDDDG...
    ..SSSSSSSSww...
    ..sesssesSww...
    ..seszsesSSS...
    ..sszzSssSS....
    .wwwwwwwwsS....
    .ww.sNNswwS....
    ....SSSSSS.....
    .yyggwDwgggyy..
    lgggggDgggggGG.
    lgGgggyggryGgG.
    lgGgggDggggGgG.
    sssGggyggGsssG.
"""
SALUTING_ARM = "..ss .lsS lg.. lg.. lg.. lgg. .lg. ..l."
QUARTERMASTER_PALETTE = {
    **OLIVE.keyed("DGgl"),
    **SKIN.keyed("NSsz"),
    "e": INK,
    "w": CREAM,
    "y": GOLD.base,
    "r": RED.base,
}
ARROW = outlined(
    "...zzy... ...zyy... ...zyy... zzzzyyyyY .zyyyyyY. ..zyyyY.. ...yyY... ....Y....",
    GOLD.keyed("UYyz"),
    origin=(4, 8),
)


@picture(WIDTH, HEIGHT)
def counter(canvas: Canvas) -> None:
    panel(canvas, 0, 0, WIDTH, HEIGHT + 1, ORANGE)
    canvas.rect(4, 4, WIDTH - 8, HEIGHT - 7, GOLD.base)
    for board in range(11, WIDTH - 5, 8):
        canvas.rect(board, 19, 1, HEIGHT - 22, GOLD.dark)
    canvas.rect(4, 19, WIDTH - 8, 1, GOLD.dark)
    canvas.rect(4, 5, WIDTH - 8, 14, WOOD.deep)
    canvas.sprite(SIGN, 14, 6)
    block(canvas, 0, 0, WIDTH, 3, WOOD)


@picture(WIDTH + 2 * EAVES, BOOTH_HEIGHT, origin_x=EAVES)
def booth(canvas: Canvas) -> None:
    canvas.rect(2, 12, WIDTH - 4, BOOTH_HEIGHT, WOOD.deep)
    for board in range(5, WIDTH - 6, 6):
        canvas.rect(board, 18, 5, BOOTH_HEIGHT, WOOD.dark)
    with canvas.transform(blend="inside"):
        for radius in (30, 21, 12):
            disc(canvas, WIDTH // 2, 20, radius, faded(GOLD.base, 0.13))
    block(canvas, 28, 33, WIDTH - 32, 2, WOOD)
    canvas.rect(10, 22, 9, 10, KHAKI.light)
    for entry in range(24, 31, 2):
        canvas.rect(12, entry, 5, 1, KHAKI.dark)
    for post in (0, WIDTH - 5):
        panel(canvas, post, 12, 5, BOOTH_HEIGHT, ORANGE)
    block(canvas, 60, BOOTH_HEIGHT - 3, 5, 3, GOLD)
    canvas.rect(62, BOOTH_HEIGHT - 4, 1, 1, GOLD.light)
    block(canvas, 32, BOOTH_HEIGHT - 2, 12, 2, KHAKI)
    _roof(canvas)


def draw(canvas: Canvas, left: float, time: float, all_found: bool, shelved: int) -> None:
    """`all_found` turns the beacon green; `shelved` garments have been handed in."""
    if left + pixels.WIDTH + 1 < X - EAVES:
        return
    top = Y - BOOTH_HEIGHT
    canvas.sprite(booth, X, top)
    canvas.sprite(_shelf(shelved), X + 30, top + 24)
    canvas.sprite(_quartermaster(saluting=shelved > 0), X + 8, Y - 16 + (time % 2 < 0.7))
    canvas.sprite(counter, X, Y)
    canvas.sprite(_beacon(all_found, time % 0.8 < 0.4), X + WIDTH // 2, top)
    if all_found and not shelved:
        canvas.sprite(ARROW, X + WIDTH // 2, top - 14 - abs(time * 16 % 10 - 5))


def _roof(canvas: Canvas) -> None:
    for row in range(10):
        overhang = row * EAVES // 9
        canvas.rect(-overhang, 3 + row, WIDTH + 2 * overhang, 1, OLIVE.dark if row else OLIVE.light)
    for rib in range(2, WIDTH, 5):
        line(canvas, rib, 4, rib + (2 * rib - WIDTH) * EAVES // WIDTH, 12, OLIVE.base)
    panel(canvas, -EAVES, 12, WIDTH + 2 * EAVES, 7, ORANGE)
    hazard_stripes(canvas, 1 - EAVES, 14, WIDTH + 2 * EAVES - 2, 4, GOLD.base)
    block(canvas, WIDTH // 2 - 7, 19, 15, 2, GOLD._replace(base=CREAM, light=CREAM))


@cache
def _shelf(shelved: int) -> Sprite:
    def paint(canvas: Canvas) -> None:
        for index in range(shelved):
            pile, level = index % len(GARMENT_KINDS), index // len(GARMENT_KINDS)
            block(canvas, pile * 8, 6 - level * 3, 7, 3, (GOLD, OLIVE, KHAKI)[(pile + level) % 3])

    return Sprite(40, 9, paint)


@cache
def _quartermaster(saluting: bool) -> Sprite:
    arm = [(SALUTING_ARM, 0, 4)] if saluting else []
    return outlined(stack((QUARTERMASTER, 2, 0), *arm), QUARTERMASTER_PALETTE)


@cache
def _beacon(go: bool, flashing: bool) -> Sprite:
    glass = OLIVE if go else RED

    def paint(canvas: Canvas) -> None:
        for radius in (11, 7) if flashing else ():
            disc(canvas, 0, -2, radius, faded(glass.light, 0.2))
        panel(canvas, -3, -5, 7, 7, glass._replace(base=glass.light) if flashing else glass)
        block(canvas, -5, 1, 11, 2, STEEL)

    return Sprite(24, 24, paint, origin=(12, 14))
