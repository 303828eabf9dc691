"""A clipboard within the game. A sandboxed page cannot read the player's."""

from typing import Any

from . import error
from .constants import SCRAP_CLIPBOARD, SCRAP_SELECTION, SCRAP_TEXT

_started = False
_contents: dict[str, bytes] = {}


def put_text(text: str, /) -> None:
    _contents[SCRAP_TEXT] = str.encode(text)


def get_text() -> str:
    return _contents.get(SCRAP_TEXT, b"").decode(errors="replace")


def has_text() -> bool:
    return bool(get_text())


def init() -> None:
    global _started
    _started = True


def get_init() -> bool:
    return _started


def put(data_type: str, data: Any, /) -> None:
    _opened()[data_type] = bytes(memoryview(data))


def get(data_type: str, /) -> bytes | None:
    return _opened().get(data_type)


def get_types() -> list[str]:
    return list(_opened())


def contains(data_type: str, /) -> bool:
    return data_type in _contents


def lost() -> bool:
    return not _opened()


def set_mode(mode: int, /) -> None:
    if mode not in (SCRAP_CLIPBOARD, SCRAP_SELECTION):
        raise ValueError("invalid clipboard mode")


def _opened() -> dict[str, bytes]:
    if not _started:
        raise error("scrap system not initialized.")
    return _contents
