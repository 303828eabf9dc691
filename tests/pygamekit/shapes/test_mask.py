from tests.pygamekit.shapes.calls import DEEP, KINDS, assert_calls_same
from tests.pygamekit.shapes.chance import sample


def painting(c):
    kind, area = [c.choice(KINDS)], c.choice([None, c.box()])
    size = area and (10, 8)
    options = {
        "surface": c.image(kind),
        "setsurface": c.choice([None, c.image(kind, size)]),
        "unsetsurface": c.choice([None, c.image(kind, size)]),
        "setcolor": c.choice([None, c.color()]),
        "unsetcolor": c.choice([None, c.color()]),
        "dest": (c.randint(-3, 3), c.randint(-3, 3)),
        "area": area,
    }
    return f"bits(9, 8, 0.5).to_surface({', '.join(f'{k}={v}' for k, v in options.items())})"


CALLS = [
    lambda c: f"mask.from_surface({c.image(colors=5)}, {c.choice([127, 0, 254, -1, 300])})",
    lambda c: f"mask.from_surface({c.image(['rgba32'], (70, 3), 5)})",
    lambda c: f"mask.from_threshold({c.image(DEEP)}, {c.color()}, {c.color()})",
    lambda c: (
        f"mask.from_threshold({c.image(DEEP, (7, 6))}, 0, {c.color()}, noise(7, 6, colors=9))"
    ),
    lambda c: f"{c.bits()}.overlap({c.bits()}, {c.offset()})",
    lambda c: f"bits(140, 9, 0.1).overlap(bits(150, 8, 0.1), {c.offset()})",
    lambda c: f"{c.bits()}.overlap_area({c.bits()}, {c.offset()})",
    lambda c: f"{c.bits()}.overlap_mask({c.bits()}, {c.offset()})",
    lambda c: f"(m := {c.bits()}, m.draw({c.bits()}, {c.offset()}), m.count())",
    lambda c: f"(m := {c.bits()}, m.erase({c.bits()}, {c.offset()}), m.count())",
    lambda c: (
        f"(m := {c.bits()}, m.copy(), m.{c.choice(['invert', 'fill', 'clear'])}(), m.count())"
    ),
    lambda c: f"{c.bits()}.scale({c.size(0)})",
    lambda c: f"{c.bits()}.convolve(bits(4, 3, 0.3), {c.choice([None, c.bits()])}, {c.offset()})",
    lambda c: f"((m := {c.bits()}).centroid(), m.angle())",
    lambda c: f"{c.bits([0.45, 0.7, 1])}.outline({c.randint(1, 4)})",
    lambda c: f"{c.bits()}.get_bounding_rects()",
    lambda c: f"{c.bits([0, 0.45, 1])}.connected_component()",
    lambda c: f"bits(33, 9, 0.45).connected_component({c.size(0)})",
    lambda c: f"bits(*{c.size()}, 0.3).connected_components({c.randint(0, 4)})",
    lambda c: f"bits(9, 8, 0.5).to_surface(area={c.choice([None, c.box()])})",
    painting,
]
MISTAKES = """
Mask(3)
Mask((-1, 2))
mask.from_surface(None)
m.get_at((4, 0))
m.set_at((0, -1))
m.get_at('ab')
m.get_rect(3)
m.overlap(None, (0, 0))
m.overlap(m, 0)
m.scale((-1, 1))
m.scale(2)
m.to_surface(3)
m.to_surface(setsurface=blank(2, 2))
m.to_surface(unsetsurface=3)
m.to_surface(dest=3)
m.to_surface(area=3)
__import__('copy').deepcopy(m)
""".strip().splitlines()


def test_masks_have_the_real_bits_results_and_errors():
    assert_calls_same([*sample(CALLS, 25), *(f"(m := Mask((4, 4)), {call})" for call in MISTAKES)])
