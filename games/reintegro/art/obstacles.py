"""Crates, boots and helmets, each heap built to fill the box that stops the soldier."""

from functools import partial

from playkit import Canvas, Sprite, mix

from .lettering import stencil
from .palette import CREAM, INK, KHAKI, LEATHER, OLIVE, PINE, STEEL, WOOD
from .pixels import line, outlined, panel

HELMET_HALVES = (
    (".....lllll", "lggg....."),
    ("...lllwwll", "gggggG..."),
    ("..llwwlllg", "ggggggG.."),
    (".gllllgggg", "ggggggGG."),
    (".gllgggggg", "ggggggGG."),
    (".ggggggggg", "gggggGGG."),
    (".KKKKKKKKK", "KKKQQQQQ."),
    (".ggggggggg", "gggggGGG."),
    ("llllllllll", "lggggggGG"),
    ("GGDDDDDDDD", "DDDDDDDGG"),
)
"""Each row's left and right; the middle stretches to the width of the pile."""
HELMET_PALETTE = {**OLIVE.keyed("DGgl"), **KHAKI.keyed("QKkw")}
BOOT_COLLAR = "bbbbbbbbB"
BOOT_LACING = ("bBxxxxxkk", "BBxxxxXxx")
BOOT_FOOT = """
    BBxxxxxxkk
    BxxxxxxXxkk
    BxxxxxxxXxBbb
    BxBBxxxxxBBbwb
    xxxxBxxxxBBBBB
    XxxxBxxxxxxxxx
    sssssssssssssS
    SSSS..SS.SS.SS
"""
BOOT_PALETTE = {
    **LEATHER.keyed("XxBb"),
    "x": mix(LEATHER.dark, LEATHER.base, 0.4),
    "B": mix(LEATHER.base, LEATHER.light, 0.4),
    "b": mix(LEATHER.light, CREAM, 0.35),
    "k": KHAKI.base,
    "w": KHAKI.light,
    "s": STEEL.light,
    "S": STEEL.dark,
}


def crates(width: int, height: int) -> Sprite:
    return Sprite(width, height, partial(_paint_crates, width=width, height=height))


def boots(width: int, height: int) -> Sprite:
    shaft = [BOOT_LACING[row % 2] for row in range(height - 11)]
    boot = outlined(" ".join([BOOT_COLLAR, *shaft, BOOT_FOOT]), BOOT_PALETTE, origin=(-1, -1))
    # Right to left, so that each toe shows in front of the next heel.
    places = [(x, 0) for x in reversed(_spread(width, int(boot.width), pitch=10))]
    return Sprite(width, height, lambda canvas: canvas.sprites(boot, places))


def helmets(width: int, height: int) -> Sprite:
    rows = [left.ljust(width - 2 - len(right), left[-1]) + right for left, right in HELMET_HALVES]
    helmet = outlined(" ".join(rows), HELMET_PALETTE, origin=(-1, -1))

    def paint(canvas: Canvas) -> None:
        for y in reversed(_spread(height, int(helmet.height), pitch=11)):
            canvas.sprite(helmet, 0, y)
            stencil(canvas, "*", width // 2 + 2, y + 3, CREAM)

    return Sprite(width, height, paint)


def crate(canvas: Canvas, x: int, y: int, width: int, height: int, mark: str = "") -> None:
    """A framed crate: stencilled if it has a `mark`, and braced if not."""
    wood = PINE if width > 20 or mark else WOOD
    panel(canvas, x, y, width, height, wood._replace(deep=INK))
    left, top, right, bottom = x + 3, y + 3, x + width - 4, y + height - 4
    canvas.rect(left, top, width - 6, height - 6, PINE.dark)
    for seam in range(top, bottom, 4):
        canvas.rect(left, seam, width - 6, 1, wood.deep if seam == top else WOOD.dark)
    if mark:
        stencil(canvas, mark, x + width // 2, y + height // 2 - 2, KHAKI.light)
    else:
        line(canvas, left + 1, bottom - 1, right - 1, top + 1, wood.deep, pen=2)
        line(canvas, left, bottom - 1, right - 1, top, wood.base, pen=2)
        line(canvas, left, bottom - 1, right - 1, top, wood.light)
    for nail_x in (left - 1, right + 1):
        for nail_y in (top - 1, bottom + 1):
            canvas.rect(nail_x, nail_y, 1, 1, wood.deep)


def _paint_crates(canvas: Canvas, width: int, height: int) -> None:
    """A wide box is one big crate and a stack; a tall one is a stack alone."""
    big = min(height, width - 15) if width > 30 else 0
    if big:
        crate(canvas, 0, 0, big, height)
    if height < 24:
        crate(canvas, big, 0, width - big, height, "*")
    else:
        crate(canvas, big, 0, width - big, height // 2, "ET")
        crate(canvas, big, height // 2, width - big, height - height // 2)


def _spread(length: int, size: int, pitch: int) -> list[int]:
    """Places about `pitch` apart, so that things of `size` reach both ends of `length`."""
    gaps = max(round((length - size) / pitch), 1)
    return [round((length - size) * gap / gaps) for gap in range(gaps + 1)]
