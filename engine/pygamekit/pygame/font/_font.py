"""Measures, wraps and renders text."""

from bisect import bisect_right
from functools import lru_cache
from operator import index
from typing import Any

from .. import error
from .._arguments import Rgba, rgba
from .._native.text import draw, extent, glyph
from ..surface import Surface
from ..surface._formats import ARGB, INDEXED, XRGB
from ._style import Style

_NOT_TEXT = "text must be a unicode or bytes"


class Font(Style):
    __module__ = "pygame.font"

    def size(self, text: str | bytes, /) -> tuple[int, int]:
        self._check()
        return self._frame(_decoded(text))[:2]

    def metrics(self, text: str | bytes, /) -> list[tuple[int, int, int, int, int] | None]:
        self._check()
        glyphs = (glyph(self._pen, ord(character)) for character in _decoded(text))
        more = 2 * self._outline
        return [
            (left, right + self._lean + more, bottom, top + more, advance)
            for _, left, right, bottom, top, advance in glyphs
        ]

    def render(
        self,
        text: str | bytes | None,
        antialias: bool,
        color: Any,
        bgcolor: Any = None,
        wraplength: int = 0,
        *,
        background: Any = None,
    ) -> Surface:
        """`background` is pygame's name for pygame-ce's `bgcolor`."""
        self._check()
        bgcolor = background if bgcolor is None else bgcolor
        ink, paper = rgba(color), None if bgcolor is None else rgba(bgcolor)
        text = "" if text is None else _decoded(text)
        if "\0" in text:
            raise ValueError("A null character was found in the text")
        if index(wraplength) < 0:
            raise ValueError("wraplength parameter must be positive")
        if not text:
            return Surface._blank((0, self._height), XRGB)
        width, height, _, baseline = self._frame(text)
        if not width:
            raise error("Text has zero width")
        lines = self._lines(text, wraplength) if wraplength or "\n" in text else [text]
        if wraplength:
            width = wraplength if len(lines) > 1 or self._align else min(width, wraplength)
        elif len(lines) > 1:
            width = max(1, *(self._frame(line)[0] for line in lines))
        height = max(height, self._linesize) + self._linesize * (len(lines) - 1)
        made = _sheet((width, height), bool(antialias), ink, paper)
        for number, line in enumerate(lines):
            self._write(made, line, baseline + number * self._linesize, not antialias)
        return made

    def _frame(self, line: str) -> tuple[int, int, int, int]:
        """Width and height, and the origin's place. Ink outside the usual box enlarges it."""
        left, right, bottom, top, advance = extent(self._pen, line)
        x, baseline = max(-left, 0), max(self._ascent, top)
        right = max(right + self._lean, advance) if line else 0
        below = max(self._height - self._ascent, -bottom)
        if self._underline:
            below = max(below, self._underline_top + self._thickness - self._ascent)
        edge = self._outline
        return x + right + 2 * edge, baseline + below + 2 * edge, x + edge, baseline + edge

    def _lines(self, text: str, room: int) -> list[str]:
        lines = []
        for paragraph in text.removesuffix("\n").split("\n"):
            rest = paragraph.removesuffix("\r")
            while room and len(rest) > 1 and self._frame(rest)[0] > room:
                counts = range(1, min(len(rest), 4 * room))
                fit = max(bisect_right(counts, room, key=lambda n: self._frame(rest[:n])[0]), 1)
                end = max(rest.rfind(" ", 0, fit), rest.rfind("\t", 0, fit)) + 1 or fit
                lines.append(rest[:end])
                rest = rest[end:]
            lines.append(rest)
        return lines

    def _write(self, sheet: Surface, line: str, baseline: int, hard: bool) -> None:
        (width, height), pitch, step = sheet._extent, sheet._pitch, sheet._layout.bytes
        length, _, x, _ = self._frame(line)
        left = max(width - length, 0) * self._align // 2
        plane = sheet._pixels[step - 1 :]
        draw(self._pen, line, plane, width, height, pitch, step, left + x, baseline, hard)
        rules = ((self._underline, self._underline_top), (self._strikethrough, self._height // 2))
        for top in (baseline - self._ascent + row for is_on, row in rules if is_on):
            count = min(length, width)
            for y in range(max(top, 0), min(top + self._thickness, height)):
                start = y * pitch + left * step
                plane[start : start + count * step : step] = (b"\1" if hard else b"\xff") * count


def _decoded(text: Any) -> str:
    if isinstance(text, str):
        return text
    if isinstance(text, bytes):
        return text.decode(errors="replace")
    raise TypeError(_NOT_TEXT)


def _sheet(size: tuple[int, int], smooth: bool, ink: Rgba, paper: Rgba | None) -> Surface:
    """A surface whose last byte of each pixel says how much ink it has."""
    if smooth and paper is None:
        pixels = bytearray((ink[2], ink[1], ink[0], 0)) * (size[0] * size[1])
        return Surface._over(pixels, size, ARGB, 4 * size[0])
    made = Surface._blank(size, INDEXED)
    made._take_colors(_palette(smooth, ink, paper))
    if paper is None:
        made.set_colorkey(0)
    return made


@lru_cache(64)
def _palette(smooth: bool, ink: Rgba, paper: Rgba | None) -> bytes:
    front, back = ink[:3], paper[:3] if paper else [255 - channel for channel in ink[:3]]
    if not smooth:
        return bytes((*back, 255, *front, 255)).ljust(1024, b"\xff")
    pairs = [*zip(back, front, strict=True), (255, 255)]
    return bytes(a + int(level * (b - a) / 255) for level in range(256) for a, b in pairs)
