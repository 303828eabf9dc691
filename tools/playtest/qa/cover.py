"""A game's cover: a small picture of the scene that it marks."""

from PIL import Image, ImageOps

from playkit.scenes import Scene

from ..browser.screens import DESKTOP
from ..pictures.files import encode
from .built_game import BuiltGame
from .capture import capture
from .game_window import GameWindow
from .results import Problem

COVER_SIZE = (1280, 720)


def make_cover(game: BuiltGame, scene: Scene, browser: str, host_kit: str) -> bytes | list[Problem]:
    """A WebP file, or what went wrong."""
    played = game.play(scene, DESKTOP, game.languages[0])
    if isinstance(played, Problem):
        return [played]
    if played.failure:
        return [played.failure]
    problems: list[Problem] = []
    with GameWindow(game, browser, DESKTOP, host_kit) as window, window.catching(problems):
        captured = capture(window.viewport, played)
        problems += captured.problems
    if problems:
        return problems
    small = ImageOps.fit(captured.picture, COVER_SIZE, Image.Resampling.LANCZOS, centering=(0, 0))
    return encode(small, "WEBP", quality=76, method=6)
