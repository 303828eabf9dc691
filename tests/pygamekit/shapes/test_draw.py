from tests.pygamekit.shapes.calls import DEEP, KINDS, assert_calls_close, assert_calls_same
from tests.pygamekit.shapes.chance import Chance

HARD = [
    ("line", lambda c: (c.point(), c.fine_point(), c.width())),
    ("lines", lambda c: (c.random() < 0.5, c.points(c.fine_point), c.width())),
    ("polygon", lambda c: (c.points(c.point), 0)),
    ("polygon", lambda c: (c.points(c.point)[:3], 0)),
    ("polygon", lambda c: (c.points(lambda: (c.randint(0, 23), 6 * c.randint(0, 3))), c.width())),
    ("rect", lambda c: (c.box(), c.width())),
    ("rect", lambda c: (c.box(), c.width(), c.randint(0, 14))),
    ("rect", lambda c: (c.box(), c.width(), c.randint(0, 9), *c.corners(14))),
    ("rect", lambda c: ((2, 1, 19, 17), c.randint(0, 3), -1, *c.corners(8))),
    ("circle", lambda c: (c.fine_point(), c.uniform(0, 18), c.width())),
    ("circle", lambda c: (c.point(), c.randint(0, 14), c.width(), *c.quadrants())),
    ("ellipse", lambda c: ([*map(abs, c.box())], c.width())),
    ("arc", lambda c: ((2, 3, *c.size(6)), 0, 7, c.randint(-1, 2))),
]
SMOOTH = [
    ("aaline", lambda c: (c.fine_point(), c.fine_point())),
    ("aacircle", lambda c: (c.point(), c.randint(0, 14), c.width())),
    ("aacircle", lambda c: (c.point(), c.randint(0, 14), c.width(), *c.quadrants())),
]


NEARLY = [
    ("ellipse", lambda c: (c.box(), c.width())),
    ("aaline", lambda c: (c.fine_point(), c.fine_point(), c.randint(2, 6))),
    ("aalines", lambda c: (c.random() < 0.5, c.points(c.fine_point))),
    ("arc", lambda c: (c.box(), c.uniform(-4, 7), c.uniform(-4, 9), c.randint(1, 3))),
]


def drawings(shapes, each, kinds=KINDS):
    chance = Chance(1)
    return [
        f"({chance.canvas(kinds)}, draw.{name}(s, (250, 130, 40, 200), *{arguments(chance)}))"
        for name, arguments in shapes
        for _ in range(each)
    ]


FAR_AWAY = [
    f"(s := blank(9, 9), draw.{name}(s, 'red', {center}, 10))"
    for name in ("circle", "aacircle")
    for center in [(-1e30, 4), (4, 1e30), (4, -2e9)]
]


OTHER_FORMS = [
    f"(s := blank(12, 12), draw.{call})"
    for color in ["'tan'", "pygame.Color(9, 80, 70)", "[200.5, 2, 3]", "0xFF00FF"]
    for place in ["pygame.Vector2(3.7, 4)", "[3, 4.5]", "((3, 4),)"]
    for call in [
        f"rect(s, {color}, pygame.FRect({place}, (6.5, 7)), 2)",
        f"rect(s, {color}, Rect({place}, (6, 7)))",
        f"line(s, {color}, {place}, (11, 9), 2)",
        f"circle(s, {color}, {place}, 4.5, 2)",
        f"polygon(s, {color}, [{place}, (9, 9), (1, 11)])",
    ]
]


def floods():
    chance = Chance(2)
    for ink in ["'red'", "noise(5, 3, 'rgba32')", "s.get_at((5, 5))"] * 8:
        canvas = chance.canvas(DEEP, maker="noise").replace("clip", "colors=2, clip")
        yield f"({canvas}, draw.flood_fill(s, {ink}, {chance.point()}))"


MISTAKES = """
line(1, 'red', (0, 0), (1, 1))
line(s, 'no colour', (0, 0), (1, 1))
line(s, 'red', (0,), (1, 1))
line(s, 'red', (0, 0), None)
line(s, 'red', (0, 0), (1, 1), 1.5)
aaline(s, 'red', (0, 0), 'ab')
lines(s, 'red', False, 3)
lines(s, 'red', False, [(1, 1)])
aalines(s, 'red', False, [(1, 1), 3])
polygon(s, 'red', [(1, 1), (2, 5)])
rect(s, 'red', 3)
rect(s, 'red', (1, 1, 3, 3), 1.0)
ellipse(s, 'red', (1, 2, 3))
arc(s, 'red', (1, 1, 3, 3), 'a', 3)
circle(s, 'red', 3, 3)
circle(s, 'red', (3, 3), '3')
aacircle(s, 'red', (3, 3), 3, 1.0)
flood_fill(s, 'red', 3)
""".strip().splitlines()


def test_hard_shapes_have_the_real_pixels_rects_and_errors():
    mistakes = [f"(s := blank(4, 4), draw.{call})" for call in MISTAKES]
    assert_calls_same([*drawings(HARD, 60), *floods(), *FAR_AWAY, *OTHER_FORMS, *mistakes])


def test_smooth_shapes_are_close_to_the_real_ones():
    assert_calls_close(drawings(SMOOTH, 40, DEEP), most=2)


def test_arcs_smooth_joints_and_inverted_ellipses_differ_in_few_pixels():
    assert_calls_close([f"{call}[0]" for call in drawings(NEARLY, 40, DEEP)], most=2, strays=10)
