"""What a game may ask about the desktop. Its frame in the page stands for one."""

from types import SimpleNamespace
from typing import Any

from .. import error
from .._arguments import point
from .._native import screen
from ..constants import FULLSCREEN
from ..surface._formats import XRGB
from ._window import _require_init, _surface, get_surface

__all__ = [
    "Info",
    "get_allow_screensaver",
    "get_current_refresh_rate",
    "get_desktop_refresh_rates",
    "get_desktop_sizes",
    "get_driver",
    "get_num_displays",
    "get_window_position",
    "get_wm_info",
    "gl_get_attribute",
    "gl_set_attribute",
    "iconify",
    "list_modes",
    "message_box",
    "mode_ok",
    "set_allow_screensaver",
    "set_gamma",
    "set_gamma_ramp",
    "set_window_position",
]

_REFRESH_RATE = 60
_USUAL_MODES = ((1920, 1080), (1280, 720), (1024, 768), (800, 600), (640, 480))
_ACCELERATIONS = ("hw", "blit_hw", "blit_hw_CC", "blit_hw_A", "blit_sw", "blit_sw_CC", "blit_sw_A")

_position = (0, 0)
_allows_screensaver = False


def Info() -> SimpleNamespace:  # noqa: N802
    _require_init()
    surface = get_surface()
    layout = surface._layout if surface else XRGB
    width, height = surface._extent if surface else screen.room()
    return SimpleNamespace(
        **dict.fromkeys(_ACCELERATIONS, 0),
        wm=1,
        video_mem=0,
        bitsize=layout.bits,
        bytesize=layout.bytes,
        masks=layout.masks,
        shifts=layout.shifts,
        losses=layout.losses,
        current_w=width,
        current_h=height,
        pixel_format="PIXELFORMAT_INDEX8" if layout.indexed else "PIXELFORMAT_RGB888",
    )


def get_driver() -> str:
    _require_init()
    return "emscripten"


def get_wm_info() -> dict[str, int]:
    _require_init()
    return {}


def get_num_displays() -> int:
    _require_init()
    return 1


def get_desktop_sizes() -> list[tuple[int, int]]:
    _require_init()
    return [screen.room()]


def list_modes(depth: int = 0, flags: int = FULLSCREEN, display: int = 0) -> list[tuple[int, int]]:
    ((width, height),) = get_desktop_sizes()
    smaller = {(w, h) for w, h in _USUAL_MODES if w <= width and h <= height}
    return sorted({(width, height), *smaller}, reverse=True)


def mode_ok(size: Any, flags: int = 0, depth: int = 0, display: int = 0) -> int:
    _require_init()
    point(size, "size must be two numbers")
    return depth or XRGB.bits


def get_current_refresh_rate() -> int:
    _surface("No open window")
    return _REFRESH_RATE


def get_desktop_refresh_rates() -> list[int]:
    _require_init()
    return [_REFRESH_RATE]


def get_window_position() -> tuple[int, int]:
    _surface("No open window")
    return _position


def set_window_position(position: Any) -> None:
    global _position
    _position = point(position, "position must be two numbers")


def get_allow_screensaver() -> bool:
    return _allows_screensaver


def set_allow_screensaver(value: bool = True) -> None:
    global _allows_screensaver
    _allows_screensaver = bool(value)


# pygame answers False for these three wherever the system cannot do them.
def iconify() -> bool:
    _surface("No open window")
    return False


def set_gamma(red: float, green: float = 1, blue: float = 1, /) -> bool:
    return False


def set_gamma_ramp(red: Any, green: Any, blue: Any, /) -> bool:
    return False


def gl_set_attribute(flag: int, value: int, /) -> None:
    """It would take effect in `set_mode`, which refuses OpenGL."""
    _require_init()


def gl_get_attribute(flag: int, /) -> int:
    raise error("OpenGL is not available in the browser")


def message_box(
    title: str,
    message: str | None = None,
    message_type: str = "info",
    parent_window: None = None,
    buttons: Any = ("OK",),
    return_button: int = 0,
    escape_button: int | None = None,
) -> int:
    from .._asking import choose

    if message_type not in ("info", "warn", "error"):
        raise ValueError(f"type should be 'info', 'warn', or 'error', not '{message_type}'")
    if not buttons:
        raise TypeError("buttons should contain at least 1 button")
    return choose(title if message is None else f"{title}\n{message}", buttons, return_button)
