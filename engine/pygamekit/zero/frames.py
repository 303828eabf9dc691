"""Runs Pygame Zero's own loop a frame at a time, where the browser cannot suspend it."""

from typing import Any

import pygame

from .. import turns


class _FrameEnd(BaseException):
    pass


class _Frames:
    """Enters `mainloop` once for each frame, and as its clock leaves it at the next tick."""

    def __init__(self, game: Any) -> None:
        self._game = game
        self._clock = pygame.time.Clock()
        self._has_ticked = False
        self._needs_redraw = True

    def turn(self) -> None:
        self._has_ticked = False
        vars(pygame.time).update(Clock=self._stand_in)
        try:
            self._game.mainloop()
        except _FrameEnd:
            self._needs_redraw = self._game.need_redraw
            # It checks the spelling of every name in the script.
            self._game.load_handlers = lambda: None
        else:
            raise SystemExit

    def tick(self, framerate: float) -> int:
        if self._has_ticked:
            raise _FrameEnd
        self._has_ticked, self._game.need_redraw = True, self._needs_redraw
        return int(self._clock.tick(framerate))

    def _stand_in(self) -> "_Frames":
        vars(pygame.time).update(Clock=type(self._clock))
        return self


def adapt(module: Any) -> None:
    def run(game: Any) -> None:
        raise turns.Handover(_Frames(game).turn)

    if not turns.can_suspend:
        module.PGZeroGame.run = run
