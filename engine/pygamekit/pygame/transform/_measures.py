"""Averages and thresholds."""

from array import array
from operator import index
from typing import Any

from .._arguments import is_sequence
from .._arguments import rect as read_rect
from .._checks import handle_of
from .._native import transform as native
from ..surface import Surface
from ._targets import target_for

_COUNT, _PAINT, _COPY = range(3)
"""The values of `set_behavior`."""
_UNSET: Any = object()


def average_color(
    surface: Surface, rect: Any = None, consider_alpha: bool = False
) -> tuple[int, int, int, int]:
    source = handle_of(surface)
    width, height = surface._extent
    x, y, w, h = (
        (0, 0, width, height) if rect is None else read_rect(rect, "Rect argument is invalid")
    )
    left, top, right, bottom = max(x, 0), max(y, 0), min(x + w, width), min(y + h, height)
    has_alpha, weighted = bool(surface._layout.masks[3]), bool(consider_alpha)
    # pygame counts a pixel without alpha as clear here.
    if left >= right or top >= bottom or (weighted and not has_alpha):
        return 0, 0, 0, 0
    r, g, b, a = native.channel_sums(source, weighted, left, top, right, bottom)
    count = (right - left) * (bottom - top)
    weight = (a or 1) if weighted else count
    return r // weight, g // weight, b // weight, a // count if has_alpha else 0


def average_surfaces(
    surfaces: Any, dest_surface: Surface | None = None, palette_colors: int = 1
) -> Surface:
    if not is_sequence(surfaces):
        raise TypeError("Argument must be a sequence of surface objects.")
    sources = list(surfaces)
    if not sources:
        raise TypeError("Needs to be given at least one surface.")
    if not all(isinstance(source, Surface) for source in sources):
        raise TypeError("Needs to be a surface object.")
    first = sources[0]
    target = target_for(first, dest_surface, 2, wrong_size="Destination surface not the same size.")
    if any(source.width < first.width or source.height < first.height for source in sources):
        raise ValueError("No surface may be smaller than the first.")
    by_value = not index(palette_colors) and first._layout.indexed and target._layout.indexed
    native.average(target._handle, array("I", [source._handle for source in sources]), by_value)
    return target


def threshold(
    dest_surface: Surface | None,
    surface: Surface,
    search_color: Any,
    threshold: Any = (0, 0, 0, 0),
    set_color: Any = _UNSET,
    set_behavior: int = _PAINT,
    search_surf: Surface | None = None,
    inverse_set: bool = False,
) -> int:
    source = handle_of(surface, 2)
    if index(set_behavior) != _PAINT and set_color is not None and set_color is not _UNSET:
        raise TypeError("if set_behavior==2 set_color should be None")
    if set_behavior == _COUNT and dest_surface is not None:
        raise TypeError("if set_behavior==0 dest_surf_obj should be None")
    if set_behavior != _COUNT and not isinstance(dest_surface, Surface):
        raise TypeError("argument 1 must be pygame.Surface, or None with set_behavior=1")
    if search_surf is not None and not isinstance(search_surf, Surface):
        raise TypeError("search_surf must be a Surface")
    if search_surf is not None and search_color is not None:
        raise TypeError("if search_surf is used, search_color should be None")
    for name, other in ("dest_surf", dest_surface), ("search_surf", search_surf):
        if other is not None and other._extent != surface._extent:
            raise TypeError(f"surf and {name} not the same size")
    sought = 0 if search_color is None else surface._mapped(search_color)
    limit = surface._mapped(threshold)
    target = ink = 0
    if dest_surface is not None:
        target = dest_surface._handle
        ink = dest_surface._mapped((0, 0, 0, 0) if set_color in (None, _UNSET) else set_color)
    searched = 0 if search_surf is None else search_surf._handle
    copied = (searched or source) if set_behavior == _COPY else 0
    return native.threshold(source, sought, limit, searched, target, ink, copied, bool(inverse_set))
