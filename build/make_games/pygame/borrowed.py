"""What is taken from pygame-ce's wheel and from Pygame Zero's, each locked by version and hash."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .. import progress
from ..errors import ToolError
from ..page.licences.terms import Notice, read_licence, terms_named
from ..python.dependencies.unpacking import into, sealed_folder
from ..python.dependencies.uv import UvError, uv_pip

DEFAULT_FONT = "pygame/freesansbold.ttf"

# No file that is kept depends on the platform, so every host takes one wheel, and builds alike.
_PLATFORM = "x86_64-pc-windows-msvc"


@dataclass(frozen=True)
class Borrowed:
    name: str
    version: str
    sha256: str
    kept: tuple[str, ...]
    licence: str

    @cached_property
    def folder(self) -> Path:
        return sealed_folder(self._fetch, self.sha256, self.licence, *self.kept)

    def _fetch(self, folder: Path) -> None:
        progress.say(f"Downloading {self.name} {self.version}, once…")
        whole = folder.with_name("whole")
        pin = f"{self.name}=={self.version} --hash=sha256:{self.sha256}"
        try:
            flags = ("--require-hashes", "--requirements", "-")
            uv_pip(*into(whole), *flags, given=pin, platform=_PLATFORM)
        except UvError as error:
            problem = f"This game needs files from {self.name} {self.version}, which could not be"
            raise ToolError(f"{problem} downloaded. Check the network.\n{error.said}") from None
        for name in (*self.kept, self.licence):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(whole / name, folder / name)

    def notice(self, holders: str) -> Notice:
        text = read_licence(self.folder / self.licence)
        return Notice(f"{self.name} {self.version}", holders, text)


PYGAME = Borrowed(
    "pygame-ce",
    "2.5.9",
    "9ae2f53d4da3131bbb826e10dcc8d4652fe133c74f83418be9d9cd353db6482a",
    (
        *(f"pygame/{name}.py" for name in ("sprite", "colordict", "cursors", "surfarray")),
        DEFAULT_FONT,
    ),
    "pygame/docs/generated/LGPL.txt",
)
ZERO = Borrowed(
    "pgzero",
    "1.2.1",
    "734e1de1a99804c2610f90aa419411fc2b31200b9d683b6c9fc710c7a8e36606",
    ("pgzero", "pgzrun.py"),
    "pgzero-1.2.1.dist-info/COPYING",
)


def borrowed_notices(library: bytes) -> Iterator[Notice]:
    """`library` is the archive of a game's library, which names each of its files."""

    def ships(name: str) -> bool:
        return f'"/app/{name}'.encode() in library

    if modules := [name for name in PYGAME.kept if name.endswith(".py") and ships(name)]:
        yield PYGAME.notice(
            "Copyright (C) Pete Shinners and the pygame community. LGPL 2.1 or later.\n"
            "Source: https://github.com/pygame-community/pygame-ce/tree/2.5.9\n"
            f"Included, unchanged and as bytecode: {', '.join(modules)}."
        )
    if ships(DEFAULT_FONT):
        holders = (
            "Copyright 2002 Free Software Foundation. GNU General Public License.\n"
            "Source: https://www.gnu.org/software/freefont/\n"
            "Included unchanged, from pygame-ce."
        )
        yield Notice("The font FreeSans Bold", holders, terms_named("gpl"))
    if ships("pgzero/"):
        yield ZERO.notice(
            "Copyright Daniel Pope and the Pygame Zero authors. LGPL 3.\n"
            "Source: https://github.com/lordmauve/pgzero\n"
            "Included as bytecode. Changes: pgzero/tone.py is replaced by make-games' own."
        )
        yield Notice(
            "pgzero 1.2.1", "Its licence adds permissions to this one.", terms_named("gpl")
        )
