"""A program that plays the scenes of an earlier revision's game, perhaps on its own engine.

So it is run by its path, and uses only what `playkit` has made public since its first release.
Its arguments are two JSON files: what to play, and where to write the recordings.
"""

import importlib
import json
import runpy
import sys
import traceback
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from playkit import Game
from playkit.scenes import Scene, scene

_OPTIONS_OF_THE_PICTURE = ("full_page", "scroll_to", "animations_at")


def _load(folder: Path, package: str) -> tuple[type[Game], dict[str, Scene]]:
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
    values = []
    if (folder / "scenes.py").is_file() or (folder / "scenes").is_dir():
        for value in vars(importlib.import_module(f"{package}.scenes")).values():
            values += value if isinstance(value, list | tuple) else [value]
    scenes = {value.name: value for value in values if isinstance(value, Scene)}
    return game, scenes or {"first-frame": scene(name="first-frame")(lambda _: None)}


def _record(job: dict[str, Any]) -> dict[str, Any]:
    time_limit = runpy.run_path(str(Path(__file__).with_name("time_limit.py")))["time_limit"]
    game, scenes = _load(Path(job["folder"]), job["package"])
    shots = {}
    for stem, (name, launch) in job["shots"].items():
        if name not in scenes:
            continue
        options = {option: getattr(scenes[name], option) for option in _OPTIONS_OF_THE_PICTURE}
        try:
            with time_limit(job["timeout"]):
                player = scenes[name].play(game, **launch)
            shots[stem] = {"recording": player.recording(), "options": options}
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            shots[stem] = {"error": traceback.format_exception_only(error)[0].strip()}
    return {"scenes": list(scenes), "shots": shots}


if __name__ == "__main__":
    asked, answer = map(Path, sys.argv[1:])
    answer.write_bytes(json.dumps(_record(json.loads(asked.read_bytes()))).encode())
