"""Storage racks, each stocked differently from its own seed."""

from random import Random
from typing import NamedTuple

from playkit import Canvas, Sprite

from .palette import CARDBOARD, CREAM, KHAKI, NAVY, OLIVE, STEEL, WOOD
from .pixels import block, haze, line, panel


class Row(NamedTuple):
    """The racks at one distance."""

    foot: int
    bay: int
    shelf: int
    levels: tuple[int, int]
    """The fewest and the most shelves."""
    aisle: int
    darkness: float


FAR = Row(foot=224, bay=34, shelf=17, levels=(5, 7), aisle=9, darkness=0.87)
NEAR = Row(foot=231, bay=50, shelf=27, levels=(3, 4), aisle=58, darkness=0.7)


def racks(row: Row, length: int) -> list[tuple[Sprite, int, int]]:
    """Enough racks to line `length`, each with its place."""
    plan = Random(row.foot)
    placed, x = [], -10
    while x < length:
        rack = _rack(row, bays=plan.randint(2, 3), levels=plan.randint(*row.levels), seed=x)
        placed.append((rack, x, row.foot - int(rack.height)))
        x += int(rack.width) + row.aisle
    return placed


def _rack(row: Row, bays: int, levels: int, seed: int) -> Sprite:
    width, height = bays * row.bay + 3, levels * row.shelf + 4

    def paint(canvas: Canvas) -> None:
        stock = Random(seed)
        for level in range(1, levels + 1):
            y = level * row.shelf - 2
            for x in range(0, width - 3, row.bay):
                if level > 1 and (level + x // row.bay) % 3 == 0:
                    line(canvas, x, y, x + row.bay, y - row.shelf + 2, STEEL.dark)
                _stock(canvas, stock, x + 4, y, x + row.bay - 1, row.shelf - 6)
            block(canvas, 0, y, width, 3, STEEL)
        for x in range(0, width, row.bay):
            block(canvas, x, row.shelf // 2, 3, height, STEEL)
        haze(canvas, row.darkness)
        # Darker still where the soldier runs, so that he stands out.
        with canvas.transform(blend="inside", opacity=0.16):
            for shadow in (30, 50, 70):
                canvas.rect(0, height - shadow, width, shadow, NAVY.dark)

    return Sprite(width, height, paint)


def _stock(canvas: Canvas, stock: Random, x: int, shelf: int, end: int, room: int) -> None:
    while end - x >= room // 2:
        width = min(stock.randint(room * 2 // 3, room + 2), end - x)
        height = stock.randint(room // 2 + 1, room)
        item = stock.choices((_carton, _chest, _blankets, None), (7, 1.5, 1, 1.2))[0]
        if item:
            item(canvas, x, shelf - height, width, height)
        x += width + stock.randint(0, 2)


def _carton(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    panel(canvas, x, y, width, height, CARDBOARD if (width + height) % 3 else WOOD)
    canvas.rect(x + width // 2 - 1, y + 1, 2, height // 3, KHAKI.base)
    if width > 13:
        canvas.rect(x + 3, y + height - 6, 4, 3, CREAM if height % 2 else CARDBOARD.deep)


def _chest(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    panel(canvas, x, y, width, height, OLIVE)
    canvas.rect(x, y + height // 3, width, 1, OLIVE.deep)
    for clasp in (x + 3, x + width - 4):
        canvas.rect(clasp, y + height // 3 - 1, 1, 3, KHAKI.light)


def _blankets(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    for fold in range(height // 3):
        cloth = (STEEL, KHAKI, NAVY)[(x + fold // 2) % 3]
        block(canvas, x + fold % 2, y + height - 3 * (fold + 1), width - 1, 3, cloth)
