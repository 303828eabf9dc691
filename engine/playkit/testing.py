"""Plays a game without a browser, one step at a time, and checks that a match replays."""

import inspect
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from .authoring.page_reader import Page
from .authoring.texts import DEFAULT_LANGUAGES, read_strings
from .authoring.toml_files import read_toml
from .clock import STEPS_PER_SECOND
from .content.sound import Sound
from .content.voice import Voice
from .diagnosis.advice import add_advice
from .diagnosis.checked_canvas import draw_checked
from .diagnosis.checks import check_class, check_instance, checked_html
from .errors import GameError
from .game import Game
from .graphics.canvas import drawing_of
from .graphics.picture import PictureEncoder
from .inputs.controls import CONTROLS, control_meant
from .match import Match
from .mixer import MUSIC, mixer_of
from .runtime.runner import Event, Launch, Runner

__all__ = ["Player", "check_replay"]

G = TypeVar("G", bound=Game)


@contextmanager
def _with_advice() -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        add_advice(error)
        raise


class Player(Generic[G]):
    """Plays a game in a test, with no browser and no waiting, and keeps its save in memory.

        player = Player(MyGame, seed=1)
        player.hold("right")
        player.wait(0.5)
        assert player.game.x > 0

    The game has started by the time this returns. `screen` is the frame's size in CSS pixels,
    `save` is another player's `save`, and `capabilities` is what the host offers.
    """

    def __init__(
        self,
        game: type[G],
        *,
        seed: int = 0,
        language: str | None = None,
        screen: tuple[int, int] = (1280, 720),
        touch: bool = False,
        save: str | None = None,
        capabilities: tuple[str, ...] = ("save", "back"),
        reduced_motion: bool = False,
    ) -> None:
        if not isinstance(save, str | None):
            raise GameError(
                f"save is a host's stored text, such as another player's .save, not {save!r}. "
                'Written out, it is \'{"format": 1, "version": 1, "data": …}\'.'
            )
        self.save = save
        """The stored save, as text. Pass it to a new player to carry on from it."""
        self.sent: list[dict[str, Any]] = []
        """Every message that the game has sent to its host."""
        self._launch = Launch(seed, language, *screen, touch, False, capabilities, reduced_motion)
        self._log: list[tuple[int, Event]] = []
        self._encoder = PictureEncoder()
        check_class(game)
        with _with_advice():
            self._runner = Runner(game, _translations_beside(game), self._launch)
        assert isinstance(self._runner.game, game)
        self.game: G = self._runner.game
        """The running game. Read it freely; what a test assigns to it is not in `recording()`."""
        check_instance(self.game)
        with _with_advice():
            self._serve_host()

    # Time

    @_with_advice()
    def step(self, count: int = 1) -> None:
        """Run that many steps, 60 to a second. Nothing is drawn: read `text` for that."""
        for _ in range(count):
            self._runner.step()
            self._serve_host()

    def wait(self, seconds: float) -> None:
        """Run the steps of that many seconds of game time. It takes no real time to speak of."""
        self.step(round(seconds * STEPS_PER_SECOND))

    def until(self, condition: Callable[[], object], *, seconds: float = 60) -> None:
        """Step until `condition()` holds. Raises `AssertionError` after `seconds` of game time."""
        for _ in range(round(seconds * STEPS_PER_SECOND)):
            if condition():
                return
            self.step()
        if not condition():
            raise AssertionError(f"The condition did not hold within {seconds:g} s of game time.")

    # Actions and keys

    def hold(self, *actions: str) -> None:
        """Hold these actions down until `release`. No step runs."""
        for action in actions:
            self.send("button", action, action)

    def release(self, *actions: str) -> None:
        """Let go of actions that `hold` put down. No step runs."""
        for action in actions:
            self.send("button", action, None)

    def press(self, action: str) -> None:
        """Tap an action and run the one step that sees it."""
        self.hold(action)
        self.release(action)
        self.step()

    def key(self, control: str, down: bool = True) -> None:
        """Put down a key or a gamepad control, such as "KeyW", or let it go. No step runs."""
        if control not in CONTROLS:
            raise GameError(f"There is no control {control!r}. {control_meant(control)}")
        self.send("control", control, int(down))

    def lose_focus(self) -> None:
        """Click outside the game. All that was held is let go."""
        self.send("blur")
        self.send("focus-lost")

    # The frame and its host

    def resize(self, width: int, height: int) -> None:
        """Give the frame another size, in CSS pixels, as turning a phone does. No step runs."""
        self.send("resize", width, height)

    def pause(self) -> None:
        """Hide the tab, or have the host pause the game. No step counts until `resume`."""
        self.send("pause", True)

    def resume(self) -> None:
        """End a `pause`. No step runs."""
        self.send("pause", False)

    # Pointers, in canvas units

    def pointer_down(self, x: float, y: float, *, id: int = 1, button: int = 0) -> None:
        """Put a pointer down at (x, y), in canvas units. No step runs.

        It is a finger if the player has `touch`. Give each of several pointers its own `id`.
        """
        self.send("down", id, x, y, button, self._launch.touch)

    def pointer_move(self, x: float, y: float, *, id: int = 1) -> None:
        """Move a pointer to (x, y). If it is not down, only the cursor moves. No step runs."""
        self.send("move", id, x, y)

    def pointer_up(self, x: float, y: float, *, id: int = 1) -> None:
        """Lift a pointer at (x, y). No step runs; the next one sees it as `released`."""
        self.send("up", id, x, y)

    def tap(self, x: float, y: float) -> None:
        """Tap the stage at (x, y), in canvas units, and run the one step that sees it."""
        self.pointer_down(x, y)
        self.pointer_up(x, y)
        self.step()

    def drag(self, start: Iterable[float], end: Iterable[float], *, button: int = 0) -> None:
        """Go down at one `(x, y)`, move to another and lift. It runs a step for each of those."""
        x, y = start
        self.pointer_down(x, y, button=button)
        self.step()
        x, y = end
        for act in (self.pointer_move, self.pointer_up):
            act(x, y)
            self.step()

    def pinch(self, x: float, y: float, scale: float) -> None:
        """Put two fingers around (x, y), part them by `scale` and lift them, in three steps."""
        reach = max(self.game.width, self.game.height) / 8 / min(scale, 1)
        for kind, part, *more in (("down", 1, 0, True), ("move", scale), ("up", scale)):
            for finger, side in ((1, -reach), (2, reach)):
                self.send(kind, finger, x + side * part, y, *more)
            self.step()

    def scroll(self, pixels: float) -> None:
        """Turn the wheel, toward the player if `pixels` is positive, and run one step."""
        self.send("wheel", pixels)
        self.step()

    def stick(self, x: float, y: float, *, right: bool = False) -> None:
        """Push the touch stick, each way from -1 to 1, until `stick(0, 0)`. No step runs.

        Raises `GameError` unless the view shows that stick.
        """
        name = f"playkit-{'right' if right else 'left'}-stick"
        if not (stick := Page(self.html).by_id(name)):
            raise GameError(
                "The view shows no such stick. It needs touch_controls(self), and the player "
                "touch=True."
            )
        for way, push in (("left", -x), ("right", x), ("up", -y), ("down", y)):
            action = stick.attributes.get(f"data-{way}") if push > 0 else None
            self.send("button", f"{name} {way}", action, min(push, 1))

    # The HTML view

    def click(self, label: str) -> None:
        """Click the control with this text, `aria-label` or "#id", or submit the form with it.

        Part of the text will do. Raises `GameError` unless just one usable control fits.
        """
        _, handler = Page(self.html).find(label, "click", "submit")
        self.send("view", handler)

    def fill(self, label: str, value: str | bool) -> None:
        """Set the field with this label, placeholder, name or "#id". A checkbox takes a bool."""
        _, handler = Page(self.html).find(label, "input", "change")
        self.send("view", handler, value)

    # What came of it

    @property
    @_with_advice()
    def html(self) -> str:
        """Runs `view`, and returns its HTML. It is empty if the game has no view."""
        return checked_html(self.game)

    @property
    @_with_advice()
    def text(self) -> str:
        """Draws a frame, and returns the words on its canvas and in its view."""
        canvas = draw_checked(self.game)
        self._encoder.encode(canvas)
        return " ".join([*drawing_of(canvas).texts, *Page(self.html).root.words])

    @property
    def sounds(self) -> list[Sound]:
        """Every sound that `Game.play` has started so far."""
        return [voice.sound for voice in self._runner.services.sounds]

    @property
    def voices(self) -> list[Voice]:
        """The effects that are playing now, oldest first, whether or not the game is muted."""
        return [voice for voice in self._runner.services.sounds if voice.playing]

    @property
    def music(self) -> Voice | None:
        """What `Game.loop` is playing now: `player.music.sound`."""
        return mixer_of(self._runner.services).loops.get(MUSIC)

    def recording(self) -> dict[str, Any]:
        """The run so far, as JSON data that the built file can replay."""
        steps = self._runner.services.steps
        return {"launch": self._launch._asdict(), "log": list(self._log), "steps": steps}

    @_with_advice()
    def send(self, *event: Any) -> None:
        """Any raw event, such as `send("script", "name", value)` or `send("mute", True)`."""
        self._log.append((self._runner.services.steps, json.loads(json.dumps(event))))
        self._runner.handle(json.loads(json.dumps(event)))
        self._serve_host()

    def _serve_host(self) -> None:
        """Answers saves and breaks. Any other request waits in `sent` for `send("answer", …)`."""
        for message in self._runner.take_messages():
            self.sent.append(message)
            if message["method"] == "break":
                self.send("answer", message["id"], None, None)
            if message["method"] not in ("load", "save"):
                continue
            if "save" not in self._launch.capabilities:
                self.send("answer", message["id"], None, "unavailable")
                continue
            self.save = message["params"].get("save", self.save)
            self.send("answer", message["id"], {"save": self.save}, None)


def check_replay(
    match: type[Match[Any]],
    *,
    seeds: Iterable[int] = range(3),
    seconds: float = 300,
    action: Callable[[Random, Any], object] | None = None,
) -> None:
    """Raise `AssertionError` unless a match's seed and actions bring back its whole state.

    Bots play each seed at each table size, for at most `seconds` of match time. For what bots
    never do, give `action`: it takes a `Random` and a seat's view, and returns that seat's action.
    A class that can be imported is also replayed in a new process, where sets have another order.
    """
    # Not at the top: it needs orjson, and a game's benchmarks use `Player` inside Pyodide.
    from .authoring.replay_check import assert_replays

    assert_replays(match, seeds, seconds, action)


def _translations_beside(game: type[Game]) -> dict[str, dict[str, str]]:
    folder = Path(inspect.getfile(game)).parent
    manifest = folder / "game.toml"
    settings = read_toml(manifest) if manifest.is_file() else {}
    return read_strings(folder, tuple(settings.get("languages", DEFAULT_LANGUAGES)))
