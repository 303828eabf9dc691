"""Rects, vectors and colours give what pygame-ce's give, for seeded arguments of every form."""

from tests.pygamekit.support.runs import assert_same

PROGRAM = """
import copy, pickle, random
from pygame import Color, FRect, Rect, Vector2, Vector3

random.seed(1)
pick = random.choice
whole = lambda: random.randint(-6, 12)
n = lambda: pick([whole(), random.randint(-60, 120) / 10])
p = lambda: pick([tuple, list, Vector2])((n(), n()))
four = lambda: (n(), n(), n(), n())
r = lambda: pick([Rect(four()), FRect(four()), four(), list(four()), (p(), p())])
v2, v3 = lambda: Vector2(n(), n()), lambda: Vector3(n(), n(), n())
c = lambda: Color(*random.choices(range(256), k=4))

def shown(value):
    if isinstance(value, float):
        return round(value, 9) + 0.0
    if isinstance(value, (tuple, list, Rect, FRect, Vector2, Vector3, Color)):
        return type(value).__name__, *map(shown, value)
    return value

def check(make, calls):
    for call in calls.split(";"):
        code = compile(call.strip(), "call", "eval")
        for _ in range(60):
            globals()["it"] = make()
            before = shown(it)
            try:
                result = shown(eval(code))
            except (TypeError, ValueError, ZeroDivisionError) as error:
                result = type(error).__name__
            print(call.strip(), before, result, shown(it))

POINTS = "topleft center midbottom midright bottomright size".split()
for kind in Rect, FRect:
    check(lambda: kind(r()), '''
        kind(*four()); kind(p(), p()); it.move(p()); it.move_ip(n(), n()); it.inflate(p());
        it.colliderect(r()); it.colliderect(*four()); it.collidepoint(p()); it.contains(r());
        it.clamp(r()); it.union(r()); it.unionall([r(), r()]); it.normalize(); it == r();
        it.collidelistall([r(), r(), kind(r())]); it.clip(r()); it.move("a", 1);
        setattr(it, pick(POINTS), p()); getattr(it, pick(POINTS)); it.move((1, 2, 3));
        setattr(it, pick(["x", "right", "centery", "h"]), n()); pickle.loads(pickle.dumps(it))''')
for v in v2, v3:
    check(v, '''
        it + v(); tuple(v()) - it; it * n(); n() * it; it * v(); it / n(); it // n(); it.length();
        it.dot(v()); it.cross(v()); it.normalize(); it.distance_to(v()); it.lerp(v(), n() / 10);
        it.move_towards(v(), n()); it.reflect(v()); it.scale_to_length(n()); it.yx; it.xy1;
        setattr(it, "yx", p()); it.elementwise() * v(); type(it)(n()); copy.deepcopy(it)''')
check(v2, "it.rotate(n() * 15); it.angle_to(p()); it.as_polar(); Vector2(p()); it.update()")
check(c, "it + c(); it - c(); it.lerp(c(), random.random()); it.grayscale(); it.hsva; it.hsla")
"""


def test_values_match_pygame():
    assert_same(PROGRAM)
