"""Writes the scene that repeats a fault."""

import json
from typing import Any, NamedTuple

from ..browser.screens import SCREENS
from .faults import Fault
from .plays import Start

_USUAL = {"seed": 0, "save": None, "capabilities": ("save", "back")}


class Repeated(NamedTuple):
    fault: Fault
    """As the scene shows it. CPython can name a line where the browser cannot."""
    source: str


def scene_source(start: Start, name: str, lines: list[str]) -> str:
    chosen = {key: value for key, value in start.options.items() if value != _USUAL[key]}
    if start.screen not in SCREENS:
        chosen["sizes"] = [start.screen.size]
    opening = [f"{start.opening.name}(player)"] if start.opening else []
    return "\n    ".join(
        [
            f"{call('@scene', **chosen, baseline=False)}\ndef {name}(player):",
            f'"""Found at {start.screen.size}, in {start.language}."""',
            *opening,
            *lines,
        ]
    )


def call(function: str, *arguments: Any, **keywords: Any) -> str:
    named = (f"{name}={_literal(value)}" for name, value in keywords.items())
    return f"{function}({', '.join([*map(_literal, arguments), *named])})"


def _literal(value: Any) -> str:
    is_simple_text = isinstance(value, str) and value.isprintable() and '"' not in value
    return json.dumps(value, ensure_ascii=False) if is_simple_text else repr(value)
