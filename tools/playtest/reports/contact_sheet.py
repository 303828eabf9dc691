"""One picture of all a game's screens: a row for each scene, in colour and then in gray."""

from collections.abc import Sequence
from itertools import accumulate, product

from PIL import Image, ImageDraw, ImageFont

from ..pictures.files import encode
from ..qa.results import CheckResult

_ROW = 200
_LONGEST_SIDE = 16383
"""Of a WebP picture."""
_GAP, _MARGIN, _LABEL, _HEADER = 8, 16, 30, 64
_GROUND, _TEXT, _QUIET, _LINE = "#111214", "#e9ebee", "#9ba2ac", "#44484f"


def contact_sheet(title: str, results: Sequence[CheckResult]) -> bytes:
    """A WebP file. The results are of one game's scenes in one browser, and have pictures."""
    rows = list(dict.fromkeys(result.name for result in results))
    sizes = dict.fromkeys(result.size for result in results)
    languages = dict.fromkeys(result.language for result in results)
    columns = list(product(("actual", "gray"), sizes, languages))
    gaps = [_GAP] * len(columns)
    gaps[len(columns) // 2 - 1] = 4 * _GAP
    steps = (_width_of(size) + gap for (_, size, _), gap in zip(columns, gaps, strict=True))
    *lefts, right = accumulate(steps, initial=_MARGIN)
    size = (right - _GAP + _MARGIN, _HEADER + len(rows) * (_LABEL + _ROW) + _MARGIN)

    sheet = Image.new("RGB", size, _GROUND)
    pen = ImageDraw.Draw(sheet)
    large, medium, small = map(ImageFont.load_default, (22, 15, 12))
    pen.text((_MARGIN, 14), title, _TEXT, large)
    for left, (_, screen, language) in zip(lefts, columns, strict=True):
        pen.text((left, _HEADER - 16), f"{screen} {language}", _QUIET, small)
    shots = {(result.name, result.size, result.language): result for result in results}
    for number, name in enumerate(rows):
        top = _HEADER + number * (_LABEL + _ROW) + _LABEL
        pen.text((_MARGIN, top - 21), name, _TEXT, medium)
        for left, (role, screen, language) in zip(lefts, columns, strict=True):
            if result := shots.get((name, screen, language)):
                with Image.open(result.pictures[role]) as picture:
                    # A whole page is taller than its screen, and is shown narrower.
                    picture.thumbnail((_width_of(screen), _ROW), Image.Resampling.LANCZOS)
                    sheet.paste(picture, (left, top))
                edge = (left - 1, top - 1, left + picture.width, top + picture.height)
                pen.rectangle(edge, outline=_LINE)
    sheet.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return encode(sheet, "WEBP", quality=72)


def _width_of(size: str) -> int:
    width, height = map(int, size.partition("-")[0].split("x"))
    return round(_ROW * width / height)
