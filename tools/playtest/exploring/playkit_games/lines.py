"""Writes a play in the words that an author would use with `Player`."""

from typing import Any

from playkit import GameError
from playkit.authoring.page_reader import Page
from playkit.inputs.controls import CONTROLS
from playkit.testing import Player

from ..plays import STEP, Action, Play
from ..scene_source import call
from .rehearsal import perform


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
            return call("player.key", control, **({} if down else {"down": False}))
        case ("button", holder, str(name)) if holder not in held:
            held[holder] = name
            return call("player.hold", name)
        case ("button", holder, None) if holder in held:
            return call("player.release", held.pop(holder))
        case ("down", pointer, x, y, button, finger) if finger == touch:
            return call("player.pointer_down", x, y, **_unusual(id=pointer, button=button))
        case ("move" | "up" as phase, pointer, x, y):
            return call(f"player.pointer_{phase}", x, y, **_unusual(id=pointer))
        case ("resize", width, height):
            return call("player.resize", width, height)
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
                    return call(f"player.{verb}", label, *values)
            except GameError:
                continue
    return None


def _plain(action: Action) -> str:
    if action[0] == STEP:
        return "player.step()" if action[1] == 1 else call("player.step", action[1])
    return call("player.send", *action)


def _unusual(**given: int) -> dict[str, int]:
    return {name: value for name, value in given.items() if value != {"id": 1, "button": 0}[name]}
