from tests.pygamekit.shapes.calls import DEEP, assert_calls_close, assert_calls_same
from tests.pygamekit.shapes.chance import sample


def search(c):
    color, other = c.choice([(c.color(), None), (None, "noise(5, 5, colors=7)")])
    ink, behavior = c.choice([(c.color(), 1), (None, 2)])
    return f"{color}, {c.color()}, {ink}, {behavior}, {other}, {c.randint(0, 1)}"


EXACT = [
    lambda c: f"flip({c.image()}, {c.randint(0, 1)}, {c.randint(0, 1)})",
    lambda c: f"scale({c.image()}, {c.size(0)})",
    lambda c: f"scale({c.image()}, (6, 9), {c.image(size=(6, 9))})",
    lambda c: f"scale_by({c.image()}, {c.choice([c.randint(0, 20) / 10, (0.7, 2)])})",
    lambda c: f"scale2x({c.image(colors=3)})",
    lambda c: f"rotate({c.image()}, {c.angle()})",
    lambda c: f"chop({c.image()}, {(*c.size(0), *c.size(0))})",
    lambda c: f"invert({c.image()})",
    lambda c: f"grayscale({c.image()})",
    lambda c: f"laplacian({c.image(size=(9, 7))}).subsurface(1, 1, 7, 5)",
    lambda c: f"solid_overlay({c.image()}, {c.color()}, keep_alpha={c.randint(0, 1)})",
    lambda c: f"pixelate({c.image()}, {c.randint(1, 7)})",
    lambda c: f"box_blur({c.image(DEEP, (9, 7))}, {c.randint(0, 5)}, {c.randint(0, 1)})",
    lambda c: f"average_color({c.image(DEEP)}, (0, 0, *{c.size()}), {c.randint(0, 1)})",
    lambda c: f"average_surfaces([{c.image(DEEP, (5, 5))}, noise(5, 5, colors=9), noise(6, 5)])",
    lambda c: f"threshold(d := noise(5, 5), {c.image(DEEP, (5, 5), 9)}, {search(c)}), d",
]
SMOOTH = [
    lambda c: f"gaussian_blur({c.image(DEEP, (14, 13))}, {c.randint(1, 5)}, {c.randint(0, 1)})",
    lambda c: f"hsl({c.image(DEEP)}, {c.angle()}, {c.uniform(-1, 1)}, {c.uniform(-1, 1)})",
    lambda c: f"smoothscale({c.image(DEEP)}, {c.size(0)})",
    lambda c: f"smoothscale_by({c.image(DEEP)}, {c.randint(0, 20) / 10})",
    lambda c: (
        f"rotozoom(framed(*{c.size(2)}, {c.choice(DEEP)!r}), {c.angle()}, {c.uniform(0.2, 2)})"
    ),
    lambda c: f"rotozoom({c.image([*DEEP, 'indexed'], c.size(2))}, 0, {c.uniform(0.2, 2)})",
]
MISTAKES = """
flip(None, 1, 1)
flip(s, 'yes', 1)
scale(s, 3)
scale(s, (-1, 3))
scale(s, (3, 3), s)
scale(s, (3, 3), 3)
scale_by(s, 'a')
scale_by(s, None)
scale_by(s, (1, 2, 3))
scale2x(s, s)
smoothscale(blank(2, 2, 'indexed'), (3, 3))
smoothscale(s, (3, 3), s)
invert(s, blank(3, 3))
grayscale(s, blank(4, 4, 'rgb24'))
box_blur(s, -1)
gaussian_blur(blank(2, 2, 'indexed'), 1)
hsl(s, 0, 2)
hsl(s, 0, 0, -2)
pixelate(s, 0)
average_color(s, 3)
average_surfaces(s)
average_surfaces([])
average_surfaces([s, 3])
threshold(None, s, 'red')
threshold(s, s, 'red', set_behavior=0)
threshold(s, s, 'red', 0, 'red', 2)
threshold(s, s, 'red', search_surf=s)
threshold(s, blank(3, 3), 'red')
threshold(s, s, None, search_surf=blank(3, 3))
rotate(s, '3')
rotate(blank(0, 3), 90)
rotozoom(s, 3, 0)
chop(s, 3)
set_smoothscale_backend('none')
""".strip().splitlines()


def transforms(makers, each):
    return [f"transform.{call}" for call in sample(makers, each)]


def test_transforms_have_the_real_pixels_and_errors():
    mistakes = [f"(s := blank(4, 4), transform.{call})" for call in MISTAKES]
    assert_calls_same([*transforms(EXACT, 30), *mistakes])


def test_smoothing_is_close_to_the_real_one():
    assert_calls_close(transforms(SMOOTH, 30), most=4)
