"""How `megawatt serve` answers under load, and in how much memory: python -m benchmarks.net_load [SECONDS]

The servers that are compared run side by side, so that whatever else the machine does slows them alike.
Its players are written from `docs/protocol.md`: they parse JSON, and choose at random among `legal`.
"""

import asyncio
import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from game import catalog
from game.net import transport
from game.net.channel import Channel
from game.net.invitation import Invitation, fresh_secret, fresh_table_id
from game.play.seats import COLOURS

ROOT = Path(__file__).parent.parent
PERIOD = 2.0  # seconds between a table's actions
GAMES = list(catalog.GAMES)


@dataclass
class Club:
    process: psutil.Process
    invitation: Invitation
    answers: list[float] = field(default_factory=list)  # milliseconds from an action to its update
    peak: float = 0  # MB
    busy_seconds: float = 0  # of processor time, during play


@contextmanager
def serving() -> Iterator[Club]:
    with TemporaryDirectory() as home:
        command = [sys.executable, str(ROOT / "main.py"), "serve", "--listen", "127.0.0.1:0"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"MEGAWATT_HOME": home}
        ) as server:
            try:
                yield Club(psutil.Process(server.pid), Invitation.parse(server.stdout.readline()))
            finally:
                server.terminate()


class Table:
    """Four seats, each with a connection of its own, or four bots. A finished game is followed by another."""

    def __init__(self, club: Club, game: str, bot: str | None = None) -> None:
        self.club, self.game, self.bot = club, game, bot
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
        opening = {"type": "open", "server_secret": self.club.invitation.secret, "plan": plan}
        for greeting in [opening, *[{"type": "hello", "names": [""]}] * (0 if self.bot else 3)]:
            channel = await transport.dial(self.club.invitation)
            await channel.send(json.dumps(table | greeting | {"token": fresh_secret()}))
            assert json.loads(await channel.receive())["type"] == "room"
            self.listeners.append(asyncio.create_task(self._listen(channel)))

    async def _listen(self, channel: Channel) -> None:
        while True:
            text = await channel.receive()
            now, message = perf_counter(), json.loads(text)
            assert message["type"] not in ("refused", "declined"), message
            if message["type"] == "update" and self._sent and self._sent[0] is channel:
                self.club.answers.append(1000 * (now - self._sent[1]))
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


async def _measure(tables: list[Table], seconds: float) -> None:
    for table in tables:
        await table.open()
    chance = random.Random(1)
    tasks = [asyncio.create_task(each.play(chance)) for each in tables if not each.bot]
    tasks += [task for each in tables for task in each.listeners]
    clubs = list({id(each.club): each.club for each in tables}.values())
    before = [sum(club.process.cpu_times()[:2]) for club in clubs]
    for _ in range(round(seconds)):
        for failed in (await asyncio.wait(tasks, timeout=1, return_when=asyncio.FIRST_COMPLETED))[0]:
            failed.result()
        for club in clubs:
            club.peak = max(club.peak, club.process.memory_info().rss / 1e6)
    for club, earlier in zip(clubs, before, strict=True):
        club.busy_seconds = sum(club.process.cpu_times()[:2]) - earlier
    for task in tasks:
        task.cancel()


def _people(club: Club, count: int) -> list[Table]:
    return [Table(club, GAMES[number % 2]) for number in range(count)]


def _p99(answers: list[float]) -> float:
    return quantiles(answers, n=100, method="inclusive")[98]


def _row(name: str, *clubs: Club) -> float:
    answers = [each for club in clubs for each in club.answers]
    times = f"median {median(answers):.1f} ms, 99th percentile {_p99(answers):.1f} ms"
    print(f"{name}: {len(answers)} answers, {times}, {max(club.peak for club in clubs):.0f} MB")
    return _p99(answers)


def main(seconds: float = 20) -> None:
    with ExitStack() as stack:
        hundred, ten, *lone = (stack.enter_context(serving()) for _ in range(2 + len(GAMES)))
        tables = [*_people(hundred, 100), *_people(ten, 10), *map(Table, lone, GAMES)]
        asyncio.run(_measure(tables, seconds))
        alone = _row("a lone table of each game", *lone)
        _row("10 tables", ten)
        times, memory = _row("100 tables", hundred) / alone, hundred.peak / ten.peak
        print(f"  {times:.2f} times a lone table's, and {memory:.1f} times the memory of 10")
        print(f"  {1000 * hundred.busy_seconds / len(hundred.answers):.1f} ms of processor time an action")
        print(f"  load average {psutil.getloadavg()[1]:.1f} on {os.cpu_count()} cores", flush=True)
    with serving() as quiet, serving() as busy:
        bots = [Table(busy, game, "hard") for game in GAMES]
        asyncio.run(_measure([*_people(quiet, 10), *_people(busy, 10), *bots], seconds / 4))
        times = _row("10 tables beside 2 of hard bots", busy) / _row("10 tables without", quiet)
        print(f"  {times:.2f} times; the bots made {[each.moves for each in bots]} moves")
        print(f"  load average {psutil.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 400)
