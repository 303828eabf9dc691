"""Stands between a page and a room server, and fails in the ways that a server can."""

import asyncio
import threading
from contextlib import contextmanager

from aiohttp import ClientSession, web


class RoomRelay:
    """Set `refusal` to answer each hello with that message, `is_down` to answer 502 as a proxy
    does, or `is_silent` to leave every socket open and pass nothing on."""

    def __init__(self, server):
        self.refusal, self.is_down, self.is_silent = None, False, False
        self.hellos, self.knocks = [], []
        self._server, self._sockets = server, set()
        self._loop = asyncio.new_event_loop()

    def hang_up(self, code=1001, last_words=None):
        async def close_all():
            for socket in list(self._sockets):
                if last_words:
                    await socket.send_json(last_words)
                await socket.close(code=code)

        self._call(close_all())

    def _call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(30)

    async def _start(self):
        app = web.Application()
        app.router.add_get("/rooms", self._handle)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"ws://127.0.0.1:{self._runner.addresses[0][1]}/rooms"

    async def _handle(self, request):
        self.knocks.append(request.headers.get("Upgrade", "http"))
        if self.is_down:
            raise web.HTTPBadGateway
        page = web.WebSocketResponse(timeout=0.1)
        await page.prepare(request)
        self.hellos.append(hello := await page.receive_json())
        if self.refusal:
            await page.send_json(self.refusal)
            return page
        async with ClientSession() as session, session.ws_connect(self._server) as server:
            await server.send_json(hello)
            self._sockets.add(page)
            downwards = asyncio.create_task(self._pass_on(server, page))
            await self._pass_on(page, server)
            self._sockets.remove(page)
            downwards.cancel()
        return page

    async def _pass_on(self, source, target):
        async for message in source:
            if not (self.is_silent or target.closed):
                await target.send_str(message.data)


@contextmanager
def room_relay(server):
    relay = RoomRelay(server)
    thread = threading.Thread(target=relay._loop.run_forever)
    thread.start()
    try:
        relay._call(relay._start())
        yield relay
        relay._call(relay._runner.cleanup())
    finally:
        relay._loop.call_soon_threadsafe(relay._loop.stop)
        thread.join()
        relay._loop.close()
