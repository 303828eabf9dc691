"""A player's WebSocket, behind a bounded queue so that no room ever waits for a reader."""

import asyncio
import socket
from collections import deque
from contextlib import suppress

from aiohttp import web

from .messages import closing

_KERNEL_BUFFER_BYTES = 64 * 1024
_GOODBYE_SECONDS = 2


class SocketLink:
    def __init__(
        self, websocket: web.WebSocketResponse, transport: asyncio.Transport, most_unsent: int
    ) -> None:
        self.is_closing = False
        self._websocket = websocket
        self._transport = transport
        self._most_unsent = most_unsent
        self._unsent: deque[str] = deque()
        self._unsent_bytes = 0
        self._has_mail = asyncio.Event()
        self._writer = asyncio.create_task(self._write())
        # Left alone, the kernel would hold megabytes of stale views for a slow reader.
        with suppress(OSError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def send(self, text: str, last: bool = False) -> None:
        if self.is_closing:
            return
        if self._unsent_bytes > self._most_unsent:
            self._unsent.clear()
            text, last = closing("too-slow"), True
        self._unsent.append(text)
        self._unsent_bytes += len(text)
        if last:
            self._wind_up()
        self._has_mail.set()

    async def finish(self) -> None:
        """Wait until the queue has been sent and the socket closed."""
        self._wind_up()
        self._has_mail.set()
        await asyncio.wait([self._writer])

    def _wind_up(self) -> None:
        if not self.is_closing:
            self.is_closing = True
            deadline = asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self._cut)
            self._writer.add_done_callback(lambda _: deadline.cancel())

    def _cut(self) -> None:
        self._transport.abort()
        self._writer.cancel()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._unsent or not self.is_closing:
                if self._unsent:
                    text = self._unsent.popleft()
                    self._unsent_bytes -= len(text)
                    await self._websocket.send_str(text)
                else:
                    self._has_mail.clear()
                    await self._has_mail.wait()
            await self._websocket.close()
