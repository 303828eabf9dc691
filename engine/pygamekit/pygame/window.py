"""The display as an object. A page has one window, with no border, place or other windows."""

from typing import Any, Self

from . import display, error, event, key, mouse
from ._arguments import point
from .surface import Surface

_open: "Window | None" = None


class Window:
    id, handle, opengl = 1, 0, False
    # Kept for the game to read back.
    always_on_top = borderless = grab_keyboard = resizable = utility = False
    maximum_size = minimum_size = (0, 0)
    mouse_rect, opacity = None, 1.0

    def __init__(
        self, title: str = "pygame window", size: Any = (640, 480), position: Any = 0, **flags: bool
    ) -> None:
        global _open
        if flags.get("opengl") or flags.get("vulkan"):
            raise error("OpenGL is not available in the browser")
        if _open and display.get_surface():
            raise error("A game in the browser has only one window")
        self.size, self.title, self.position = size, title, position
        self.grab_mouse = flags.get("mouse_grabbed", False)
        for name in ("always_on_top", "borderless", "resizable", "utility"):
            setattr(self, name, flags.get(name, False))
        if flags.get("fullscreen") or flags.get("fullscreen_desktop"):
            self.set_fullscreen()
        _open = self

    @classmethod
    def from_display_module(cls) -> Self:
        if not display.get_surface():
            raise error("display.set_mode has not been called yet.")
        return cls.__new__(cls)

    @property
    def size(self) -> tuple[int, int]:
        return display.get_window_size()

    @size.setter
    def size(self, size: Any) -> None:
        display.set_mode(point(size, "invalid size argument"))

    title = property(lambda _: display.get_caption()[0], lambda _, text: display.set_caption(text))
    position = property(
        lambda _: display.get_window_position(),
        lambda _, to: display.set_window_position((0, 0) if isinstance(to, int) else to),
    )
    grab_mouse = property(lambda _: event.get_grab(), lambda _, grabs: event.set_grab(grabs))
    relative_mouse = property(
        lambda _: mouse.get_relative_mode(), lambda _, is_on: mouse.set_relative_mode(is_on)
    )
    focused = property(lambda _: key.get_focused())
    mouse_grabbed = property(lambda self: self.grab_mouse and self.focused)
    keyboard_grabbed = property(lambda self: self.grab_keyboard and self.focused)

    def get_surface(self) -> Surface:
        if (surface := display.get_surface()) is None:
            raise error("Invalid window")
        return surface

    def flip(self) -> None:
        display.flip()

    def set_icon(self, icon: Surface, /) -> None:
        display.set_icon(icon)

    def set_fullscreen(self, desktop: bool = False) -> None:
        if not display.is_fullscreen():
            display.toggle_fullscreen()

    def set_windowed(self) -> None:
        if display.is_fullscreen():
            display.toggle_fullscreen()

    def destroy(self) -> None:
        global _open
        _open = None

    def _leave_to_the_browser(self, *_: Any, **__: Any) -> None:
        """A window manager may ignore these too."""

    flash = focus = hide = maximize = minimize = restore = show = _leave_to_the_browser


def get_grabbed_window() -> Window | None:
    return _open if _open and _open.mouse_grabbed else None
