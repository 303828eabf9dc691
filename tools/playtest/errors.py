"""The tester's errors. Each is a `CannotCheckError` or a `CheckFailedError`."""

from pathlib import Path


class PlaytestError(Exception):
    """The message is for the user, and needs no traceback."""


class CannotCheckError(PlaytestError):
    """The input is bad, or something is missing from the machine."""


class MissingBrowserError(CannotCheckError):
    """A browser or its driver is not on this machine. The message says what to install."""


class UnknownSizeError(CannotCheckError):
    """Neither a screen's name, nor a width and a height."""


class UnreadablePictureError(CannotCheckError):
    """A file is absent, or holds no image."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path}: {reason}")
        self.path = path
        self.reason = reason


class DamagedBaselineError(CannotCheckError):
    """Not as `--approve` wrote it. Approving again replaces it."""


class NewerBaselineError(CannotCheckError):
    """Written by a later version, and so never overwritten by this one."""


class CheckFailedError(PlaytestError):
    """The input was fine, and the game went wrong."""


class GameFailedError(CheckFailedError):
    """The game stopped on an error, or refused a request."""


class GamePythonError(GameFailedError):
    """The game stopped because its Python raised. The message is the traceback."""


class EndlessMatchError(CheckFailedError):
    """The bots did not finish a match."""
