"""Frame time and memory while a game plays on from its busiest scene."""

import cProfile
from dataclasses import replace

from playkit import Canvas
from playkit.runtime.runner import Launch
from playkit.scenes import Scene
from playtest.browser.embedding import Embedding
from playtest.browser.frame_rate import FrameRate, Spread, measure_frame_rate
from playtest.browser.launching import chromium
from playtest.browser.loopback import Loopback
from playtest.browser.screens import DESKTOP
from playtest.browser.viewport import Viewport
from playtest.qa.built_game import BuiltGame

from .. import progress
from .figures import Figures, Rows
from .job import Job

_SECONDS = 5
# A page draws only when it is used, so use it: one click a frame, on each control in turn.
_CLICK_AROUND = """const done = arguments[0];
let clicks = 0;
requestAnimationFrame(function click() {
  const controls = document.querySelectorAll("[data-on-click]");
  controls[clicks % controls.length]?.click();
  if (++clicks < 240) requestAnimationFrame(click);
  else done();
});"""


def measure(job: Job) -> Figures:
    return {game.slug: _play(game, job.host_kit) for game in job.built_games}


def rows(figures: Figures) -> Rows:
    yield ["Play", "Scene", "Frame (95%)", "Python (95%)", "Memory: Python + script", "Renderer"]
    for name, play in figures.items():
        times = [
            "{median:.1f} ms ({p95:.1f})".format_map(play[f"{k}_ms"]) for k in ("frame", "python")
        ]
        memory = f"{play['python_memory'] / 1e6:.0f} + {play['script_memory'] / 1e6:.0f} MB"
        yield [name, play["scene"], *times, memory, play["renderer"]]


def _play(game: BuiltGame, host_kit: str) -> Figures:
    progress.say(f"Playing {game.slug}…")
    scene = _busiest_scene(game)
    launch = Launch(scene.seed)._asdict()
    recording = (
        game.recorder(scene, launch) if game.recorder else scene.play(game.game_class).recording()
    )
    with Loopback() as server, chromium(webgl=game.webgl) as driver:
        embedding = Embedding(driver, server, host_kit)
        viewport = Viewport(embedding, DESKTOP)
        viewport.open(game.html)
        rate = measure_frame_rate(viewport, recording, _SECONDS)
        if not rate.frames:
            rate = _while_clicking(embedding, rate)
        driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
        heap = driver.execute_cdp_cmd("Runtime.getHeapUsage", {})
        python_memory = embedding.request("qa.frames")["pythonMemoryBytes"]
    return {
        "scene": scene.name,
        "renderer": rate.renderer,
        "frames": rate.frames,
        "frame_ms": rate.frame._asdict(),
        "python_ms": rate.python._asdict(),
        "python_memory": python_memory,
        "script_memory": heap["usedSize"] + heap.get("backingStorageSize", 0),
    }


def _busiest_scene(built: BuiltGame) -> Scene:
    """What a script draws does not show in Python's work, so its game is judged by its cover."""
    scenes = built.scenes_file.scenes
    if built.webgl or built.recorder:
        return built.scenes_file.cover or scenes[0]
    return max(scenes, key=lambda scene: _calls_after(built, scene))


def _calls_after(built: BuiltGame, scene: Scene) -> int:
    """Function calls as a scene plays on. Unlike a time, it is the same in every run."""
    player = scene.play(built.game_class)
    game = player.game
    with cProfile.Profile() as profile:
        for _ in range(round(_SECONDS / game.dt)):
            player.step()
            game.draw(Canvas(game.width, game.height))
            game.view()
    return sum(entry.callcount for entry in profile.getstats())


def _while_clicking(embedding: Embedding, idle: FrameRate) -> FrameRate:
    embedding.request("qa.run")
    with embedding.inside() as frame:
        frame.execute_async_script(_CLICK_AROUND)
    times = embedding.request("qa.frames")
    interval, python, work = (Spread.of(times[name]) for name in ("intervals", "python", "work"))
    return replace(idle, frames=len(times["python"]), frame=interval, python=python, work=work)
