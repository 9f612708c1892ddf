"""How `megawatt serve` answers under load, and in how much memory: python -m benchmarks.net_load [SECONDS]

The servers that are compared run side by side, so that whatever else the machine does slows them alike.
Its players are written from `docs/protocol.md`: they parse JSON, and choose at random among `legal`.
"""

import asyncio
import gc
import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import Manager
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from threading import Barrier
from time import perf_counter
from typing import NamedTuple

import psutil

from game import catalog
from game.net import transport
from game.net.channel import Channel
from game.net.invitation import Invitation, fresh_secret, fresh_table_id
from game.play.seats import COLOURS

ROOT = Path(__file__).parent.parent
PERIOD = 2.0  # seconds between a table's actions
WARM_UP = 4.0  # seconds that are not counted, since a server's first actions would be a lone table's slowest
LONGEST_OPENING = 300
LONE_SERVERS = 3  # for each game, as one gives too few answers for a 99th percentile
GAMES = list(catalog.GAMES)


class Figures(NamedTuple):
    answers: list[float]  # milliseconds from an action to its update
    peak: float  # MB
    busy: float  # seconds of the server's processor time
    bot_moves: int


@contextmanager
def serving() -> Iterator[tuple[psutil.Process, Invitation]]:
    with TemporaryDirectory() as home:
        command = [sys.executable, str(ROOT / "main.py"), "serve", "--listen", "127.0.0.1:0"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"MEGAWATT_HOME": home}
        ) as server:
            try:
                yield psutil.Process(server.pid), Invitation.parse(server.stdout.readline())
            finally:
                server.terminate()


class Table:
    """Four seats, each with a connection of its own, or four bots. A finished game is followed by another."""

    def __init__(self, club: Invitation, answers: list[float], game: str, bot: str | None = None) -> None:
        self.club, self.answers, self.game, self.bot = club, answers, game, bot
        self._turns: asyncio.Queue[tuple[Channel, dict]] = asyncio.Queue()
        self._sent: tuple[Channel, float] | None = None
        self.listeners: list[asyncio.Task[None]] = []
        self.moves = 0

    async def open(self) -> None:
        seats = [{"colour": colour, "bot": self.bot} for colour in COLOURS]
        plan = {
            "game": self.game,
            "seats": seats,
            "own": [] if self.bot else [0],
            "options": {"starts_itself": True},
        }
        table = {"protocol": 1, "table": fresh_table_id(), "secret": fresh_secret(), "wants_legal": True}
        opening = {"type": "open", "server_secret": self.club.secret, "plan": plan}
        for greeting in [opening, *[{"type": "hello", "names": [""]}] * (0 if self.bot else 3)]:
            channel = await transport.dial(self.club)
            await channel.send(json.dumps(table | greeting | {"token": fresh_secret()}))
            assert json.loads(await channel.receive())["type"] == "room"
            self.listeners.append(asyncio.create_task(self._listen(channel)))

    async def _listen(self, channel: Channel) -> None:
        while True:
            text = await channel.receive()
            now, message = perf_counter(), json.loads(text)
            assert message["type"] not in ("refused", "declined"), message
            if message["type"] == "update" and self._sent and self._sent[0] is channel:
                self.answers.append(1000 * (now - self._sent[1]))
                self._sent = None
            self.moves += message["type"] == "update"
            if message.get("legal"):
                self._turns.put_nowait((channel, message))
            elif message["type"] == "record" and not self.bot:
                await channel.send(json.dumps({"type": "rematch"}))

    async def play(self, chance: random.Random) -> None:
        """Each action falls at a random moment of its period, so that tables collide as people's would."""
        period_start = perf_counter()
        while True:
            channel, update = await self._turns.get()
            await asyncio.sleep(max(0.1, period_start + chance.uniform(0, PERIOD) - perf_counter()))
            action = {
                "type": "action",
                "revision": update["revision"],
                "action": chance.choice(update["legal"]),
            }
            self._sent = channel, perf_counter()
            await channel.send(json.dumps(action))
            period_start += PERIOD


def _measure(people: Sequence[str], bots: Sequence[str], seconds: float, start: Barrier) -> Figures:
    """One server, with a table for each of those games. Its players have this process to themselves."""

    async def play(process: psutil.Process, invitation: Invitation) -> Figures:
        chance, answers, peak = random.Random(), [], 0
        tables = [Table(invitation, answers, game) for game in people]
        thinkers = [Table(invitation, answers, game, "hard") for game in bots]
        for table in (*tables, *thinkers):
            await table.open()
        await asyncio.to_thread(start.wait, LONGEST_OPENING)
        tasks = [asyncio.create_task(each.play(chance)) for each in tables]
        tasks += [task for each in (*tables, *thinkers) for task in each.listeners]
        await asyncio.sleep(WARM_UP)
        answers.clear()
        before = sum(process.cpu_times()[:2])
        for _ in range(round(seconds)):
            for failed in (await asyncio.wait(tasks, timeout=1, return_when=asyncio.FIRST_COMPLETED))[0]:
                failed.result()
            peak = max(peak, process.memory_info().rss)
        busy = sum(process.cpu_times()[:2]) - before
        return Figures(answers, peak / 1e6, busy, sum(each.moves for each in thinkers))

    gc.disable()  # or the players' own pauses would be counted as the server's
    with serving() as server:
        return asyncio.run(play(*server))


def _side_by_side(servers: Sequence[tuple[Sequence[str], Sequence[str]]], seconds: float) -> list[Figures]:
    with Manager() as manager, ProcessPoolExecutor(len(servers)) as processes:
        start = manager.Barrier(len(servers))
        runs = [processes.submit(_measure, *tables, seconds, start) for tables in servers]
        return [each.result() for each in runs]


def _row(name: str, *servers: Figures) -> float:
    """Prints it, and gives the 99th percentile."""
    answers = [each for server in servers for each in server.answers]
    worst = quantiles(answers, n=100, method="inclusive")[98]
    busy = 1000 * sum(each.busy for each in servers) / len(answers)
    times = f"median {median(answers):.1f} ms, 99th percentile {worst:.1f} ms"
    memory = max(each.peak for each in servers)
    print(f"{name}: {len(answers)} answers, {times}, {memory:.0f} MB, {busy:.1f} ms of processor time each")
    return worst


def main(seconds: float = 16) -> None:
    lone_tables = [([game], []) for game in GAMES * LONE_SERVERS]
    hundred, ten, *lone = _side_by_side([(GAMES * 50, []), (GAMES * 5, []), *lone_tables], seconds)
    alone, base = _row("a lone table", *lone), mean(each.peak for each in lone)
    _row("10 tables", ten)
    print(f"  {_row('100 tables', hundred) / alone:.2f} times a lone table's 99th percentile")
    each_more = f"{(ten.peak - base) / 9:.2f} MB up to 10, and {(hundred.peak - base) / 99:.2f} MB up to 100"
    print(f"  {hundred.peak / ten.peak:.1f} times the memory of 10; a table more takes {each_more}")
    print(f"  load average {psutil.getloadavg()[1]:.1f} on {os.cpu_count()} cores", flush=True)

    quiet, busy = _side_by_side([(GAMES * 10, []), (GAMES * 10, GAMES)], seconds / 4)
    times = _row("20 tables beside 2 of hard bots", busy) / _row("20 tables without", quiet)
    print(f"  {times:.2f} times the 99th percentile, while the bots made {busy.bot_moves} moves")
    print(f"  load average {psutil.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 400)
