"""The release of pygame-ce whose API this is, and the SDL that it behaves like."""

from operator import itemgetter
from typing import Self

__all__ = ["SDL", "rev", "ver", "vernum"]


class SoftwareVersion(tuple[int, int, int]):
    __slots__ = ()
    fields = ("major", "minor", "patch")
    major, minor, patch = (property(itemgetter(place)) for place in range(3))

    def __new__(cls, major: int, minor: int, patch: int) -> Self:
        return super().__new__(cls, (major, minor, patch))

    def __repr__(self) -> str:
        return "{}(major={}, minor={}, patch={})".format(type(self).__name__, *self)

    def __str__(self) -> str:
        return ".".join(map(str, self))


class PygameVersion(SoftwareVersion):
    __slots__ = ()


class SDLVersion(SoftwareVersion):
    __slots__ = ()


vernum = PygameVersion(2, 5, 9)
SDL = SDLVersion(2, 32, 10)
ver = str(vernum)
rev = ""
