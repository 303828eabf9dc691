"""The keyword arguments of `get_rect` and its like."""

from typing import Any, TypeVar

Box = TypeVar("Box")


def placed(box: Box, places: dict[str, Any]) -> Box:
    """With each attribute set in turn, as `center=(10, 20)` asks."""
    for name in places:
        setattr(box, name, places[name])
    return box
