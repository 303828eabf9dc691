"""The files that a game has written, as its one save. playkit's rules choose where it is kept."""

import sys
from typing import Any

from playkit.hosting.link import HostLink
from playkit.hosting.saves import Loaded, Saves

VERSION = 1
"""Of the save's data, which is `{"files": {path: base 64, or null for one that was removed}}`.
A folder's path ends in a slash."""


class Save:
    def __init__(self) -> None:
        self._link = HostLink()
        self._saves = Saves(self._link, VERSION)
        self._found: dict[str, str | None] | None = None

    def call(self, method: str, *arguments: Any) -> dict[str, Any]:
        """Gives the messages for the host, and the files if a load has just ended."""
        getattr(self, method)(*arguments)
        found, self._found = self._found, None
        return {"messages": self._link.take_messages(), "files": found}

    def meet(self, capabilities: list[str]) -> None:
        self._link.meet(capabilities)
        self._saves.meet_host()

    def load(self) -> None:
        self._saves.load(self._read)

    def write(self, files: dict[str, str | None]) -> None:
        self._saves.save({"files": files}, None, overwrite=False)

    def answer(self, request: int, result: Any, error: str | None) -> None:
        self._link.answer(request, result, error)

    def _read(self, loaded: Loaded) -> None:
        self._found = {}
        if loaded.status in ("empty", "unavailable"):
            return
        files = loaded.data.get("files") if isinstance(loaded.data, dict) else None
        if isinstance(files, dict) and all(isinstance(f, str | None) for f in files.values()):
            self._found = files
        else:
            print("The save cannot be read, and is kept as it is.", file=sys.stderr)
            self.write = lambda files: None  # type: ignore[method-assign]
