"""Whatever is cut, zeroed or lost in the cache, the same bytes are built."""

import io
import random
import shutil
import subprocess
import sys
from collections import defaultdict

import pytest
from PIL import Image

from make_games.node import toolchain
from make_games.places import SHIPPED, cache_folder
from tests.support.packages import Sources, depending_on, source_archive, wheel
from tests.support.projects import MINIMAL_GAME, write_game

# Each build is a process of its own, as a user's is. Only the slowest compression is spared.
BUILD = """
import pathlib
from make_games import cli
from make_games.page import parts
from make_games.python.dependencies import distribution
parts._THOROUGH = 1
distribution.catalogue_file = lambda: pathlib.Path("pyodide-lock.json")
cli.main(["build"])
"""
FONT = min((SHIPPED / "games").rglob("*.woff2"), key=lambda path: path.stat().st_size)


def cut(data, chance):
    return data[: chance.randrange(len(data))]


def zero_a_block(data, chance):
    start = next((at for at in range(chance.randrange(len(data)), len(data)) if data[at]), 0)
    return data[:start] + bytes(len(data[start : start + 4096])) + data[start + 4096 :]


def leave_four_zeros(data, chance):
    return bytes(4)


def delete(data, chance):
    return None


def kinds_in(cache):
    """Its files by folder and ending, and each of Pyodide's by itself."""
    kinds = defaultdict(list)
    for path in sorted(cache.rglob("*")):
        if path.is_file() and path.stat().st_size:
            top, second, *_ = *path.relative_to(cache).parts, ""
            ending = path.name if path.parent.name in ("pyodide", "bin") else path.suffix
            kinds[f"{second if top == 'results' else top}{ending and ' '}{ending}"].append(path)
    return kinds


@pytest.fixture
def build(tmp_path, monkeypatch):
    shutil.copytree(
        toolchain.folder(), tmp_path / "cache" / toolchain.folder().relative_to(cache_folder())
    )
    monkeypatch.setenv("MAKE_GAMES_CACHE", str(tmp_path / "cache"))
    sources = Sources(tmp_path, monkeypatch)
    sources.publish(source_archive("old", "1.0", {"old.py": "WORD = 'old'"}))
    sources.distribute(wheel("words", "1.0", {"words/__init__.py": "", "words/a.dat": "data"}))
    Image.new("RGB", (1600, 900), "teal").save(cover := io.BytesIO(), "PNG")
    files = {"assets/a.woff2": FONT.read_bytes(), "cover.png": cover.getvalue()}
    write_game(tmp_path, "import old, words" + MINIMAL_GAME, files | depending_on("old", "words"))

    def run():
        shutil.rmtree(dist := tmp_path / "dist", ignore_errors=True)
        result = subprocess.run([sys.executable, "-c", BUILD], cwd=tmp_path, capture_output=True)
        assert result.returncode == 0, result.stderr.decode()
        return {path: hash(path.read_bytes()) for path in dist.rglob("*") if path.is_file()}

    return run


def test_every_kind_of_file_is_damaged_in_every_way(tmp_path, build):
    expected = build()
    kinds = kinds_in(tmp_path / "cache")
    assert kinds.keys() > {
        *(
            "runtimes .wasm",
            "runtimes .mjs",
            "glue .mjs",
            "templates",
            "parts",
            "bytecode",
            "fonts",
        ),
        *("wheels .py", "wheels .dat", "wheels .whl", "npm python_stdlib.zip", "npm esbuild"),
        *("worker", "npm .mjs", "npm .zip", "covers", "first-frames"),
    }
    # What vouches for other files, or restores them. Damage to it would hide damage to them.
    witnesses = {"runtimes", "glue", "wheels", "npm", "npm .zip"}
    chance = random.Random(15)
    rounds = [
        (way, kinds.keys() - witnesses) for way in (cut, zero_a_block, leave_four_zeros, delete)
    ]
    for way, chosen in [*rounds, (zero_a_block, witnesses)]:
        for kind in sorted(chosen):
            for path in chance.sample(kinds[kind], min(8, len(kinds[kind]))):
                if path.exists() and (data := path.read_bytes()):
                    damaged = way(data, chance)
                    path.unlink() if damaged is None else path.write_bytes(damaged)
        assert build() == expected, way.__name__
