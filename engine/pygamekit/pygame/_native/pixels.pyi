def pack(surface: int, r: int, g: int, b: int, a: int, /) -> int: ...
def unpack(surface: int, pixel: int, /) -> tuple[int, int, int, int]: ...
def get(surface: int, position: object, unpacks: bool, /) -> tuple[int, ...] | int | None:
    """The pixel's channels or its value. None outside the surface, or for an unusual position."""

def put(surface: int, position: object, color: object, /) -> bool:
    """False if it refuses an argument's form."""

def convert(target: int, source: int, /) -> None:
    """Copies every pixel to a surface of the same size, in that one's format."""

def bounds(surface: int, least_alpha: int, /) -> tuple[int, int, int, int]: ...
