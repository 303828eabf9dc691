"""A player's WebSocket, written to without waiting so that no room is held up by a reader."""

import asyncio
import socket
import struct
from contextlib import suppress
from time import monotonic

from aiohttp import WSCloseCode, WSMsgType, web

from ..limits import Bucket, Limits
from ..messages import RefusedError, closing

_KERNEL_BUFFER_BYTES = 64 * 1024
_GOODBYE_SECONDS = 2
_WHOLE_TEXT_FRAME = 0x81
_PING_FRAME = b"\x89\x00"
_ENDS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)

BEATS_BEFORE_PING = 4
_BEATS_BEFORE_DROP = 6


class SocketLink:
    def __init__(
        self, websocket: web.WebSocketResponse, transport: asyncio.Transport, limits: Limits
    ) -> None:
        self._websocket = websocket
        self._transport = transport
        self._most_unsent = limits.unsent_bytes
        self._allowance = Bucket(limits.messages, monotonic())
        self._quiet_beats: int | None = None
        """None while nobody reads, as when its room is being recovered."""
        self._closer: asyncio.Task[None] | None = None
        # Left alone, the kernel would hold megabytes of stale views for a slow reader.
        with suppress(OSError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    async def next_text(self) -> str | None:
        """None once the socket has closed. WebSocket's own pings count towards the rate too."""
        while True:
            self._quiet_beats = 0
            frame = await self._websocket.receive()
            self._quiet_beats = None
            if frame.type in _ENDS:
                return None
            if not self._allowance.take(monotonic()):
                raise RefusedError("too-fast")
            if frame.type is WSMsgType.TEXT:
                text: str = frame.data
                return text
            if frame.type is WSMsgType.PING:
                with suppress(ConnectionError):
                    await self._websocket.pong(frame.data)
            elif frame.type is not WSMsgType.PONG:
                raise RefusedError("bad-message")

    def beat(self) -> None:
        """Notice a dead line. aiohttp's own heartbeat would set a timer for every message."""
        if self._quiet_beats is None:
            return
        self._quiet_beats += 1
        if self._quiet_beats > _BEATS_BEFORE_DROP:
            self._transport.abort()
        elif self._quiet_beats == BEATS_BEFORE_PING and not self._is_over():
            self._transport.write(_PING_FRAME)

    def _is_over(self) -> bool:
        return bool(self._closer) or self._websocket.closed or self._transport.is_closing()

    def send(self, text: str, last: bool = False) -> None:
        if self._is_over():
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
