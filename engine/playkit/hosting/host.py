"""What the page around the game lends it. Answers come later, to a function that you pass."""

from collections.abc import Callable
from typing import Any, Literal, get_args

from ..errors import GameError, did_you_mean
from .link import HostLink
from .play_state import PlayState
from .saves import Loaded, Saved, Saves

Capability = Literal["save", "back", "rooms", "ads"]
_CAPABILITIES = get_args(Capability)


class Host:
    """The page around the game: `self.host`. With none, the game plays on."""

    def __init__(self, save_version: int) -> None:
        self._link = HostLink()
        self._saves = Saves(self._link, save_version)
        self._play = PlayState(self._link)

    def can(self, capability: Capability) -> bool:
        """Whether this is on offer: `self.host.can("save")`. It may turn true at any time."""
        if capability not in _CAPABILITIES:
            hint = did_you_mean(str(capability), _CAPABILITIES)
            raise GameError(f"No host offers {capability!r}. {hint}")
        if capability == "save":
            return self._saves.available
        return capability in self._link.capabilities

    def back(self) -> None:
        """Ask the host to leave the game. Show a button for it only if `can("back")`."""
        self._link.notify("back")

    def load(self, done: Callable[[Loaded], object]) -> None:
        """Read the game's save. `done` is called once, later, with a `Loaded`, whatever happens."""
        _check_function(done, "load", "restore")
        self._saves.load(done)

    def save(
        self, data: Any, done: Callable[[Saved], object] | None = None, *, overwrite: bool = False
    ) -> None:
        """Replace the game's one save with JSON data of up to 500 KiB. `done` gets a `Saved`.

        Call `load` first: without `overwrite`, a save that it has not understood is kept, and this
        one is refused as "unread". Data that is not JSON raises `GameError`.
        """
        if done is not None and not callable(done):
            raise GameError('A game has one save, with no name: self.host.save({"best": 3}).')
        self._saves.save(data, done, overwrite)

    def play_started(self) -> None:
        """Tell a portal that the player is now playing. Saying it again does nothing."""
        self._play.playing = True
        self._play.tell_host()

    def play_stopped(self) -> None:
        """Tell a portal that play has stopped, for a menu or at the end of a round."""
        self._play.playing = False
        self._play.tell_host()

    def ad_break(self, done: Callable[[], object]) -> None:
        """Let a portal show an advert. The game is still and silent until `done` is called.

        Where there are no adverts, that is at once.
        """
        _check_function(done, "ad_break", "begin")
        if self.can("ads"):
            self._play.take_break(done)
        else:
            done()


class HostControl:
    """The engine's side of a `Host`."""

    def __init__(self, host: Host) -> None:
        self.link, self.play, self._saves = host._link, host._play, host._saves  # noqa: SLF001

    @property
    def is_reading_save(self) -> bool:
        return self._saves.is_reading

    def meet(self, capabilities: list[str]) -> None:
        self.link.meet(capabilities)
        self._saves.meet_host()
        self.play.tell_host()


def _check_function(done: object, method: str, example: str) -> None:
    if not callable(done):
        raise GameError(
            f"{method}() answers later, to a function, not {done!r}. Write it like "
            f"self.host.{method}(self.{example}), with no parentheses after the function."
        )
