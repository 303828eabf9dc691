"""Games that need no JSPI play the same with it and without."""

import pytest

from tests.pygamekit.support.pages import SETTINGS, pixel, replay, tap, until, without_jspi

PYGBAG = """
    import asyncio
    import pygame

    frames, seconds, pressed = 0, 0, ""

    async def count():
        global seconds
        while True:
            await asyncio.sleep(0.8)
            seconds += 1

    async def main():
        global frames, pressed
        pygame.init()
        screen = pygame.display.set_mode((64, 64))
        counting = asyncio.create_task(count())
        while True:
            frames += 1
            pressed += "".join(event.unicode for event in pygame.event.get(pygame.KEYDOWN))
            screen.fill((255, 128, 0))
            pygame.display.update()
            await asyncio.sleep(0)

    asyncio.run(main())
    pygame.quit()
"""
ZERO = """
    WIDTH = HEIGHT = 64
    frames, seconds, pressed = 0, 0, ""

    def count():
        global seconds
        seconds += 1

    def update():
        global frames
        frames += 1

    def draw():
        screen.fill((255, 128, 0))

    def on_key_down(unicode):
        global pressed
        pressed += unicode

    clock.schedule_interval(count, 0.8)
"""


@pytest.mark.parametrize("main", [PYGBAG, ZERO], ids=["pygbag", "zero"])
def test_it_plays_with_and_without_jspi(main, build_source, embedding):
    page = build_source(main, SETTINGS)
    for each in (page, without_jspi(page)):
        embedding.open(each)
        until(embedding, lambda state: state["frames"] > 5)
        assert pixel(embedding, 63, 63) == [255, 128, 0, 255]
        state = replay(embedding, 120, *tap("a", 10))
        assert (state["seconds"], state["pressed"]) == (2, "a")
        assert 119 <= state["frames"] <= 122
        assert embedding.errors() == []
