"""A program that plays the scenes of an earlier revision's game, perhaps on its own engine.

So it is run by its path, and uses only what `playkit` has made public since its first release,
but for a pygame game, which no such revision has.
Its arguments are two JSON files: what to play, and where to write the recordings.
"""

import importlib
import json
import runpy
import sys
import traceback
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from playkit import Game
from playkit.scenes import Scene, scene

_OPTIONS_OF_THE_PICTURE = ("full_page", "scroll_to", "animations_at")


_Play = Callable[..., Any]
"""Takes a scene and the keywords of `Scene.play`, and gives the recording."""


def _load_game(folder: Path, package: str) -> tuple[_Play, dict[str, Any]]:
    """Also what its scenes' module holds."""
    games = sys.modules["games"] = module_from_spec(ModuleSpec("games", None, is_package=True))
    games.__path__.append(str(folder.parent))
    init = folder / "__init__.py"
    spec = spec_from_file_location(package, init) if init.is_file() else None
    module = sys.modules[package] = module_from_spec(spec or ModuleSpec(package, None))
    module.__path__ = [str(folder)]
    if spec and spec.loader:
        spec.loader.exec_module(module)
    main = importlib.import_module(f"{package}.main")
    own = [one for one in vars(main).values() if getattr(one, "__module__", "") == main.__name__]
    game = next(one for one in own if isinstance(one, type) and issubclass(one, Game))
    has_scenes = (folder / "scenes.py").is_file() or (folder / "scenes").is_dir()
    declared = vars(importlib.import_module(f"{package}.scenes")) if has_scenes else {}
    return lambda played, **launch: played.play(game, **launch).recording(), declared


def _write_down(played: Scene, language: str, screen: tuple[int, int], touch: bool) -> Any:
    from playkit.runtime.runner import Launch
    from pygamekit.scenes import record

    return record(played, Launch(played.seed, language, *screen, touch)._asdict())


def _scenes_among(declared: dict[str, Any]) -> dict[str, Scene]:
    values: list[object] = []
    for value in declared.values():
        values += value if isinstance(value, list | tuple) else [value]
    scenes = {value.name: value for value in values if isinstance(value, Scene)}
    return scenes or {"first-frame": scene(name="first-frame")(lambda _: None)}


def _record(job: dict[str, Any]) -> dict[str, Any]:
    time_limit = runpy.run_path(job["time_limit"])["time_limit"]
    if "package" in job:
        play, declared = _load_game(Path(job["folder"]), job["package"])
    else:
        play, declared = _write_down, runpy.run_path(job["scenes"]) if job["scenes"] else {}
    scenes = _scenes_among(declared)
    shots = {}
    for stem, (name, launch) in job["shots"].items():
        if name not in scenes:
            continue
        options = {option: getattr(scenes[name], option) for option in _OPTIONS_OF_THE_PICTURE}
        try:
            with time_limit(job["timeout"]):
                shots[stem] = {"recording": play(scenes[name], **launch), "options": options}
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            shots[stem] = {"error": traceback.format_exception_only(error)[0].strip()}
    return {"scenes": list(scenes), "shots": shots}


if __name__ == "__main__":
    asked, answer = map(Path, sys.argv[1:])
    answer.write_bytes(json.dumps(_record(json.loads(asked.read_bytes()))).encode())
