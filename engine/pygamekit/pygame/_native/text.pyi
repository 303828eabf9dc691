def start(harfbuzz: bytes, /) -> None: ...
def face(file: bytes, index: int, hints: bytes, kerning_pairs: bytes, /) -> int: ...
def pen(face: int, style: str, /) -> int:
    """`style` is JSON: `Style` in web/native/text/pen.ts."""

def glyph(pen: int, character: int, /) -> tuple[int, int, int, int, int, int]:
    """Its number, or 0 if the font lacks it; its left, right, bottom and top; its advance."""

def extent(pen: int, line: str, /) -> tuple[int, int, int, int, int]:
    """The left, right, bottom and top of the ink, and the advance."""

def draw(
    pen: int,
    line: str,
    plane: bytearray | memoryview,
    width: int,
    height: int,
    pitch: int,
    step: int,
    x: int,
    baseline: int,
    hard: bool,
    /,
) -> None:
    """Adds the ink to every `step`th byte: up to 255, or 1 if it is `hard`."""
