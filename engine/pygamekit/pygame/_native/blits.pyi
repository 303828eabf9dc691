from typing import Any

from ..rect import Rect

def blit(target: int, source: object, dest: object, area: object, flags: object, /) -> Rect | None:
    """None, with nothing drawn, if an argument is wrong or unusual. So with the next two."""

def blit_item(target: int, item: object, reports: bool, /) -> Any:
    """A Rect if it `reports`, and otherwise True."""

def fill(target: int, color: object, area: object, flags: int, /) -> Rect | None: ...
def scroll(surface: int, dx: int, dy: int, flag: int, /) -> None: ...
def premultiply(surface: int, /) -> None: ...
def key_to_alpha(target: int, source: int, /) -> None:
    """As `pixels.convert`, but the colour key's pixels get an alpha of 0."""
