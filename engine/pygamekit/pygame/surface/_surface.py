"""Making, copying and converting surfaces."""

from operator import index
from typing import Any, Self

from .. import error
from .._arguments import deprecated, integer, is_sequence, point_or_none, rect_or_none
from .._native.blits import key_to_alpha, premultiply
from .._native.pixels import convert
from ..constants import SRCALPHA
from ._colors import Colors
from ._describing import ASKED, Describing
from ._drawing import Drawing
from ._formats import ARGB, XRGB, Format, standard, with_masks
from ._sharing import Sharing
from ._storage import ALPHA, BLENDS, CLIP, COLORS, KEY, KEYED, OWNER, RLE, Storage

_NOTHING: Any = object()


class Surface(Describing, Colors, Drawing, Sharing):
    __slots__ = ()
    __module__ = "pygame.surface"

    def __init__(self, size: Any, flags: int = 0, depth: Any = None, masks: Any = _NOTHING) -> None:
        alpha = bool(index(flags) & SRCALPHA)
        if (extent := point_or_none(size)) is None:
            raise ValueError("size needs to be (number width, number height)")
        if extent[0] < 0 or extent[1] < 0:
            raise error("Invalid resolution for Surface")
        layout = _asked_format(alpha, depth, masks)
        self._allocate(extent, layout)
        if layout.masks[3] and not alpha:
            self._head[BLENDS] = False
            Drawing.fill(self, (0, 0, 0))

    def __repr__(self) -> str:
        try:
            details = ["x".join(map(str, (*self._extent, self._layout.bits)))]
        except error:
            return "<Surface(Dead Display)>"
        if self._head[KEYED]:
            details.append(f"colorkey={self.get_colorkey()}")
        if self._head[BLENDS]:
            details.append(f"global_alpha={self._head[ALPHA]}")
        return f"<Surface({', '.join(details)})>"

    def copy(self) -> Self:
        return self._converted(self._layout, self)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: Any) -> Self:
        return self.copy()

    def convert(self, like: Any = _NOTHING, flags: int = 0, /) -> Self:
        model = like if isinstance(like, Storage) else None
        made = self._converted(
            _converted_format(like, bool(flags & SRCALPHA)), self if model is None else model
        )
        if model is None:
            made._head[BLENDS] = False
        if self._head[KEYED] and not made._head[KEYED]:
            made._head[KEYED], made._head[KEY] = True, made._mapped(self.get_colorkey())
        return made

    def convert_alpha(self, like: Any = _NOTHING, /) -> Self:
        if like is not _NOTHING:
            if not isinstance(like, Storage):
                raise TypeError(
                    f"argument 1 must be pygame.surface.Surface, not {type(like).__name__}"
                )
            deprecated("'surface' argument deprecated since version 2.4.0")
        _display_format("pygame.display initialized")
        made = self._converted(ARGB, self)
        made._head[BLENDS] = True
        return made

    def _converted(self, layout: Format, palette: Storage) -> Self:
        """A format with alpha takes the colour key as an alpha of 0."""
        made = self._blank(self._extent, layout)
        old, new, alpha = self._head, made._head, bool(layout.masks[3])
        if layout.indexed and palette._layout.indexed:
            made._take_colors(palette._colors[: 4 * palette._head[COLORS]])
        (key_to_alpha if old[KEYED] and alpha else convert)(made._handle, self._handle)
        if old[KEYED] and not alpha:
            same = layout is self._layout and made._colors == self._colors
            new[KEYED], new[KEY] = True, old[KEY] if same else made._mapped(self.get_colorkey())
        new[CLIP : CLIP + 4] = old[CLIP : CLIP + 4]
        new[ALPHA], new[RLE] = old[ALPHA], min(old[RLE], ASKED)
        new[BLENDS] = old[ALPHA] < 255 or (alpha and bool(old[KEYED] or self._layout.masks[3]))
        return made

    def premul_alpha(self) -> Self:
        return Surface.premul_alpha_ip(Surface.copy(self))

    def premul_alpha_ip(self) -> Self:
        if 0 not in self._extent:
            if not self._head[BLENDS]:
                raise ValueError(
                    "source surface to be alpha pre-multiplied must have alpha channel"
                )
            if self._layout.masks[3]:
                premultiply(self._handle)
        return self

    def subsurface(self, *area: Any) -> Self:
        if (box := rect_or_none(area)) is None:
            raise ValueError("invalid rectstyle argument")
        (x, y, w, h), (width, height) = box, self._extent
        if x < 0 or y < 0 or x + w > width or y + h > height:
            raise ValueError("subsurface rectangle outside surface area")
        if w < 0 or h < 0:
            raise error(
                "Parameter 'width' is invalid" if w < 0 else "Parameter 'height' is invalid"
            )
        start = y * self._pitch + x * self._layout.bytes
        made = self._over(self._pixels[start:], (w, h), self._layout, self._pitch)
        made._take_settings(self)
        made._owner, made._corner, made._head[OWNER] = self, (x, y), self._handle
        return made


def _asked_format(alpha: bool, depth: Any, masks: Any) -> Format:
    if masks is not _NOTHING and depth is not None:
        if isinstance(depth, Storage):
            raise ValueError("cannot pass surface for depth and color masks")
        if not isinstance(depth, int | float):
            raise ValueError("invalid bits per pixel depth argument")
        if not is_sequence(masks) or len(masks) != 4:
            raise ValueError("masks argument must be sequence of four numbers")
        try:
            red, green, blue, clear = (integer(mask) & 0xFFFF_FFFF for mask in masks)
        except TypeError:
            raise ValueError("invalid mask values in masks sequence") from None
        if (found := with_masks(int(depth), (red, green, blue, clear))) is None:
            raise ValueError("Invalid mask values")
        return found
    if isinstance(depth, int | float) or hasattr(depth, "__index__"):
        return standard(integer(depth), alpha)
    if isinstance(depth, Storage):
        return standard(depth._layout.bits, True) if alpha else depth._layout
    return ARGB if alpha else XRGB


def _display_format(before_init: str) -> Format:
    if Storage._display is None:
        from ..display import get_init

        unset = "No convert format has been set, try display.set_mode() or Window.get_surface()."
        raise error(unset if get_init() else f"cannot convert without {before_init}")
    layout: Format = Storage._display._layout
    return layout


def _converted_format(like: Any, alpha: bool) -> Format:
    if like is _NOTHING:
        return _display_format("format when pygame.display is not initialized")
    if isinstance(like, Storage):
        return like._layout
    if isinstance(like, int | float):
        return standard(integer(like), alpha)
    if not is_sequence(like) or len(like) != 4:
        raise ValueError("invalid argument specifying new format to convert to")
    try:
        red, green, blue, clear = (integer(mask) & 0xFFFF_FFFF for mask in like)
    except TypeError:
        raise ValueError("invalid color masks given") from None
    bits = (red | green | blue | clear).bit_length()
    if (found := with_masks(bits, (red, green, blue, clear))) is None:
        raise error("Unknown pixel format")
    return found
