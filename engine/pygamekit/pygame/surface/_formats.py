"""The layouts that a pixel can have."""

from functools import cache
from itertools import count

Masks = tuple[int, int, int, int]
_numbers = count()


class Format:
    """There is one object for each layout, so compare them with `is`."""

    __slots__ = ("bits", "bytes", "indexed", "losses", "masks", "number", "shifts")

    def __init__(self, bits: int, masks: Masks) -> None:
        self.number = next(_numbers)
        self.bits = bits
        self.bytes = bits + 7 >> 3
        self.masks = masks
        self.indexed = not masks[0]
        self.shifts = tuple(max((mask & -mask).bit_length() - 1, 0) for mask in masks)
        self.losses = tuple(8 - mask.bit_count() for mask in masks)


def _either_way(bits: int, red: int, green: int, blue: int, alpha: int) -> list[Format]:
    return [Format(bits, (red, green, blue, alpha)), Format(bits, (blue, green, red, alpha))]


INDEXED = Format(8, (0, 0, 0, 0))
# Named from the highest byte of a pixel's value. In memory, ABGR's bytes are R, G, B, A.
XRGB, XBGR = _either_way(32, 0xFF0000, 0xFF00, 0xFF, 0)
ARGB, ABGR = _either_way(32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000)
RGB, BGR = _either_way(24, 0xFF0000, 0xFF00, 0xFF, 0)
# The first of each depth, with and without alpha, is its standard.
_ALL = (
    INDEXED,
    Format(8, (0xE0, 0x1C, 0x03, 0)),
    *_either_way(12, 0xF00, 0xF0, 0xF, 0),
    *_either_way(15, 0x7C00, 0x3E0, 0x1F, 0),
    *_either_way(16, 0xF800, 0x7E0, 0x1F, 0),
    *_either_way(16, 0xF00, 0xF0, 0xF, 0xF000),
    *_either_way(16, 0xF000, 0xF00, 0xF0, 0xF),
    *_either_way(16, 0x7C00, 0x3E0, 0x1F, 0x8000),
    *_either_way(16, 0xF800, 0x7C0, 0x3E, 0x1),
    *(RGB, BGR, XRGB, XBGR, ARGB, ABGR),
    *_either_way(32, 0xFF000000, 0xFF0000, 0xFF00, 0),
    *_either_way(32, 0xFF000000, 0xFF0000, 0xFF00, 0xFF),
)


@cache
def standard(bits: int, alpha: bool) -> Format:
    for known in _ALL:
        if known.bits == bits and bool(known.masks[3]) == alpha:
            return known
    if alpha:
        raise ValueError("no standard masks exist for given bitdepth with alpha")
    raise ValueError("nonstandard bit depth given")


def with_masks(bits: int, masks: Masks) -> Format | None:
    if not masks[0] and bits in (8, 12, 15, 16, 24, 32):
        return standard(bits, False)
    if bits == 24:
        return {0xFF0000: RGB, 0xFF: BGR}.get(masks[0])
    depths = (15, 16) if bits in (15, 16) else (bits,)
    return next((known for known in _ALL if known.bits in depths and known.masks == masks), None)


@cache
def standard_palette() -> bytes:
    """Two bits of red, three of green and two of blue, twice over."""
    return bytes(
        channel
        for i in range(256)
        for channel in ((i >> 5 & 3) * 85, round((i >> 2 & 7) * 255 / 7), (i & 3) * 85, 255)
    )
