"""What Pygame Zero's own examples use, and its last release lacks."""

import atexit
import builtins
import json
import os
import sys
from contextlib import suppress
from typing import Any

from pygame import _waiting  # type: ignore[attr-defined]

_MILLISECONDS_BETWEEN_SAVES = 500


class Storage(dict[str, Any]):
    """Saves by itself as the game runs, since a page may close with no exit."""

    path = os.path.expanduser("~/pgzero-storage.json")

    def __init__(self) -> None:
        self._stored, self._looked_at = "{}", 0.0
        self.load()
        _waiting.after_waits.append(self._save_now_and_then)
        atexit.register(self.save)

    def load(self) -> None:
        with suppress(FileNotFoundError), open(self.path, encoding="utf-8") as file:
            self._stored = file.read()
        self.clear()
        self.update(json.loads(self._stored))

    def save(self) -> None:
        if (text := json.dumps(self)) != self._stored:
            with open(self.path, "w", encoding="utf-8") as file:
                file.write(text)
            self._stored = text

    def _save_now_and_then(self) -> None:
        if _waiting.now() >= self._looked_at + _MILLISECONDS_BETWEEN_SAVES:
            self._looked_at = _waiting.now()
            self.save()


def adapt(module: Any) -> None:
    """Adds `storage`, and gives `Actor` and the rest to every module, not only the script."""
    module.storage = Storage()
    vars(builtins).update({name: value for name, value in vars(module).items() if name[0] != "_"})
    _take_icons_by_name(sys.modules["pgzero.game"].PGZeroGame)


def _take_icons_by_name(game_class: Any) -> None:
    """`ICON` may name one of the images, as `Actor` does, and not only a path."""
    reinit_screen = game_class.reinit_screen

    def with_icons_path(game: Any) -> Any:
        icon = getattr(game.mod, "ICON", None)
        if isinstance(icon, str) and not os.path.isfile(icon):
            stem = os.path.join(sys.modules["pgzero.loaders"].root, "images", icon)
            game.mod.ICON = stem if os.path.isfile(stem) else f"{stem}.png"
        return reinit_screen(game)

    game_class.reinit_screen = with_icons_path
