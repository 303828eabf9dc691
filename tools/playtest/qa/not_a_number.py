"""Finds a NaN in what a game shows. A browser says nothing: it skips the shape, or shows "nan"."""

import ast
import inspect
import math
import re
import traceback
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Self
from weakref import WeakSet

from playkit import Game
from playkit.game import services_of
from playkit.graphics.canvas import Canvas, drawing_of
from playkit.graphics.sprite import Sprite, source_of
from playkit.testing import Player

NAN_WORD = r"(?<![A-Za-z\u00c0-\u024f])[ML]?(?:nan|NaN)(?:px|deg|r?em|m?s)?(?![\w\u00c0-\u024f])"
"""Alone, in a path or with a unit. The explorer's JavaScript gets the same pattern."""

IN_CANVAS = "The canvas was given NaN, so that shape is not drawn."
IN_TEXT = "The game shows NaN as text, or has it in a colour, a path or a style"
IN_SCRIPT = "script_state() holds NaN or infinity"

_OUR_FOLDER = Path(__file__).parent.parent
_ENGINE_FOLDER = Path(inspect.getfile(Game)).parent
_EMBEDDED = re.compile(r'"data:[^"]*"')
_sound_sprites: WeakSet[Sprite] = WeakSet()


class NotANumberError(Exception):
    pass


def refuse_nan(player: Player[Any]) -> None:
    """Draws a frame. Raises `NotANumberError`, at the line that draws it if there is one."""
    game = player.game
    canvas = _WatchedCanvas(game.width, game.height)
    (services_of(game).addons or game).draw(canvas)
    _check_drawn(canvas, type(game))
    _check_texts([_EMBEDDED.sub("", player.html)], type(game))
    if path := _path_to_nan(game.script_state()):
        raise NotANumberError(f"{IN_SCRIPT}, at {path}.")


def describe_nan(error: NotANumberError) -> str:
    """With the calls that drew it, if it was drawn."""
    if str(error) != IN_CANVAS:
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not Path(frame.filename).is_relative_to(_OUR_FOLDER)]
    while own and Path(own[-1].filename).is_relative_to(_ENGINE_FOLDER) and len(own) > 1:
        own.pop()
    return "".join(["Traceback (most recent call last):\n", *traceback.format_list(own), IN_CANVAS])


def has_nan_as_a_word(game: type[Game]) -> bool:
    """Whether its own texts have that word, as English and Gaelic may. It is then no fault."""
    return _is_a_word_in(Path(inspect.getfile(game)).parent)


@cache
def _is_a_word_in(folder: Path) -> bool:
    texts = [path.read_text("utf-8", "replace") for path in folder.glob("strings/*.toml")]
    for path in folder.glob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        values = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
        # By itself it is the argument of float().
        texts += (value for value in values if isinstance(value, str) and value.lower() != "nan")
    return any(re.search(NAN_WORD, text) for text in texts)


class _Numbers(list[float]):
    def __iadd__(self, numbers: Iterable[float]) -> Self:  # type: ignore[override, misc]
        start = len(self)
        self.extend(numbers)
        if any(map(math.isnan, self[start:])):
            raise NotANumberError(IN_CANVAS)
        return self


class _WatchedCanvas(Canvas):
    def __init__(self, width: float, height: float) -> None:
        super().__init__(width, height)
        self._numbers = drawing_of(self).numbers = _Numbers()


def _check_drawn(canvas: Canvas, game: type[Game]) -> None:
    drawing = drawing_of(canvas)
    _check_texts([*drawing.texts, *filter(None, drawing.strings)], game)
    for sprite in drawing.sprites:
        if sprite not in _sound_sprites:
            source_of(sprite).paint_on(own := _WatchedCanvas(sprite.width, sprite.height))
            _check_drawn(own, game)
            _sound_sprites.add(sprite)


def _check_texts(texts: list[str], game: type[Game]) -> None:
    for text in texts:
        if (found := re.search(NAN_WORD, text)) and not has_nan_as_a_word(game):
            around = text[max(0, found.start() - 40) : found.end() + 20]
            raise NotANumberError(f"{IN_TEXT}: {around!r}.")


def _path_to_nan(value: Any, path: str = "script_state()") -> str | None:
    if isinstance(value, float):
        return None if math.isfinite(value) else path
    if not isinstance(value, dict | list | tuple):
        return None
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return next(filter(None, (_path_to_nan(one, f"{path}[{key!r}]") for key, one in items)), None)
