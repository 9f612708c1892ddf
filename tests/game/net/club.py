"""A server whose guests reach it through queues, and say exactly what a test has them say."""

import asyncio
import json

from game.net import requests
from game.net.server import Server
from tests.game.net.friends import PATIENCE, short_plan
from tests.game.net.gathering import SECRET, TABLE, token_of

SERVER_SECRET = "4" * 32


class Line:
    """A `Channel` for the server, and the guest's end of it."""

    origin = "here"

    def __init__(self, server):
        self.to_host, self.to_guest = asyncio.Queue(), asyncio.Queue()
        self.task = asyncio.create_task(server.attend(self))

    async def receive(self):
        if (text := await self.to_host.get()) is None:
            raise ConnectionError
        return text

    async def send(self, text):
        await self.to_guest.put(text)

    async def close(self):
        self.to_host.put_nowait(None)
        self.to_guest.put_nowait(None)

    def write(self, message):
        self.to_host.put_nowait(message if isinstance(message, str) else message.model_dump_json())

    async def read(self):
        return await asyncio.wait_for(self.to_guest.get(), PATIENCE)

    async def next(self, kind):
        while (message := json.loads(await self.read()))["type"] != kind:
            pass
        return message

    async def hang_up(self):
        await self.close()
        await self.task


class Club:
    def __init__(self, home):
        self.home, self.lines = home, []

    async def __aenter__(self):
        self.server = Server(self.home, SERVER_SECRET)
        await self.server.restore()
        return self

    async def __aexit__(self, *error):
        await self.server.close()
        for line in self.lines:
            await line.hang_up()

    async def call(self, greeting=None):
        self.lines.append(line := Line(self.server))
        if greeting is not None:
            line.write(greeting)
        return line

    async def open(self, plan=None, table=TABLE, until="room"):
        token, plan = token_of("Ana"), plan or short_plan()
        line = await self.call(
            requests.Open(server_secret=SERVER_SECRET, table=table, secret=SECRET, token=token, plan=plan)
        )
        line.first = await line.next(until)
        return line

    def stored(self):
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}
