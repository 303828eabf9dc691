"""Runs uv for Pyodide's platform, and reads what it says when it fails."""

import os
import re
import subprocess
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

from ...errors import ToolError
from ...runtime.pin import pinned
from .requirements import HOW_TO_BUILD, PLATFORM, Requirements, normal_name

_TARGET = (
    *("--python", sys.executable, "--python-version", pinned().python),
    *("--color", "never"),
)
_NO_COMPILER = "make-games-allows-no-compiler"
# A source archive builds alike on every machine: one with optional C falls back to its Python,
# and one that needs a compiler fails at once, with that word in its output.
_BUILD_ENVIRONMENT = {
    **dict.fromkeys(("CC", "CXX", "FC", "CARGO", "RUSTC"), _NO_COMPILER),
    "MATURIN_NO_INSTALL_RUST": "1",
    "PYTHONHASHSEED": "0",
    "SOURCE_DATE_EPOCH": "1000000000",
}
_COMPILES = re.compile(rf"{_NO_COMPILER}|built wheel .* is not compatible|Microsoft Visual C")


class UvError(Exception):
    def __init__(self, said: str) -> None:
        super().__init__(said)
        self.said = said.strip()
        # Without markers and extras, as in "cffi{sys_platform == 'emscripten'}".
        self._text = re.sub(r"(?<=\w)(\[[^]]*\]|\{[^}]*\})+", "", " ".join(said.split()))

    @property
    def unknown(self) -> list[str]:
        return self._names(r"([\w.-]+) was not found in the", r"are no versions of ([\w.-]+) and")

    @property
    def without_wheel(self) -> list[str]:
        return self._names(
            r"([\w.-]+)\S* ha(?:s|ve) no (?:usable )?wheels", r"required for `(.+?)`"
        )

    @property
    def built_for_others(self) -> list[str]:
        """Those whose wheels are for particular platforms, which means that they compile."""
        return self._names(r"`([\w.-]+)` \(\S+\) (?:on|with) the following (?:platform|Python ABI)")

    @property
    def asked(self) -> list[str]:
        return self._names(r"you require ([\w-]+(?:\.[\w-]+)*)")

    @property
    def unbuilt(self) -> list[str]:
        return self._names(r"Failed to (?:download and )?build `([\w.-]+)")

    @property
    def compiles(self) -> bool:
        return bool(_COMPILES.search(self._text))

    def _names(self, *patterns: str) -> list[str]:
        found = (name for pattern in patterns for name in re.findall(pattern, self._text))
        # A list of versions can stand where a name does.
        return list(dict.fromkeys(normal_name(name) for name in found if name != "and"))


class NoWheelError(ToolError):
    """`asked` is the game's own dependency, and `lacking` that or a package that it needs."""

    def __init__(self, wanted: Requirements, asked: str, lacking: str, why: str) -> None:
        start = f"There is no usable wheel of {asked}."
        if lacking != asked:
            start = f"{asked} needs {lacking}, of which there is no usable wheel."
        place = wanted.mistake("")
        super().__init__(f"{start} {why}", place.path, place.line)
        self.asked = asked


def uv_pip(
    *arguments: str | Path,
    given: str = "",
    links: Iterable[Path] = (),
    source: Collection[str] = (),
    platform: str = f"wasm32-{PLATFORM}",
) -> None:
    """Only the packages in `source` may be built, which runs their code on this machine."""
    from uv import find_uv_bin

    # The flag would override the variable.
    places = [*sorted(set(links)), *filter(None, os.environ.get("UV_FIND_LINKS", "").split(","))]
    command = [
        *(find_uv_bin(), "pip", *arguments, *_TARGET, "--only-binary=:all:"),
        f"--python-platform={platform}",
        *(f"--no-binary={name}" for name in source),
        *(f"--find-links={place}" for place in places),
    ]
    result = subprocess.run(
        command,
        input=given,
        env=os.environ | _BUILD_ENVIRONMENT,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        raise UvError(result.stderr)


def why_unbuilt(failure: UvError | None) -> str:
    if failure is None or failure.compiles:
        return f"It holds code that must be compiled. {HOW_TO_BUILD}"
    last_words = "\n".join(failure.said.splitlines()[-20:])
    return f"Its source archive did not build. {HOW_TO_BUILD}\n{last_words}"
