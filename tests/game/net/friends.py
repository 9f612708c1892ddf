"""Several computers on loopback, each with its own home, and a fake for discovery."""

from dataclasses import replace
from functools import cache
from time import monotonic, sleep

from game import bots, catalog
from game.net import files
from game.net.invitation import LOOPBACK
from game.net.network import Network
from game.net.plan import Options, Plan
from game.play.messages import Play
from game.play.seats import COLOURS, Seat

PATIENCE = 120  # seconds; it only ends a test that would hang


class Air:
    """Discovery among the networks that share it, with no socket."""

    def __init__(self):
        self.tables, self._on_change = {}, None

    def announce(self, table, found):
        self.tables[table] = found
        self.look(self._on_change)

    def look(self, on_change):
        self._on_change = on_change
        if on_change:
            on_change(tuple(filter(None, self.tables.values())))

    async def close(self):
        pass


@cache
def short_plan(game="gizmos", players=("Ana", None), rounds=3, **options):
    """A name is a seat of the opener's, None a guest's, and a level a bot's."""
    box = catalog.shipped_components(game)
    if game == "gizmos":
        box = box.model_validate(
            (data := box.model_dump(mode="json", by_alias=True))
            | {"ending": data["ending"] | {"rounds": rounds}}
        )
    else:
        box = box.model_validate(box.model_dump(mode="json", by_alias=True) | {"short_game_tiles": 12})
    rules = {"short_game": True} if game == "eletrika" else {}
    setup = catalog.prepare(game, len(players), rules=rules, components=box)
    seats = [
        Seat(name="", colour=colour, bot=player)
        if player in bots.LEVELS
        else Seat(name=player or "", colour=colour)
        for colour, player in zip(COLOURS, players, strict=False)
    ]
    own = [number for number, seat in enumerate(seats) if seat.name]
    return Plan.of(setup, seats, own, Options(**options))


class Friends:
    def __init__(self, folder):
        self.folder, self.air = folder, Air()
        self.networks, self.news = {}, {}

    def __getitem__(self, name):
        if name not in self.networks:
            self.networks[name] = Network(LOOPBACK, self.folder / name, self.air)
        return self.networks[name]

    def quit(self, name):
        self.networks.pop(name).close()

    def close(self):
        for name in list(self.networks):
            self.quit(name)

    def until(self, condition, *links, each_frame=lambda link: None):
        """Polls as windows would, and keeps each link's news."""
        deadline = monotonic() + PATIENCE
        while True:
            for link in links:
                self.news.setdefault(link, []).extend(link.poll())
                while link.client and link.client.advance():
                    pass
            if condition():
                return
            assert monotonic() < deadline, [(link.status, str(link.problem)) for link in links]
            for link in links:
                each_frame(link)
            sleep(0.003)

    def play_until(self, condition, *links):
        bot = bots.create("random", 1)

        def move(link):
            if link.client and link.client.can_act and not link.is_awaiting:
                link.client.send(Play(bot.choose(link.client.view)))

        self.until(condition, *links, each_frame=move)

    def club(self):
        """The invitation to a server, which a table of its own keeps running."""
        link = self["club"].host(short_plan(is_listed=False))
        self.until(lambda: link.room, link)
        secret = files.SERVER.read(self.folder / "club" / "hosted" / "server.json").secret
        return replace(link.invitation, table=None, secret=secret)

    def problem_of(self, link):
        self.until(lambda: link.status == "ended", link)
        return link.problem.key.removeprefix("net.problem.")

    def started(self, plan=None):
        """The links of Ana, who hosts, and of Bia, at a game that has begun."""
        host = self["ana"].host(plan or short_plan(starts_itself=True))
        self.until(lambda: host.room, host)
        guest = self["bia"].join(host.invitation, ["Bia"])
        self.until(lambda: host.client and guest.client, host, guest)
        return host, guest
