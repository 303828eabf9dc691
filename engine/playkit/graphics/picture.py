"""Packs each frame's canvas for the browser, and keeps track of the sprites it already has."""

import struct
from binascii import b2a_base64
from typing import Any
from weakref import ref

from ..errors import GameError
from .canvas import Canvas, drawing_of
from .sprite import Sprite, source_of


class PictureEncoder:
    """The browser must get every frame that this encodes, in order.

    A sprite is defined once, in the first frame that draws it or a sprite made of it. Its id is
    dropped once, after the game has let go of it, and so never in a frame that draws it.
    """

    def __init__(self) -> None:
        self._sent: dict[int, ref[Sprite]] = {}
        self._dropped: list[int] = []

    def encode(self, canvas: Canvas) -> tuple[bytes, dict[str, Any]]:
        """The commands as 32-bit floats, and the strings and new sprites that they refer to."""
        new_sprites: list[dict[str, Any]] = []
        drawing = drawing_of(canvas)
        self._define(drawing.sprites, new_sprites)
        dropped, self._dropped = self._dropped, []
        for sprite_id in dropped:
            del self._sent[sprite_id]
        tables = {"strings": list(drawing.strings), "sprites": new_sprites, "dropped": dropped}
        return _pack(drawing.numbers), tables

    def _define(self, sprites: set[Sprite], definitions: list[dict[str, Any]]) -> None:
        for sprite in sprites:
            source = source_of(sprite)
            if source.id in self._sent:
                continue
            self._watch(sprite, source.id)
            drawing = source.take_drawing(sprite.width, sprite.height)
            definition = {
                "id": source.id,
                "box": (*sprite.origin, sprite.width, sprite.height),
                # Far quicker than writing each number out in decimal.
                "numbers": b2a_base64(_pack(drawing.numbers), newline=False).decode(),
                "strings": list(drawing.strings),
                "pixel": source.pixel,
            }
            if source.image:
                definition["image"] = source.image
            definitions.append(definition)
            self._define(drawing.sprites, definitions)

    def _watch(self, sprite: Sprite, sprite_id: int) -> None:
        self._sent[sprite_id] = ref(sprite, lambda _: self._dropped.append(sprite_id))


def _pack(numbers: list[float]) -> bytes:
    # Four bytes each, in the machine's order, which is how a Float32Array reads them. Ids, counts
    # and string indexes travel as floats too, and are exact up to 2**24.
    try:
        return struct.Struct(f"{len(numbers)}f").pack(*numbers)
    except struct.error:
        wrong = next((n for n in numbers if not isinstance(n, int | float)), "one that large")
        raise GameError(f"draw() gave the canvas {wrong!r} where it needs a number.") from None
