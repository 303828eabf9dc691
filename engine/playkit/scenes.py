"""What a game's `scenes.py` declares for `make-games qa`. That file is never shipped."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

from .errors import GameError
from .game import Game
from .graphics.canvas import Canvas, Point
from .testing import Player

__all__ = ["Scene", "Subjects", "Tolerance", "scene"]

Script = Callable[[Player[Any]], object]
Box = tuple[int, int, int, int]
Mask = str | Box
"""A CSS selector, or `(x, y, width, height)` in pixels of the screenshot."""
Place = Callable[[Any], Iterable[float] | None]
"""Takes the game, and gives `(x, y, width, height)` in canvas units, or None for nothing."""


@dataclass(frozen=True, kw_only=True)
class Tolerance:
    """How much two pictures may differ and still count as the same."""

    gray: int = 12
    """Levels of brightness, out of 255, by which a pixel may differ."""
    colour: int = 12
    """The same for its two colour channels, which show a change of hue at equal brightness."""
    pixels: int = 0
    """How many pixels may differ by more than that."""

    def __post_init__(self) -> None:
        if not (0 <= self.gray <= 255 and 0 <= self.colour <= 255 and self.pixels >= 0):
            raise GameError(f"gray and colour run from 0 to 255, and pixels from 0: not {self}.")


@dataclass(frozen=True)
class Scene:
    """A script that leads to one picture. Make one with `@scene`."""

    script: Script
    """For QA: the function that was decorated. To run it, call the scene itself."""
    name: str
    """Names its pictures and baselines, and is what `--scene` takes."""
    seed: int
    """The seed of the game's `random`."""
    save: str | None
    """The stored save that the game starts with, as in `Player.save`."""
    capabilities: tuple[str, ...]
    """What the host offers, as for `Player`."""
    masks: tuple[Mask, ...]
    """What is not compared: CSS selectors, or `(x, y, width, height)` in pixels of the picture."""
    tolerance: Tolerance
    """How far its picture may differ from the baseline."""
    full_page: bool
    """Whether the frame is made as tall as the page, up to 8,000 pixels."""
    scroll_to: str | None
    """The CSS selector of what is brought to the middle of the frame."""
    animations_at: float | None
    """The second at which CSS animations are held. With None, those that end are at their end."""
    cover: bool
    """Whether it is the scene for `qa --cover` and for timing the frame rate."""
    baseline: bool | tuple[str, ...] = True
    """Whether its picture is kept and compared, or at which sizes. The rest are only checked."""
    sizes: tuple[str, ...] = ()
    """Where it is checked beside the phone and the desktop: names, or such as `"640x400"`."""
    in_sight: tuple[str | Place, ...] = ()
    """What must not be covered or cut off: CSS selectors, or functions that give a canvas's box."""
    unchecked: tuple[str, ...] = ()
    """CSS selectors of what may cover, be covered, be cut off or be small."""

    def __call__(self, player: Player[Any]) -> None:
        """Run the script, so that one scene can carry on from another."""
        self.script(player)

    def play(
        self,
        game: type[Game],
        *,
        language: str | None = None,
        screen: tuple[int, int] = (1280, 720),
        touch: bool = False,
    ) -> Player[Any]:
        """For a test: a new `Player` who has played this scene, in a game of that class."""
        player = Player(
            game,
            seed=self.seed,
            language=language,
            screen=screen,
            touch=touch,
            save=self.save,
            capabilities=self.capabilities,
        )
        self.script(player)
        return player


