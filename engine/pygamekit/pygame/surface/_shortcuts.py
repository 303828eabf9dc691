"""Shows the native side our classes, and puts its quick methods before their Python ones."""

from .._arguments import Box, Channels
from .._native.objects import introduce
from .._native.shortcuts import method
from ..rect import Rect
from ._storage import Storage
from ._surface import Surface

_QUICK = {
    Rect: ("__bool__", "__getitem__", "__setitem__", "colliderect", "move", "union"),
    Surface: ("blit", "set_at"),
}


def install() -> None:
    sides = [vars(Box)[name] for name in ("_x", "_y", "_w", "_h")]
    slots = (*sides, vars(Channels)["_rgba"], vars(Storage)["_handle"])
    introduce((float, tuple, list, Rect, Box, Channels, Surface, Storage), slots)
    for owner, names in _QUICK.items():
        for name in names:
            setattr(owner, name, method(owner, name, getattr(owner, name)))
