"""`make-games dev`: rebuilds a game when its files change, and keeps open pages in step."""

import asyncio
import json
import re
import secrets
import socket
import sys
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

import click
from aiohttp import WSMsgType, web

from playbridge.room import Rules
from playbridge.server import RoomServer
from playkit.authoring.game_modules import forget_game

from .. import progress
from ..builder import Builder, Built
from ..errors import ToolError, as_tool_errors
from ..project.folders import GameFolder
from ..python.matches import rules_of
from .dev_page import DevPage, for_overlay
from .files import listen, url_of
from .scenes import check_scene_name, play_scene, scene_names
from .watching import Watcher

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class DevServer:
    def __init__(
        self, builder: Builder, game: GameFolder, listener: socket.socket, scene: str | None
    ) -> None:
        self._builder = builder
        self._game = game
        self._watcher = Watcher(game, builder.output)
        self._built: Built | None = None
        self._listener = listener
        self._address = listener.getsockname()
        self._scene = scene
        self._pages: set[web.WebSocketResponse] = set()
        self._runner: web.AppRunner | None = None
        self._rules: Rules | None = None
        self._file = b""
        self._state: dict[str, Any] = {"build": None, "error": None, "title": game.slug}
        self._page = DevPage(builder, self._game.slug, scene)

    async def run(self) -> None:
        # Python would take a cached module for current if a save kept its size and its second.
        sys.dont_write_bytecode = True
        try:
            # Watching starts first, so that a save made during a build is never missed.
            with self._watcher:
                await self._check_scene()
                await self._rebuild()
                click.echo(f"{self._game.slug} is at {url_of(self._listener)} (Ctrl+C stops)")
                while True:
                    await self._watcher.change()
                    await self._rebuild()
        finally:
            await self._stop_serving()

    async def _check_scene(self) -> None:
        """A misspelt flag ends the command. Broken code does not: the page shows that."""
        if not self._scene:
            return
        try:
            is_pygame = self._game.manifest.pygame
            names = await asyncio.to_thread(scene_names, self._game)
        except ToolError:
            return
        if is_pygame:
            raise ToolError("A pygame game cannot start from a scene. Leave out --scene.")
        check_scene_name(self._scene, names)

    async def _rebuild(self) -> None:
        self._game = replace(self._game)  # Without what it has read so far.
        rules = self._rules
        started = time.perf_counter()
        try:
            self._built, self._file, rules = await asyncio.to_thread(self._build)
        except ToolError as error:
            progress.error(error)
            self._state["error"] = for_overlay(error, "The build failed")
            self._watcher.add([error.path] if error.path else [])
        else:
            self._watcher.add(self._built.chosen_files.values())
            progress.say(f"Built {self._game.slug} in {time.perf_counter() - started:.1f} s")
            title = self._game.manifest.title
            self._state = {"build": secrets.token_hex(4), "error": None, "title": title}
            self._state["replays"] = not self._game.manifest.pygame
        if not self._runner or _fingerprint(rules) != _fingerprint(self._rules):
            await self._start_serving(rules)
        for page in list(self._pages):
            with suppress(ConnectionError):
                await page.send_json(self._state)

    def _build(self) -> tuple[Built, bytes, Rules | None]:
        built = self._builder.build(self._game)
        forget_game(self._game.path)
        with as_tool_errors():
            rules = rules_of(self._game) if self._game.manifest.match else None
        return built, built.path.read_bytes(), rules

    async def _start_serving(self, rules: Rules | None) -> None:
        """Afresh when the rules change, since rooms cannot change rules. Pages reconnect."""
        await self._stop_serving()
        if self._runner:
            # The last server closed its socket. Windows would not let a duplicate serve this one.
            self._listener = listen(*self._address)
        app = web.Application()
        app.router.add_get("/", self._send_page)
        app.router.add_get("/game.html", self._send_game)
        app.router.add_get("/dev", self._talk)
        app.router.add_post("/dev/scenes", self._list_scenes)
        app.router.add_post("/dev/scene", self._play_scene)
        RoomServer([rules] if rules else []).attach(app)
        self._rules, self._runner = rules, web.AppRunner(app, shutdown_timeout=1)
        await self._runner.setup()
        await web.SockSite(self._runner, self._listener).start()

    async def _stop_serving(self) -> None:
        await asyncio.gather(*(page.close() for page in self._pages))
        if self._runner:
            await self._runner.cleanup()

    async def _send_page(self, _: web.Request) -> web.Response:
        return web.Response(text=self._page.html, content_type="text/html")

    async def _send_game(self, request: web.Request) -> web.Response:
        file = self._page.framed(self._file) if "run" in request.query else self._file
        headers = {"Cache-Control": "no-store"}
        return web.Response(body=file, content_type="text/html", headers=headers)

    async def _list_scenes(self, request: web.Request) -> web.Response:
        self._admit(request)
        try:
            return web.json_response({"names": await asyncio.to_thread(scene_names, self._game)})
        except ToolError as error:
            return web.json_response({"error": for_overlay(error, "The scenes failed")})

    async def _play_scene(self, request: web.Request) -> web.Response:
        self._admit(request)
        choice = await request.json()
        try:
            return web.json_response(await asyncio.to_thread(play_scene, self._game, choice))
        except ToolError as error:
            progress.error(error)
            return web.json_response({"error": for_overlay(error, "The scene failed")})

    def _admit(self, request: web.Request) -> None:
        """Any site may call on this machine, and these routes run and show the author's code."""
        own = [f"http://{host}:{self._address[1]}" for host in ("127.0.0.1", "localhost")]
        if request.headers.get("Origin") not in own:
            raise web.HTTPForbidden()

    async def _talk(self, request: web.Request) -> web.WebSocketResponse:
        self._admit(request)
        page = web.WebSocketResponse(timeout=1)
        await page.prepare(request)
        self._pages.add(page)
        try:
            await page.send_json(self._state)
            async for message in page:
                if message.type is WSMsgType.TEXT:
                    await self._hear(page, json.loads(message.data))
        finally:
            self._pages.discard(page)
        return page

    async def _hear(self, page: web.WebSocketResponse, notice: dict[str, Any]) -> None:
        if "stream" in notice:
            click.echo(
                _CONTROL_CHARACTERS.sub("", notice["text"]), err=notice["stream"] != "stdout"
            )
        elif self._built and not self._state["error"]:
            error = self._built.error_at(notice["message"], notice["file"], notice["line"])
            shown = for_overlay(error, "The game stopped") | {"traceback": notice["traceback"]}
            await page.send_json({"stopped": shown})


def _fingerprint(rules: Rules | None) -> str | None:
    return rules.fingerprint if rules else None
