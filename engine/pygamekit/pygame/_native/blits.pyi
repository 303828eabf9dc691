_Box = tuple[int, int, int, int]

def blit(
    target: int, source: int, x: int, y: int, left: int, top: int, w: int, h: int, flags: int, /
) -> _Box | None:
    """What it drew on, or None if the flags are unknown. So with `fill`."""

def fill(target: int, pixel: int, x: int, y: int, w: int, h: int, flags: int, /) -> _Box | None: ...
def scroll(surface: int, dx: int, dy: int, flag: int, /) -> None: ...
def premultiply(surface: int, /) -> None: ...
def key_to_alpha(target: int, source: int, /) -> None:
    """As `pixels.convert`, but the colour key's pixels get an alpha of 0."""
