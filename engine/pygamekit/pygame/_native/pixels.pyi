def pack(surface: int, r: int, g: int, b: int, a: int, /) -> int: ...
def unpack(surface: int, pixel: int, /) -> tuple[int, int, int, int]: ...
def get(surface: int, x: int, y: int, /) -> int:
    """The pixel's unsigned value, or -1 outside the surface."""

def put(surface: int, x: int, y: int, pixel: int, /) -> None:
    """Does nothing outside the clip."""

def convert(target: int, source: int, /) -> None:
    """Copies every pixel to a surface of the same size, in that one's format."""

def bounds(surface: int, least_alpha: int, /) -> tuple[int, int, int, int]: ...
