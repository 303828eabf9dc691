"""The codecs that a game may ask for. Python imports each by its name, when it is first used."""

import re
from collections.abc import Iterable, Iterator, Mapping
from encodings.aliases import aliases
from functools import cached_property

from ...project.folders import GameFolder
from ..modules import SourceModule

_SHORT_TEXT = re.compile(r"""["']([\w -]{2,20})["']""")
# An argument that is not written out: `.decode(name)`, `encoding=name` or `str(data, name)`.
_COMPUTED = re.compile(
    r"""(?:\.(?:de|en)code\(|[(,]\s*encoding\s*=|\b(?:str|bytes|bytearray)\([\w.]+,)"""
    r"""\s*(?!None\b|errors\b)[a-zA-Z_]"""
)
# As XML, HTML, mail, gettext and Python do it, or a key of JSON or TOML.
_DECLARED = re.compile(rb"""(?i)(?:coding|charset)["']?\s*[=:]\s*["']?([\w-]{2,20})""")
_HEAD_BYTES = 4096
_SIGNS_OF_NOT_SMALL = ("_multibytecodec", "_is_text_encoding", "code_page_", "mbcs_", "oem_")


class Codecs:
    def __init__(self, available: Mapping[str, SourceModule]) -> None:
        self._available = available

    @cached_property
    def small(self) -> list[str]:
        """All that turn bytes into text, but for the East Asian ones and their tables."""
        codecs = (name for name in self._available if name.startswith("encodings."))
        return [name for name in codecs if self._is_small(name)]

    def named_in(self, module: SourceModule) -> Iterable[str]:
        """Any short text might be a codec's name."""
        if module.name.startswith("encodings"):
            return []
        named = dict.fromkeys(map(_module_for, _SHORT_TEXT.findall(module.source)))
        if not module.is_foreign:
            # The library has tables of names, and words such as "bz2" that mean something else.
            return [name for name in named if name in self._available and self._is_small(name)]
        return [*named, *(self.small if _COMPUTED.search(module.source) else ())]

    def declared_in(self, game: GameFolder) -> Iterator[str]:
        """What the embedded files say of themselves."""
        for name in game.embedded_files:
            with game.files[name].open("rb") as file:
                declared = _DECLARED.findall(file.read(_HEAD_BYTES))
            codecs = (_module_for(each.decode()) for each in declared)
            yield from (codec for codec in codecs if not codec.endswith("_codec"))

    def _is_small(self, name: str) -> bool:
        source = self._available[name].source
        return not any(sign in source for sign in _SIGNS_OF_NOT_SMALL)


def _module_for(text: str) -> str:
    codec = text.lower().replace(" ", "_").replace("-", "_")
    return f"encodings.{aliases.get(codec, codec)}"
