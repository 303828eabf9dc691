"""Builds a revision's games and records their scenes, each in a process of its own.

A repository that holds this tool has an engine of its own at each revision, and that is used.
"""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playkit.authoring.files import read_text
from playtest.qa import recorder
from playtest.qa.built_game import BuiltGame
from playtest.qa.planning import Choices, WindowPlan
from playtest.qa.playing import PlayedScene
from playtest.qa.revision import EarlierGame, Revision

from .. import progress
from ..errors import ToolError
from ..places import SHIPPED
from ..project.folders import GameFolder, Project
from .checkout import Commit

_SOURCE_FOLDERS = ("engine", "bridge", "build", "tools")


def load_revision(
    commit: Commit, project: Project, plans: Sequence[WindowPlan], choices: Choices
) -> Revision:
    """Of the games in `plans`."""
    with tempfile.TemporaryDirectory(prefix="make-games-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        with progress.step(f"copying {commit.name}"):
            commit.copy_to(copy := scratch / "tree")
        root = commit.place_in(copy, project.root)
        if not root or not any(root.glob("games/*/game.toml")):
            raise ToolError(f"{commit.name} has no game in this project.", project.root)
        workshop = _Workshop(commit, scratch, root, _tool_in(commit, copy))
        today = {game.slug: game for game in project.games()}
        earlier = {game.slug: game for game in Project(root).games()}
        removed = [slug for slug in earlier if slug not in today]
        games = {}
        for slug, built in {plan.game.slug: plan.game for plan in plans}.items():
            if slug in earlier:
                commit.lend_npm_packages(copy, today[slug].path)
                own = [plan for plan in plans if plan.game is built]
                games[slug], gone = workshop.load(earlier[slug], today[slug], own, choices)
                removed += [f"{slug} {scene}" for scene in gone]
        return Revision(commit.name, games, removed)


def _tool_in(commit: Commit, copy: Path) -> list[Path]:
    """The revision's own source of this tool, if the running tool is the working tree's."""
    tool = commit.place_in(copy, SHIPPED)
    is_there = tool and (tool / "build" / "make_games").is_dir()
    return [tool / name for name in _SOURCE_FOLDERS] if tool and is_there else []


@dataclass(frozen=True)
class _Workshop:
    commit: Commit
    scratch: Path
    root: Path
    tool: list[Path]

    def load(
        self, game: GameFolder, today: GameFolder, plans: Sequence[WindowPlan], choices: Choices
    ) -> tuple[EarlierGame, list[str]]:
        """Also the names of the scenes that are gone."""
        built = plans[0].game
        with progress.step(f"{game.slug}: building {self.commit.name}"):
            output = self.scratch / "dist"
            self._run(game, "built", "-m", "make_games", "build", game.slug, "--out", output)
        html = game.file_in(output).read_bytes()
        settings = tomllib.loads(read_text(game.path / "game.toml"))
        webgl = bool(settings.get("script"))
        if html == built.html and game.python_sources == today.python_sources:
            return EarlierGame(html, webgl, None), []
        if built.recorder:
            return EarlierGame(html, webgl, _todays_shots(plans, choices.timeout)), []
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
        job = {"folder": str(game.path), "package": game.package, "timeout": timeout}
        asked, answer = self.scratch / "asked.json", self.scratch / "answer.json"
        asked.write_bytes(json.dumps(job | {"shots": shots}).encode())
        self._run(game, "played", recorder.__file__, asked, answer)
        return json.loads(answer.read_bytes())

    def _run(self, game: GameFolder, verb: str, *arguments: str | Path) -> None:
        paths = filter(None, [*map(str, self.tool), os.environ.get("PYTHONPATH")])
        done = subprocess.run(
            [sys.executable, "-P", *arguments],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            lines = [line for line in done.stderr.splitlines() if not line.endswith("…")]
            said = "\n".join(lines[-20:]).replace(f"{self.root}{os.sep}", "")
            raise ToolError(
                f"{game.slug} cannot be {verb} as it was in {self.commit.name}. "
                f"Choose another revision, or name the other games.\n{said}"
            )


def _todays_shots(plans: Sequence[WindowPlan], timeout: float) -> dict[str, Any]:
    """A pygame game's scenes are only input, so today's serve the earlier file too."""
    shots = {}
    for plan in plans:
        for scene, language in plan.shots:
            played = plan.game.play(scene, plan.screen, language, timeout)
            if isinstance(played, PlayedScene):
                stem = f"{scene.name}.{plan.screen.size}.{language}"
                shots[stem] = {"recording": played.recording, "options": {}}
    return shots


def _gone(scenes: list[str], built: BuiltGame) -> list[str]:
    kept = {scene.name for scene in built.scenes_file.scenes}
    return [name for name in scenes if name not in kept]
