"""Which pictures a run takes, and in which browser windows."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path

from playkit.scenes import Scene, Subjects

from ..browser.screens import SCREENS, Screen, screen_called
from ..pictures.baselines import baseline_folder
from .built_game import BuiltGame, sizes_named_by
from .playing import TIMEOUT_SECONDS


@dataclass(frozen=True)
class Choices:
    browsers: Sequence[str] = ("chromium",)
    screens: Sequence[Screen] = ()
    """With none, the phone, the desktop and each scene's own sizes."""
    scenes: Sequence[str] = ()
    """Patterns for the names of scenes and of sets of subjects. With none, all of them."""
    languages: Sequence[str] = ()
    only_existing: bool = False
    """Leave out the pictures that have no baseline."""
    approve: bool = False
    strict: bool = False
    """A difference fails even if its baseline was made with another browser or other fonts."""
    frame_rate_seconds: float = 2
    timeout: float = TIMEOUT_SECONDS
    jobs: int = 1
    """How many browser windows work at once."""

    def wants(self, name: str) -> bool:
        return not self.scenes or any(fnmatchcase(name, pattern) for pattern in self.scenes)

    def screens_of(self, scene: Scene) -> Sequence[Screen]:
        return self.screens or (*SCREENS, *map(screen_called, sizes_named_by(scene)))


@dataclass(frozen=True)
class WindowPlan:
    """All that is done in one browser window."""

    game: BuiltGame
    browser: str
    screen: Screen
    shots: list[tuple[Scene, str]]
    """Each scene with a language."""
    subjects: dict[str, Subjects]
    is_timed: bool

    def __len__(self) -> int:
        return len(self.shots) + len(self.subjects)

    def baseline_path(self, scene: Scene, language: str) -> Path:
        folder = baseline_folder(self.game.baselines, self.browser)
        return folder / f"{scene.name}.{self.screen.size}.{language}.webp"

    def keeps_baseline(self, scene: Scene, language: str, choices: Choices) -> bool:
        """`True` means the phone, the desktop, and any other size that was approved by name."""
        if scene.baseline is not True:
            return self.screen in map(screen_called, scene.baseline or ())
        is_asked_for = choices.approve and bool(choices.screens)
        return (
            self.screen in SCREENS or is_asked_for or self.baseline_path(scene, language).exists()
        )


def plan_windows(games: Sequence[BuiltGame], choices: Choices) -> list[WindowPlan]:
    plans = []
    usual = choices.screens or SCREENS
    for browser, game in product(choices.browsers, games):
        scenes = [scene for scene in game.scenes_file.scenes if choices.wants(scene.name)]
        languages = [tag for tag in game.languages if tag in (choices.languages or game.languages)]
        own = [screen for scene in scenes for screen in choices.screens_of(scene)]
        for screen in dict.fromkeys([*usual, *own]):
            sets = game.scenes_file.subjects if screen == usual[-1] else {}
            subjects = {name: one for name, one in sets.items() if choices.wants(name)}
            is_timed = screen in usual and bool(choices.frame_rate_seconds)
            plans.append(plan := WindowPlan(game, browser, screen, [], subjects, is_timed))
            plan.shots.extend(
                (scene, language)
                for scene, language in product(scenes, languages)
                if screen in choices.screens_of(scene)
                and (not choices.only_existing or plan.baseline_path(scene, language).exists())
            )
    return [plan for plan in plans if len(plan)]


def unused_baselines(plan: WindowPlan) -> list[Path]:
    """Those of languages that the game no longer has, and of scenes that keep none or are gone."""
    patterns = [
        f"{scene.name}.{size}.{language}.webp"
        for scene, language in product(plan.game.scenes_file.scenes, plan.game.languages)
        for size in _kept_sizes(scene)
    ]
    paths = baseline_folder(plan.game.baselines, plan.browser).glob("[!.]*.webp")
    return [path for path in paths if not any(fnmatchcase(path.name, one) for one in patterns)]


def _kept_sizes(scene: Scene) -> list[str]:
    if scene.baseline is True:
        return ["*x*"]
    return [screen_called(size).size for size in scene.baseline or ()]
