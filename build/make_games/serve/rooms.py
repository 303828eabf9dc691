"""The rooms half of `serve`: its games, its store, and how its pages find it."""

import json
import sys
from collections.abc import Collection
from pathlib import Path

from playbridge.keeping.durability import Backend
from playbridge.room import Rules
from playbridge.server import PATH

from .. import progress
from ..errors import ToolError, as_tool_errors, shown_path
from ..places import SITE_SCRIPT
from ..project.folders import Project
from ..python.matches import rules_of

_STORE = ".make-games"


def online_games(project: Project, output: Path) -> list[Rules]:
    """Every game that names a match. One that is broken must not keep the others from running."""
    found = {}
    for game in project.games() if any(project.root.glob("games/*/game.toml")) else ():
        try:
            with as_tool_errors():
                if game.manifest.match:
                    found[game.file_in(output)] = rules_of(game)
        except ToolError as error:
            progress.warn(f"{game.slug} will have no rooms. {error}")
    for built, rules in found.items():
        if built.is_file() and rules.fingerprint.encode() not in built.read_bytes():
            problem = f"{shown_path(built)} was built from other rules and will be turned away."
            progress.warn(f"{problem} Run `make-games build {rules.game}`.")
    return list(found.values())


def with_room_settings(games: Collection[Rules], name: str, text: bytes) -> bytes:
    """The files stay fit for a static host: only the script that is served names this server."""
    if name != SITE_SCRIPT:
        return text
    settings = {"rooms": f"..{PATH}", "games": [rules.game for rules in games]}
    return f"var makeGamesServer = {json.dumps(settings)};\n".encode() + text


def backend_for(redis_url: str | None, store: Path | None, home: Path, output: Path) -> Backend:
    """`store` is the folder that the user chose, if any, and `home` the project's."""
    if redis_url is not None:
        try:
            return Backend.in_redis(redis_url)
        except ValueError:
            raise ToolError("--redis takes an address such as redis://127.0.0.1:6379.") from None
    if store is None:
        # Nothing under a hidden folder is served, wherever the output is.
        store = home / _STORE
    elif store.resolve().is_relative_to(output.resolve()):
        problem = "The store holds the matches' secrets, and this folder is served to everybody."
        raise ToolError(f"{problem} Choose another --store.", store)
    return Backend.in_folder(store.resolve())


def allow_many_sockets(count: int) -> None:
    """Many systems start a process with room for only 256 or 1,024 open files."""
    if sys.platform == "win32":
        return
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = count if most == resource.RLIM_INFINITY else min(count, most)
    if allowed != resource.RLIM_INFINITY and allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
