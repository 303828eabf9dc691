def now() -> float: ...
def reach(moment: float, /) -> bool:
    """Moves the clock on. True if the game must now call `suspend`."""

def suspend() -> None: ...
def lateness() -> float:
    """How long after the moment last reached the screen's frame came. Below 0 if before it."""
