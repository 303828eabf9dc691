"""A colour."""

from collections.abc import Iterator
from typing import Any

from .._arguments import Channels, rgba


class Color(Channels):
    __slots__ = ()

    def __init__(self, *value: Any) -> None:
        self._rgba = rgba(value[0] if len(value) == 1 else value)

    def __repr__(self) -> str:
        return f"Color{self._rgba}"

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> Iterator[int]:
        return iter(self._rgba)

    def __getitem__(self, key: Any) -> Any:
        return self._rgba[key]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Channels | tuple) and self._rgba == rgba(other)
