"""An event, and the names of its kinds."""

import builtins
from operator import index
from typing import Any

from ..constants import NOEVENT, NUMEVENTS, USEREVENT, events

_NAMES = """
    NoEvent Quit AppTerminating AppLowMemory AppWillEnterBackground AppDidEnterBackground
    AppWillEnterForeground AppDidEnterForeground LocaleChanged SysWMEvent KeyDown KeyUp TextEditing
    TextInput KeyMapChanged MouseMotion MouseButtonDown MouseButtonUp MouseWheel JoyAxisMotion
    JoyBallMotion JoyHatMotion JoyButtonDown JoyButtonUp JoyDeviceAdded JoyDeviceRemoved
    ControllerAxisMotion ControllerButtonDown ControllerButtonUp ControllerDeviceAdded
    ControllerDeviceRemoved ControllerDeviceMapped ControllerTouchpadDown ControllerTouchpadMotion
    ControllerTouchpadUp ControllerSensorUpdate FingerDown FingerUp FingerMotion MultiGesture
    ClipboardUpdate DropFile DropText DropBegin DropComplete AudioDeviceAdded AudioDeviceRemoved
    RenderTargetsReset RenderDeviceReset ActiveEvent VideoResize VideoExpose MidiIn MidiOut
    WindowShown WindowHidden WindowExposed WindowMoved WindowResized WindowSizeChanged
    WindowMinimized WindowMaximized WindowRestored WindowEnter WindowLeave WindowFocusGained
    WindowFocusLost WindowClose WindowTakeFocus WindowHitTest WindowICCProfChanged
    WindowDisplayChanged
"""
"""In the order of their numbers."""
_NUMBERS = sorted({n for name, n in vars(events).items() if name.isupper() and n < USEREVENT})
_NAME_OF = dict(zip(_NUMBERS, _NAMES.split(), strict=True))


class Event:
    __slots__ = ("__dict__", "_type")
    __module__ = "pygame.event"

    def __init__(self, kind: int, attributes: Any = None, /, **more: Any) -> None:
        self._type = kind = index(kind)
        if not 0 <= kind < NUMEVENTS:
            raise ValueError("event type out of range")
        if attributes is None:
            attributes = more
        elif isinstance(attributes, dict):
            attributes.update(more)
        else:
            raise TypeError(f"argument 2 must be dict, not {type(attributes).__name__}")
        if "type" in attributes and attributes["type"] != kind:
            raise ValueError("redundant type field in event dict")
        self.__dict__ = attributes

    @property
    def type(self) -> int:
        return self._type

    @property
    def dict(self) -> builtins.dict[str, Any]:
        return self.__dict__

    def __bool__(self) -> bool:
        return self._type != NOEVENT

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Event):
            return NotImplemented
        return self._type == other._type and self.__dict__ == other.__dict__

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"<Event({self._type}-{event_name(self._type)} {self.__dict__})>"


def event_name(type: int, /) -> str:
    return "UserEvent" if USEREVENT <= index(type) < NUMEVENTS else _NAME_OF.get(type, "Unknown")
