"""Random arguments, for surfaces of about 24 by 20."""

from random import Random

from tests.pygamekit.shapes.calls import KINDS


class Chance(Random):
    def point(self):
        spread = self.choice([0, 0, 4, 30])
        return self.randint(-spread, 23 + spread), self.randint(-spread, 19 + spread)

    def fine_point(self):
        return tuple(round(n + self.choice([0, self.random()]), 3) for n in self.point())

    def points(self, pick):
        return [pick() for _ in range(self.randint(3, 7))]

    def box(self):
        return *(self.randint(-5, 8) for _ in "xy"), *(self.choice([-4, *range(27)]) for _ in "wh")

    def width(self):
        return self.choice([0, 0, 1, 1, 2, 3, self.randint(-1, 14)])

    def corners(self, most):
        return [max(self.randint(-8, most), -1) for _ in range(4)]

    def quadrants(self):
        return [self.random() < 0.5 for _ in range(4)]

    def canvas(self, kinds=KINDS, maker="blank"):
        clip = self.choice([None, None, (3, 2, 15, 14)])
        return f"s := {maker}(24, 20, {self.choice(kinds)!r}, clip={clip})"

    def size(self, least=1):
        return self.randint(least, 14), self.randint(least, 12)

    def image(self, kinds=KINDS, size=None, colors=99):
        w, h = size or self.choice([(9, 7), (8, 10), (5, 5), (2, 11), (12, 1)])
        return f"noise({w}, {h}, {self.choice(kinds)!r}, {colors}, key={self.random() < 0.3})"

    def angle(self):
        return self.choice(
            [90 * self.randint(-5, 5), self.randint(-400, 400), self.uniform(0, 360)]
        )

    def color(self):
        return (*self.randbytes(3), self.choice([255, self.randrange(256)]))

    def bits(self, shares=(0, 0.03, 0.2, 0.45, 1)):
        w, h = self.choice([0, 2, 7, 31, 32, 33, 64, 70, 140]), self.choice([0, 1, 4, 5, 9, 9])
        return f"bits({w}, {h}, {self.choice(shares)})"

    def offset(self):
        return self.choice([0, 32, -64, self.randint(-70, 70), self.randint(-9, 9)]), self.randint(
            -4, 4
        )


def sample(makers, each, seed=1):
    """`each` calls from every maker, which takes a `Chance`."""
    chance = Chance(seed)
    return [make(chance) for make in makers for _ in range(each)]