@overload
def scene(script: Script, /) -> Scene: ...
@overload
def scene(
    *,
    name: str | None = None,
    seed: int = 0,
    save: str | None = None,
    capabilities: Sequence[str] = ...,
    masks: Sequence[Mask] = (),
    tolerance: Tolerance | None = None,
    full_page: bool = False,
    scroll_to: str | None = None,
    animations_at: float | None = None,
    cover: bool = False,
    baseline: bool | Sequence[str] = True,
    sizes: Sequence[str] = (),
    in_sight: Sequence[str | Place] = (),
    unchecked: Sequence[str] = (),
) -> Callable[[Script], Scene]: ...
def scene(
    script: Script | None = None,
    /,
    *,
    name: str | None = None,
    seed: int = 0,
    save: str | None = None,
    capabilities: Sequence[str] = ("save", "back"),
    masks: Sequence[Mask] = (),
    tolerance: Tolerance | None = None,
    full_page: bool = False,
    scroll_to: str | None = None,
    animations_at: float | None = None,
    cover: bool = False,
    baseline: bool | Sequence[str] = True,
    sizes: Sequence[str] = (),
    in_sight: Sequence[str | Place] = (),
    unchecked: Sequence[str] = (),
) -> Scene | Callable[[Script], Scene]:
    """Declare a scene, with `@scene` or `@scene(seed=3)`. `Scene` explains each option.

    The picture is of the game as the function leaves it. The function gets a `Player`, and must act
    through it alone. Only its input reaches the browser, so whatever it assigns to `player.game` is
    lost.
    """
    if script is not None and not callable(script):
        raise GameError(f"A scene's options are keywords, such as @scene(name={script!r}).")
    _check_list("masks", masks, "CSS selectors and (x, y, width, height) boxes", _is_mask)
    _check_list("sizes", sizes, 'names such as "tablet" and sizes such as "640x400"', _is_text)
    if not isinstance(baseline, bool):
        _check_list("baseline", baseline, 'sizes such as "phone", or True or False', _is_text)
    _check_list("in_sight", in_sight, "CSS selectors and functions of the game", _is_named)
    _check_list("unchecked", unchecked, "CSS selectors", _is_text)

    def declare(script: Script) -> Scene:
        title = name or script.__name__.strip("_").replace("_", "-")
        if not title.replace("-", "").isalnum():
            raise GameError(f"A scene's name has only letters, digits and dashes, not {title!r}.")
        return Scene(
            script,
            title,
            seed,
            save,
            tuple(capabilities),
            tuple(masks),
            tolerance or Tolerance(),
            full_page,
            scroll_to,
            animations_at,
            cover,
            baseline if isinstance(baseline, bool) else tuple(baseline),
            tuple(sizes),
            tuple(in_sight),
            tuple(unchecked),
        )

    return declare(script) if script else declare


def _check_list(option: str, given: object, of: str, fits: Callable[[object], bool]) -> None:
    if isinstance(given, str) or not isinstance(given, Iterable) or not all(map(fits, given)):
        raise GameError(f"{option} is a list of {of}, not {given!r}.")


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value)


def _is_named(value: object) -> bool:
    return _is_text(value) or callable(value)


def _is_mask(mask: object) -> bool:
    if isinstance(mask, tuple) and len(mask) == 4:
        return all(isinstance(number, int) for number in mask) and min(mask[2:]) > 0
    return _is_text(mask)


@dataclass(frozen=True)
class Subjects:
    """Figures that a player must tell apart without colour.

    Each painter draws one, as for a `Sprite` of this `size` and `origin`, with no background.
    """

    painters: Mapping[str, Callable[[Canvas], object]]
    """Two or more functions that each draw one figure, by the figure's name."""
    size: tuple[int, int]
    """The width and height of each figure's canvas, from 1 to 2048."""
    origin: Point = field(default=(0, 0), kw_only=True)
    """Where a painter's (0, 0) lies, measured from the top left corner."""
    silhouette: float = field(default=0.1, kw_only=True)
    """The least share of any pair's joint outline that only one of the two covers."""
    tone: float = field(default=8, kw_only=True)
    """The least gap between any pair's mean brightness, in levels out of 255."""

    def __post_init__(self) -> None:
        if len(self.painters) < 2:
            raise GameError("Subjects needs at least two painters to tell apart.")
        if not all(0 < side <= 2048 for side in self.size):
            raise GameError(f"Each side of size runs from 1 to 2048, not {self.size}.")
