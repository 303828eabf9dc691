"""Makes a pygame game's images, fonts and sounds fit for our pygame's loaders.

A recoded file keeps its name, since the loaders go by what a file holds.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ...errors import shown_path
from ...page.licences.terms import Notice
from ...progress import warn
from . import fonts, images, libraries, sounds, system_fonts
from .problems import UnusableError

_DRAWS_TEXT = re.compile(r"font|freetype", re.IGNORECASE)
_READS_SAMPLES = re.compile(r"\bget_raw\b|\bsndarray\b(?!\.make_sound|\s*$)|\bimport wave\b", re.M)


@dataclass
class Media:
    files: dict[str, bytes] = field(default_factory=dict)
    """All the game's files, by the names that they were given."""
    support: dict[str, bytes] = field(default_factory=dict)
    """What the loaders need for them, by its path inside the package `pygame`."""
    notices: list[Notice] = field(default_factory=list)


def prepare(
    files: Mapping[str, bytes], sources: Iterable[str], default_font: bytes, folder: Path
) -> Media:
    """`sources` is the Python of the game and its packages, without pygame's own. `folder` is where
    the files came from, for the warnings. The default font is in `support` if text is drawn.
    """
    code = "\n".join(sources)
    draws_text, reads_samples = bool(_DRAWS_TEXT.search(code)), bool(_READS_SAMPLES.search(code))
    media = Media()
    for name, original in files.items():
        data = original
        suffix = PurePosixPath(name).suffix.lower()
        try:
            if suffix in images.SUFFIXES:
                data = images.loadable(data, suffix)
            elif suffix in sounds.SUFFIXES:
                data = sounds.playable(data, suffix, reads_samples)
                media.support |= sounds.tags(original, data) if "get_metadata" in code else {}
            elif suffix in fonts.SUFFIXES and draws_text:
                data = fonts.unwrapped(data)
                media.support |= fonts.hints(data)
        except UnusableError as problem:
            warn(f"{shown_path(folder / name)}: {problem}")
            data = problem.stand_in or data
        media.files[name] = data
    needed = {library for data in media.files.values() if (library := images.decoder_for(data))}
    if draws_text:
        needed.add("harfbuzz")
        stand_ins, media.notices = system_fonts.stand_ins(code)
        media.support |= {"freesansbold.ttf": default_font} | fonts.hints(default_font) | stand_ins
    for library in sorted(needed):
        media.support[f"_libraries/{library}.wasm"] = libraries.code(library)
        media.notices += libraries.notices(library)
    return media
