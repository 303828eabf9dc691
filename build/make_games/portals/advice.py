"""What an author should know before uploading a game."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from ..project.folders import GameFolder
from ..site.settings import SETTINGS_FILE
from . import Portal

WHERE_SAVES_WORK = (
    "Saves work from disk, on web hosts, with the host kit and on portals, "
    "but not in a sandboxed frame with no kit."
)


def upload_warnings(
    game: GameFolder, portals: Sequence[Portal], rooms: str | None
) -> Iterator[str]:
    if game.manifest.id is None:
        yield (
            f"{game.slug} has no id, so a new title or folder name would lose its players' saves. "
            f'Add to the top of game.toml: id = "{game.save_id}"'
        )
    listening = [portal.title for portal in portals if portal.sdk]
    # A pygame game's page reports it.
    if listening and not game.manifest.pygame and not uses_host(game, "play_started"):
        yield (
            f"{game.slug} never reports that play has started, which is required on "
            f"{' and '.join(listening)}. Where a round begins, add: self.host.play_started()"
        )
    if game.manifest.match and not rooms:
        yield (
            f"{game.slug} will have no online play on a portal, for want of a room server. "
            f'Add to {SETTINGS_FILE}: rooms = "wss://example.org/rooms"'
        )
    elif game.manifest.match and rooms and not rooms.startswith(("wss:", "https:")):
        yield (
            f"{game.slug} cannot reach {rooms} from a portal's https page. "
            f"In {SETTINGS_FILE}, give rooms a wss:// address."
        )


def uses_host(game: GameFolder, method: str) -> bool:
    """Whether the game's own Python, apart from its tests, names `host.<method>`."""
    for name, source in game.python_sources.items():
        if PurePosixPath(name).name.startswith("test_"):
            continue
        try:
            if method in source and any(_names(n, method) for n in ast.walk(ast.parse(source))):
                return True
        except SyntaxError:
            return True  # It has the word, in a later Python's syntax than this one can parse.
    return False


def _names(node: ast.AST, method: str) -> bool:
    return (
        isinstance(node, ast.Attribute)
        and node.attr == method
        and ast.unparse(node.value).endswith("host")
    )
