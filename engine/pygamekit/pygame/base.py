"""Starts and stops pygame's parts. A part that the game imports after `init` starts then."""

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from .constants import LIL_ENDIAN
from .version import SDL

HAVE_NEWBUF = 1

_AT_ONCE = ("display", "time")
_AT_FIRST_USE = ("joystick", "font", "freetype", "mixer")
_COUNTED = 5  # as in pygame-ce, which leaves out `freetype`

_started = False
_last_error = ""
_at_quit: list[Callable[[], object]] = []


class error(RuntimeError):  # noqa: N801, N818
    """What pygame raises where SDL would fail."""


class BufferError(Exception):
    """A surface's pixels cannot be given in the form asked for."""


error.__module__ = BufferError.__module__ = "pygame"


def init() -> tuple[int, int]:
    """How many parts started, and how many failed. Those not yet imported count as started."""
    global _started
    for name in _AT_ONCE:
        import_module(f"{__package__}.{name}")
    failed = sum(not _start(module) for module in _imported())
    _started = True
    return _COUNTED - failed, failed


def quit() -> None:
    global _started
    while _at_quit:
        _at_quit.pop()()
    _started = False
    for module in reversed(_imported()):
        _call(module, "quit")


def get_init() -> bool:
    return _started


def register_quit(callable: Callable[[], object], /) -> None:
    _at_quit.append(callable)


def get_error() -> str:
    return _last_error


def set_error(error_msg: str, /) -> None:
    global _last_error
    if not isinstance(error_msg, str):
        raise TypeError(f"argument 1 must be str, not {type(error_msg).__name__}")
    _last_error = error_msg


def get_sdl_version(linked: bool = True) -> tuple[int, int, int]:
    return SDL.major, SDL.minor, SDL.patch


def get_sdl_byteorder() -> int:
    return LIL_ENDIAN


def _catch_up(name: str, module: ModuleType) -> None:
    if _started and name in _AT_FIRST_USE:
        _start(module)


def _imported() -> list[ModuleType]:
    names = (f"{__package__}.{name}" for name in _AT_ONCE + _AT_FIRST_USE)
    return [sys.modules[name] for name in names if name in sys.modules]


def _start(module: ModuleType) -> bool:
    try:
        _call(module, "init")
    except error:
        return False
    return True


def _call(module: ModuleType, name: str) -> None:
    # `time` has no public `init` or `quit`.
    if function := vars(module).get(name) or vars(module).get(f"_{name}"):
        function()
