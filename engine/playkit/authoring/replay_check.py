"""Whether a match comes out the same when it is played back, as a room server needs."""

import importlib
import inspect
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from functools import reduce
from hashlib import blake2b
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from ..match import BadActionError, Match
from ..replays.recording import Recording, ReplayError
from ..replays.state_text import state_text
from .game_modules import import_from_game, package_of

_MARKS = 40
_ADVICE = (
    "A room server could not resume it. Take all chance from Random(seed), read no clock, keep no "
    "state outside the match, and sort a set before its order counts. Leave a cache out with "
    "__getstate__."
)


class _Played(NamedTuple):
    seats: int
    seed: int
    log: str
    moments: list[tuple[int, int, dict[str, str]]]
    """The tick, the log's length, and a digest of each part of the state."""


def assert_replays(
    match: type[Match[Any]],
    seeds: Iterable[int],
    seconds: float,
    action: Callable[[Random, Any], object] | None,
) -> None:
    """What `playkit.testing.check_replay` does."""
    ticks = round(seconds * match.ticks_per_second)
    played = [
        _play(match, seats, seed, ticks, action) for seed in seeds for seats in match.seat_counts
    ]
    problem = _first_difference(match, played)
    if problem is None and "<locals>" not in match.__qualname__:
        problem = _first_difference_elsewhere(match, played)
    if problem:
        raise AssertionError(f"{match.__name__} does not replay. {problem} {_ADVICE}")


def _play(
    rules: type[Match[Any]],
    seats: int,
    seed: int,
    ticks: int,
    action: Callable[[Random, Any], object] | None,
) -> _Played:
    recording, random = Recording(rules, seats, seed), Random(seed)
    match = recording.match
    for seat in range(seats):
        recording.seat_bot(seat, rules.bot(random.getrandbits(64)))
    moments = [_moment(recording)]
    while match.outcome is None and match.tick < ticks:
        if action:
            seat = random.randrange(seats)
            sent = json.loads(json.dumps(action(random, match.view(seat))))
            with suppress(BadActionError):
                recording.act(seat, sent)
        recording.advance(match.tick + random.randint(1, max(1, rules.ticks_per_second // 2)))
        if match.outcome or match.tick >= ticks or random.random() * len(moments) < _MARKS / 4:
            moments.append(_moment(recording))
    if recording.flaw:
        raise AssertionError(f"{rules.__name__} does not replay. {recording.flaw}")
    return _Played(seats, seed, recording.log.decode(), moments)


def _moment(recording: Recording) -> tuple[int, int, dict[str, str]]:
    digests = {
        name: blake2b(state_text(part), digest_size=8).hexdigest()
        for name, part in recording.state().items()
    }
    return recording.match.tick, len(recording.log), digests


def _first_difference(rules: type[Match[Any]], played: list[_Played]) -> str | None:
    # Backwards, so that no match follows the one that it followed before.
    for seats, seed, log, moments in reversed(played):
        recording = Recording(rules, seats, seed)
        for tick, length, expected in moments:
            where = f"With {seats} seats and seed {seed}, by tick {tick}"
            try:
                for _ in recording.replay(log.encode()[:length], tick):
                    pass
            except ReplayError as error:
                return f"{where}: {error}"
            found = _moment(recording)[2]
            if names := [n for n in expected | found if expected.get(n) != found.get(n)]:
                return f"{where}, there is a difference in {', '.join(names)}."
    return None


def _first_difference_elsewhere(rules: type[Match[Any]], played: list[_Played]) -> str | None:
    job = json.dumps([rules.__module__, inspect.getfile(rules), rules.__qualname__, played])
    # A small set has the same order under two seeds as often as not.
    for hash_seed in range(1, 4):
        settings = {"PYTHONHASHSEED": str(hash_seed), "PYTHONPATH": os.pathsep.join(sys.path)}
        result = subprocess.run(
            [sys.executable, "-m", __name__],
            input=job.encode(),
            capture_output=True,
            env=os.environ | settings,
        )
        if result.returncode:
            return f"In a new process it failed:\n{result.stderr.decode(errors='replace')}"
        if problem := json.loads(result.stdout.splitlines()[-1]):
            return f"{problem} That was in a new process."
    return None


def _import(name: str, file: Path) -> ModuleType:
    for folder in file.parents:
        if name.startswith(prefix := f"{package_of(folder)}.") and (folder / "game.toml").is_file():
            return import_from_game(folder, name.removeprefix(prefix))
    with suppress(ModuleNotFoundError):
        if name != "__main__":
            return importlib.import_module(name)
    spec = spec_from_file_location(file.stem, file)
    assert spec and spec.loader
    module = sys.modules[file.stem] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _main() -> None:
    module, file, name, played = json.load(sys.stdin)
    with redirect_stdout(sys.stderr):
        rules: Any = reduce(getattr, name.split("."), _import(module, Path(file)))
        problem = _first_difference(rules, played)
    print(json.dumps(problem))


if __name__ == "__main__":
    _main()
