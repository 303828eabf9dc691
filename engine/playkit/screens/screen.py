"""The class that each screen extends."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from ..clock import STEP
from ..content.markup import Element
from ..content.sound import Sound
from ..errors import GameError
from ..game import Game
from ..graphics.canvas import Canvas
from ..inputs.input import Input
from ..timers import Timer, Timers

if TYPE_CHECKING:
    from ..content.voice import Voice


class Screen:
    """One part of a game, such as its title. Override the methods that it needs, as in a `Game`.

    Its `__init__` may take anything. The engine is there from `start` on.
    """

    playing: ClassVar[bool | None] = None
    """False for a title or an ending, and True for play. The host and the pause menu are told."""
    dt: ClassVar[float] = STEP
    """The length of every step, in seconds."""

    _stack: Any = None
    _timers: Timers
    _loops: "set[Voice]"

    def start(self) -> None:
        """Called each time that it is switched to or pushed."""

    def update(self) -> None:
        """Called every step while it is the top screen, after the game's own `update`."""

    def draw(self, canvas: Canvas) -> None:
        """Called once a frame, after the game's own `draw` and those of the screens under it."""

    def view(self) -> Element | None:
        """Called once a frame. Its controls are out of reach while another screen is over it."""
        return None

    def on_return(self) -> None:
        """The screen over it has closed."""

    def switch(self, screen: "Screen") -> None:
        """Replace every screen with this one: `self.switch(Ending(self.score))`."""
        self._shown_in().switch(screen)

    def push(self, screen: "Screen") -> None:
        """Show a screen over this one, which stands still meanwhile."""
        self._shown_in().push(screen)

    def close(self) -> None:
        """Go back to the screen under this one."""
        self._shown_in().close(self)

    @property
    def game(self) -> Any:
        """The game, for all that its screens share: `self.game.best`."""
        return self._game

    @property
    def input(self) -> Input:
        """The game's `input`."""
        return self._game.input

    @property
    def random(self) -> Random:
        """The game's `random`."""
        return self._game.random

    @property
    def time(self) -> float:
        """Seconds since its `start`. They stand still while another screen is over it."""
        return self._own_timers().time

    @property
    def width(self) -> float:
        """The game's `width`."""
        return self._game.width

    @property
    def height(self) -> float:
        """The game's `height`."""
        return self._game.height

    def text(self, key: str, /, **values: object) -> str:
        """As the game's `text`."""
        return Game.text(self._game, key, **values)

    def between(self, previous: float, current: float) -> float:
        """As the game's `between`. A screen that stands still under another gets `current`."""
        is_moving = self._shown_in().top is self
        return Game.between(self._game, previous, current) if is_moving else current

    def play(
        self,
        sound: Sound,
        *,
        volume: float = 1,
        pitch: float = 1,
        pan: float = 0,
        loop: bool | str = False,
    ) -> "Voice":
        """As the game's `play`. An effect that loops ends with this screen."""
        voice = Game.play(self._game, sound, volume=volume, pitch=pitch, pan=pan, loop=loop)
        if loop and voice not in self._loops:
            self._loops = {voice, *(each for each in self._loops if each.playing)}
            # The rest of an `update` still runs after it has switched screens.
            self._stack.end_loops([self])
        return voice

    def loop(self, sound: Sound | None, *, volume: float = 1, fade: float = 0) -> "Voice | None":
        """As the game's `loop`. The music plays on after this screen, until another replaces it."""
        return Game.loop(self._game, sound, volume=volume, fade=fade)

    def after(self, seconds: float, callback: Callable[[], object]) -> Timer:
        """As the game's `after`. A screen's timers wait while it is covered, and end with it."""
        return self._own_timers().after(seconds, callback)

    def every(
        self, seconds: float, callback: Callable[[], object], *, times: int | None = None
    ) -> Timer:
        """As the game's `every`, for as long as this screen lasts."""
        return self._own_timers().every(seconds, callback, times=times)

    def tween(self, target: object, seconds: float, /, **values: Any) -> Timer:
        """As the game's `tween`, for as long as this screen lasts."""
        return self._own_timers().tween(target, seconds, **values)

    @property
    def _game(self) -> Game:
        game: Game = self._shown_in().game
        return game

    def _own_timers(self) -> Timers:
        self._shown_in()
        return self._timers

    def _shown_in(self) -> Any:
        if self._stack is None:
            raise GameError(
                f"{type(self).__name__} is not showing yet, so it cannot reach the game. "
                "Move this from __init__ to start()."
            )
        return self._stack
