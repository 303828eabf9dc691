"""Sparks, dust, smoke and confetti.

Python keeps only the bursts. web/optional/particles.ts works out each particle from its burst's
seed and age, so a particle costs Python nothing, and a replay draws the same picture.
"""

from math import tau

from .clock import STEP
from .errors import GameError
from .game import Game, services_of
from .game_argument import check_game
from .graphics.canvas import Blend, Canvas, Point, drawing_of
from .graphics.sprite import Sprite, source_of

__all__ = ["Particles"]

Range = float | tuple[float, float]

MOST_AT_ONCE = 50_000
# A burst is: step count seed x y direction spread width height.
_BURST = 9
# The operands travel as 32-bit floats, which hold whole numbers exactly up to this.
_SEEDS = 2**24


class Particles:
    """One kind of particle: `sparks = Particles(self, "#fff", "#fc0", "#f40", life=0.5)`.

    Each goes through the `looks`, colours or sprites, in the course of its life; with `assorted`,
    it keeps one of them. `life`, `speed`, `size` and `spin` are a number, or `(least, most)`.
    """

    def __init__(
        self,
        game: Game,
        *looks: str | Sprite,
        life: Range = (0.3, 0.6),
        speed: Range = (30, 120),
        size: Range | None = None,
        grow: float = 1,
        spin: Range = 0,
        gravity: float | Point = 0,
        drag: float = 0,
        fade: bool = True,
        assorted: bool = False,
        round: bool = False,
        blend: Blend | None = None,
    ) -> None:
        check_game(game, 'Particles(self, "gold")')
        self._sprites = [look for look in looks if isinstance(look, Sprite)]
        self._colours = [look for look in looks if isinstance(look, str)]
        if not looks or len(looks) not in (len(self._sprites), len(self._colours)):
            raise GameError(f"Particles takes one or more colours, or sprites, not {looks!r}.")
        lives = _range("life", life)
        if not (lives[0] > 0 and drag >= 0):
            raise GameError("A particle's life must be above zero, and its drag not below.")
        size = (1 if self._sprites else 3) if size is None else size
        pull = (0, gravity) if isinstance(gravity, int | float) else gravity
        self._style = (
            *(*lives, *_range("speed", speed), *_range("size", size), *_range("spin", spin)),
            *(*pull, grow, drag, fade, assorted, round, bool(self._sprites), len(looks)),
        )
        self._services = services_of(game)
        self._blend = blend
        self._longest = lives[1] / STEP
        self._bursts: list[float] = []
        self._count = self._seed = 0

    @property
    def alive(self) -> int:
        """How many were emitted less than the longest `life` ago."""
        return self._count - int(sum(self._bursts[1 : self._first_alive() : _BURST]))

    def emit(
        self,
        at: Point,
        count: int = 1,
        *,
        direction: float = 0,
        spread: float = tau,
        area: Point = (0, 0),
    ) -> None:
        """Throw `count` of them from a point, or from anywhere in an `area` centred on it.

        They fan out over an angle of `spread` about `direction`. For a stream, emit at every step.
        Past 50,000 of a kind, the oldest go.
        """
        try:
            (x, y), (width, height), count = at, area, min(int(count), MOST_AT_ONCE)
        except (TypeError, ValueError):
            problem = f"Write emit((x, y), count), with area=(width, height) if any, not {at!r}."
            raise GameError(problem) from None
        if count <= 0:
            return
        bursts, start = self._bursts, self._first_alive()
        self._count += count - int(sum(bursts[1:start:_BURST]))
        while self._count > MOST_AT_ONCE:
            self._count -= int(bursts[start + 1])
            start += _BURST
        del bursts[:start]
        self._seed = (self._seed + 1) % _SEEDS
        bursts += (self._services.steps, count, self._seed, x, y, direction, spread, width, height)

    def clear(self) -> None:
        """Remove them all at once."""
        self._bursts.clear()
        self._count = 0

    def draw(self, canvas: Canvas) -> None:
        """Draw them all, within any transform or camera."""
        drawing = drawing_of(canvas)
        # These draw nothing. They have each look checked, and sent to the browser.
        for sprite in self._sprites:
            canvas.sprites(sprite, ())
        for colour in self._colours:
            canvas.polygon((), colour)
        looks = [source_of(sprite).id for sprite in self._sprites]
        looks += [drawing.strings[colour] for colour in self._colours]
        now = (self._services.steps, self._services.fraction)
        with canvas.transform(blend=self._blend):
            first = self._first_alive()
            bursts = self._bursts[first:] if first else self._bursts
            drawing.add_optional("particles", [*now, *self._style, *looks], bursts)

    def _first_alive(self) -> int:
        start, born_after = 0, self._services.steps - self._longest
        while start < len(self._bursts) and self._bursts[start] <= born_after:
            start += _BURST
        return start


def _range(name: str, value: Range) -> tuple[float, float]:
    try:
        least, most = sorted(map(float, value if isinstance(value, tuple | list) else (value,) * 2))
    except (TypeError, ValueError):
        raise GameError(f"{name} is a number, or (least, most), not {value!r}.") from None
    return least, most
