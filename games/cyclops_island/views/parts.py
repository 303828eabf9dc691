"""Icons and small controls that several panels use."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

from playkit import Element, h

# Strokes on a grid of 24.
_ICONS = {
    "omega": "M4.5 19h5v-2.2a6.6 6.6 0 1 1 5 0V19h5M4.5 17.5V19m15-1.5V19",
    "heart": "M12 21C5 15.5 2.5 12.3 2.5 8.7A5 5 0 0 1 12 6.5a5 5 0 0 1 9.5 2.2"
    "c0 3.6-2.5 6.8-9.5 12.3z",
    "helmet": "M6 12a6 6 0 0 1 12 0v7l-4 2v-6l2-1v-2h-3v3h-2v-3H8v2l2 1v6l-4-2zM12 6V2.5",
    "asleep": "M3 10.5c5 6 13 6 18 0M12 15v3M7.2 13.9l-1.4 2.6m11-2.6 1.4 2.6",
    "stirring": "M3 11.5h18c-5 7-13 7-18 0zm6 0a3 3 0 0 0 6 0",
    "awake": "M2.5 12c5-8 14-8 19 0-5 8-14 8-19 0zM9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0zm3-.5v1",
    "turn_left": "M5 12a7 7 0 1 0 2.2-5.1L5 9m0-4.5V9h4.5",
    "turn_right": "M19 12a7 7 0 1 1-2.2-5.1L19 9m0-4.5V9h-4.5",
    "zoom_in": "M12 6v12M6 12h12",
    "zoom_out": "M6 12h12",
    "follow": "M6 12a6 6 0 1 0 12 0 6 6 0 0 0-12 0zm6-9v3m0 12v3M3 12h3m12 0h3m-9-.3v.6",
    "overview": "M4 9V5h4m8 0h4v4m0 6v4h-4m-8 0H4v-4m4 0 3-5 2 3 1-1 2 3z",
    "pause": "M9 6v12m6-12v12",
    "sound": "M4 10v4h3l4 4V6l-4 4zm11-.5a4 4 0 0 1 0 5M17.5 7a7.5 7.5 0 0 1 0 10",
    "muted": "M4 10v4h3l4 4V6l-4 4zm11-.5 5 5m0-5-5 5",
    "models": "M12 3.5 19.5 8v8L12 20.5 4.5 16V8zM4.5 8l7.5 4.5L19.5 8M12 12.5v8",
    "close": "M6 6l12 12M18 6 6 18",
    "dodge": "M6 6l6 6-6 6m7-12 6 6-6 6",
    "amphora": "M9 3h6m-5 0v4c-5 3-3 9 2 14 5-5 7-11 2-14V3M10 5C6 4 5 7 7.5 10M14 5c4-1 5 2 2.5 5",
    "arrow": "M5 12h14m-6-6 6 6-6 6",
}


@cache
def icon(name: str) -> Element:
    return h("svg.icon", h("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden=True)


def icon_button(name: str, label: str, **attributes: Any) -> Element:
    return h("button.round", icon(name), aria_label=label, title=label, **attributes)


def segmented(
    options: Iterable[tuple[str, str]], chosen: str, choose: Callable[[str], None], label: str
) -> Element:
    """A row of (value, text) buttons of which one is chosen."""
    buttons = (
        h("button", text, aria_pressed=value == chosen, on_click=partial(choose, value))
        for value, text in options
    )
    return h("div.segmented", buttons, role="group", aria_label=label)


def meter(name: str, percent: int, label: str) -> Element:
    fill = h("i", style=f"width:{percent}%")
    return h(f"div.meter.{name}", fill, role="meter", aria_valuenow=percent, aria_label=label)


def tally(name: str, count: int, total: int, label: str) -> Element:
    """A row of icons of which the first `count` are lit."""
    marks = (h("span.lit" if index < count else "span", icon(name)) for index in range(total))
    return h(f"div.tally.{name}", marks, role="img", aria_label=label)
