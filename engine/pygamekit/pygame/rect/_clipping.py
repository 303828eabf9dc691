"""Cuts a line to a rect, by Cohen and Sutherland's method."""

from collections.abc import Callable
from typing import Any

from ._sequence import Four

_ABOVE, _BELOW, _LEFT, _RIGHT = 1, 2, 4, 8


def clip_line(box: Four, line: Four, number: Callable[[Any], Any]) -> tuple[Any, ...]:
    """The two ends of what lies inside, or nothing. The right and bottom edges are outside."""
    left, top, w, h = box
    if not (w and h):
        return ()
    right, bottom = number(number(left + w) - 1), number(number(top + h) - 1)

    def sides(x: Any, y: Any) -> int:
        down = _ABOVE if y < top else _BELOW if y >= number(top + h) else 0
        return down | (_LEFT if x < left else _RIGHT if x >= number(left + w) else 0)

    def along(start: Any, end: Any, part: Any, whole: Any) -> Any:
        return number(start + number(number(end - start) * number(part) / number(whole)))

    x1, y1, x2, y2 = line
    # Each end is cut at most twice. More means that rounding keeps it just outside a corner.
    for _ in range(8):
        first, second = sides(x1, y1), sides(x2, y2)
        if first & second:
            break
        if not (outside := first or second):
            return (x1, y1), (x2, y2)
        if outside & (_ABOVE | _BELOW):
            y = top if outside & _ABOVE else bottom
            x = along(x1, x2, y - y1, y2 - y1)
        else:
            x = left if outside & _LEFT else right
            y = along(y1, y2, x - x1, x2 - x1)
        if first:
            x1, y1 = x, y
        else:
            x2, y2 = x, y
    return ()
