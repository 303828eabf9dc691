"""Lays the still pictures out in layers, from the far wall to the floor underfoot."""

from collections.abc import Iterable

from playkit import Canvas, Sprite

from .. import level
from . import columns, floor, furniture, obstacles, pallets, roof, shelves, vehicles, wall
from .pixels import SCALE, WIDTH, grid_box, haze, to_grid

Placed = tuple[Sprite, int, int]

LENGTH = to_grid(level.WIDTH)
SIGNS = ("", "INTENDENCIA", "UNIFORMES", "CARGA", "CAMPAMENTO", "PARQUE MÓVIL", "", "", "")
BANNERS = (262, 696, 1030, 1290, 1590)
FURNISHINGS = (
    (furniture.roller_door, 22),
    (furniture.lockers, 150),
    (furniture.ladder, 250),
    (furniture.drums_with_cat, 330),
    (furniture.clothes_rail, 480),
    (furniture.lockers, 580),
    (vehicles.forklift, 720),
    (furniture.drums, 826),
    (furniture.tent, 920),
    (furniture.sandbags, 1036),
    (vehicles.lorry, 1150),
    (vehicles.jeep, 1370),
    (furniture.desk, 1478),
    (furniture.clothes_rail, 1580),
)


class Layer:
    """Pictures at one distance. `pace` is 1 for those that move with the floor."""

    def __init__(self, pace: float, pictures: Iterable[Placed]) -> None:
        self._pace = pace
        self._pictures = tuple(pictures)

    def draw(self, canvas: Canvas, camera: int) -> None:
        shift = camera * self._pace
        left = shift / SCALE
        with canvas.transform(-shift, 0, scale=SCALE):
            for sprite, x, y in self._pictures:
                if left - sprite.width < x <= left + WIDTH + 1:
                    canvas.sprite(sprite, x, y)


def _tiled(sprite: Sprite, y: int) -> list[Placed]:
    return [(sprite, x, y) for x in range(0, LENGTH, int(sprite.width))]


def _in_shadow(sprite: Sprite, x: int) -> Placed:
    """Dimmed, so that nobody takes it for something to jump over."""

    def paint(canvas: Canvas) -> None:
        canvas.sprite(sprite)
        haze(canvas, 0.64)

    return Sprite(sprite.width, sprite.height, paint), x, columns.FOOT - 1 - int(sprite.height)


def _course() -> Iterable[Placed]:
    yield from _tiled(roof.truss, 0)
    yield from _tiled(floor.slab, floor.TOP)
    for x, y, width, _ in map(grid_box, level.PLATFORMS):
        yield pallets.sling(width, y), x, 0


def _solids() -> Iterable[Placed]:
    for boxes, build in (
        (level.PLATFORMS, pallets.pallet),
        (level.CRATES, obstacles.crates),
        (level.BOOTS, obstacles.boots),
        (level.HELMETS, obstacles.helmets),
    ):
        for x, y, width, height in map(grid_box, boxes):
            yield build(width, height), x, y


BACKDROP = (
    Layer(0.12, [(wall.wall, 0, 0)]),
    Layer(0.3, shelves.racks(shelves.FAR, LENGTH // 2)),
    Layer(0.52, shelves.racks(shelves.NEAR, LENGTH * 2 // 3)),
    Layer(
        0.8,
        [_in_shadow(*furnishing) for furnishing in FURNISHINGS]
        + [(columns.banner, x, 0) for x in BANNERS]
        + [(columns.bay(n + 1, sign), n * columns.SPAN, 0) for n, sign in enumerate(SIGNS)],
    ),
    Layer(1, _course()),
)
SOLIDS = Layer(1, _solids())
