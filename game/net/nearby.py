"""Tables on the same network, whatever finds them."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.net.invitation import Address, Invitation


class Found(NamedTuple):
    """All that is announced of a table. It names nobody, and its invitation has no secret."""

    invitation: Invitation
    game: str
    free: int  # seats
    has_started: bool
    has_owner: bool  # or else nobody could admit a guest, who needs a pasted invitation


class Discovery(Protocol):
    """A way to announce and find tables. Its methods are called on the network's thread, and never wait."""

    def announce(self, table: str, found: Found | None) -> None:
        """None withdraws the table."""

    def look(self, on_change: Callable[[tuple[Found, ...]], None] | None) -> None:
        """None stops looking."""

    async def close(self) -> None: ...


class NoDiscovery:
    """Discovery that announces nothing and finds nothing."""

    def announce(self, table: str, found: Found | None) -> None:
        pass

    def look(self, on_change: Callable[[tuple[Found, ...]], None] | None) -> None:
        pass

    async def close(self) -> None:
        pass


def discovery_for(listen: Address) -> Discovery:
    if listen.is_loopback:
        return NoDiscovery()
    from game.net.multicast import Multicast

    return Multicast(listen)
