"""Brings a stored match back by playing it again, a moment at a time so that other rooms go on."""

import asyncio
from collections.abc import Iterator
from time import monotonic, sleep

from playkit.replays.recording import Recording, ReplayError

from ..room import Rules
from ..room.saved import SavedMatch
from ..watchdog import watchdog

_TURN_SECONDS = 0.003
_PAUSE_SECONDS = 0.0002
"""Lets the store's thread have the interpreter, which a loop that only polls takes back at once."""


async def replayed(rules: Rules, match: SavedMatch, log: bytes) -> Recording:
    """Raises `ReplayError` unless the match comes out just as it was."""
    if len(log) != match.mark.log_bytes:
        raise ReplayError("Its log of actions is damaged.")
    try:
        recording = watchdog.call(Recording, rules.match, match.seats, int(match.seed, 16))
        steps = recording.replay(log, match.mark.tick)
        while watchdog.call(_take_a_turn, steps):
            sleep(_PAUSE_SECONDS)
            await asyncio.sleep(0)
        mark = watchdog.call(recording.mark)
    except (ReplayError, asyncio.CancelledError):
        raise
    except BaseException as error:
        # The error's own words might give away a secret of the match.
        raise ReplayError(f"Its replay raised {type(error).__name__}.") from error
    if mark != match.mark:
        raise ReplayError("Its replay came out differently. See playkit.testing.check_replay.")
    return recording


def _take_a_turn(steps: Iterator[None]) -> bool:
    """Returns whether there is more to do."""
    ends = monotonic() + _TURN_SECONDS
    return any(monotonic() > ends for _ in steps)
