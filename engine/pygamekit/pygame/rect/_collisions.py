"""What a rect touches or holds."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .._arguments import box_or_none, is_sequence
from ._clipping import clip_line
from ._sequence import Four
from ._shaping import BAD_LIST, RectShaping


class RectCollisions(RectShaping):
    __slots__ = ()

    def contains(self, *rect: Any) -> bool:
        x, y, w, h = self._read(rect)
        if x < self._x or y < self._y:
            return False
        rounded = type(self)._rounded
        right, bottom = rounded(self._x + self._w), rounded(self._y + self._h)
        return bool(x < right >= rounded(x + w) and y < bottom >= rounded(y + h))

    def __contains__(self, item: Any) -> bool:
        if isinstance(item, int):
            return type(self)._number(item) in (self._x, self._y, self._w, self._h)
        error = "'in <pygame.rect.Rect>' requires rect style object or int as left operand"
        return RectCollisions.contains(self, self._read(item, error))

    def _overlaps(self, other: Four) -> bool:
        """The whole rule, for any sizes. The quick paths settle what they can before it."""
        x, y, w, h = other
        if not (w and h and self._w and self._h):
            return False
        rounded = type(self)._rounded
        left, top, right, bottom = self._edges()
        x_end, y_end = rounded(x + w), rounded(y + h)
        if w < 0:
            x, x_end = x_end, x
        if h < 0:
            y, y_end = y_end, y
        return left < x_end and x < right and top < y_end and y < bottom  # type: ignore[no-any-return]

    def _edges(self) -> Four:
        """Left, top, right and bottom, as if the size were not negative."""
        rounded, left, top = type(self)._rounded, self._x, self._y
        right, bottom = rounded(left + self._w), rounded(top + self._h)
        if right < left:
            left, right = right, left
        return (left, top, right, bottom) if top < bottom else (left, bottom, right, top)

    def _hits(self, rects: Iterable[Any], error: str) -> Iterator[int]:
        kind, (left, top, right, bottom) = type(self), self._edges()
        for index, rect in enumerate(rects):
            if type(rect) is kind:
                if (rect._x >= right or rect._x + rect._w <= left) and rect._w >= 0:
                    continue
                if (rect._y >= bottom or rect._y + rect._h <= top) and rect._h >= 0:
                    continue
            if self._overlaps(self._read(rect, error)):
                yield index

    def collidelist(self, rects: Any, /) -> int:
        return next(self._hits(_listed(rects), BAD_LIST), -1)

    def collidelistall(self, rects: Any, /) -> list[int]:
        return list(self._hits(_listed(rects), BAD_LIST))

    def _objects_hit(self, objects: Any, key: Callable[[Any], Any] | None) -> Iterator[Any]:
        if key is not None and not callable(key):
            raise TypeError("Key function must be callable with one argument.")
        if not is_sequence(objects):
            raise TypeError("Argument must be a sequence of objects.")
        if key is None:
            hits = self._hits(objects, "Sequence must contain rect or rect-like objects")
        else:
            error = "Key function must return rect or rect-like objects"
            hits = self._hits(map(key, objects), error)
        return (objects[index] for index in hits)

    def collideobjects(self, list: Any, *, key: Callable[[Any], Any] | None = None) -> Any:
        return next(self._objects_hit(list, key), None)

    def collideobjectsall(self, list: Any, *, key: Callable[[Any], Any] | None = None) -> Any:
        return [*self._objects_hit(list, key)]

    def _items_hit(self, rects: Any, values: Any) -> Iterator[tuple[Any, Any]]:
        if not isinstance(rects, dict):
            raise TypeError("first argument must be a dict")
        error = f"dict must have rectstyle {'values' if values else 'keys'}"
        items = list(rects.items())
        return (items[index] for index in self._hits(rects.values() if values else rects, error))

    def collidedict(self, rect_dict: Any, values: Any = False) -> tuple[Any, Any] | None:
        return next(self._items_hit(rect_dict, values), None)

    def collidedictall(self, rect_dict: Any, values: Any = False) -> list[tuple[Any, Any]]:
        return list(self._items_hit(rect_dict, values))

    def clipline(self, *line: Any) -> tuple[Any, ...]:
        number = type(self)._number
        if (ends := box_or_none(line, number)) is None:
            raise TypeError("clipline() takes two points, or four numbers")
        x, y, w, h = self._x, self._y, self._w, self._h
        return clip_line((x + min(w, 0), y + min(h, 0), abs(w), abs(h)), ends, number)


def _listed(rects: Any) -> Any:
    if type(rects) is not list and not is_sequence(rects):
        raise TypeError(BAD_LIST)
    return rects
