"""Where everything is, in the 960×540 picture's pixels. y runs down."""

from typing import Literal, NamedTuple

GarmentKind = Literal["shirt", "trousers", "vest", "cap", "boots"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    def overlaps(self, other: "Box") -> bool:
        """Boxes that only share an edge do not overlap."""
        x, y, width, height = other
        return x - self.width < self.x < x + width and y - self.height < self.y < y + height


class Garment(NamedTuple):
    kind: GarmentKind
    x: float
    """Its centre, as is `y`."""
    y: float

    @property
    def box(self) -> Box:
        return Box(self.x - 17, self.y - 18, 34, 36)


WIDTH = 4200
VIEW_WIDTH, VIEW_HEIGHT = 960, 540
START_X = 90

FLOOR = Box(0, 478, WIDTH, 62)
DEPOT = Box(3960, 390, 150, 88)

PLATFORMS = (
    Box(390, 405, 180, 22),
    Box(700, 350, 150, 22),
    Box(1030, 415, 210, 22),
    Box(1370, 335, 150, 22),
    Box(1680, 390, 180, 22),
    Box(2020, 315, 170, 22),
    Box(2360, 400, 220, 22),
    Box(2720, 340, 170, 22),
    Box(3070, 395, 210, 22),
    Box(3450, 320, 160, 22),
    Box(3750, 405, 230, 22),
)
CRATES = (
    Box(250, 438, 42, 40),
    Box(300, 418, 38, 60),
    Box(930, 448, 46, 30),
    Box(1260, 426, 88, 52),
    Box(1890, 430, 92, 48),
    Box(2250, 420, 65, 58),
    Box(2600, 432, 90, 46),
    Box(3310, 430, 95, 48),
    Box(4010, 430, 90, 48),
)
BOOTS = (
    Box(580, 438, 72, 40),
    Box(1535, 440, 58, 38),
    Box(2195, 438, 50, 40),
    Box(2980, 438, 65, 40),
    Box(3688, 438, 70, 40),
)
HELMETS = (
    Box(865, 428, 52, 50),
    Box(1600, 416, 46, 62),
    Box(2910, 410, 55, 68),
    Box(3630, 410, 48, 68),
)
OBSTACLES = CRATES + BOOTS + HELMETS

GARMENT_KINDS: tuple[GarmentKind, ...] = ("shirt", "trousers", "vest", "cap", "boots")
GARMENT_HEIGHTS = (438, 365, 438, 350, 438)
GARMENTS = tuple(
    Garment(GARMENT_KINDS[i % 5], 180 + i * 255 + (i % 3) * 38, GARMENT_HEIGHTS[i % 5])
    for i in range(15)
)
