"""A table and its guests with no socket, disk or clock between them: only the protocol's texts."""

from collections import defaultdict
from hashlib import md5

from game import bots
from game.net import files, requests, telling
from game.net.guest import Guest
from game.net.peer import Peer
from game.net.roster import Roster
from game.net.table import Table
from game.net.values import decoded
from game.play.match import Match
from game.play.records import to_json

TABLE, SECRET = "1" * 16, "2" * 32


def token_of(name):
    return md5(name.encode()).hexdigest()


class Gathering:
    """The owner is called Ana. With `setup`, that is dealt instead of a secret one."""

    def __init__(self, plan, setup=None):
        self.now = 0
        roster = Roster.of(plan, TABLE, SECRET, token_of("Ana"))
        self.table = Table(roster, Match(setup or plan.setup(), roster.named_seats()), lambda: self.now)
        self.peers, self.guests = {}, defaultdict(Guest)
        self.texts, self.heard = defaultdict(list), defaultdict(list)
        self.enter("Ana")

    def enter(self, name, /, seats=1, **changes):
        hello = {
            "table": TABLE,
            "secret": SECRET,
            "token": token_of(name),
            "names": (name,) * seats,
            "name": name,
        }
        peer = Peer()
        self.table.enter(peer, requests.Hello(**hello | changes))
        self.settle()  # for the connection that it replaces
        self.peers[name] = peer
        return self.settle()

    def exit(self, name):
        self.table.exit(self.peers.pop(name))
        return self.settle()

    def restart(self, path):
        files.write_table(path, self.table)
        self.table, self.peers = files.read_table(path), {}
        return self

    def wait(self, seconds):
        self.now += seconds
        return self.settle()

    def ask(self, name, request):
        """Whether it was done."""
        request = decoded(request.model_dump_json(), requests.REQUESTS)
        is_done = telling.receive(self.table, self.peers[name], request)
        self.settle()
        return is_done

    def at_revision(self, name, kind, /, **values):
        return self.ask(name, kind(revision=self.table.host.revision, **values))

    def act(self, action):
        assert self.at_revision(self.mover, requests.Action, action=str(action))

    def play(self, moves=10_000):
        bot = bots.create("random", 1)
        for _ in range(moves):
            if not (state := self.table.match.state).is_over:
                self.act(bot.choose(state.view(state.current_player)))
        return self

    def settle(self):
        self.table.settle()
        telling.publish(self.table)
        for name, peer in self.peers.items():
            while peer.mail:
                self.texts[name].append(text := peer.mail.popleft())
                self.heard[name].append(self.guests[name].hear(text))
        return self

    @property
    def mover(self):
        roster = self.table.roster
        return roster.member(roster.chairs[self.table.match.state.current_player].member).name

    def room(self, name):
        return self.guests[name].room

    def snapshot(self):
        table = self.table
        votes = {*table.lend_votes}, {*table.rematch_votes}
        return table.roster.model_dump(), to_json(table.record()), votes, len(table.knocking), table.is_closed
