"""What a QA run found."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from playkit.scenes import Box

from ..browser.embedding import LoggedError
from ..browser.frame_rate import FrameRate
from ..pictures.distinctness import Pair

Status = Literal["failed", "new", "unverified", "approved", "passed", "checked"]
STATUSES: tuple[Status, ...] = ("failed", "new", "unverified", "approved", "passed", "checked")
"""In the order in which a tester wants to see them."""

_FRAME = '\n  File "'
_GAMES_LINE = re.compile(r'File "(?:.*[/\\](?=games))?(games?[/\\].+)", line (\d+)')


def last_place_in_game(traceback: str) -> tuple[str, str] | None:
    """The file, from the games' folder on, and the line. CPython's and a browser's agree."""
    places: list[tuple[str, str]] = _GAMES_LINE.findall(traceback)
    return places[-1] if places else None


class Problem(NamedTuple):
    kind: str
    """One of the manual's table of failures."""
    text: str

    @property
    def headline(self) -> str:
        """Of a traceback: the exception, after the last line of the game's own that led to it."""
        place = last_place_in_game(self.text)
        return "".join(["{}:{}: ".format(*place) if place else "", *self._message[:1]])

    @property
    def advice(self) -> list[str]:
        """Of a traceback: what the exception goes on to say, which is often the remedy."""
        return self._message[1:] if _FRAME in self.text else []

    @property
    def _message(self) -> list[str]:
        _, is_traceback, end = self.text.rpartition(_FRAME)
        lines = end.splitlines()[1:] if is_traceback else end.strip().splitlines()
        return [line for line in lines if line and not line.startswith(" ")]


class Mark(NamedTuple):
    """Where on the marked picture a problem is."""

    problem: Problem
    victim: Box | None
    culprit: Box | None


def problems_from(errors: Iterable[LoggedError]) -> list[Problem]:
    return [Problem(error.kind, error.text) for error in errors]


@dataclass
class CheckResult:
    """Of one scene at one size in one language, or of one check on a game."""

    browser: str
    game: str
    name: str
    check: Literal["scene", "subjects", "start", "frame-rate", "finding"] = "scene"
    size: str = ""
    language: str = ""
    outcome: Status = "passed"
    """The status, unless there is a problem."""
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    seconds: float = 0
    pictures: dict[str, Path] = field(default_factory=dict)
    """`actual`, `gray`, `marked`, `baseline` and `difference`; or each subject, by its name."""
    changed_pixels: int = 0
    regions: list[Box] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    """Numbered from 1 on the marked picture."""
    other_machine: list[str] = field(default_factory=list)
    """Those of the notes that say how a baseline which differs was made otherwise."""
    paste: str = ""
    """Code for the author to copy."""
    options: tuple[str, ...] = ()
    """Of a finding: the command's options that repeat it."""

    @property
    def status(self) -> Status:
        return "failed" if self.problems else self.outcome

    @property
    def stem(self) -> str:
        """Names its files."""
        return ".".join(filter(None, (self.name, self.size, self.language)))

    @property
    def title(self) -> str:
        return " ".join(filter(None, (self.game, self.name, self.size, self.language)))


class Timing(NamedTuple):
    browser: str
    game: str
    scene: str
    size: str
    rate: FrameRate


@dataclass
class Run:
    browsers: dict[str, str] = field(default_factory=dict)
    """The version of each."""
    results: list[CheckResult] = field(default_factory=list)
    timings: list[Timing] = field(default_factory=list)
    unused_baselines: list[Path] = field(default_factory=list)
    against: str = ""
    """The git revision that took the place of baselines."""
    removed: list[str] = field(default_factory=list)
    """That revision's games and scenes that are gone."""
    seconds: float = 0

    @property
    def other_machine(self) -> list[str]:
        differing = [result for result in self.results if result.status != "approved"]
        return list(dict.fromkeys(note for result in differing for note in result.other_machine))

    @property
    def counts(self) -> dict[Status, int]:
        counted = Counter(result.status for result in self.results)
        return {status: counted[status] for status in STATUSES}

    @property
    def failures_first(self) -> list[CheckResult]:
        return sorted(self.results, key=lambda result: STATUSES.index(result.status))

    @property
    def summary(self) -> str:
        return ", ".join(f"{count} {status}" for status, count in self.counts.items() if count)
