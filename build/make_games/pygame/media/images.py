"""Recodes as PNG the images for which a game carries no decoder."""

import io

import PIL
from PIL import Image

from ...cache import Cache
from .problems import UnusableError

_RECODED = (".pcx", ".tif", ".tiff", ".qoi", ".ico", ".cur", ".xpm", ".avif")
_PORTABLE_MAPS = (".pbm", ".pgm", ".pnm", ".ppm")
_UNREAD = (".svg", ".xcf", ".lbm", ".iff", ".jxl")
SUFFIXES = (*_RECODED, *_PORTABLE_MAPS, *_UNREAD, ".jpg", ".jpeg", ".webp")

# pygame gives these with an alpha channel, whatever they hold.
_ALWAYS_ALPHA = ("TIFF", "QOI", "ICO", "CUR")


def decoder_for(data: bytes) -> str | None:
    """By content, since many a file named .png is a JPEG."""
    if data.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    return "webp" if data.startswith(b"RIFF") and data[8:12] == b"WEBP" else None


def loadable(data: bytes, suffix: str) -> bytes:
    if suffix in _UNREAD:
        raise UnusableError(f"pygame.image.load cannot read {suffix} here. Export it as PNG.")
    try:
        with Image.open(io.BytesIO(data)) as image:
            if _is_read_as_it_is(image):
                return data
            cache = Cache("pygame-images", only=__name__)
            return cache.fetch(lambda: _as_png(image), data, PIL.__version__)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise UnusableError("This image is damaged, so pygame.image.load will fail.") from None


def _is_read_as_it_is(image: Image.Image) -> bool:
    if image.format == "WEBP":
        return not getattr(image, "is_animated", False)
    return image.format in ("PNG", "GIF", "BMP", "JPEG", "MPO") and image.mode != "CMYK"


def _as_png(image: Image.Image) -> bytes:
    if image.format in _ALWAYS_ALPHA:
        image = image.convert("RGBA")
    elif image.mode == "CMYK":
        image = image.convert("RGB")
    # Where the mode stays, the palette and the transparent colour do too.
    image.save(file := io.BytesIO(), "PNG", icc_profile=None)
    return file.getvalue()
