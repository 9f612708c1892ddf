"""Plays games between processes through a proxy that delays and cuts, and kills hosts and guests at random.

python -m benchmarks.net_soak [GAMES]

It carries on from `benchmarks/results/net-soak.jsonl`. All of its traffic is on loopback.
"""

import asyncio
import json
import multiprocessing
import os
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game import catalog
from game.core.errors import BadInput
from game.net import bot_guest, requests, serving
from game.net.guest import Guest, Synced
from game.net.invitation import LOOPBACK, Address, Invitation
from game.net.network import Network
from game.net.plan import Options, Plan
from game.net.tickets import Tickets
from game.play import records
from game.play.messages import Update
from game.play.seats import COLOURS, Seat
from game.storage.recovery import replayed

RESULTS = Path(__file__).parent / "results" / "net-soak.jsonl"
LANES = 3
LONGEST_DELAY, CUT_CHANCE = 0.02, 0.02  # for each piece that passes the proxy
TICK, KILL_CHANCE = 0.05, 0.08  # for each tick in which the game has moved
LONGEST_GAME = 600  # seconds
GAVE_UP = 2  # the exit code of a command that has said why it stops

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["benchmarks.net_warm_up"])


def plan_for(number: int) -> tuple[Plan, bool]:
    """A game's plan, and whether a window hosts it. One in ten is whole, and one in ten has a host's bot."""
    chance = random.Random(number)
    game, is_window = list(catalog.GAMES)[number % 2], number % 4 >= 2
    box = catalog.shipped_components(game).model_dump(mode="json", by_alias=True)
    shorter = (
        {"ending": {**box.get("ending", {}), "rounds": 3}}
        if game == "gizmos"
        else {"short_game": True, "short_game_tiles": 12}
    )
    components = catalog.find(game).components.model_validate(box if is_whole(number) else box | shorter)
    seats = [Seat(name="", colour=colour) for colour in COLOURS[: chance.randint(2, 4)]]
    if number % 20 in (4, 7):
        seats[-1] = Seat(name="", colour=seats[-1].colour, bot="random")
    setup = catalog.prepare(game, len(seats), components=components)
    return Plan.of(setup, seats, [0] if is_window else [], Options(starts_itself=True)), is_window


def is_whole(number: int) -> bool:
    return number % 40 in (8, 9, 10, 11)


# In the processes.


def _run(home: Path, work: Callable[..., object], *args: Any) -> None:
    """With a diary of each action that is sent, and each that is acknowledged, in `heard`."""
    os.environ["MEGAWATT_HOME"] = str(home)
    diary = (home / "heard").open("ab", buffering=0)
    hear, to_wire = Guest.hear, requests.to_wire

    def noting_what_is_heard(guest: Guest, text: str) -> Any:
        heard = hear(guest, text)
        first = 0 if isinstance(heard, Synced) else len(guest.steps) - 1
        if isinstance(heard, Synced) or (isinstance(heard, Update) and heard.step):
            steps = enumerate(guest.steps[first:], first)
            diary.write("".join(f"seen {at} {step.action}\n" for at, step in steps).encode())
        return heard

    def noting_what_is_sent(revision: int, request: Any) -> Any:
        diary.write(f"sent {revision} {request.action}\n".encode())
        return to_wire(revision, request)

    Guest.hear, requests.to_wire = noting_what_is_heard, noting_what_is_sent
    sys.stdout, sys.stderr = ((home / name).open("a", buffering=1) for name in ("out", "err"))
    try:
        work(*args)
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(GAVE_UP)


def _serve(plan: Plan) -> None:
    serving.keep_serving(plan, LOOPBACK, ())


def _host_and_play(plan: Plan, bot: str) -> None:
    """As a window does."""
    network, home = Network(LOOPBACK), Path(os.environ["MEGAWATT_HOME"])
    known = [each for each in Tickets(home).all() if each.game]
    link = network.resume(known[0]) if known else network.host(plan)
    while not (link.status == "ended" or any(each.game for each in Tickets(home).all())):
        link.wait(TICK)
        link.poll()
    if not known:
        link.poll()
        print(link.invitation, flush=True)
    bot_guest.play_out(link, bot_guest.BotPlayer(bot))
    time.sleep(LONGEST_GAME)


# In the parent.


class Computer:
    """A home, and a process that is started again whenever it is killed."""

    def __init__(self, home: Path, work: Callable[..., object], *args: Any) -> None:
        home.mkdir()
        self.home, self._args = home, (home, work, *args)
        self.start()

    def start(self) -> None:
        self.process = PROCESSES.Process(target=_run, args=self._args)
        self.process.start()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()

    def text(self, name: str) -> str:
        return path.read_text() if (path := self.home / name).exists() else ""


async def _proxy(target: Address, chance: random.Random, tally: Counter[str]) -> asyncio.Server:
    async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await source.read(65536):
                await asyncio.sleep(chance.uniform(0, LONGEST_DELAY))
                if chance.random() < CUT_CHANCE:
                    tally["cuts"] += 1
                    sink.write(data[: chance.randrange(len(data) + 1)])
                    break
                sink.write(data)
        sink.close()

    async def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection(*target)
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))
        writer.close()

    return await asyncio.start_server(accept, "127.0.0.1", 0)


