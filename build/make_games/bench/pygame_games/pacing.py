"""Gives a pygame game one frame to each of the screen's, natively and in the browser alike."""

import json
import random
import sys
from collections.abc import Callable
from time import perf_counter
from typing import Any

import pygame

RATE = 60


def run(main: Callable[[], None]) -> None:
    """Natively, it times as many frames as the script's argument says. A page times its own."""
    clock, get = pygame.time.Clock(), pygame.event.get
    wanted = 0 if sys.platform == "emscripten" else int(sys.argv.pop())
    times: list[float] = []
    woke = 0.0

    def get_on_time(*arguments: Any) -> Any:
        nonlocal woke
        if wanted and woke:
            times.append((perf_counter() - woke) * 1000)
            if len(times) == wanted:
                print(json.dumps(times))
                sys.exit()
        clock.tick(RATE)
        woke = perf_counter()
        return get(*arguments)

    pygame.event.get = get_on_time  # type: ignore[assignment]
    random.seed(1)
    main()
