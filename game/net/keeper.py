"""Keeping one table going: one change at a time, each saved before anybody hears of it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple, Self

from game.core.errors import BadInput, writing_to
from game.core.view import View
from game.jobs import JobFailed
from game.net import files, limits, telling
from game.net.answers import Unsaved
from game.net.table import Table
from game.play.bot_turns import BotTurns
from game.play.host import Host

log = logging.getLogger("megawatt")

SECONDS_BEFORE_RETRY = 1.0
BOT_POLL = 0.02  # seconds
A_DAY = timedelta(days=1)  # how often it is saved that somebody is there

_WRITERS = ThreadPoolExecutor(32, "tables")  # they mostly wait for the disk, which syncs many files at once


class _Mark(NamedTuple):
    """Enough of a table to tell whether it has changed, and whether by one action alone."""

    revision: int
    steps: int
    rest: object

    @classmethod
    def of(cls, table: Table) -> Self:
        roster = table.roster.model_dump_json(exclude={"revision", "played", "touched"})
        rest = roster, len(table.match.journal), table.phase, table.is_closed
        return cls(table.roster.revision, len(table.match.steps), rest)


class _LoggedTurns(BotTurns):
    """A host replaces a bot that fails, and has no screen on which to say why."""

    def choice(self, question: Hashable, level: str, seed: int, view: View[Any]) -> Hashable | None:
        try:
            return super().choice(question, level, seed, view)
        except JobFailed as failure:
            log.warning("the bot %s could not play: %s", level, failure.cause)
            raise


class BotPool:
    """The processes that all tables' bots think in. A table has one to itself for the whole of a turn."""

    def __init__(self) -> None:
        self._all = [_LoggedTurns() for _ in range(limits.MOST_THINKING)]  # each starts when first asked
        self._askers = ThreadPoolExecutor(limits.MOST_THINKING, "bots")
        self._idle: asyncio.LifoQueue[BotTurns] = asyncio.LifoQueue()
        for turns in self._all:
            self._idle.put_nowait(turns)

    @asynccontextmanager
    async def borrowed(self) -> AsyncIterator[BotTurns]:
        turns = await self._idle.get()
        try:
            yield turns
        finally:
            self._idle.put_nowait(turns)

    async def due(self, host: Host) -> Hashable | None:
        """On a thread, since starting a process takes long enough to delay other tables."""
        return await asyncio.get_running_loop().run_in_executor(self._askers, host.due)

    def close(self) -> None:
        self._askers.shutdown()
        for turns in self._all:
            turns.close()


class Keeper:
    """The guard of one table. `on_change` is called after each change has been saved and told."""

    def __init__(
        self, table: Table, path: Path, home: Path, pool: BotPool, on_change: Callable[["Keeper"], None]
    ) -> None:
        self.table, self.path = table, path
        self._home, self._pool, self._on_change = home, pool, on_change
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()
        self._saved = _Mark.of(table) if path.exists() else None
        self._may_append = False  # not after a line that a kill or the disk may have cut
        self._is_stopping = False
        self._task = asyncio.create_task(self._run())
        self._task.add_done_callback(lambda task: task.cancelled() or task.result())  # so a bug is logged

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Table]:
        """The only way to the table. After an exception in the block, nothing is saved or told."""
        async with self._lock:
            yield self.table
            await self._commit()

    async def stop(self) -> None:
        self._is_stopping = True
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _commit(self) -> None:
        table, roster, before = self.table, self.table.roster, self.table.roster.revision
        table.settle()
        now = datetime.now(UTC).replace(microsecond=0)
        if roster.revision != before or roster.played is None:
            roster.played = now
        is_visited_anew = table.peers and now - (roster.touched or now) > A_DAY
        if (mark := _Mark.of(table)) != self._saved or is_visited_anew:
            roster.touched = now
            await self._save(mark)
        telling.publish(table)
        self._changed.set()
        self._on_change(self)

    async def _save(self, mark: _Mark) -> None:
        """While the disk refuses, the table stands still."""
        has_warned = False
        while True:
            try:
                await asyncio.get_running_loop().run_in_executor(_WRITERS, self._write, mark)
            except BadInput as error:
                if self._is_stopping:
                    raise ConnectionError from error
                if not has_warned:
                    has_warned = True
                    log.warning("%s", error)
                    for peer in self.table.peers:
                        peer.room = None  # so that it hears when the table goes on
                        peer.send(Unsaved())
                await asyncio.sleep(SECONDS_BEFORE_RETRY)
            else:
                self._saved = mark
                return

    def _write(self, mark: _Mark) -> None:
        table, may_append, self._may_append = self.table, self._may_append, False
        with writing_to(self.path):
            if may_append and self._saved == (mark.revision - 1, mark.steps - 1, mark.rest):
                files.append_move(self.path, table)
            elif not table.is_closed:
                files.write_table(self.path, table)
            if table.phase == "over" or (table.is_closed and table.match.steps):
                files.keep_record(self._home, table.record())
            if table.is_closed:
                files.delete_table(self.path)
        self._may_append = True

    async def _run(self) -> None:
        """Does what nobody asks for: the bots' moves, and saying when a seat may be lent."""
        while not self.table.is_closed:
            self._changed.clear()
            if self.table.is_bots_turn:
                await self._play_a_bots_turn()
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout(self.table.seconds_until_lendable or None):
                    await self._changed.wait()
                continue
            async with self.changing():
                pass

    async def _play_a_bots_turn(self) -> None:
        host, seat = self.table.host, self.table.match.state.current_player
        async with self._pool.borrowed() as host.bots:
            try:
                while await self._try_a_move(host, seat):
                    await asyncio.sleep(BOT_POLL)
            finally:
                host.bots = BotTurns()

    async def _try_a_move(self, host: Host, seat: int) -> bool:
        """Whether it was still that bot's turn."""
        async with self._lock:
            table = self.table
            if not (table.is_bots_turn and table.host is host and host.match.state.current_player == seat):
                return False
            if (action := await self._pool.due(host)) is not None:
                host.play(action)
            if host.revision != table.roster.revision:  # it has moved, or failed and been replaced
                await self._commit()
            return True
