"""Approved pictures. Each is a lossless WebP that carries its own record, so there is no index."""

import json
import os
import sys
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from glob import escape
from pathlib import Path

from PIL import ExifTags, Image

from playkit.scenes import Box

from ..errors import DamagedBaselineError, NewerBaselineError, UnreadablePictureError
from .files import encode, read_frames

FORMAT = 1
PLATFORM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)

_RECORD = ExifTags.Base.ImageDescription


@dataclass(frozen=True)
class Environment:
    """What besides the game can change its picture."""

    browser: str
    renderer: str
    fonts: str
    """How wide the system's fonts are."""
    glyphs: str = ""
    """A checksum of how they draw. Release 0.1.0 recorded none."""
    platform: str = PLATFORM

    def against(self, now: "Environment") -> list[str]:
        pairs = [(self.browser, now.browser), (self.platform, now.platform)]
        # The other renderers differ by what the game draws, not by the machine.
        if all(one.renderer.startswith("WebGL") for one in (self, now)):
            pairs.append((self.renderer, now.renderer))
        notes = [
            f"The baseline was made with {then}, and this picture with {current}."
            for then, current in pairs
            if then != current
        ]
        if self.glyphs != now.glyphs if self.glyphs else self.fonts != now.fonts:
            notes.append("The baseline was made with other system fonts.")
        return notes

    def excuses(self, now: "Environment") -> bool:
        """A baseline from release 0.1.0 fails on any machine, as that release promised."""
        return bool(self.glyphs and self.against(now))


@dataclass(frozen=True)
class Baseline:
    picture: Image.Image
    masks: Mapping[str, list[Box]]
    environment: Environment


def baseline_folder(root: Path, browser: str) -> Path:
    return root / f"{browser}-{PLATFORM}"


def read_baseline(path: Path) -> Baseline | None:
    if not path.exists():
        return None
    mend = "Restore it from version control, or approve a new one."
    try:
        picture = read_frames(path)[0]
        record = json.loads(picture.getexif()[_RECORD])
        if record["format"] > FORMAT:
            raise NewerBaselineError(
                f"{path} has format {record['format']}, and this version reads {FORMAT}. "
                "Update make-games, or delete the file."
            )
        masks = {name: [(x, y, w, h) for x, y, w, h in b] for name, b in record["masks"].items()}
        environment = Environment(**record["setting"], glyphs=record.get("glyphs", ""))
        baseline = Baseline(picture.convert("RGB"), masks, environment)
        intact = record["checksum"] == _checksum(baseline.picture)
    except UnreadablePictureError as error:
        raise DamagedBaselineError(f"{error} {mend}") from None
    except (AttributeError, KeyError, TypeError, ValueError):
        raise DamagedBaselineError(f"{path} was not written by --approve. {mend}") from None
    if not intact:
        raise DamagedBaselineError(f"{path} has changed since it was approved. {mend}")
    return baseline


def read_from_elsewhere(path: Path) -> Baseline | None:
    """The same picture as the same browser took it on another platform."""
    browser = path.parent.name.partition("-")[0]
    for other in sorted(path.parent.parent.glob(f"{browser}-*/{escape(path.name)}")):
        with suppress(DamagedBaselineError, NewerBaselineError):
            if (baseline := read_baseline(other)) and baseline.environment.glyphs:
                platform = other.parent.name.partition("-")[2]
                environment = replace(baseline.environment, platform=platform)
                return replace(baseline, environment=environment)
    return None


def write_baseline(path: Path, baseline: Baseline) -> None:
    made = baseline.environment
    exif = Image.Exif()
    exif[_RECORD] = json.dumps(
        {
            "format": FORMAT,
            "checksum": _checksum(baseline.picture),
            "masks": baseline.masks,
            "setting": {"browser": made.browser, "renderer": made.renderer, "fonts": made.fonts},
            # Release 0.1.0 takes no other key in `setting`.
            "glyphs": made.glyphs,
        }
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(encode(baseline.picture, "WEBP", lossless=True, quality=50, exif=exif))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _checksum(picture: Image.Image) -> int:
    return zlib.crc32(picture.tobytes())
