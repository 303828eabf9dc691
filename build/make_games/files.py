"""Writing and listing files."""

import os
import secrets
import unicodedata
from pathlib import Path

_LITTER = frozenset(("__pycache__", "__macosx", "node_modules", "thumbs.db", "desktop.ini"))


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, whatever happens. An equal file is left alone."""
    if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        draft.write_bytes(data)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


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
            found[unicodedata.normalize("NFC", path.relative_to(folder).as_posix())] = path
    return dict(sorted(found.items()))
