"""What `dependencies` in `game.toml` asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from ...cache import digest
from ...errors import ToolError
from ...project.folders import GameFolder
from ...runtime.pin import pinned
from .lock import LOCK_FILE

PLATFORM = pinned().platform
HOW_TO_BUILD = (
    f"A browser needs pure Python, or a wheel for {PLATFORM}_wasm32 such as `pyodide build` "
    "makes; name such a file among the dependencies."
)


@dataclass(frozen=True)
class Requirements:
    game: GameFolder
    provided: ClassVar[tuple[str, ...]] = ()
    """Packages that the tool supplies by itself, whichever other package asks for them."""

    @property
    def entries(self) -> Sequence[str]:
        return self.game.manifest.dependencies

    @property
    def lock_file(self) -> Path:
        return self.game.path / LOCK_FILE

    @cached_property
    def lines(self) -> list[str]:
        return [self._line(entry) for entry in self.entries]

    @cached_property
    def names(self) -> list[str]:
        from packaging.requirements import Requirement

        return [normal_name(Requirement(line).name) for line in self.lines]

    @property
    def local_wheels(self) -> dict[str, Path]:
        entries = zip(self.names, self.entries, strict=True)
        return {name: self.game.path / entry for name, entry in entries if entry.endswith(".whl")}

    @cached_property
    def digest(self) -> str:
        """Locks hold it, so how it is computed must never change."""
        text = "\n".join(self.lines)
        return digest(text, *(path.read_bytes() for path in self.local_wheels.values()))[:16]

    def mistake(self, problem: str) -> ToolError:
        return self.game.error_at("dependencies", problem)

    def _line(self, entry: str) -> str:
        """A local wheel goes by name and version too, so that the lock holds no path."""
        from packaging.requirements import InvalidRequirement, Requirement
        from packaging.utils import InvalidWheelFilename, parse_wheel_filename

        try:
            if not entry.endswith(".whl"):
                if Requirement(entry).url or entry.endswith((".tar.gz", ".zip")):
                    raise InvalidRequirement
                return entry
            name, version, _, tags = parse_wheel_filename(Path(entry).name)
        except (InvalidRequirement, InvalidWheelFilename):
            example = '"numpy", "attrs>=24" or "wheels/fast-1.0-py3-none-any.whl"'
            raise self.mistake(f"{entry!r} is no dependency. Write it like {example}.") from None
        if not (self.game.path / entry).is_file():
            raise self.mistake(f"There is no file {entry!r}. Give its path from the game's folder.")
        if not any(tag.platform in ("any", f"{PLATFORM}_wasm32") for tag in tags):
            raise self.mistake(f"{name} was built for another platform. {HOW_TO_BUILD}")
        return f"{name}=={version}"


def normal_name(name: str) -> str:
    from packaging.utils import canonicalize_name

    return canonicalize_name(name)
