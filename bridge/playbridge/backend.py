"""How a process shares the code space. By default it has it all, in memory."""

from typing import Protocol

from .hub import Hub, Link
from .messages import Command, Hello


class Route(Protocol):
    """The way from a player to their room: this process's hub, or a relay to another's."""

    def enter(self, link: Link, hello: Hello) -> None: ...

    def receive(self, link: Link, command: Command) -> None: ...

    def drop(self, link: Link) -> None: ...


class Backend:
    """The back end of a process on its own. `RedisBackend` extends it to several."""

    @property
    def healthy(self) -> bool:
        return True

    async def start(self, hub: Hub) -> None:
        """Begin to let other processes reach the rooms of `hub`."""

    async def stop(self) -> None:
        """Send what is still to be sent, then let go of everything."""

    async def claim(self, code: str) -> bool:
        """Reserve a code unless another process has it. It lapses once no room here uses it."""
        return True

    async def find(self, code: str) -> Route | None:
        """The way to a room that is not in this process."""
        return None
