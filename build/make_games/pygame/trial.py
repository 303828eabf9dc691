"""Runs a pygame game under Node from the files about to ship, before any player has to."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..cache import Cache
from ..errors import ToolError
from ..node.bundler import bundle
from ..node.worker import WorkerTimeoutError
from ..page.first_frame import TIME_LIMIT, as_files, error_in
from ..places import package_folder
from ..project.folders import GameFolder
from ..recipe import Program, Tools
from ..runtime.pyodide import Runtime

_MILLISECONDS = 1000
_LACKS_A_FILE = re.compile(r"FileNotFoundError|No (file|image|sound|font|music)\b")


def try_out(
    tools: Tools, game: GameFolder, program: Program, files: Mapping[str, Path]
) -> list[ToolError]:
    """Gives warnings. `files` are the game's own, by their names in the built file."""
    script = _script(tools)

    def run() -> bytes:
        answer = _call(tools, script, "tryOut", _MILLISECONDS, *program)
        if failure := answer.get("problem"):
            message = failure["message"]
            if _LACKS_A_FILE.search(message):
                message += '\nIf the file is there, add it in game.toml: embed = ["folder/file"].'
            raise error_in(game, message, failure.get("file"), failure.get("line"), files)
        return json.dumps(answer).encode()

    try:
        cached = Cache("first-frames").fetch(run, script, program.runtime.wasm, *program[1:])
    except WorkerTimeoutError:
        problem = f"The game's first second was not over after {TIME_LIMIT} s, so it went untried."
        return [ToolError(f"{problem} Players will wait as long.", game.main)]
    if json.loads(cached).get("endsUnseen"):
        problem = "This script ends without opening a window, so a player will see nothing."
        return [ToolError(f"{problem} Build the script that starts the game.", game.main)]
    return []


def look_up(tools: Tools, program: Program, names: list[str]) -> dict[str, Any]:
    """As `Pyodide.look_up`, with the built-in modules that pygame needs."""

    def inspect(runtime: Runtime, archives: list[bytes], request: bytes) -> bytes:
        answer = _call(tools, _script(tools), "inspect", list(request), runtime, *archives)
        if isinstance(answer, dict):
            raise ToolError(f"pygame could not be started. {answer['problem']['message']}")
        return bytes(answer)

    return tools.pyodide.look_up(program.runtime, program.library, names, inspect)


def _script(tools: Tools) -> str:
    entry = package_folder("pygamekit") / "web" / "trial.ts"
    return bundle(tools.worker, entry, global_name="exported").text


def _call(
    tools: Tools, script: str, name: str, argument: object, runtime: Runtime, *archives: bytes
) -> Any:
    with as_files(archives) as paths:
        job = {"runtime": runtime, "paths": paths, "script": script, "name": name}
        return tools.worker.run("callScript", timeout=TIME_LIMIT, argument=argument, **job)
