def introduce(classes: tuple[type, ...], slots: tuple[object, ...], /) -> None:
    """Tells `objects.ts` how to know the usual arguments."""

def rows(rects: object, /) -> tuple[int, int] | None:
    """The top and bottom of a list or tuple of rects. None for any other form."""
