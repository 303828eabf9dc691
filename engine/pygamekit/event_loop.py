"""asyncio on the game's clock, for a game that was written for pygbag."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from pygame import _waiting  # type: ignore[attr-defined]

from . import turns

_IDLE_MILLISECONDS = 100


class _Selector:
    """There are no sockets, so to select is only to wait."""

    def select(self, timeout: float | None) -> list[Any]:
        if timeout != 0:
            # No longer, since a thread that runs after the wait may have work for the loop.
            _waiting.wait(min(_IDLE_MILLISECONDS, (timeout or 1) * 1000))
        return []


class _Loop(asyncio.BaseEventLoop):
    _selector = _Selector()

    def __init__(self) -> None:
        super().__init__()
        # Milliseconds do not survive being made into seconds and back.
        self._clock_resolution = 1e-6

    def run_forever(self) -> None:
        # As under pygbag, where `await asyncio.sleep(0)` waits for the screen.
        _waiting.unclocked_frame = _waiting.SCREEN_FRAME
        super().run_forever()

    def _process_events(self, events: list[Any]) -> None:
        pass

    def _write_to_self(self) -> None:
        """It wakes often enough by itself."""


def adapt(module: Any) -> None:
    module.new_event_loop = module.events.new_event_loop = _Loop
    asyncio.set_event_loop(_Loop())
    if not turns.can_suspend:
        module.run = _run_in_turns


def _run_in_turns(main: Coroutine[Any, Any, Any], **_: Any) -> None:
    loop = asyncio.get_event_loop()
    task = loop.create_task(main)

    def turn() -> None:
        # A loop that is stopped beforehand runs what is ready, and never waits.
        loop.stop()
        loop.run_forever()
        if task.done():
            task.result()
            raise SystemExit
        if not loop._ready:  # type: ignore[attr-defined]  # noqa: SLF001
            _waiting.wait(1)

    raise turns.Handover(turn)
