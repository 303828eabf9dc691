"""What the page around the game lends it. Answers come later, to a function that you pass."""

import json
import sys
from collections.abc import Callable
from itertools import count
from typing import Any, Literal, NamedTuple, get_args

from .errors import GameError, did_you_mean

SAVE_FORMAT = 1
MAX_SAVE_BYTES = 500 * 1024

Capability = Literal["save", "back", "rooms"]
_CAPABILITIES = get_args(Capability)

Answer = Callable[[Any, str | None], object]
"""Takes a request's result and its error code, which is None when all went well."""


class Loaded(NamedTuple):
    status: Literal["ok", "empty", "older", "newer", "corrupt", "unavailable"]
    """"older" and "newer" compare the save's version with the game's `save_version`."""
    data: Any = None
    """What was saved, when the status is "ok" or "older"."""
    version: int | None = None


class Saved(NamedTuple):
    status: Literal["ok", "unread", "too-large", "full", "unavailable"]
    """Anything but "ok" leaves the previous save as it was."""


_SAVED_BY_ERROR = {None: Saved("ok"), "full": Saved("full"), "too-large": Saved("too-large")}
_WHY_UNSAVED = {
    "unread": "Call self.host.load in start() first. A save that it cannot read is kept.",
    "too-large": f"A save holds at most {MAX_SAVE_BYTES // 1024} KiB.",
    "full": "The player's storage is full.",
}


class Host:
    def __init__(self, save_version: int) -> None:
        self._save_version = save_version
        self._capabilities: frozenset[str] = frozenset()
        self._meetings = 0
        self._may_save = False
        self._ids = count(1)
        self._waiting: dict[int, Answer] = {}
        self._listeners: dict[str, Callable[[Any], object]] = {}
        self._outbox: list[dict[str, Any]] = []

    def can(self, capability: Capability) -> bool:
        """Whether a host has answered and offers this. It may turn true at any time."""
        if capability not in _CAPABILITIES:
            hint = did_you_mean(str(capability), _CAPABILITIES)
            raise GameError(f"No host offers {capability!r}. {hint}")
        return capability in self._capabilities

    def back(self) -> None:
        """Ask the host to leave the game."""
        self._notify("back")

    def load(self, done: Callable[[Loaded], object]) -> None:
        """Read the game's save."""
        if not callable(done):
            raise GameError(
                f"load() answers later, to a function, not {done!r}. Write it like "
                "self.host.load(self.restore), with no parentheses after the function."
            )

        def answered(result: Any, error: str | None) -> None:
            loaded = Loaded("unavailable") if error else self._open(result["save"])
            self._may_save = loaded.status in ("ok", "empty", "older")
            done(loaded)

        self._request("load", {}, answered)

    def save(
        self, data: Any, done: Callable[[Saved], object] | None = None, *, overwrite: bool = False
    ) -> None:
        """Store JSON data. Refused as "unread" until `load` has understood what is there."""
        report = _warn_if_unsaved if done is None else done
        if not callable(report):
            raise GameError('A game has one save, with no name: self.host.save({"best": 3}).')
        text = self._seal(data)

        def answered(_: Any, error: str | None) -> None:
            self._may_save |= error is None
            report(_SAVED_BY_ERROR.get(error, Saved("unavailable")))

        # A text field can hand over half of an emoji, which strict UTF-8 refuses.
        if len(text.encode(errors="surrogatepass")) > MAX_SAVE_BYTES:
            report(Saved("too-large"))
        elif self._may_save or overwrite:
            self._request("save", {"save": text}, answered)
        else:
            report(Saved("unread" if self.can("save") else "unavailable"))

    def _seal(self, data: Any) -> str:
        record = {"format": SAVE_FORMAT, "version": self._save_version, "data": data}
        try:
            return json.dumps(record, separators=(",", ":"), allow_nan=False, ensure_ascii=False)
        except (TypeError, ValueError) as error:
            raise GameError(f"A save holds only JSON data: {error}.") from None

    def _open(self, text: str | None) -> Loaded:
        if text is None:
            return Loaded("empty")
        try:
            record = json.loads(text)
            if record["format"] > SAVE_FORMAT:
                return Loaded("newer")
            version, data = record["version"], record["data"]
            if type(version) is not int:
                return Loaded("corrupt")
            if version > self._save_version:
                return Loaded("newer", None, version)
        except (ValueError, KeyError, TypeError, RecursionError):
            return Loaded("corrupt")
        return Loaded("ok" if version == self._save_version else "older", data, version)

    # The rest is for the engine's own modules.

    def _request(self, method: str, params: dict[str, Any], done: Answer) -> None:
        """`done` is called exactly once: the browser half answers for a host that does not."""
        request_id = next(self._ids)
        self._waiting[request_id] = done
        self._outbox.append({"id": request_id, "method": method, "params": params})

    def _notify(self, method: str, **params: Any) -> None:
        self._outbox.append({"method": method, "params": params})

    def _listen(self, method: str, listener: Callable[[Any], object]) -> None:
        self._listeners[method] = listener

    def _answer(self, request_id: int, result: Any, error: str | None) -> None:
        if done := self._waiting.pop(request_id, None):
            done(result, error)

    def _hear(self, method: str, params: Any) -> None:
        if listener := self._listeners.get(method):
            listener(params)

    def _meet(self, capabilities: list[str]) -> None:
        self._capabilities = frozenset(capabilities)
        self._meetings += 1
        # Another host may hold another save.
        self._may_save = False


def _warn_if_unsaved(saved: Saved) -> None:
    if saved.status not in ("ok", "unavailable"):
        print(f"The game was not saved. {_WHY_UNSAVED[saved.status]}", file=sys.stderr)
