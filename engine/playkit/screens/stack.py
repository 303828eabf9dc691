"""Which screens show, and in what order."""

import sys
from collections.abc import Iterator

from ..addons.addon import Addon, Addons, addons_of, as_list, with_attribute
from ..content.markup import Element
from ..errors import GameError
from ..game import Game, services_of
from ..graphics.canvas import Canvas
from ..inputs.controls import Actions
from ..timers import Timers
from .screen import Screen

_HOOKS = ("start", "update", "draw", "view", "on_return")
_MOST_SCREENS = 50


class Screens:
    """Runs a game's screens. Make it in `start`, with the first: `Screens(self, Title())`.

    The engine then calls their `update`, `draw` and `view`, each after the game's own.
    """

    def __init__(self, game: Game, first: Screen) -> None:
        addons = addons_of(game, "Screens(self, Title())")
        if not addons.find(_Stack) and services_of(game).steps:
            raise GameError("Make Screens in start(), where the engine looks for what they draw.")
        self._stack = addons.find(_Stack) or addons.add(_Stack(game, addons, first))
        self.switch(first)

    @property
    def current(self) -> Screen:
        """The top screen, which is the one that runs."""
        return self._stack.top

    def switch(self, screen: Screen) -> None:
        """Replace every screen with this one. It starts now, and updates from the next step."""
        self._stack.switch(screen)

    def push(self, screen: Screen) -> None:
        """Show a screen over the others, until its `close`."""
        self._stack.push(screen)


class _Stack(Addon):
    def __init__(self, game: Game, addons: Addons, first: Screen) -> None:
        self.game = game
        self._addons = addons
        self._services = services_of(game)
        self._screens: list[Screen] = []
        self._said: bool | None = None
        self._changed_in: int | None = None
        self._kinds = {*_screens_of(game), *([type(first)] if isinstance(first, Screen) else [])}
        # Whether there is a canvas, and whether steps run, is settled at the start.
        self._used = {hook for kind in self._kinds for hook in _hooks_in(kind)}
        self._used |= {"draw", "update"} if type(game).size else set()

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    def switch(self, screen: Screen) -> None:
        self._show(screen, over=[])

    def push(self, screen: Screen) -> None:
        if any(screen is other for other in self._screens) or len(self._screens) >= _MOST_SCREENS:
            raise GameError(
                f"{type(screen).__name__} is pushed again and again. Leave a pushed screen with "
                "self.close(), or go to the next with self.switch(…)."
            )
        self._show(screen, over=self._screens)

    def close(self, screen: Screen) -> None:
        place = next((n for n, other in enumerate(self._screens) if other is screen), None)
        if place == 0:
            raise GameError(
                f"No screen is under {type(screen).__name__} to go back to. Use self.switch(…)."
            )
        if place:
            self._keep(self._screens[:place])
            self._arrange(self._screens)
            self.top.on_return()

    def end_loops(self, screens: list[Screen]) -> None:
        """Those of these screens, unless one that still shows has asked for them too."""
        wanted = {voice for screen in self._screens for voice in screen._loops}  # noqa: SLF001
        for screen in screens:
            for voice in screen._loops - wanted:  # noqa: SLF001
                voice.stop()

    def _keep(self, screens: list[Screen]) -> None:
        before, self._screens = self._screens, screens
        self.end_loops(before)
        for screen in before[len(screens) :]:
            screen._timers.cancel()  # noqa: SLF001

    def _show(self, screen: Screen, over: list[Screen]) -> None:
        if not isinstance(screen, Screen):
            mend = f"Write {screen.__name__}(), " if isinstance(screen, type) else "Make one "
            raise GameError(f"{screen!r} is not a screen. {mend}of a subclass of Screen.")
        if type(screen) not in self._kinds:
            self._admit(type(screen))
        # First, since a screen may switch to itself to start again.
        self._keep(over)
        screen._stack, screen._timers, screen._loops = self, Timers(), set()  # noqa: SLF001
        self._arrange([*over, screen])
        screen.start()

    def _admit(self, kind: type[Screen]) -> None:
        own = _hooks_in(type(self.game), Game)
        for hook in ("draw", "update"):
            if hook in _hooks_in(kind) and not {hook, "draw"} & (self._used | own):
                raise GameError(
                    f"The game started with no {hook}(), and {kind.__name__} has one. Import "
                    f"{kind.__name__} at the top of main.py, or give the game a size."
                )
        self._kinds.add(kind)
        if self._addons.is_checking:
            self.check()

    def _arrange(self, screens: list[Screen]) -> None:
        self._screens, self._changed_in = screens, self._services.steps
        playing = type(self.top).playing
        if playing is not None or self._said is not None:
            play = self._services.host_control.play
            play.playing = self._said = playing
            play.tell_host()

    def update(self) -> None:
        # The press that brought a screen must not also work it.
        if self._changed_in != self._services.steps:
            self.top._timers.update()  # noqa: SLF001
        if self._changed_in != self._services.steps:
            self.top.update()

    def draw(self, canvas: Canvas) -> None:
        for screen in self._screens:
            screen.draw(canvas)

    def view(self, below: list[Element]) -> list[Element]:
        for place, screen in enumerate(self._screens):
            # With a key, a button that has the focus is not made into one of the next screen's.
            key = f'data-key="playkit-{type(screen).__name__}-{place}"'
            more = key if screen is self.top else f"{key} inert"
            below = [*below, *(with_attribute(view, more) for view in as_list(screen.view()))]
        return below

    def overrides(self, method: str) -> bool:
        return method in self._used

    @property
    def is_waiting(self) -> bool:
        return self.top._timers.busy  # noqa: SLF001

    def check(self) -> None:
        from ..diagnosis.checks import HOOKS, check_methods

        game = type(self.game)
        for kind in sorted(self._kinds, key=lambda kind: kind.__name__):
            check_methods(kind, Screen, _HOOKS)
            # A game that has one of these too may be handing it on.
            for name in sorted({*HOOKS, "actions", "pixel_art"} - {*_HOOKS}):
                value = getattr(kind, name, None)
                is_meant = callable(value) or isinstance(value, Actions | bool)
                if is_meant and getattr(game, name) is getattr(Game, name):
                    raise GameError(
                        f"The engine reads {name} only on the game. Move it from "
                        f"{kind.__name__} to {game.__name__}."
                    )


def _screens_of(game: Game) -> Iterator[type[Screen]]:
    """Every kind of screen in the game's modules that have been imported."""
    module = type(game).__module__
    package = module.removesuffix("main") if module.endswith(".main") else None
    for name, loaded in list(sys.modules.items()):
        if name == module or (package and name.startswith(package)):
            for value in vars(loaded).values():
                if isinstance(value, type) and issubclass(value, Screen):
                    yield value


def _hooks_in(kind: type, base: type = Screen) -> set[str]:
    return {hook for hook in _HOOKS if getattr(kind, hook, None) is not getattr(base, hook, None)}
