"""Points at faults on a picture: the rest is dimmed, and each is ringed and numbered."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from playkit.scenes import Box

from .difference import BRIGHTNESS as VICTIM
from .difference import RING as CULPRIT

_GAP = 4
_BADGE_RADIUS = 12

Corners = tuple[int, int, int, int]


def marked_picture(
    picture: Image.Image, faults: Sequence[tuple[Box | None, Box | None]]
) -> Image.Image:
    """Each fault is the box of what suffers, and that of what is to blame."""
    rings = [[box and _around(box, picture) for box in fault] for fault in faults]
    marked = picture.point(lambda level: level * 9 // 20)
    for corners in (corners for ring in rings for corners in ring if corners):
        marked.paste(picture.crop(corners), corners)
    pen = ImageDraw.Draw(marked)
    for colour, which in ((CULPRIT, 1), (VICTIM, 0)):
        for corners in filter(None, (ring[which] for ring in rings)):
            pen.rounded_rectangle(corners, _GAP, outline="black", width=5)
            left, top, right, bottom = corners
            pen.rounded_rectangle((left + 1, top + 1, right - 1, bottom - 1), _GAP, None, colour, 3)
    for number, (victim, _) in enumerate(rings, 1):
        if victim:
            _badge(pen, number, victim, picture)
    return marked


def _around(box: Box, picture: Image.Image) -> Corners:
    """Within the picture, so that what lies beyond an edge is marked at that edge."""
    x, y, width, height = box
    least = 3 * _GAP
    left = min(max(x - _GAP, 0), picture.width - least)
    top = min(max(y - _GAP, 0), picture.height - least)
    right = max(min(x + width + _GAP, picture.width), left + least)
    return left, top, right, max(min(y + height + _GAP, picture.height), top + least)


def _badge(pen: ImageDraw.ImageDraw, number: int, ring: Corners, picture: Image.Image) -> None:
    left, top, _, bottom = ring
    reach = _BADGE_RADIUS
    x = min(max(left, reach), picture.width - reach)
    y = top - reach + 3 if top >= 2 * reach else min(bottom + reach - 3, picture.height - reach)
    pen.circle((x, y), reach, fill=VICTIM, outline="black", width=1)
    pen.text((x, y), str(number), "white", ImageFont.load_default(15), "mm", stroke_width=0.4)
