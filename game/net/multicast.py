"""Discovery by multicast DNS."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated, Any

from pydantic import BaseModel, Field
from zeroconf import Error, InterfaceChoice, ServiceInfo, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from game.core.box import MOST_PLAYERS
from game.net.invitation import Address, Invitation
from game.net.limits import MOST_ADDRESSES, MOST_FOUND
from game.net.nearby import Found
from game.net.values import Digest, GameName, TableId

log = logging.getLogger("megawatt")

SERVICE = "_megawatt._tcp.local."
MILLISECONDS_TO_ANSWER = 3000


class _Text(BaseModel):
    """An announcement's TXT record. Other keys are ignored, so that a later version is still found."""

    table: TableId
    fingerprint: Digest
    game: GameName
    free: Annotated[int, Field(ge=0, le=MOST_PLAYERS)]
    started: bool
    owner: bool


def service_of(found: Found) -> ServiceInfo:
    invitation = found.invitation
    text = {
        "table": invitation.table,
        "fingerprint": invitation.fingerprint,
        "game": found.game,
        "free": str(found.free),
        "started": str(int(found.has_started)),
        "owner": str(int(found.has_owner)),
    }
    return ServiceInfo(
        SERVICE,
        f"{invitation.table}.{SERVICE}",
        port=invitation.addresses[0].port,
        properties=text,
        server=f"megawatt-{invitation.table}.local.",  # the computer's own name may be a person's
        parsed_addresses=[each.host for each in invitation.addresses],
    )


def found_in(service: ServiceInfo) -> Found | None:
    """Anybody may announce anything, so None for what makes no sense."""
    with suppress(ValueError):
        text = _Text.model_validate(service.decoded_properties)
        hosts = [each for each in service.parsed_addresses() if not ip_address(each).is_unspecified]
        addresses = tuple(Address(host, service.port) for host in hosts[:MOST_ADDRESSES])
        if addresses and service.port:
            invitation = Invitation(addresses, text.fingerprint, text.table, None)
            return Found(invitation, text.game, text.free, text.started, text.owner)
    return None


class Multicast:
    """Discovery by zeroconf, with a socket only while announcing or looking. A failure only hides tables."""

    def __init__(self, listen: Address) -> None:
        self._listen = listen
        self._zeroconf: AsyncZeroconf | None = None
        self._browser: AsyncServiceBrowser | None = None
        self._on_change: Callable[[tuple[Found, ...]], None] | None = None
        self._announced: dict[str, ServiceInfo] = {}
        self._found: dict[str, Found | None] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._lock = asyncio.Lock()

    def announce(self, table: str, found: Found | None) -> None:
        self._start(self._announce(table, found))

    def look(self, on_change: Callable[[tuple[Found, ...]], None] | None) -> None:
        self._start(self._look(on_change))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._browser:
            await self._browser.async_cancel()
        if self._zeroconf:
            await self._zeroconf.async_close()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        try:
            task.result()
        except asyncio.CancelledError:
            pass
        except (OSError, RuntimeError, ValueError, Error) as error:
            log.warning("tables cannot be found nearby, so use invitations (%s)", error)

    def _opened(self) -> AsyncZeroconf:
        if self._zeroconf is None:
            listen = self._listen
            self._zeroconf = AsyncZeroconf(InterfaceChoice.All if listen.is_everywhere else [listen.host])
        return self._zeroconf

    async def _close_if_idle(self) -> None:
        if self._zeroconf and not (self._announced or self._browser):
            zeroconf, self._zeroconf = self._zeroconf, None
            await zeroconf.async_close()

    async def _announce(self, table: str, found: Found | None) -> None:
        async with self._lock:
            if found:
                # Its name is random, so an update can take the place of the probing that a new one needs.
                self._announced[table] = service_of(found)
                await self._opened().zeroconf.async_wait_for_start()
                await self._opened().async_update_service(self._announced[table])
            elif service := self._announced.pop(table, None):
                await (await self._opened().async_unregister_service(service))
                await self._close_if_idle()

    async def _look(self, on_change: Callable[[tuple[Found, ...]], None] | None) -> None:
        async with self._lock:
            if self._browser:
                await self._browser.async_cancel()
            self._browser, self._found, self._on_change = None, {}, on_change
            if on_change:
                self._browser = AsyncServiceBrowser(self._opened().zeroconf, SERVICE, handlers=[self._heard])
            await self._close_if_idle()

    def _heard(self, name: str, state_change: ServiceStateChange, **_: Any) -> None:
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
            self._tell()
        elif (name in self._found or len(self._found) < MOST_FOUND) and len(self._tasks) < 4 * MOST_FOUND:
            self._found.setdefault(name, None)
            self._start(self._resolve(name))

    async def _resolve(self, name: str) -> None:
        service = AsyncServiceInfo(SERVICE, name)
        if self._zeroconf and await service.async_request(self._zeroconf.zeroconf, MILLISECONDS_TO_ANSWER):
            if name in self._found:
                self._found[name] = found_in(service)
            self._tell()

    def _tell(self) -> None:
        if self._on_change:
            self._on_change(tuple(filter(None, self._found.values())))
