"""A vector as a value: floats to set, index, compare, copy and pickle."""

from collections.abc import Iterable, Iterator, Sequence
from math import copysign, floor, isfinite
from typing import Any, ClassVar, Self

from .._arguments import double, is_sequence

NOTHING: Any = object()
EPSILON = 1e-6
new = object.__new__


def is_number(value: Any) -> bool:
    return not isinstance(value, complex) and (
        hasattr(value, "__float__") or hasattr(value, "__index__")
    )


class VectorSequence:
    __slots__ = ("_epsilon",)
    __hash__ = None  # type: ignore[assignment]
    _epsilon: float
    _size: ClassVar[int]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # A game's subclass may never call `__init__`. Our own classes skip this, for speed.
        inherited: object = cls.__new__
        if inherited is new and not cls.__module__.startswith(__package__):
            cls.__new__ = staticmethod(_zeroed)  # type: ignore[assignment]

    def _values(self) -> tuple[float, ...]:
        raise NotImplementedError

    def _store(self, values: Iterable[float]) -> None:
        raise NotImplementedError

    @classmethod
    def _of(cls, values: Iterable[float]) -> Self:
        made = new(cls)
        made._epsilon = EPSILON
        made._store(values)
        return made

    def _like_or_none(self, other: Any) -> Sequence[float] | None:
        """The floats of a vector or a sequence of this size."""
        if isinstance(other, VectorSequence):
            return other._values() if other._size == self._size else None
        if (type(other) is tuple or is_sequence(other)) and len(other) == self._size:
            try:
                return [double(other[place]) for place in range(self._size)]
            except TypeError:
                pass
        return None

    def _like(self, other: Any, error: str) -> Sequence[float]:
        if (values := self._like_or_none(other)) is None:
            raise TypeError(error)
        return values

    def _from_arguments(self, first: Any, *rest: Any) -> Sequence[float]:
        """From each number, one number for all, a sequence, or what `repr` gave."""
        given = [value for value in rest if value is not NOTHING]
        if first is NOTHING:
            return [0.0 if value is NOTHING else double(value) for value in (first, *rest)]
        if is_number(first) and not is_sequence(first):
            numbers = [double(value) if is_number(value) else value for value in (first, *given)]
            values = self._like_or_none(numbers if given else numbers * self._size)
        elif isinstance(first, str):
            values = self._like_or_none(_parse(first, f"Vector{self._size}"))
        else:
            values = self._like_or_none(first)
        if values is None:
            raise ValueError(
                f"Vector{self._size} must be set with {self._size} real numbers, a sequence of "
                f"{self._size} real numbers, or another Vector{self._size} instance"
            )
        return values

    @property
    def epsilon(self) -> float:
        return self._epsilon

    @epsilon.setter
    def epsilon(self, value: float) -> None:
        self._epsilon = double(value)

    def copy(self) -> Self:
        return self._of(self._values())

    __copy__ = __pos__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._values()

    def __str__(self) -> str:
        return f"[{', '.join(f'{value:g}' for value in self._values())}]"

    def __repr__(self) -> str:
        return f"Vector{self._size}({VectorSequence.__str__(self)[1:-1]})"

    def __bool__(self) -> bool:
        return any(self._values())

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[float]:
        return iter(self._values())

    def __contains__(self, value: Any) -> bool:
        return double(value) in self._values()

    def __getitem__(self, key: Any) -> Any:
        try:
            found = self._values()[key]
        except IndexError:
            raise IndexError("subscript out of range.") from None
        except TypeError:
            raise TypeError(f"vector indices must be integers, not {type(key).__name__}") from None
        return found if type(found) is float else list(found)

    def __setitem__(self, key: Any, value: Any) -> None:
        old, values = VectorSequence.__getitem__(self, key), list(self._values())
        if not isinstance(key, slice):
            values[key] = double(value)
        elif is_sequence(value) and len(value) == len(old):
            values[key] = map(double, value)
        else:
            raise ValueError("Sequence has the wrong length.")
        self._store(values)

    def __delitem__(self, key: Any) -> None:
        raise TypeError("item deletion is not supported")

    def __eq__(self, other: object) -> Any:
        if (theirs := self._like_or_none(other)) is None:
            return NotImplemented
        return all(abs(a - b) < self._epsilon for a, b in zip(self._values(), theirs, strict=True))

    def __lt__(self, other: object) -> Any:
        if self._like_or_none(other) is None:
            return NotImplemented
        raise TypeError("This operation is not supported by vectors")

    __le__ = __gt__ = __ge__ = __lt__

    def __round__(self, ndigits: int | None = None, /) -> Self:
        if ndigits is None:
            return self._of(map(_round_outwards, self._values()))
        return self._of(round(value, ndigits) for value in self._values())


def _zeroed(cls: type[VectorSequence], /, *_: Any, **__: Any) -> VectorSequence:
    return cls._of([0.0] * cls._size)


def _round_outwards(value: float) -> float:
    """C rounds a half away from zero."""
    if not isfinite(value):
        return value
    whole = floor(abs(value))
    return copysign(whole + (abs(value) - whole >= 0.5), value)


def _parse(text: str, name: str) -> list[float]:
    inside = text[1:-1] if text.startswith("<") and text.endswith(">") else text
    if not (inside.startswith(f"{name}(") and inside.endswith(")")):
        return []
    try:
        return [float(part) for part in inside[len(name) + 1 : -1].split(",")]
    except ValueError:
        return []
