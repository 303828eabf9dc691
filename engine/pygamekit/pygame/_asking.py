"""Questions that hold the game up until the player has answered."""

import json
from collections.abc import Sequence

from . import _waiting
from ._native import screen


def choose(text: str, buttons: Sequence[str], default: int) -> int:
    return int(_ask(text=text, buttons=list(buttons), default=default % len(buttons)))


def read_line(prompt: object = "", /) -> str:
    """Python's `input`."""
    return _ask(text=str(prompt))


def _ask(**question: object) -> str:
    screen.ask(json.dumps(question))
    while (answer := screen.answer()) is None:
        _waiting.wait(16)
    return answer