async def play(number: int, folder: Path) -> dict[str, int]:
    """One game. Anything that is wrong raises."""
    (plan, is_window), chance, tally = plan_for(number), random.Random(number), Counter[str]()
    bot = "easy" if is_whole(number) else "random"
    work = (_host_and_play, plan, bot) if is_window else (_serve, plan)
    host = Computer(folder / "host", *work)
    computers = [host]
    try:
        async with asyncio.timeout(LONGEST_GAME):
            while "\n" not in host.text("out"):
                assert host.process.is_alive(), host.text("err")
                await asyncio.sleep(TICK)
            invitation = Invitation.parse(host.text("out"))
            async with await _proxy(invitation.addresses[0], chance, tally) as proxy:
                pasted = str(replace(invitation, addresses=(Address(*proxy.sockets[0].getsockname()),)))
                for seat in range(sum(each.bot is None for each in plan.seats) - is_window):
                    computers.append(
                        Computer(folder / f"guest{seat}", bot_guest.join_as_bot, pasted, f"Guest {seat}", bot)
                    )
                await _kill_at_random(computers, chance, tally, KILL_CHANCE / (4 if is_whole(number) else 1))
    finally:
        for computer in computers:
            computer.kill()
    return {"game": number, "actions": _verified_length(computers), **tally}


async def _kill_at_random(
    computers: list[Computer], chance: random.Random, tally: Counter[str], kill_chance: float
) -> None:
    host, *guests = computers
    progress = None
    while any(each.process.exitcode != 0 for each in guests) or not any(host.home.glob("games/*")):
        await asyncio.sleep(TICK)
        for computer in computers:
            assert computer.process.exitcode in (None, 0, GAVE_UP), computer.text("err")
            if computer.process.exitcode == GAVE_UP:
                # A host that has never answered, or a port that another lane's call has borrowed.
                said = computer.text("err")
                assert said.splitlines()[-1].startswith(("Nobody answers", "Port")), said
                tally["run again"] += 1
                computer.start()
        # Coming to the table and leaving it count as moving too.
        marks = [*host.home.glob("hosted/tables/[!.]*"), *(each.home / "heard" for each in computers)]
        with suppress(FileNotFoundError):
            has_moved = progress != (progress := [each.stat().st_mtime_ns for each in marks])
            victim = chance.choice([host, chance.choice(guests or computers)])
            if has_moved and chance.random() < kill_chance and victim.process.is_alive():
                tally["hosts killed" if victim is host else "guests killed"] += 1
                victim.kill()
                victim.start()


def _verified_length(computers: list[Computer]) -> int:
    """The record's length, if nothing is lost or doubled. With no undo, a revision is a place in it."""
    kept = [[*each.home.glob("games/*")] for each in computers]
    assert all(len(paths) == 1 for paths in kept), kept
    assert len({paths[0].read_text() for paths in kept}) == 1, "the records differ"
    errors = "".join(each.text("err") for each in computers)
    assert "Traceback" not in errors, errors
    match = replayed(records.read(kept[0][0]))
    assert match.is_over
    lines = {tuple(line.split(" ", 2)) for each in computers for line in each.text("heard").splitlines()}
    for what, at, action in lines:
        step = match.steps[int(at)]
        is_kept = action in (str(step.action), str(step.before.announced(step.action)))
        assert what == "sent" or is_kept, f"action {at}, {action}, was acknowledged and lost"
    for at, step in enumerate(match.steps):
        is_asked_for = match.seats[step.seat].bot or ("sent", str(at), str(step.action)) in lines
        assert is_asked_for, f"action {at}, {step.action}, was never sent for that place"
    return len(match.steps)


async def soak(numbers: list[int], on_result: Callable[[dict[str, int]], object]) -> None:
    async def lane() -> None:
        while numbers:
            with TemporaryDirectory() as folder:
                on_result(await play(numbers.pop(0), Path(folder)))

    await asyncio.gather(*(lane() for _ in range(LANES)))


def report(results: list[dict[str, int]]) -> str:
    total = sum((Counter(each) for each in results), Counter[str]())
    counts = ", ".join(
        f"{total[key]} {key}" for key in ("actions", "hosts killed", "guests killed", "cuts", "run again")
    )
    return f"{len(results)} games ended with one record each, and nothing lost or made twice: {counts}"


def main(numbers: Iterable[int] = range(8)) -> None:
    results: list[dict[str, int]] = []
    asyncio.run(soak(list(numbers), results.append))
    print(report(results))


def carry_on(games: int) -> None:
    def done() -> list[dict[str, int]]:
        return list(map(json.loads, RESULTS.read_text().splitlines()))

    with RESULTS.open("a", buffering=1) as file:
        left = sorted(set(range(games)) - {each["game"] for each in done()})
        asyncio.run(soak(left, lambda result: print(json.dumps(result), file=file)))
    print(report(done()))


if __name__ == "__main__":
    carry_on(int(sys.argv[1]) if sys.argv[1:] else 200)
