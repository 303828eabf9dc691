"""Builds a revision's games and records their scenes, each in a process of its own.

A repository that holds this tool has an engine of its own at each revision, and that is used.
"""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playkit.authoring.files import read_text
from playtest.qa import time_limit
from playtest.qa.built_game import BuiltGame
from playtest.qa.planning import Choices, WindowPlan
from playtest.qa.revision import EarlierGame, Revision

from .. import progress
from ..errors import ToolError
from ..places import SHIPPED
from ..project.folders import GameFolder, LoneScript
from ..pygame.scenes import scenes_path
from . import recorder
from .checkout import Commit

_SOURCE_FOLDERS = ("engine", "bridge", "build", "tools")


def load_revision(
    commit: Commit, games: Sequence[GameFolder], plans: Sequence[WindowPlan], choices: Choices
) -> Revision:
    """Of those of the games that are in `plans`."""
    with _workshop_for(commit) as workshop:
        loaded, removed = {}, []
        for today in games:
            own = [plan for plan in plans if plan.game.slug == today.slug]
            if own and (earlier := _as_it_was(today, commit, workshop.copy)):
                loaded[today.slug], gone = workshop.load(earlier, today, own, choices)
                removed += [f"{today.slug} {scene}" for scene in gone]
                removed += _gone_neighbours(earlier, today)
        if not loaded:
            names = " or ".join(dict.fromkeys(plan.game.slug for plan in plans))
            raise ToolError(f"{commit.name} has no game {names}, so there is nothing to compare.")
        return Revision(commit.name, loaded, list(dict.fromkeys(removed)))


def earlier_pages(commit: Commit, games: Sequence[GameFolder]) -> dict[str, bytes]:
    """By slug, of those games that the revision has."""
    with _workshop_for(commit) as workshop:
        pairs = ((_as_it_was(today, commit, workshop.copy), today) for today in games)
        return {today.slug: workshop.build(game, today) for game, today in pairs if game}


@contextmanager
def _workshop_for(commit: Commit) -> Iterator["_Workshop"]:
    with tempfile.TemporaryDirectory(prefix="make-games-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        with progress.step(f"copying {commit.name}"):
            # A script at the top of its repository is named after this folder.
            commit.copy_to(copy := scratch / "tree" / commit.repository.name)
        yield _Workshop(commit, scratch, copy, _tool_in(commit, copy))


def _as_it_was(game: GameFolder, commit: Commit, copy: Path) -> GameFolder | None:
    if isinstance(game, LoneScript):
        script = commit.place_in(copy, game.script)
        return LoneScript.at(script) if script and script.is_file() else None
    folder = commit.place_in(copy, game.path)
    return GameFolder(folder) if folder and (folder / "game.toml").is_file() else None


def _gone_neighbours(earlier: GameFolder, today: GameFolder) -> list[str]:
    if isinstance(today, LoneScript):
        return []
    folders = (path.parent for path in sorted(earlier.path.parent.glob("*/game.toml")))
    return [GameFolder(one).slug for one in folders if not today.path.with_name(one.name).is_dir()]


def _tool_in(commit: Commit, copy: Path) -> list[Path]:
    """The revision's own source of this tool, if the running tool is the working tree's."""
    tool = commit.place_in(copy, SHIPPED)
    is_there = tool and (tool / "build" / "make_games").is_dir()
    return [tool / name for name in _SOURCE_FOLDERS] if tool and is_there else []


@dataclass(frozen=True)
class _Workshop:
    commit: Commit
    scratch: Path
    copy: Path
    tool: list[Path]

    def build(self, game: GameFolder, today: GameFolder) -> bytes:
        self.commit.lend_npm_packages(self.copy, today.path)
        with progress.step(f"{game.slug}: building {self.commit.name}"):
            output = self.scratch / "dist"
            name = game.script if isinstance(game, LoneScript) else game.slug
            self._run(game, "built", "-m", "make_games", "build", name, "--out", output)
        return game.file_in(output).read_bytes()

    def load(
        self, game: GameFolder, today: GameFolder, plans: Sequence[WindowPlan], choices: Choices
    ) -> tuple[EarlierGame, list[str]]:
        """Also the names of the scenes that are gone."""
        built = plans[0].game
        html = self.build(game, today)
        # Not as a manifest: the revision's own tool may have known other keys.
        settings = {} if built.recorder else tomllib.loads(read_text(game.path / "game.toml"))
        webgl = bool(settings.get("script"))
        if html == built.html and game.python_sources == today.python_sources:
            return EarlierGame(html, webgl, None), []
        with progress.step(f"{game.slug}: playing the scenes of {self.commit.name}"):
            recorded = self._record(game, plans, choices.timeout)
        return EarlierGame(html, webgl, recorded["shots"]), _gone(recorded["scenes"], built)

    def _record(self, game: GameFolder, plans: Sequence[WindowPlan], timeout: float) -> Any:
        shots = {}
        for plan in plans:
            _, width, height, touch = plan.screen
            for scene, language in plan.shots:
                launch = {"language": language, "screen": (width, height), "touch": touch}
                shots[f"{scene.name}.{plan.screen.size}.{language}"] = (scene.name, launch)
        if plans[0].game.recorder:
            job = {"scenes": str(scenes_path(game) or "")}
        else:
            job = {"folder": str(game.path), "package": game.package}
        asked, answer = self.scratch / "asked.json", self.scratch / "answer.json"
        limit = {"timeout": timeout, "time_limit": time_limit.__file__}
        asked.write_bytes(json.dumps({**job, **limit, "shots": shots}).encode())
        self._run(game, "played", recorder.__file__, asked, answer)
        return json.loads(answer.read_bytes())

    def _run(self, game: GameFolder, verb: str, *arguments: str | Path) -> None:
        paths = filter(None, [*map(str, self.tool), os.environ.get("PYTHONPATH")])
        root = game.path if isinstance(game, LoneScript) else game.path.parent.parent
        done = subprocess.run(
            [sys.executable, "-P", *arguments],
            cwd=root,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            lines = [line for line in done.stderr.splitlines() if not line.endswith("…")]
            said = "\n".join(lines[-20:]).replace(f"{root}{os.sep}", "")
            raise ToolError(
                f"{game.slug} cannot be {verb} as it was in {self.commit.name}. "
                f"Choose another revision, or name the other games.\n{said}"
            )


def _gone(scenes: list[str], built: BuiltGame) -> list[str]:
    kept = {scene.name for scene in built.scenes_file.scenes}
    return [name for name in scenes if name not in kept]
