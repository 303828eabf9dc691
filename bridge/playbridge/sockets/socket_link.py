"""A player's WebSocket, written to without waiting so that no room is held up by a reader."""

import asyncio
import socket
import struct
from contextlib import suppress

from aiohttp import WSCloseCode, web

from ..messages import closing

_KERNEL_BUFFER_BYTES = 64 * 1024
_GOODBYE_SECONDS = 2
_WHOLE_TEXT_FRAME = 0x81


class SocketLink:
    def __init__(
        self, websocket: web.WebSocketResponse, transport: asyncio.Transport, most_unsent: int
    ) -> None:
        self._websocket = websocket
        self._transport = transport
        self._most_unsent = most_unsent
        self._closer: asyncio.Task[None] | None = None
        # Left alone, the kernel would hold megabytes of stale views for a slow reader.
        with suppress(OSError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def send(self, text: str, last: bool = False) -> None:
        if self._closer or self._websocket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > self._most_unsent:
            text, last = closing("too-slow"), True
        # aiohttp can only send from a coroutine, which would cost a task switch for every view.
        self._transport.write(_frame(text.encode()))
        if last:
            restarting = text == closing("draining")
            self._start_closing(WSCloseCode.SERVICE_RESTART if restarting else WSCloseCode.OK)

    async def finish(self) -> None:
        """Wait until all has been sent and the socket is closed."""
        await asyncio.wait([self._start_closing(WSCloseCode.OK)])

    def _start_closing(self, code: WSCloseCode) -> asyncio.Task[None]:
        self._closer = self._closer or asyncio.create_task(self._close(code))
        return self._closer

    async def _close(self, code: WSCloseCode) -> None:
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self._websocket.close(code=code)
        if self._transport.get_write_buffer_size():
            self._transport.abort()


def _frame(payload: bytes) -> bytes:
    """RFC 6455, section 5.2. A server's frames are not masked."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT_FRAME, size) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, size) + payload
    return struct.pack("!BBQ", _WHOLE_TEXT_FRAME, 127, size) + payload
