"""Stands in for the system's fonts, which a page cannot read.

The builder embeds a look-alike for each well-known family that the game names.
"""

import json
from functools import cache
from typing import Any

from .. import _files
from ._face import DEFAULT


def get_fonts() -> list[str]:
    return list(_installed())


def match_font(name: Any, bold: Any = False, italic: Any = False) -> str | None:
    return _match(name, bool(bold))[0]


def chosen(name: Any, bold: Any, italic: Any) -> tuple[str | None, bool, bool]:
    """The file, or None for the default font, and whether to embolden and to slant it."""
    path, is_bold = _match(name or "", bool(bold))
    return path, bool(bold) and not is_bold, bool(italic)


def _match(names: Any, bold: bool) -> tuple[str | None, bool]:
    if isinstance(names, str | bytes):
        names = _text(names).split(",")
    for name in names:
        if files := _installed().get("".join(filter(str.isalnum, _text(name).lower()))):
            is_bold = bold and len(files) > 1
            return f"{_files.PACKAGE}/{files[is_bold]}", is_bold
    return None, False


def _text(name: str | bytes) -> str:
    return name.decode() if isinstance(name, bytes) else name


@cache
def _installed() -> dict[str, list[str]]:
    """For each name, its regular file and perhaps a bold one."""
    return {"freesansbold": [DEFAULT], **json.loads(_files.library("system.json") or "{}")}
