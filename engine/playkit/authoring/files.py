"""Lists and reads files as people save them, alike on every system."""

import codecs
import os
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from ..errors import GameError

MAX_TEXT_BYTES = 2_000_000

_LITTER = frozenset(("__pycache__", "__macosx", "node_modules", "thumbs.db", "desktop.ini"))
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODING_LINE = re.compile(rb"\A(?:[ \t]*(?:#.*)?\r?\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+)")


class FileError(GameError):
    """A mistake at a place in one of the game's files."""

    def __init__(self, path: Path, line: int | None, problem: str) -> None:
        super().__init__(f"{path}{f':{line}' if line else ''}: {problem}")
        self.path = path
        self.line = line
        self.problem = problem


def is_litter(name: str) -> bool:
    """What editors, file managers and interpreters leave in a folder."""
    return name.startswith((".", "~$", "#")) or name.endswith("~") or name.lower() in _LITTER


def list_files(folder: Path, enters: Callable[[Path], bool] = bool) -> dict[str, Path]:
    """Files below a folder by their relative names, spelt and sorted alike on every system."""
    found: dict[str, Path] = {}
    visited = {os.path.realpath(folder)}
    for parent, folders, names in os.walk(folder, followlinks=True):
        here = Path(parent)
        real = {name: os.path.realpath(here / name) for name in folders}
        folders[:] = [n for n in sorted(folders) if not is_litter(n) and real[n] not in visited]
        folders[:] = [name for name in folders if enters(here / name)]
        visited.update(real.values())
        prefix = "".join(f"{part}/" for part in here.relative_to(folder).parts)
        found |= {as_typed(prefix + name): here / name for name in names if not is_litter(name)}
    return dict(sorted(found.items()))


def as_typed(name: str) -> str:
    """macOS stores an accent apart from its letter, and a plain locale cannot decode either."""
    return unicodedata.normalize(
        "NFC", name.encode(errors="surrogateescape").decode(errors="replace")
    )


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """A text file as any editor saves it: with or without a byte-order mark, any line ends."""
    try:
        if (size := path.stat().st_size) > limit:
            problem = f"This is {size:,} bytes, and the limit is {limit / 1e6:g} MB."
            raise FileError(path, None, f"{problem} Put data in the assets folder.")
        data = path.read_bytes()
    except OSError as error:
        raise FileError(path, None, f"This cannot be read: {error.strerror}.") from None
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if not encoding and path.suffix == ".py" and (declared := _CODING_LINE.match(data)):
        encoding = declared[1].decode()
    try:
        text = data.decode(encoding or "utf-8-sig")
    except LookupError:
        raise FileError(path, 1, f"There is no encoding {encoding!r}. Use UTF-8.") from None
    except UnicodeDecodeError as error:
        problem = f"The byte 0x{error.object[error.start]:02X} is not {error.encoding.upper()}."
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(path, line, f"{problem} Save the file as UTF-8.") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise FileError(path, line, "This holds a NUL byte, as UTF-16 does. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
