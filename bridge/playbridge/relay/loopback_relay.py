"""Mail between the processes of one machine, as lines over loopback sockets.

An address is a port and a password. Only those who can read the store learn it.
"""

import asyncio
from contextlib import suppress
from hmac import compare_digest
from secrets import token_hex

from .peers import Relay, cancel

_HOST = "127.0.0.1"
_MOST_BYTES = 64 * 2**20


class LoopbackRelay(Relay):
    def __init__(self, silence_seconds: float = 5) -> None:
        super().__init__(silence_seconds)
        self._password = token_hex(16)
        self._server: asyncio.Server | None = None
        self._writers: dict[str, asyncio.StreamWriter] = {}
        self._listeners: set[asyncio.Task[None]] = set()

    async def _open(self) -> None:
        # Without loopback there is no mail, which a process on its own does not miss.
        with suppress(OSError):
            self._server = await asyncio.start_server(self._accept, _HOST, 0, limit=_MOST_BYTES)
            self.address = f"{self._server.sockets[0].getsockname()[1]} {self._password}"

    async def _close(self) -> None:
        if self._server:
            self._server.close()
        await cancel(*self._listeners)
        for writer in self._writers.values():
            writer.close()

    async def _send(self, letters: dict[str, str]) -> None:
        for address, letter in letters.items():
            try:
                writer = self._writers.get(address) or await self._connect(address)
                if writer.is_closing() or writer.transport.get_write_buffer_size() > _MOST_BYTES:
                    raise ConnectionError
                writer.write(f"{letter}\n".encode())
            except (OSError, ValueError):
                self._hang_up(address)

    async def _connect(self, address: str) -> asyncio.StreamWriter:
        port, password = address.split()
        _, writer = await asyncio.wait_for(asyncio.open_connection(_HOST, int(port)), 1)
        writer.write(password.encode())
        self._writers[address] = writer
        return writer

    def _hang_up(self, address: str) -> None:
        if writer := self._writers.pop(address, None):
            writer.transport.abort()
        self._lose(address)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        listener = asyncio.create_task(self._listen(reader, writer))
        self._listeners.add(listener)
        listener.add_done_callback(self._listeners.remove)

    async def _listen(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        sender, password = "", self._password.encode()
        try:
            with suppress(OSError, EOFError, asyncio.LimitOverrunError):
                offered = await asyncio.wait_for(reader.readexactly(len(password)), self._silence)
                while compare_digest(offered, password):
                    sender = self._hear(await reader.readuntil())
            self._hang_up(sender)
        finally:
            writer.close()
