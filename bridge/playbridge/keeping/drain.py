"""Hands a stopping process's rooms on, each as soon as that costs its players nothing."""

import asyncio
from math import inf
from time import monotonic

from ..hub import Hub, Link
from ..limits import Limits
from ..room import Room
from .keeper import Keeper

_LOOK_SECONDS = 0.1


async def drain(hub: Hub, keeper: Keeper, limits: Limits, seconds: float) -> None:
    """Returns when no room is left, or after `seconds` with those that still play."""
    deadline = monotonic() + seconds
    seen_playing: dict[str, float] = {}
    while hub.rooms and (now := monotonic()) < deadline:
        seen_playing |= {code: now for code, room in hub.rooms.items() if room.playing}
        lately = now - limits.ending_seconds
        ready = [
            code
            for code, room in hub.rooms.items()
            if seen_playing.get(code, -inf) < lately or _has_successor(room, keeper)
        ]
        await asyncio.shield(keeper.hand_on(ready))
        await asyncio.sleep(_LOOK_SECONDS)


def _has_successor(room: Room[Link], keeper: Keeper) -> bool:
    is_kept = keeper.healthy and not (room.recording and room.recording.flaw)
    return is_kept and any(room.rules.fingerprint in card.fingerprints for card in keeper.others)
