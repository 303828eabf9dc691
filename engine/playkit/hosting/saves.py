"""A game's one save: its format, which store keeps it, and when it may be written.

The host's store comes first. Where no host offers one, the frame may have its own. Unless the
game says `overwrite`, a text in either is replaced only if the game has seen it.
"""

import json
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple

from ..errors import GameError
from .link import HostLink

SAVE_FORMAT = 1
MAX_SAVE_BYTES = 500 * 1024


class Loaded(NamedTuple):
    """The answer to `Host.load`."""

    status: Literal["ok", "empty", "older", "newer", "corrupt", "unavailable"]
    """"older" and "newer" compare the save's version with the game's `save_version`.

    After "ok", "empty" and "older" the game may save; after the others, only with `overwrite`.
    """
    data: Any = None
    """What was saved, when the status is "ok" or "older"."""
    version: int | None = None
    """The `save_version` that wrote it."""


class Saved(NamedTuple):
    """The answer to `Host.save`."""

    status: Literal["ok", "unread", "too-large", "full", "unavailable"]
    """Anything but "ok" leaves the previous save as it was."""


Report = Callable[[Saved], object]


class _Store(NamedTuple):
    """Its methods on the bridge. `save` is also the capability that offers it."""

    load: str
    save: str


_HOSTS, _OWN = _Store("load", "save"), _Store("own.load", "own.save")
_SAVED_BY_ERROR = {None: Saved("ok"), "full": Saved("full"), "too-large": Saved("too-large")}
_WHY_UNSAVED = {
    "unread": "Call self.host.load in start() first. A save that it cannot read is kept.",
    "too-large": f"A save holds at most {MAX_SAVE_BYTES // 1024} KiB.",
    "full": "The player's storage is full.",
    "unavailable": "Storage is blocked here. A sandboxed frame needs the host kit around it.",
}


class Saves:
    def __init__(self, link: HostLink, version: int) -> None:
        self._link = link
        self._version = version
        self._store: _Store | None = None
        """Where the game may write, because it has understood what is there."""
        self._seen: str | None = None
        """The text that the game last read or wrote."""
        self._last_load: str | None = None
        self._host_is_new = False
        """A host has come since that load, and nobody has looked at its save."""
        self._reads = 0
        self._held: list[tuple[str, Report]] = []
        """Saves that wait for a read to show whether they would replace anything."""
        self._homeless: str | None = None
        """The last save, if there was nowhere to put it. A late host may still take it."""
        self._warned: set[str] = set()

    @property
    def available(self) -> bool:
        return self._has(_HOSTS) or self._has(_OWN)

    @property
    def is_reading(self) -> bool:
        """Whether the game has asked for its save, and has never had an answer."""
        return self._reads > 0 and self._last_load is None

    def load(self, done: Callable[[Loaded], object]) -> None:
        def answered(store: _Store, result: Any, error: str | None) -> None:
            loaded = Loaded("unavailable") if error else self._open(result["save"])
            understood = loaded.status in ("ok", "empty", "older")
            is_news = not understood or result["save"] not in (None, self._seen)
            self._last_load = loaded.status
            self._store = store if understood else None
            self._host_is_new &= store is _OWN or bool(error)
            if understood:
                self._seen = result["save"]
            self._end_read(None if is_news else store)
            done(loaded)

        def carry_over(own: Any, error: str | None) -> None:
            """What was saved before there was a host goes on in the host's empty store."""
            is_sound = not error and self._open(own["save"]).status != "corrupt"
            answered(_HOSTS, own if is_sound else {"save": None}, None)

        def host_answered(result: Any, error: str | None) -> None:
            if self._has(_OWN) and not self._has(_HOSTS):
                self._link.request(_OWN.load, partial(answered, _OWN))
            elif self._has(_OWN) and not error and result["save"] is None:
                self._link.request(_OWN.load, carry_over)
            else:
                answered(_HOSTS, result, error)

        self._reads += 1
        self._link.request(_HOSTS.load, host_answered)

    def save(self, data: Any, done: Report | None, overwrite: bool) -> None:
        text, report = self._seal(data), done or self._warn_if_unsaved
        # A text field can hand over half of an emoji, which strict UTF-8 refuses.
        if len(text.encode(errors="surrogatepass")) > MAX_SAVE_BYTES:
            report(Saved("too-large"))
        elif overwrite:
            # Written later, these older saves would land on this one.
            self._release(None)
            alone = self._has(_OWN) and not self._has(_HOSTS)
            self._write(_OWN if alone else _HOSTS, text, report)
        else:
            self._write_if_safe(text, report)

    def meet_host(self) -> None:
        """Another host may hold another save."""
        if self._store is _HOSTS:
            self._store = None
        readable = self._last_load not in (None, "newer", "corrupt")
        self._host_is_new = readable and self._has(_HOSTS)
        if self._host_is_new and self._homeless:
            self._write_if_safe(self._homeless, lambda _: None)

    def _write_if_safe(self, text: str, report: Report) -> None:
        self._homeless = None
        if self._host_is_new and not self._reads:
            self._reads += 1
            self._link.request(_HOSTS.load, self._check_new_host)
        if self._reads and (self._held or self._host_is_new or not self._store):
            self._held.append((text, report))
        else:
            self._write(self._store, text, report)

    def _check_new_host(self, result: Any, error: str | None) -> None:
        self._host_is_new = bool(error)
        if not error and result["save"] in (None, self._seen):
            self._store = _HOSTS
        self._end_read(self._store)

    def _end_read(self, store: _Store | None) -> None:
        self._reads -= 1
        self._release(store)

    def _release(self, store: _Store | None) -> None:
        held, self._held = self._held, []
        for text, report in held:
            self._write(store, text, report)

    def _write(self, store: _Store | None, text: str, report: Report) -> None:
        def answered(_: Any, error: str | None) -> None:
            if error is None:
                self._store, self._seen = store, text
            report(_SAVED_BY_ERROR.get(error, Saved("unavailable")))

        self._homeless = None if store or self.available else text
        if store:
            self._link.request(store.save, answered, save=text)
        else:
            report(Saved("unread" if self.available else "unavailable"))

    def _has(self, store: _Store) -> bool:
        return store.save in self._link.capabilities

    def _seal(self, data: Any) -> str:
        record = {"format": SAVE_FORMAT, "version": self._version, "data": data}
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
            if version > self._version:
                return Loaded("newer", None, version)
        except (ValueError, KeyError, TypeError, RecursionError):
            return Loaded("corrupt")
        return Loaded("ok" if version == self._version else "older", data, version)

    def _warn_if_unsaved(self, saved: Saved) -> None:
        if saved.status != "ok" and saved.status not in self._warned:
            self._warned.add(saved.status)
            print(f"The game was not saved. {_WHY_UNSAVED[saved.status]}", file=sys.stderr)
