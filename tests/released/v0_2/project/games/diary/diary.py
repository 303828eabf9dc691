"""Writes files at its first run. At a later one, it shows those that it finds as its caption."""

import asyncio
import json
import os
from pathlib import Path

import pygame

SCORE = Path.home() / ".diary" / "score.bin"


def write():
    Path("pages/first.txt").write_text("Íñigo «ß»", encoding="utf-8")
    Path("pages/torn.txt").unlink()
    Path("drafts").mkdir()
    SCORE.parent.mkdir()
    SCORE.write_bytes(bytes([0, 255, 13, 10]))


def read():
    pages = {name: Path("pages", name).read_text(encoding="utf-8") for name in os.listdir("pages")}
    return {"pages": pages, "drafts": Path("drafts").is_dir(), "score": list(SCORE.read_bytes())}


async def main():
    pygame.display.set_mode((64, 64))
    pygame.display.set_caption(json.dumps(read() if SCORE.exists() else {"wrote": write()}))
    while True:
        pygame.event.get()
        pygame.display.flip()
        await asyncio.sleep(0)


pygame.init()
asyncio.run(main())
