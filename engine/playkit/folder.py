"""Reads a game's folder on the author's machine, for tests and for the builder."""

import codecs
import importlib
import keyword
import os
import re
import sys
import tomllib
import unicodedata
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from .errors import GameError

DEFAULT_LANGUAGES = ("en",)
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


def list_files(folder: Path) -> dict[str, Path]:
    """Files below a folder by their relative names, spelt and sorted alike on every system."""
    found = {}
    visited = {os.path.realpath(folder)}
    for parent, folders, names in os.walk(folder, followlinks=True):
        real = {name: os.path.realpath(Path(parent, name)) for name in folders}
        folders[:] = [n for n in sorted(folders) if not is_litter(n) and real[n] not in visited]
        visited.update(real.values())
        for path in (Path(parent, name) for name in names if not is_litter(name)):
            found[_as_typed(path.relative_to(folder).as_posix())] = path
    return dict(sorted(found.items()))


def _as_typed(name: str) -> str:
    """macOS stores an accent apart from its letter, and a plain locale cannot decode either."""
    return unicodedata.normalize(
        "NFC", name.encode(errors="surrogateescape").decode(errors="replace")
    )


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """A text file as any editor saves it: with or without a byte-order mark, any line ends."""
    try:
        if (size := path.stat().st_size) > limit:
            problem = f"This is {size / 1e6:.1f} MB, and the limit is {limit / 1e6:g} MB."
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


def read_toml(path: Path) -> dict[str, Any]:
    text = unicodedata.normalize("NFC", read_text(path))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", str(error))
        lines = text.rstrip("\n").split("\n")
        line = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
        reason = str(error)[: place.start()] if place else str(error)
        problem = f"This is not valid TOML: {reason}. {_toml_mend(lines[line - 1], reason)}"
        raise FileError(path, line, problem) from None


def _toml_mend(line: str, reason: str) -> str:
    if re.search(r"[=\[,]\s*[“”‘’«]", line):
        return 'Use straight quotes ("), not typographic ones.'
    if re.search("[\u00a0\u200b\ufeff]", line):
        return "The line holds an invisible character, such as a no-break space. Retype it."
    if "overwrite" in reason or "twice" in reason:
        return "Each key may appear only once."
    if "\\" in line:
        return "Write / in paths, and \\\\ for a backslash."
    return 'A line looks like: key = "text in straight quotes".'


def read_strings(folder: Path, languages: tuple[str, ...]) -> dict[str, dict[str, str]]:
    """The texts in `strings/<language>.toml`. Nested tables give dotted keys."""
    if not (folder / "strings").is_dir():
        return {language: {} for language in languages}
    paths = {language: folder / "strings" / f"{language}.toml" for language in languages}
    return {language: dict(_flatten(path, read_toml(path))) for language, path in paths.items()}


def _flatten(path: Path, table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(path, value, f"{prefix}{key}.")
        elif isinstance(value, str):
            yield prefix + key, value
        else:
            problem = f"{prefix}{key} must be text in quotes, not {value!r}."
            raise FileError(path, line_of_key(path, prefix + key), problem)


def line_of_key(path: Path, key: str) -> int | None:
    """Where a TOML file sets a dotted key; `fonts.1.file` is in the second `[[fonts]]`."""
    table = ""
    entries: dict[str, int] = {}
    best: tuple[int, int | None] = (0, None)
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if header := re.match(r"\s*(\[\[?)\s*([\w.-]+)\s*\]", line):
            name = header[2]
            if header[1] == "[[":
                entries[name] = entries.get(name, -1) + 1
                name += f".{entries[name]}"
            table = f"{name}."
        elif assignment := re.match(r"""\s*["']?([^=#"']+?)["']?\s*=""", line):
            name = table + assignment[1]
        else:
            continue
        if f"{name}.".startswith(f"{key}."):
            return number
        if key.startswith(f"{name}."):
            best = max(best, (len(name), number))
    return best[1]


def slug_of(name: str) -> str:
    """`my_game` and `My Game` both give `my-game`. Latin letters lose their accents."""
    plain = re.sub(
        r"(?<=[A-Za-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", _as_typed(name))
    )
    plain = re.sub("['’]", "", unicodedata.normalize("NFC", plain)).casefold()
    return re.sub(r"[\W_]+", "-", plain).strip("-")


def package_of(folder: Path) -> str:
    """The name under which a game's folder is imported."""
    name = slug_of(folder.name).replace("-", "_")
    return (
        f"games.{name}" if name.isidentifier() and not keyword.iskeyword(name) else f"games._{name}"
    )


def import_from_game(folder: Path, module: str) -> ModuleType:
    """Import one of a game's modules, wherever its folder is and whatever it is called."""
    folder = folder.resolve()
    package = package_of(folder)
    known = [Path(entry).resolve() for entry in getattr(sys.modules.get(package), "__path__", ())]
    if folder not in known:
        _register(package, folder)
    return importlib.import_module(f"{package}.{module}")


def forget_game(folder: Path) -> None:
    """The next import reads the game's modules again."""
    package = package_of(folder)
    for name in [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]:
        del sys.modules[name]
    importlib.invalidate_caches()


def _register(package: str, folder: Path) -> None:
    forget_game(folder)
    try:
        parent = importlib.import_module("games")
    except ModuleNotFoundError:
        parent = sys.modules["games"] = module_from_spec(ModuleSpec("games", None, is_package=True))
    init = folder / "__init__.py"
    spec = spec_from_file_location(package, init) if init.is_file() else None
    spec = spec or ModuleSpec(package, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    module = sys.modules[package] = module_from_spec(spec)
    setattr(parent, package.partition(".")[2], module)
    if spec.loader:
        spec.loader.exec_module(module)
