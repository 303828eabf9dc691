"""A run as one HTML file that holds its own pictures."""

import base64
import shlex
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from ..pictures.baselines import PLATFORM
from ..pictures.files import encode
from ..qa.results import CheckResult, Run

TEMPLATE = "qa/report.html"

_EXACT_FAILURES = 24
"""Later pictures are compressed with loss, or a run in which all fails would not open."""


class EmbeddedPicture(NamedTuple):
    address: str
    width: int
    height: int


@dataclass(frozen=True)
class Entry:
    result: CheckResult
    pictures: dict[str, EmbeddedPicture]
    command: str
    """Repeats this one check."""


def html_report(run: Run, render: Callable[..., str], options: Sequence[str] = ()) -> str:
    """`render(template, **values)` fills a Jinja template. `options` go into each command."""

    def entry(number: int, result: CheckResult) -> Entry:
        exact = result.check == "subjects" or (bool(result.regions) and number < _EXACT_FAILURES)
        pictures = {
            role: _embed(path, exact)
            for role, path in result.pictures.items()
            if result.check == "subjects" or _is_shown(role, result)
        }
        return Entry(result, pictures, _command(result, options))

    with ThreadPoolExecutor() as pool:
        entries = list(pool.map(entry, range(len(run.results)), run.failures_first))
    return render(TEMPLATE, run=run, entries=entries, platform=PLATFORM)


def _is_shown(role: str, result: CheckResult) -> bool:
    is_replaced = role == "actual" and bool(result.marks) and "baseline" not in result.pictures
    return role != "gray" and not is_replaced


def _embed(path: Path, exact: bool) -> EmbeddedPicture:
    with Image.open(path) as picture:
        webp = encode(picture, "WEBP", lossless=exact, quality=20 if exact else 82, method=1)
    return EmbeddedPicture(
        f"data:image/webp;base64,{base64.b64encode(webp).decode()}", *picture.size
    )


def _command(result: CheckResult, options: Sequence[str]) -> str:
    if result.check == "finding":
        return shlex.join(["make-games", "qa", result.game, *result.options])
    narrowing = {
        "--scene": result.name if result.check in ("scene", "subjects") else "",
        "--size": result.size,
        "--language": result.language,
        "--browser": "" if result.browser == "chromium" else result.browser,
    }
    words = [word for option, value in narrowing.items() if value for word in (option, value)]
    return shlex.join(["make-games", "qa", result.game, *words, *options])
