"""Writes a play as a scene, in the words that an author would use."""

import json
from typing import Any

from playkit import GameError
from playkit.authoring.page_reader import Page
from playkit.inputs.controls import CONTROLS
from playkit.testing import Player

from ..browser.screens import DESKTOP, PHONE
from .plays import STEP, Action, Play, Start
from .rehearsal import perform

_USUAL = {"seed": 0, "save": None, "capabilities": ("save", "back")}


def scene_source(start: Start, name: str, lines: list[str]) -> str:
    chosen = {key: value for key, value in start.options.items() if value != _USUAL[key]}
    if start.screen not in (PHONE, DESKTOP):
        chosen["sizes"] = [start.screen.size]
    opening = [f"{start.opening.name}(player)"] if start.opening else []
    return "\n    ".join(
        [
            f"{_call('@scene', **chosen, baseline=False)}\ndef {name}(player):",
            f'"""Found at {start.screen.size}, in {start.language}."""',
            *opening,
            *lines,
        ]
    )


def plain_lines(play: Play) -> list[str]:
    """Each event as it came."""
    return [_plain(action) for action in play.actions]


def idiomatic_lines(play: Play, player: Player[Any], *, by_words: bool) -> list[str]:
    """`player` has just started, and is played on to see each view, so this may raise what the
    game does. Without `by_words`, a control is named only by an id, which every language has."""
    lines = []
    held: dict[str, str] = {}
    last_view = max((at for at, one in enumerate(play.actions) if one[0] == "view"), default=0)
    for at, action in enumerate(play.actions):
        if action[0] == "view":
            lines.append(_view_line(action, player.html, by_words) or _plain(action))
        else:
            lines.append(_input_line(action, held, play.start.screen.touch) or _plain(action))
        if at < last_view:
            perform([action], player)
    return lines


def _input_line(action: Action, held: dict[str, str], touch: bool) -> str | None:
    match action:
        case ("control", control, down) if control in CONTROLS:
            return _call("player.key", control, **({} if down else {"down": False}))
        case ("button", holder, str(name)) if holder not in held:
            held[holder] = name
            return _call("player.hold", name)
        case ("button", holder, None) if holder in held:
            return _call("player.release", held.pop(holder))
        case ("down", pointer, x, y, button, finger) if finger == touch:
            return _call("player.pointer_down", x, y, **_unusual(id=pointer, button=button))
        case ("move" | "up" as phase, pointer, x, y):
            return _call(f"player.pointer_{phase}", x, y, **_unusual(id=pointer))
        case ("resize", width, height):
            return _call("player.resize", width, height)
        case ("pause", paused):
            return "player.pause()" if paused else "player.resume()"
        case ("focus-lost",):
            return "player.lose_focus()"
    return None


def _view_line(action: Action, html: str, by_words: bool) -> str | None:
    _, handler, *values = action
    verb, events = ("fill", ("input", "change")) if values else ("click", ("click", "submit"))
    page = Page(html)
    for node in page.nodes:
        if handler not in (node.attributes.get(f"data-on-{event}") for event in events):
            continue
        for label in sorted(node.labels(), key=lambda label: (label[0] != "#", len(label))):
            try:
                if (by_words or label[0] == "#") and page.find(label, *events)[1] == handler:
                    return _call(f"player.{verb}", label, *values)
            except GameError:
                continue
    return None


def _plain(action: Action) -> str:
    if action[0] == STEP:
        return "player.step()" if action[1] == 1 else _call("player.step", action[1])
    return _call("player.send", *action)


def _unusual(**given: int) -> dict[str, int]:
    return {name: value for name, value in given.items() if value != {"id": 1, "button": 0}[name]}


def _call(function: str, *arguments: Any, **keywords: Any) -> str:
    named = (f"{name}={_literal(value)}" for name, value in keywords.items())
    return f"{function}({', '.join([*map(_literal, arguments), *named])})"


def _literal(value: Any) -> str:
    is_simple_text = isinstance(value, str) and value.isprintable() and '"' not in value
    return json.dumps(value, ensure_ascii=False) if is_simple_text else repr(value)
