"""Reading an action, which is any JSON that a stranger cared to send.

The actions are {"hold": bool}, {"walk": [x, y]}, {"accuse": seat or null to pass} and
{"vote": seat or null for nobody}. A bot wraps each of its own in {"bot": …}, so that the reveal
does not put a stand-in's deeds down to the person who was away. An altered client can
send that too, so nothing but the reveal may depend on it.
"""

from typing import Any, NamedTuple

from playkit.match import BadActionError

from .floor import WALL

_FARTHEST_GOAL = 10 * WALL


class Action(NamedTuple):
    kind: str
    value: Any
    by_bot: bool


def read(action: object) -> Action:
    kind, value = _single_entry(action)
    if by_bot := kind == "bot":
        kind, value = _single_entry(value)
    if kind == "walk":
        return Action(kind, _goal(value), by_bot)
    if kind == "hold" and isinstance(value, bool):
        return Action(kind, value, by_bot)
    if kind in ("accuse", "vote") and (value is None or type(value) is int):
        return Action(kind, value, by_bot)
    raise BadActionError("Send hold (true or false), walk, accuse or vote (seat or null).")


def _single_entry(action: object) -> tuple[str, object]:
    if not isinstance(action, dict) or len(action) != 1:
        raise BadActionError('An action is an object with one key, such as {"hold": true}.')
    (entry,) = action.items()
    return entry


def _goal(value: object) -> tuple[int, int]:
    if isinstance(value, list) and len(value) == 2:
        x, y = value
        if type(x) is int and type(y) is int and max(abs(x), abs(y)) <= _FARTHEST_GOAL:
            return x, y
    raise BadActionError(f"Walk to [x, y], in whole centimetres up to {_FARTHEST_GOAL}.")
