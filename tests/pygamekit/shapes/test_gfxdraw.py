from tests.pygamekit.shapes.calls import DEEP, assert_calls_close, assert_calls_same
from tests.pygamekit.shapes.chance import Chance

BLENDED = {
    "pixel": lambda c: c.point(),
    "hline": lambda c: (*c.point(), c.randint(-1, 20)),
    "vline": lambda c: (*c.point(), c.randint(-1, 20)),
    "line": lambda c: (*c.point(), *c.point()),
    "rectangle": lambda c: (c.box(),),
    "box": lambda c: (c.box(),),
    "circle": lambda c: (*c.point(), c.randint(0, 14)),
    "filled_circle": lambda c: (*c.point(), c.randint(0, 14)),
    "filled_ellipse": lambda c: (*c.point(), *c.size(0)),
    "trigon": lambda c: (*c.point(), *c.point(), *c.point()),
    "filled_trigon": lambda c: (*c.point(), *c.point(), *c.point()),
}
# pygame blends some of their pixels twice, and not always the ones that we do.
OPAQUE = {
    "ellipse": lambda c: (*c.point(), *c.size(0)),
    "pie": lambda c: (*c.point(), c.randint(0, 14), c.randint(-90, 400), c.randint(-90, 400)),
    "polygon": lambda c: (c.points(c.fine_point),),
    "filled_polygon": lambda c: (c.points(c.point),),
    "bezier": lambda c: (c.points(c.point), c.randint(2, 9)),
}
NEARLY = {
    "arc": lambda c: (12, 10, c.randint(0, 10), c.randint(-90, 400), c.randint(-90, 400)),
    "aacircle": lambda c: (12, 10, c.randint(0, 10)),
    "aaellipse": lambda c: (12, 10, *c.size(3)),
    "aatrigon": BLENDED["trigon"],
    "aapolygon": OPAQUE["polygon"],
}
MISTAKES = """
pixel(s, 1.5, 1, (9, 9, 9))
pixel(s, 40000, 1, (9, 9, 9))
pixel(s, 1, 1, (9, 9))
box(s, 3, (9, 9, 9))
polygon(s, 3, (9, 9, 9))
polygon(s, [(1, 1), (2, 2)], (9, 9, 9))
bezier(s, [(1, 1), (2, 2), (3, 1)], 1, (9, 9, 9))
""".strip().splitlines()


def drawings(shapes, channels):
    c = Chance(1)
    return [
        f"({c.canvas(DEEP)}, gfxdraw.{name}(s, *{arguments(c)}, {c.color()[:channels]}))"
        for name, arguments in shapes.items()
        for _ in range(20)
    ]


def textures():
    c = Chance(2)
    for _ in range(20):
        arguments = f"{c.points(c.point)}, {c.image(['rgb32', 'rgb24'])}, *{c.point()}"
        yield f"({c.canvas(['rgb32'])}, gfxdraw.textured_polygon(s, {arguments}))"


def test_hard_shapes_have_the_real_pixels_and_errors():
    mistakes = [f"(s := blank(4, 4), gfxdraw.{call})" for call in MISTAKES]
    assert_calls_same([*drawings(BLENDED, 4), *drawings(OPAQUE, 3), *textures(), *mistakes])


def test_arcs_and_smooth_shapes_are_close_to_the_real_ones():
    assert_calls_close(drawings(NEARLY, 3), most=32, strays=12)
