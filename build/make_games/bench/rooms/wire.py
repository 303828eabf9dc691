"""The least WebSocket client that will do, since a full one costs as much as the server does."""

import asyncio
import struct
from collections.abc import Callable
from typing import Self, cast
from urllib.parse import urlsplit

_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_MASKED = 0x80
_NO_MASK = bytes(4)
_REQUEST = (
    "GET {path} HTTP/1.1\r\nHost: {host}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Wire(asyncio.Protocol):
    def __init__(
        self, on_text: Callable[[bytes], None], on_end: Callable[[Exception], None]
    ) -> None:
        """`on_end` is told of a lost connection, and of whatever `on_text` raises."""
        self._on_text = on_text
        self._on_end = on_end
        self._unread = b""
        self._is_open = self._is_closed = False

    async def open(self, url: str, first_text: bytes) -> Self:
        address = urlsplit(url)
        self._first_text = first_text
        loop = asyncio.get_running_loop()
        assert address.hostname and address.port
        await loop.create_connection(lambda: self, address.hostname, address.port)
        self._transport.write(_REQUEST.format(path=address.path, host=address.netloc).encode())
        return self

    def send(self, payload: bytes, kind: int = _TEXT) -> None:
        if len(payload) < 126:
            head = struct.pack("!BB", kind, _MASKED | len(payload))
        else:
            head = struct.pack("!BBH", kind, _MASKED | 126, len(payload))
        if not self._transport.is_closing():
            self._transport.write(head + _NO_MASK + payload)

    def close(self) -> None:
        self._is_closed = True
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._is_closed:
            self._on_end(ConnectionError("The server dropped a player."))

    def data_received(self, data: bytes) -> None:
        try:
            self._unread = self._read(self._unread + data)
        except Exception as error:
            self._on_end(error)

    def _read(self, data: bytes) -> bytes:
        """Returns what is left over."""
        if not self._is_open:
            if b"\r\n\r\n" not in data:
                return data
            self._is_open, data = True, data.partition(b"\r\n\r\n")[2]
            self.send(self._first_text)
        while len(data) >= 2:
            start, size = 2, data[1]
            if size >= 126:
                start = 4 if size == 126 else 10
                size = int.from_bytes(data[2:start])
            if len(data) < start + size:
                break
            kind, payload, data = data[0], data[start : start + size], data[start + size :]
            if kind == _TEXT:
                self._on_text(payload)
            elif kind == _PING:
                self.send(payload, _PONG)
        return data
