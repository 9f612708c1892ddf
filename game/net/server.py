"""Many tables, and the conversation with each guest, over any channel."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from hmac import compare_digest
from pathlib import Path

from game.core.errors import BadInput
from game.net import files, limits, requests, telling
from game.net.answers import Declined, Listed, Tables
from game.net.channel import Channel
from game.net.keeper import BotPool, Keeper
from game.net.limits import RateLimit
from game.net.peer import Peer, Refuse
from game.net.plan import Plan
from game.net.table import Table
from game.net.values import PROTOCOL, Malformed, decoded
from game.storage.atomic import unique_name

log = logging.getLogger("megawatt")

SECONDS_TO_PART = 5.0  # for a guest to take its last messages


class Server:
    """The tables of one home, and their guests. `on_change` is given each table that may have changed."""

    def __init__(
        self, home: Path, secret: str, on_change: Callable[[Table], None] = lambda table: None
    ) -> None:
        self.keepers: dict[str, Keeper] = {}
        self._home, self._secret = home, secret
        self._on_change = on_change
        self._pool = BotPool()
        self._connections = 0
        self._strangers: Counter[str] = Counter()

    # Tables.

    async def restore(self) -> None:
        """Load the tables in its home. One that cannot be read is reported, and left as it is."""
        for path in files.table_paths(self._home):
            try:
                table = await asyncio.to_thread(files.read_table, path)
            except BadInput as error:
                log.warning("%s", error)
            else:
                if table.roster.id not in self.keepers:
                    self._changed(self._keep(table, path))

    async def open(self, plan: Plan, table_id: str, secret: str, token: str | None) -> Keeper:
        """BadInput for a plan that cannot be played."""
        table = await asyncio.to_thread(Table.opened, plan, table_id, secret, token)
        if table_id not in self.keepers and len(self.keepers) >= limits.MOST_TABLES:
            tables = (keeper.table for keeper in self.keepers.values())
            if done := next((each for each in tables if each.phase == "over" and not each.peers), None):
                await self.close_table(done.roster.id)
        if table_id in self.keepers:
            return self.keepers[table_id]
        if len(self.keepers) >= limits.MOST_TABLES:
            raise Refuse("no_more_tables")
        keeper = self._keep(table, files.tables_folder(self._home) / f"{unique_name()}.json")
        async with keeper.changing():
            pass  # which saves it
        return keeper

    async def sweep(self) -> None:
        """Close the tables that have been idle for too long. A game that was begun goes to the library."""
        now = datetime.now(UTC)
        for keeper in list(self.keepers.values()):
            async with keeper.changing() as table:
                if not table.peers and now - (table.roster.touched or now) > limits.IDLE_LIFE:
                    table.close()

    async def close_table(self, table_id: str) -> None:
        if keeper := self.keepers.get(table_id):
            async with keeper.changing() as table:
                table.close()

    async def close(self) -> None:
        for keeper in list(self.keepers.values()):
            await keeper.stop()
        self._pool.close()

    def _keep(self, table: Table, path: Path) -> Keeper:
        self.keepers[table.roster.id] = keeper = Keeper(table, path, self._home, self._pool, self._changed)
        return keeper

    def _changed(self, keeper: Keeper) -> None:
        if keeper.table.is_closed and self.keepers.get(keeper.table.roster.id) is keeper:
            del self.keepers[keeper.table.roster.id]
        self._on_change(keeper.table)

    # Guests.

    async def attend(self, channel: Channel) -> None:
        """One connection, from its greeting to its end."""
        has_mail = asyncio.Event()
        peer = Peer(has_mail.set)
        self._connections += 1
        delivery = asyncio.create_task(_deliver(peer, has_mail, channel))
        try:
            await self._converse(peer, channel)
        except Refuse as refusal:
            peer.send(refusal.answer)
        except Malformed as error:
            peer.send(Refuse("malformed", str(error)).answer)
        except (ConnectionError, TimeoutError):
            pass
        finally:
            peer.dismiss()
            await asyncio.wait([delivery], timeout=SECONDS_TO_PART)
            delivery.cancel()
            self._connections -= 1

    async def _converse(self, peer: Peer, channel: Channel) -> None:
        match await self._greeting(channel):
            case requests.Browse(server_secret=secret):
                self._check(secret)
                peer.send(Tables(tables=self._listed()))
            case requests.Peek(table=table_id, token=token):
                async with self._keeper(table_id).changing() as table:
                    if (member := table.roster.bearer(token)) is None:
                        raise Refuse("stale")
                    peer.send(telling.room_of(table, member))
            case requests.Open() as asked:
                self._check(asked.server_secret)
                try:
                    keeper = await self.open(asked.plan, asked.table, asked.secret, asked.token)
                except BadInput as error:
                    raise Refuse("plan", str(error)) from None
                hello = requests.Hello(
                    **asked.model_dump(include={"table", "secret", "token", "wants_legal"})
                )
                await _stay(keeper, peer, hello, channel)
            case requests.Hello() as hello:
                await _stay(self._keeper(hello.table), peer, hello, channel)

    async def _greeting(self, channel: Channel) -> requests.Greeting:
        origin = channel.origin
        if self._connections > limits.MOST_CONNECTIONS or self._strangers[origin] >= limits.MOST_STRANGERS:
            raise Refuse("busy")
        self._strangers[origin] += 1
        try:
            async with asyncio.timeout(limits.GREETING_TIME):
                text = await channel.receive()
        finally:
            self._strangers -= Counter([origin])
        if decoded(text, requests.VERSIONED).protocol != PROTOCOL:
            raise Refuse("protocol")
        return decoded(text, requests.GREETINGS)

    def _check(self, secret: str) -> None:
        if not compare_digest(secret, self._secret):
            raise Refuse("stale")

    def _keeper(self, table_id: str) -> Keeper:
        if table_id not in self.keepers:
            raise Refuse("stale")
        return self.keepers[table_id]

    def _listed(self) -> tuple[Listed, ...]:
        tables = [keeper.table for keeper in self.keepers.values()]
        listed = [each for each in tables if each.roster.options.is_listed and each.phase != "over"]
        return tuple(map(telling.listing_of, listed[: limits.MOST_TABLES]))


async def _stay(keeper: Keeper, peer: Peer, hello: requests.Hello, channel: Channel) -> None:
    request_limit, chat_limit = RateLimit(*limits.REQUESTS), RateLimit(*limits.CHAT)
    try:
        async with keeper.changing() as table:
            table.enter(peer, hello)
        while not peer.is_dismissed:
            if len((text := await channel.receive()).encode()) > limits.LARGEST_REQUEST:
                raise Malformed(f"a request has at most {limits.LARGEST_REQUEST} bytes")
            request = decoded(text, requests.REQUESTS)
            is_action = isinstance(request, requests.Action)
            cost = limits.RECALL_COST if isinstance(request, requests.Recall) else 1
            if not is_action and not request_limit.spend(cost):
                raise Refuse("flood")
            if isinstance(request, requests.Say) and not chat_limit.spend():
                peer.send(Declined(request=request.type, reason="too_fast"))
                continue
            async with keeper.changing() as table:
                is_done = telling.receive(table, peer, request)
            if is_action and not is_done and not request_limit.spend():
                raise Refuse("flood")
    finally:
        async with keeper.changing() as table:
            table.exit(peer)


async def _deliver(peer: Peer, has_mail: asyncio.Event, channel: Channel) -> None:
    with suppress(ConnectionError, TimeoutError):
        while peer.mail or not peer.is_dismissed:
            if peer.mail:
                async with asyncio.timeout(limits.DELIVERY_TIME):
                    await channel.send(peer.mail.popleft())
            else:
                has_mail.clear()
                await has_mail.wait()
    await channel.close()
