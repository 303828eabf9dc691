"""What a pygame game's `scenes.py` imports. Never shipped.

A script cannot be stepped from outside, so a scene only writes its input down. The built file
plays that on a stepped clock.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast, overload

from playkit import scenes
from playkit.clock import STEPS_PER_SECOND
from playkit.errors import GameError
from playkit.scenes import Box, Scene, Tolerance

from .key_names import key_called

__all__ = ["Player", "Tolerance", "scene"]

_HALF_A_PRESS = 0.05

Point = tuple[float, float]


class Player:
    """Keys have the names that `game.toml` takes. Places are in pixels of the game's display."""

    def __init__(self) -> None:
        self._log: list[tuple[int, tuple[object, ...]]] = []
        self._steps = 0

    def wait(self, seconds: float) -> None:
        """Let the game run for that long by its own clock."""
        if not 0 <= seconds <= 3600:
            raise GameError(f"wait takes from 0 to 3600 seconds, not {seconds!r}.")
        self._steps += round(seconds * STEPS_PER_SECOND)

    def hold(self, *keys: str | int) -> None:
        """Put keys down until `release`. No time passes."""
        for key in keys:
            self.send("key", key_called(key), True)

    def release(self, *keys: str | int) -> None:
        """No time passes."""
        for key in keys:
            self.send("key", key_called(key), False)

    def press(self, *keys: str | int) -> None:
        """Tap each key in turn, in a tenth of a second each."""
        for key in keys:
            self.hold(key)
            self.wait(_HALF_A_PRESS)
            self.release(key)
            self.wait(_HALF_A_PRESS)

    def move(self, x: float, y: float) -> None:
        """Move the mouse. No time passes."""
        self.send("move", int(x), int(y))

    def click(self, x: float, y: float, *, button: int = 1) -> None:
        """By pygame's number for the button, in a tenth of a second."""
        self.drag((x, y), button=button)

    def drag(self, start: Point, *through: Point, button: int = 1) -> None:
        """Go down at one place, move through the others, and lift."""
        self.move(*start)
        self.send("button", button, True)
        for place in through:
            self.wait(_HALF_A_PRESS)
            self.move(*place)
        self.wait(_HALF_A_PRESS)
        self.send("button", button, False)
        self.wait(_HALF_A_PRESS)

    def send(self, *report: object) -> None:
        """Raw input, as exploring writes it. No time passes."""
        self._log.append((self._steps, report))


Script = TypeVar("Script", bound=Callable[[Player], object])


@overload
def scene(script: Script, /) -> Script: ...
@overload
def scene(
    *,
    name: str | None = ...,
    seed: int = ...,
    masks: Sequence[Box] = ...,
    tolerance: Tolerance | None = ...,
    cover: bool = ...,
    baseline: bool | Sequence[str] = ...,
    sizes: Sequence[str] = ...,
) -> Callable[[Script], Script]: ...
def scene(script: Any = None, /, **options: Any) -> Any:
    """As `playkit.scenes.scene`, for a function of this module's `Player`."""
    if "save" in options:
        raise GameError("A pygame game's scene starts with no save. Leave out save.")
    return scenes.scene(script, **options)


def record(played: Scene, launch: dict[str, Any]) -> dict[str, Any]:
    """As the built file replays it."""
    played.script(cast(Any, player := Player()))
    log, steps = player._log, player._steps  # noqa: SLF001
    return {"launch": launch, "log": log, "steps": steps}
