"""A server on the air: its home, its certificate, its port and its announcements."""

import asyncio
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path

import ifaddr
from filelock import FileLock, Timeout

from game.core.errors import BadInput, writing_to
from game.core.words import Phrase
from game.net import certificate, files, transport
from game.net.invitation import Address, Invitation, fresh_secret
from game.net.limits import MOST_ADDRESSES
from game.net.nearby import Discovery, Found
from game.net.server import Server
from game.net.table import Table
from game.storage.home import private_folder

USUAL_PORT = 27460
SECONDS_BETWEEN_SWEEPS = 3600


class Hosting:
    """A running server and its invitation. It keeps its listed tables announced."""

    def __init__(
        self, home: Path, invitation: Invitation, local: Sequence[Address], discovery: Discovery
    ) -> None:
        assert invitation.secret
        self.invitation = invitation  # to the server
        self.server = Server(home, invitation.secret, self._announce)
        self._local, self._discovery = tuple(local), discovery
        self._announced: dict[str, Found] = {}

    def invitation_to(self, table: Table) -> Invitation:
        return replace(self.invitation, table=table.roster.id, secret=table.roster.secret)

    def withdraw_all(self) -> None:
        while self._announced:
            self._discovery.announce(self._announced.popitem()[0], None)

    def _announce(self, table: Table) -> None:
        roster, before = table.roster, self._announced.get(table.roster.id)
        if roster.options.is_listed and table.phase != "over" and not table.is_closed:
            invitation = Invitation(self._local, self.invitation.fingerprint, roster.id, None)
            game, has_owner = table.match.setup.game, roster.owner is not None
            found = Found(invitation, game, len(roster.free_seats), roster.has_started, has_owner)
            if found != before:
                self._announced[roster.id] = found
                self._discovery.announce(roster.id, found)
        elif self._announced.pop(roster.id, None):
            self._discovery.announce(roster.id, None)


@asynccontextmanager
async def hosting(
    home: Path, listen: Address, discovery: Discovery, public: Sequence[Address] = ()
) -> AsyncIterator[Hosting]:
    """Serves the tables in a home. Invitations name the `public` addresses, or else our own. Or BadInput."""
    async with AsyncExitStack() as stack:
        with writing_to(home):
            folder = private_folder(home / "hosted")
            try:
                stack.enter_context(FileLock(folder / "lock", timeout=0))
            except Timeout:
                raise BadInput(Phrase("net.problem.home_in_use")) from None
        context, fingerprint = certificate.credentials(folder / "certificate.pem")
        path = folder / "server.json"
        last = files.SERVER.read(path) if path.exists() else None
        has_tables = bool(files.table_paths(home))
        listener = stack.enter_context(_bound(listen, last.port if last else None, has_tables))
        host, port = listener.getsockname()[:2]
        now = files.ServerFile(secret=last.secret if last else fresh_secret(), port=port)
        if now != last:
            files.SERVER.write(path, now)

        local = [Address(each, port) for each in (_own_hosts(listener) if listen.is_everywhere else [host])]
        named = [Address(each.host, each.port or port) for each in public] or local
        invitation = Invitation(tuple(named[:MOST_ADDRESSES]), fingerprint, None, now.secret)
        hosted = Hosting(home, invitation, local, discovery)
        stack.callback(hosted.withdraw_all)
        stack.push_async_callback(hosted.server.close)
        await hosted.server.restore()
        await stack.enter_async_context(await transport.listen(listener, context, hosted.server.attend))
        stack.push_async_callback(hosted.server.close)  # first of all, or a refused save would hold it up
        stack.callback(asyncio.create_task(_sweep(hosted.server)).cancel)
        yield hosted


def _bound(listen: Address, last_port: int | None, has_tables: bool) -> socket.socket:
    """The last port is kept, since invitations name it. Even port 0 gives it up only if no table is left."""
    try:
        usual = USUAL_PORT if listen.port is None else 0
        return transport.bound(listen.host, listen.port or last_port or usual)
    except BadInput:
        if listen.port != 0 or has_tables:
            raise
        return transport.bound(listen.host, 0)


def _own_hosts(listener: socket.socket) -> list[str]:
    """Those that another computer could dial, IPv4 first."""
    hosts = [
        each.ip if isinstance(each.ip, str) else each.ip[0]
        for card in ifaddr.get_adapters()
        for each in card.ips
    ]
    usable = [each for each in map(ip_address, hosts) if not (each.is_loopback or each.is_link_local)]
    usable = [each for each in usable if each.version == 4 or listener.family == socket.AF_INET6]
    usable.sort(key=lambda each: each.version)
    return [str(each) for each in usable[:MOST_ADDRESSES]] or ["127.0.0.1"]


async def _sweep(server: Server) -> None:
    """Not at once, so that whoever starts hosting to play an old game still finds it."""
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_SWEEPS)
        await server.sweep()
