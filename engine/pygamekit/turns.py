"""Where the browser cannot suspend Python, a game that has a frame function runs in turns."""

from collections.abc import Callable

can_suspend = True


class Handover(BaseException):
    """Leaves the script for good. The page then calls `turn` until it raises SystemExit."""

    def __init__(self, turn: Callable[[], None]) -> None:
        self.turn = turn
