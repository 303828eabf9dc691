"""Lays out and renders one line. A box is a Rect from the line's origin, with y upwards."""

from math import ceil, cos, floor, radians, sin
from operator import index
from typing import Any, NamedTuple

from .. import transform
from .._arguments import Rgba, point, rgba
from .._native.text import draw, extent, glyph
from ..font._face import SLANT
from ..rect import Rect
from ..surface import Surface
from ..surface._formats import ARGB
from ._settings import (
    STYLE_DEFAULT,
    STYLE_OBLIQUE,
    STYLE_STRONG,
    STYLE_UNDERLINE,
    STYLE_WIDE,
    Settings,
)


class _Layout(NamedTuple):
    pen: int
    pieces: list[tuple[str, int, int]]
    """Each with its origin."""
    rule: range
    """The rows of the underline, down from the baseline."""
    upright: Rect
    """As it is drawn, before it is stretched and turned."""
    stretched: Rect
    degrees: int
    box: Rect


class Font(Settings):
    __module__ = "pygame.freetype"

    _last: str = ""

    def get_rect(
        self, text: Any, style: int = STYLE_DEFAULT, rotation: int = 0, size: Any = 0
    ) -> Rect:
        return self._layout(text, style, rotation, size).box

    def get_metrics(self, text: Any, size: Any = 0) -> list[tuple[float, ...] | None]:
        pen = self._pen(self.style, self._pixels(size)[1])
        glyphs = (glyph(pen, ord(character)) for character in _decoded(text))
        return [(*box, float(advance), 0.0) if known else None for known, *box, advance in glyphs]

    def render(
        self,
        text: Any,
        fgcolor: Any = None,
        bgcolor: Any = None,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: Any = 0,
    ) -> tuple[Surface, Rect]:
        layout = self._layout(text, style, rotation, size)
        made = self._inked(layout, rgba(self.fgcolor if fgcolor is None else fgcolor))
        paper = rgba(self.bgcolor if bgcolor is None else bgcolor)
        if paper[3]:
            ink, made = made, Surface._blank(made.get_size(), ARGB)
            made.fill(paper)
            made.blit(ink, (0, 0))
        return made, layout.box

    def render_to(
        self,
        surf: Surface,
        dest: Any,
        text: Any,
        fgcolor: Any = None,
        bgcolor: Any = None,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: Any = 0,
    ) -> Rect:
        x, y = point(tuple(dest)[:2], "dest must be a sequence of two numbers")
        made, box = self.render(text, fgcolor, bgcolor, style, rotation, size)
        if not box.width:
            return Rect(0, 0, 0, box.height)
        if self.origin:
            x, y = x + box.x, y - box.y
        surf.blit(made, (x, y))
        return Rect(x, y, box.width, box.height)

    def render_raw(
        self,
        text: Any,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: Any = 0,
        invert: bool = False,
    ) -> tuple[bytes, tuple[int, int]]:
        made = self._inked(self._layout(text, style, rotation, size), (0, 0, 0, 255))
        cover = bytes(made._pixels[3::4])
        return cover.translate(bytes(range(255, -1, -1))) if invert else cover, made.get_size()

    def _pen(self, style: int, em: float) -> int:
        bold = em * self.strength * bool(style & (STYLE_STRONG | STYLE_WIDE))
        return self._face.pen(em, bold, bool(style & STYLE_OBLIQUE), joins=bool(self.kerning))

    def _layout(self, text: Any, style: int, rotation: int, size: Any) -> _Layout:
        self._last = text = self._last if text is None else _decoded(text)
        style, (across, em) = self._style_for(style), self._pixels(size)
        pen, ascent = self._pen(style, em), self.get_sized_ascender(size)
        rule = range(0)
        if self.vertical:
            step = self.get_sized_height(size)
            pieces = [(c, -extent(pen, c)[4] // 2, -ascent - n * step) for n, c in enumerate(text)]
        else:
            pieces = [(text, 0, 0)]
        boxes = [_ink_box(pen, *piece, SLANT * bool(style & STYLE_OBLIQUE)) for piece in pieces]
        left, right = min((b[0] for b in boxes), default=0), max((b[1] for b in boxes), default=0)
        bottom, top = min((b[2] for b in boxes), default=0), max((b[3] for b in boxes), default=0)
        if not text or (self.pad and not self.vertical):
            left, right = min(left, 0), max(right, extent(pen, text)[4])
            bottom, top = min(bottom, self.get_sized_descender(size) - 1), max(top, ascent)
        if style & STYLE_UNDERLINE and text and not self.vertical:
            rule = self._rule(size)
            bottom, top = min(bottom, -rule.stop), max(top, -rule.start)
        upright = Rect(left, top, right - left, top - bottom)
        stretch = across / em
        stretched = Rect(round(left * stretch), top, round(upright.w * stretch), upright.h)
        degrees = index(rotation) % 360 or self.rotation
        return _Layout(pen, pieces, rule, upright, stretched, degrees, _turned(stretched, degrees))

    def _rule(self, size: Any) -> range:
        face, adjustment = self._face, self.underline_adjustment
        units = self.ascender if adjustment < 0 else -face.underline_position
        thickness = self._scaled(face.underline_thickness, size)
        start = round(self._scaled(units, size) * adjustment - thickness / 2)
        return range(start, start + max(1, round(thickness)))

    def _inked(self, layout: _Layout, ink: Rgba) -> Surface:
        left, top, width, height = layout.upright
        cover, hard = bytearray(width * height), not self.antialiased
        for text, x, y in layout.pieces:
            draw(layout.pen, text, cover, width, height, width, 1, x - left, top - y, hard)
        for row in layout.rule:
            cover[(top + row) * width : (top + row + 1) * width] = b"\xff" * width
        if hard or ink[3] < 255:
            levels = (min(level * (255 if hard else 1), 255) for level in range(256))
            cover = cover.translate(bytes(level * ink[3] // 255 for level in levels))
        pixels = bytearray((ink[2], ink[1], ink[0], 0)) * len(cover)
        pixels[3::4] = cover
        made = Surface._over(pixels, (width, height), ARGB, 4 * width)
        if cover and layout.stretched.width != width:
            made = transform.smoothscale(made, layout.stretched.size)
        if layout.degrees % 90 == 0 or not cover:
            return transform.rotate(made, layout.degrees) if layout.degrees else made
        turned = transform.rotozoom(made, layout.degrees, 1)
        made = Surface._blank(layout.box.size, ARGB)
        made.blit(turned, turned.get_rect(center=made.get_rect().center))
        return made


def _ink_box(pen: int, text: str, x: int, y: int, slant: float) -> tuple[int, int, int, int]:
    """Left, right, bottom and top. A space at either end counts as ink."""
    left, right, bottom, top, advance = extent(pen, text)
    left, right = left + floor(slant * min(bottom, 0)), right + ceil(slant * top * 0.7)
    return x + left, x + (max(right, advance) if text.endswith(" ") else right), y + bottom, y + top


def _turned(box: Rect, degrees: int) -> Rect:
    if not degrees:
        return box.copy()
    c, s = round(cos(radians(degrees)), 9), round(sin(radians(degrees)), 9)
    corners = [(x, y) for x in (box.left, box.right) for y in (box.y, box.y - box.height)]
    xs, ys = [x * c - y * s for x, y in corners], [x * s + y * c for x, y in corners]
    left, top = floor(min(xs)), ceil(max(ys))
    return Rect(left, top, ceil(max(xs)) - left, top - floor(min(ys)))


def _decoded(text: Any) -> str:
    if isinstance(text, bytes):
        return text.decode("latin-1")
    if not isinstance(text, str):
        kind = type(text).__name__
        raise TypeError(f"Expected a Unicode or LATIN1 (bytes) string for text: got type {kind}")
    return text
