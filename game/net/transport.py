"""Channels over websockets and TLS."""

import asyncio
import errno
import logging
import socket
import ssl
from asyncio.sslproto import SSLProtocol
from collections.abc import Awaitable, Callable
from hashlib import sha256
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import Server, serve
from websockets.exceptions import ConnectionClosed, WebSocketException

from game.core.errors import BadInput
from game.core.words import Phrase
from game.net import limits
from game.net.channel import Channel
from game.net.invitation import Address, Invitation

SECONDS_TO_CONNECT = 8.0

# asyncio gives every connection a buffer of 256 kB, or half of a full server's memory. This is a TLS record.
SSLProtocol.max_size = 16_384

_log = logging.getLogger("megawatt.websockets")
_log.addFilter(lambda line: line.getMessage() == "connection handler failed")  # our fault, not a stranger's

_SETTINGS: dict[str, Any] = {
    "compression": None,
    "ping_interval": limits.PING_INTERVAL,
    "ping_timeout": limits.PING_TIME,
    "close_timeout": 1,
    "max_queue": 2,
    "logger": _log,
}


class OtherCertificate(ConnectionError):
    """Whoever answered is not the invitation's host. Nothing was sent to it."""


class _Socket:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.origin = str((connection.remote_address or [""])[0])

    async def receive(self) -> str:
        try:
            message = await self._connection.recv()
        except ConnectionClosed as error:
            raise ConnectionError from error
        return message if isinstance(message, str) else ""  # which is no message of ours

    async def send(self, text: str) -> None:
        try:
            await self._connection.send(text)
        except ConnectionClosed as error:
            raise ConnectionError from error

    async def close(self) -> None:
        await self._connection.close()


# Listening.


def bound(host: str, port: int) -> socket.socket:
    """An empty host is every interface, in IPv4 and IPv6."""
    is_dual = host in ("", "::") and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if is_dual or ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=is_dual, backlog=512)
    except OSError as error:
        cause = {errno.EADDRINUSE: "busy_port", errno.EACCES: "forbidden_port"}.get(error.errno or 0)
        raise BadInput(Phrase(f"net.problem.{cause or 'cannot_listen'}", host=host, port=port)) from None


async def listen(
    listener: socket.socket, context: ssl.SSLContext, attend: Callable[[Channel], Awaitable[None]]
) -> Server:
    return await serve(
        lambda connection: attend(_Socket(connection)),
        sock=listener,
        ssl=context,
        backlog=512,
        max_size=limits.LARGEST_GREETING,
        open_timeout=limits.GREETING_TIME,
        server_header=None,
        **_SETTINGS,
    )


# Dialling.


async def dial(invitation: Invitation) -> Channel:
    """Tries all of its addresses at once, and keeps the first at which the right host answers."""
    calls = [asyncio.create_task(_call(each, invitation.fingerprint)) for each in invitation.addresses]
    failure, kept = ConnectionError(), None
    try:
        for call in asyncio.as_completed(calls):
            try:
                kept = await call
            except OtherCertificate as error:
                failure = error
            except (OSError, EOFError, ValueError, WebSocketException):
                continue
            else:
                return _Socket(kept)
        raise failure
    finally:
        for each in calls:
            if not each.cancel() and not each.exception() and each.result() is not kept:
                each.result().transport.abort()


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A host may not send us to any other address."""
        return exc


async def _call(address: Address, fingerprint: str) -> ClientConnection:
    class Pinned(ClientConnection):
        async def handshake(self, *args: Any, **keywords: Any) -> None:
            certificate = self.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
            if sha256(certificate or b"").hexdigest() != fingerprint:
                raise OtherCertificate
            await super().handshake(*args, **keywords)

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # the fingerprint takes their place
    return await _Direct(
        f"wss://{address}/",
        ssl=context,
        create_connection=Pinned,
        proxy=None,
        max_size=limits.LARGEST_ANSWER,
        open_timeout=SECONDS_TO_CONNECT,
        user_agent_header=None,
        **_SETTINGS,
    )
