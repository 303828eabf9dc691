"""Reads and writes what pygame calls a file: a path, or an open file."""

import os
from typing import Any

from . import error

PACKAGE = os.path.dirname(__file__)


def is_path(file: Any) -> bool:
    return isinstance(file, str | bytes | os.PathLike)


def read(file: Any, *, closes: bool = False) -> bytes:
    if not is_path(file):
        if not hasattr(file, "read"):
            raise TypeError("not a file object")
        try:
            return bytes(file.read())
        finally:
            if closes and hasattr(file, "close"):
                file.close()
    try:
        with open(file, "rb") as opened:
            return opened.read()
    except OSError:
        name = os.fsdecode(file)
    if os.path.isabs(name):
        raise FileNotFoundError(f"No such file or directory: '{name}'.")
    raise FileNotFoundError(f"No file '{name}' found in working directory '{os.getcwd()}'.")


def write(file: Any, data: bytes) -> None:
    if not is_path(file):
        if not hasattr(file, "write"):
            raise TypeError("not a file object")
        file.write(data)
        return
    try:
        with open(file, "wb") as opened:
            opened.write(data)
    except OSError as problem:
        raise error(f"Couldn't open {os.fsdecode(file)}: {problem.strerror}") from None


def suffix(file: Any, hint: str) -> str:
    """In lower case, with no dot. A hint may be a whole name, or only this."""
    name = hint or (file if is_path(file) else getattr(file, "name", ""))
    return os.fsdecode(name).rpartition(".")[2].lower() if is_path(name) else ""


def library(name: str) -> bytes:
    """A file that the builder adds only where the game needs it. Empty if it has not."""
    try:
        return read(f"{PACKAGE}/_libraries/{name}")
    except FileNotFoundError:
        return b""
