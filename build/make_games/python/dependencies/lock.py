"""`game.lock`: a line that says what it was made for, then requirements with their hashes.

Format 2 adds two kinds of pin. A version that ends in `+pyodide` is from Pyodide's distribution,
and a pin followed by `# source` is built from its source archive. A lock that has neither is
written in format 1, which every release reads.
"""

import re
from pathlib import Path
from typing import NamedTuple

from playkit.authoring.files import read_text

from ...errors import ToolError
from ...files import write_atomically

LOCK_FILE = "game.lock"
LOCK_FORMAT = 2
FROM_PYODIDE = "+pyodide"
FROM_SOURCE = "    # source\n"

_STAMP = re.compile(r"# make-games lock, format (\d+)(?:, for (\w+))?")
_PIN = re.compile(r"^([^\s#=]+)(?:==(\S+))?.*\n(?:[ \t].*\n)*", re.MULTILINE)


class Pin(NamedTuple):
    name: str
    version: str
    text: str
    """Its lines in the file."""

    @property
    def from_pyodide(self) -> bool:
        return self.version.endswith(FROM_PYODIDE)

    @property
    def from_source(self) -> bool:
        return FROM_SOURCE in self.text


class Lock(NamedTuple):
    made_for: str | None
    """The digest of the requirements."""
    pins: list[Pin]


def pins_in(text: str) -> list[Pin]:
    return [Pin(pin[1], pin[2] or "", pin[0]) for pin in _PIN.finditer(text.rstrip() + "\n")]


def text_of(pins: list[Pin]) -> str:
    return "".join(pin.text for pin in pins)


def read_lock(path: Path) -> Lock:
    text = read_text(path) if path.is_file() else ""
    stamp = _STAMP.match(text)
    if stamp and int(stamp[1]) > LOCK_FORMAT:
        raise ToolError("A newer make-games wrote this. Upgrade, or delete the file.", path, 1)
    if conflict := re.search(r"^<{7} ", text, re.MULTILINE):
        line = text.count("\n", 0, conflict.start()) + 1
        raise ToolError("A merge left a conflict here. Keep either side.", path, line)
    return Lock(stamp[2] if stamp else None, pins_in(text))


def write_lock(path: Path, lock: Lock) -> None:
    version = 2 if any(pin.from_pyodide or pin.from_source for pin in lock.pins) else 1
    stamp = f"# make-games lock, format {version}, for {lock.made_for}\n"
    write_atomically(path, (stamp + text_of(lock.pins)).encode())
