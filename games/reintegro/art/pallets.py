"""The platforms: wooden pallets, slung from the crane rail."""

from playkit import Canvas, Sprite

from .palette import GOLD, INK, PINE, STEEL, WOOD
from .pixels import block, haze, line, panel
from .roof import RAIL_BOTTOM

SLING_HEIGHT = 44
HOOK = Sprite.from_pixels(
    ".yyyy. yyeeyY yyeeyY .yYYY. ..ss.. ..s... .s..s. .ssss.",
    {"y": GOLD.dark, "Y": GOLD.deep, "e": INK, "s": STEEL.light},
    origin=(3, 7),
)


def pallet(width: int, height: int) -> Sprite:
    def paint(canvas: Canvas) -> None:
        canvas.rect(-1, -1, width + 2, height + 2, INK)
        canvas.rect(0, 0, width, height, WOOD.deep)
        bearers = round(width / 26)
        for bearer in range(bearers + 1):
            x = 1 + (width - 9) * bearer // bearers
            block(canvas, x, 5, 7, 3, WOOD)
        block(canvas, 0, 0, width, 5, PINE)
        canvas.rect(0, 0, width, 2, PINE.light)
        block(canvas, 0, height - 3, width, 3, WOOD)
        for seam in range(7, width - 3, 8):
            canvas.rect(seam, 1, 1, 4, WOOD.dark)
            canvas.rect(seam - 4, 3, 1, 1, PINE.dark)

    return Sprite(width + 2, height + 2, paint, origin=(1, 1))


def sling(width: int, drop: int) -> Sprite:
    """What holds up a pallet whose top is `drop` below the top of the picture."""
    middle, hook_y = width // 2, drop - SLING_HEIGHT

    def paint(canvas: Canvas) -> None:
        for link in range(RAIL_BOTTOM, hook_y - 6, 4):
            canvas.rect(middle - 1, link, 3, 3, STEEL.base)
            canvas.rect(middle, link + 1, 1, 3, STEEL.deep)
        for end in (4, width - 5):
            line(canvas, middle, hook_y, end, drop - 1, STEEL.light)
        haze(canvas, 0.35)
        canvas.sprite(HOOK, middle, hook_y)
        panel(canvas, middle - 7, RAIL_BOTTOM - 3, 15, 8, STEEL)
        canvas.rect(middle - 4, RAIL_BOTTOM, 9, 2, GOLD.dark)

    return Sprite(width, drop, paint)
