"""What went wrong in a play, and whether it has gone wrong that way before."""

import re
import traceback
from dataclasses import dataclass

from ..qa.not_a_number import IN_CANVAS, IN_SCRIPT, IN_TEXT, NotANumberError, describe_nan
from ..qa.results import last_place_in_game
from ..qa.time_limit import OutOfTime

PATIENCE_SECONDS = 30.0
"""For the author's code in CPython."""
GAME_ERRORS = (Exception, SystemExit, OutOfTime)

_EXCEPTION = re.compile(r"^(?:\w+\.)*(\w+)(?::|$)", re.MULTILINE)
_REFUSED_BY_JSON = "Out of range float values are not JSON compliant"


@dataclass(frozen=True)
class Fault:
    kind: str
    """`exception`, `nan`, `hang`, `console`, `network` or `browser`."""
    text: str

    @property
    def identity(self) -> tuple[str, ...]:
        """The same for one crash whatever its values, in CPython and in the browser."""
        if self.kind == "hang":
            return (self.kind,)
        if self.kind == "nan":
            return self.kind, next(p for p in (IN_CANVAS, IN_TEXT, IN_SCRIPT) if p in self.text)
        if self.kind != "exception":
            return self.kind, re.sub(r"\d+", "0", self.text.partition("\n")[0])
        name = _EXCEPTION.findall(self.text.rpartition('\n  File "')[2])[:1]
        file, line = last_place_in_game(self.text) or ("", "")
        return self.kind, *name, file.replace("\\", "/"), line


def fault_of(error: BaseException) -> Fault:
    """Of an exception in CPython. The traceback starts at the game's own code, if it gets there."""
    if isinstance(error, NotANumberError):
        return Fault("nan", describe_nan(error))
    whole = traceback.TracebackException.from_exception(error)
    own = (at for at, frame in enumerate(whole.stack.format()) if last_place_in_game(frame))
    del whole.stack[: next(own, len(whole.stack) - 1)]
    if isinstance(error, OutOfTime):
        stack = "".join(["Traceback (most recent call last):\n", *whole.stack.format()])
        return Fault("hang", f"{stack}The game was still running here, and seems never to return.")
    return Fault("exception", "".join(whole.format()))


def fault_in_browser(kind: str, text: str) -> Fault:
    if _REFUSED_BY_JSON in text and not last_place_in_game(text):
        return Fault("nan", f"{IN_SCRIPT}.")
    return Fault(kind, text)
