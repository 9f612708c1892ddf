"""All that a window needs to play across computers. The work is done on a thread, and no call here waits.

Nothing listens, dials or is even imported for it until a method asks.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from concurrent.futures import Future
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeVar

from game.core.errors import BadInput
from game.core.words import Phrase
from game.net import limits, requests
from game.net.answers import Listed
from game.net.invitation import Address, Invitation, fresh_secret, fresh_table_id
from game.net.link import Link, StatusChange
from game.net.nearby import Discovery, Found, discovery_for
from game.net.plan import Plan
from game.net.tickets import Ticket, Tickets
from game.net.values import fitted
from game.storage.home import home_folder

if TYPE_CHECKING:
    from game.net.hosting import Hosting

T = TypeVar("T")
Outbox = asyncio.Queue[requests.Request | None]  # None hangs up
Prepare = Callable[[Invitation | None], tuple[Ticket, requests.Open | None]]  # given our own server's

SECONDS_TO_CLOSE = 5.0


class Network:
    """One home's way to tables. It hosts at `listen`; on loopback, nothing is announced or looked for."""

    def __init__(self, listen: Address, home: Path | None = None, discovery: Discovery | None = None) -> None:
        self.listen = listen
        self.found: tuple[Found, ...] = ()  # the tables nearby, while looking
        self._home, self._discovery = home or home_folder(), discovery
        self._tickets = Tickets(self._home)
        self._running: tuple[asyncio.AbstractEventLoop, Thread] | None = None
        # On the thread.
        self._visits: dict[asyncio.Task[Any], Outbox] = {}
        self._hosting = AsyncExitStack()
        self._hosting_lock = asyncio.Lock()
        self._hosted: Hosting | None = None
        self._hosts = 0  # links that need our server

    # Getting to a table.

    def host(self, plan: Plan) -> Link:
        """Open a table on this computer. It is served until the last link to a table here is closed."""
        return self._link(lambda server: _opening(server, plan), is_here=True)

    def open_at(self, club: Invitation, plan: Plan) -> Link:
        """Open a table on a club's server."""
        return self._link(lambda _: _opening(club, plan))

    def join(self, invitation: Invitation, names: Sequence[str], name: str = "") -> Link:
        """Take a seat for each of `names`, or watch as `name`. One who has a place there returns to it."""

        def ticket(_: Invitation | None) -> tuple[Ticket, None]:
            if invitation.table is None:
                raise BadInput(Phrase("net.problem.club_invitation"))
            known, new = self._tickets.find(invitation), Ticket.to(invitation)
            if known:
                new = known.updated_by(new)
            return new.but(names=tuple(map(fitted, names)), name=fitted(name)), None

        return self._link(ticket)

    def resume(self, game: Ticket) -> Link:
        """Go back to one of `games`. If it `is_hosted_here`, this starts listening."""
        return self._link(lambda _: (self._tickets.find(game.invitation) or game, None), game.is_hosted_here)

    # Lists.

    def games(self) -> list[Ticket]:
        """Our unfinished tables as they last stood, from the disk. Those where it is our turn come first."""
        return self._tickets.games()

    def refresh_games(self) -> Future[list[Ticket]]:
        """Asks each table's host, and gives `games` anew. A table whose host is silent stays as it was."""
        return self._run(self._refresh())

    def forget(self, ticket: Ticket) -> None:
        """Drop one of `games` or `clubs`, and the way back to it. BadInput if the disk refuses.

        A table that is hosted here closes for everybody, and its game so far goes to the library.
        """
        self._tickets.discard(ticket)
        if ticket.is_hosted_here and ticket.table:
            self._run(self._close_table(ticket.table))

    def clubs(self) -> list[Ticket]:
        """The servers that have answered `browse`."""
        return [each for each in self._tickets.all() if each.table is None]

    def browse(self, club: Invitation) -> Future[list[tuple[Invitation, Listed]]]:
        """A club's listed tables. The future raises BadInput."""
        return self._run(self._browse(club))

    def look(self) -> None:
        """Keep `found` up to date, until `stop_looking`."""
        self._soon(lambda: self._nearby().look(lambda found: setattr(self, "found", found)))

    def stop_looking(self) -> None:
        def stop() -> None:
            self._nearby().look(None)
            self.found = ()

        self._soon(stop)

    def close(self) -> None:
        """The one call that waits: for a moment, until all is saved and closed."""
        if self._running:
            loop, thread = self._running
            with suppress(TimeoutError):
                self._run(self._close()).result(SECONDS_TO_CLOSE)
            loop.call_soon_threadsafe(loop.stop)
            thread.join(SECONDS_TO_CLOSE)
            self._running = None

    # Reaching the thread.

    def _loop(self) -> asyncio.AbstractEventLoop:
        if self._running is None:
            loop = asyncio.new_event_loop()

            def run() -> None:
                loop.run_forever()
                loop.close()

            self._running = loop, Thread(target=run, name="network", daemon=True)
            self._running[1].start()
        return self._running[0]

    def _run(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop())

    def _soon(self, work: Callable[[], object]) -> None:
        self._loop().call_soon_threadsafe(work)

    def _link(self, prepare: Prepare, is_here: bool = False) -> Link:
        link, loop = Link(), self._loop()
        outbox: Outbox = asyncio.Queue()

        def post(request: requests.Request | None) -> None:
            with suppress(RuntimeError):  # the network is closed
                loop.call_soon_threadsafe(outbox.put_nowait, request)

        link.post, link.hang_up = post, lambda: post(None)
        self._run(self._stay(link, outbox, prepare, is_here))
        return link

    # On the thread.

    def _nearby(self) -> Discovery:
        self._discovery = self._discovery or discovery_for(self.listen)
        return self._discovery

    async def _stay(self, link: Link, outbox: Outbox, prepare: Prepare, is_here: bool) -> None:
        from game.net.visit import Visit

        task, problem = asyncio.current_task(), None
        assert task
        self._visits[task] = outbox
        try:
            async with AsyncExitStack() as stack:
                server = await stack.enter_async_context(self._serving()) if is_here else None
                ticket, opening = prepare(server)
                addresses = (server or ticket.invitation).addresses
                link.arrive(replace(ticket.invitation, addresses=addresses))
                if server:
                    if self.listen.is_everywhere:
                        addresses = (Address("127.0.0.1", addresses[0].port),)
                    ticket = ticket.but(addresses=tuple(map(str, addresses)), is_hosted_here=True)
                await Visit(self._home, link, ticket, opening).run(outbox)
        except BadInput as error:
            problem = error.sentence
        except Exception:
            problem = Phrase("net.problem.unexpected")
            logging.getLogger("megawatt").exception("the line to a table failed")
        finally:
            del self._visits[task]
            link.arrive(StatusChange("ended", problem))

    @asynccontextmanager
    async def _serving(self) -> AsyncIterator[Invitation]:
        from game.net.hosting import hosting

        async with self._hosting_lock:
            if self._hosted is None:
                server = hosting(self._home, self.listen, self._nearby())
                self._hosted = await self._hosting.enter_async_context(server)
            self._hosts += 1
        try:
            yield self._hosted.invitation
        finally:
            async with self._hosting_lock:
                self._hosts -= 1
                if not self._hosts:
                    self._hosted = None
                    await self._hosting.aclose()

    async def _close_table(self, table_id: str) -> None:
        from game.net import files

        async with self._hosting_lock:
            if self._hosted:
                await self._hosted.server.close_table(table_id)
            else:
                files.close_table(self._home, table_id)

    async def _refresh(self) -> list[Ticket]:
        from game.net import visit

        tickets = [each for each in self._tickets.all() if each.game and not each.is_gone]
        reachable = [each for each in tickets if self._hosted or not each.is_hosted_here]
        await asyncio.gather(*(visit.peek(self._tickets, each) for each in reachable))
        return self.games()

    async def _browse(self, club: Invitation) -> list[tuple[Invitation, Listed]]:
        from game.net import visit

        tables = await visit.browse(club)
        self._tickets.keep(Ticket.to(club))
        return [(replace(club, table=each.table, secret=each.secret), each) for each in tables]

    async def _close(self) -> None:
        for outbox in self._visits.values():
            outbox.put_nowait(None)
        await asyncio.gather(*self._visits)
        if self._discovery:
            await self._discovery.close()
        if rest := [task for task in asyncio.all_tasks() - {asyncio.current_task()} if task.cancel()]:
            await asyncio.wait(rest)


def _opening(server: Invitation | None, plan: Plan) -> tuple[Ticket, requests.Open]:
    if server is None or server.table is not None or server.secret is None:
        raise BadInput(Phrase("net.problem.table_invitation"))
    table, secret = fresh_table_id(), fresh_secret()
    ticket = Ticket.to(replace(server, table=table, secret=secret))
    opening = requests.Open(
        server_secret=server.secret, table=table, secret=secret, token=ticket.token, plan=plan
    )
    if len(opening.model_dump_json().encode()) > limits.LARGEST_GREETING:
        raise BadInput(Phrase("net.problem.large_set"))
    return ticket, opening
