"""What a check other than a scene has to say about a game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PIL import Image

from .built_game import BuiltGame
from .results import CheckResult, Problem


@dataclass(frozen=True)
class Finding:
    game: str
    kind: str
    """One word for what went wrong, such as `exception`."""
    title: str
    """Names the check and its picture, such as `explore-1`: letters, digits and dashes."""
    message: str
    """Of several lines or a traceback, the terminal shows the one that matters."""
    picture: Image.Image | None = None
    paste: str = ""
    """Code for the author to copy, such as a scene that repeats a crash."""
    failed: bool = True
    """Otherwise the check passed, and `message` says what it covered."""
    options: tuple[str, ...] = ()
    """What follows `make-games qa GAME` to repeat the check."""
    browser: str = "chromium"
    size: str = ""
    seconds: float = 0

    def as_result(self) -> CheckResult:
        """Without the picture, which has no file yet."""
        return CheckResult(
            self.browser,
            self.game,
            self.title,
            "finding",
            self.size,
            problems=[Problem(self.kind, self.message)] if self.failed else [],
            notes=[] if self.failed else self.message.splitlines(),
            seconds=self.seconds,
            paste=self.paste,
            options=self.options,
        )


Finder = Callable[[BuiltGame, str], Iterable[Finding]]
"""Is given a game and the host kit. Each finding is printed as soon as it is yielded."""
