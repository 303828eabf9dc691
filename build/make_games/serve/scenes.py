"""A game's QA scenes, for `dev` to start from.

They run in a process of their own, since the author's code may hang, or change what it imports.
"""

import json
import pickle
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from playkit.errors import did_you_mean
from playkit.runtime.runner import find_game
from playkit.scenes import Scene
from playtest.qa.built_game import ScenesFile

from ..errors import ToolError
from ..project.folders import GameFolder
from ..project.game_code import running

TIME_LIMIT = 30


def scene_names(game: GameFolder) -> list[str]:
    names: list[str] = _apart(game, None) if _has_scenes(game) and not game.manifest.pygame else []
    return names


def check_scene_name(name: str, names: list[str]) -> None:
    if name not in names:
        hint = did_you_mean(name, names) if names else "Declare it in scenes.py, with @scene."
        raise ToolError(f"There is no scene {name!r}. {hint}")


def play_scene(game: GameFolder, choice: dict[str, Any]) -> dict[str, Any]:
    """`choice` is a `name` and the options of `Scene.play`. Gives its `recording` and `save`."""
    played: dict[str, Any] = _apart(game, choice)
    return played


def _has_scenes(game: GameFolder) -> bool:
    return "scenes.py" in game.files or "scenes/__init__.py" in game.files


def _apart(game: GameFolder, choice: dict[str, Any] | None) -> Any:
    # -B: Python would take a cached module for current if a save kept its size and its second.
    command = [sys.executable, "-B", "-P", "-m", __name__, str(game.path), json.dumps(choice)]
    try:
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIME_LIMIT
        )
    except subprocess.TimeoutExpired:
        problem = f"The scene did not end in {TIME_LIMIT} s. Does it wait in a loop of its own?"
        raise ToolError(problem, game.path / "scenes.py") from None
    if result.returncode:
        said = result.stderr.decode(errors="replace")[-2000:]
        raise ToolError(f"The scenes could not be run.\n{said}", game.path / "scenes.py")
    answer, failure = pickle.loads(result.stdout)
    if failure:
        raise ToolError(*failure)
    return answer


def _answer(game: GameFolder, choice: dict[str, Any] | None) -> object:
    scenes: dict[str, Scene] = {}
    with running(game):
        game_class = find_game(game.import_module("main"))
        if _has_scenes(game):
            scenes = {s.name: s for s in ScenesFile.read(game.import_module("scenes")).scenes}
    if choice is None:
        return list(scenes)
    check_scene_name(name := choice.pop("name"), list(scenes))
    with running(game):
        player = scenes[name].play(game_class, **choice)
    methods = {message["id"]: message["method"] for message in player.sent if "id" in message}
    recording = player.recording()
    for _, event in recording["log"]:
        if event[0] == "answer":
            event[1] = methods.get(event[1])
    return {"recording": recording, "save": player.save}


def _main(folder: str, choice: str) -> None:
    outcome: tuple[object, object]
    try:
        with redirect_stdout(sys.stderr):
            outcome = _answer(GameFolder(Path(folder)), json.loads(choice)), None
    except ToolError as error:
        outcome = None, (error.problem, error.path, error.line)
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _main(*sys.argv[1:])
