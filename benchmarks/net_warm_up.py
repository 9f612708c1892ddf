"""Importing this fills the caches that a host and a guest need, so that the soak's forks start at once."""

import gc
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.net_soak import plan_for
from game import bots
from game.core.words import LANGUAGES, Words
from game.net import files, hosting, requests, telling, tickets, visit  # noqa: F401
from game.net.guest import Guest
from game.net.invitation import fresh_secret, fresh_table_id
from game.net.peer import Peer
from game.net.table import Table


def _rehearse(number: int, path: Path) -> None:
    plan, _ = plan_for(number)
    table, peer, guest = Table.opened(plan, fresh_table_id(), fresh_secret(), None), Peer(), Guest()
    names = ("",) * len(plan.seats)
    hello = requests.Hello(
        table=table.roster.id, secret=table.roster.secret, token=fresh_secret(), names=names
    )
    table.enter(peer, hello)
    table.settle()
    while table.phase != "over":
        telling.publish(table)
        table.host.play(
            bots.create("easy", 1).choose(table.match.state.view(table.match.state.current_player))
        )
    telling.publish(table)
    for text in peer.mail:
        guest.hear(text)
    files.write_table(path, table)
    files.read_table(path)


with TemporaryDirectory() as folder:
    for number in (0, 1):
        _rehearse(number, Path(folder) / "table.json")
for model in (tickets.Ticket, files.ServerFile, requests.Open, requests.Action, requests.Leave):
    model.model_rebuild()
for language in LANGUAGES:
    Words(language)("net.trying_again")
gc.freeze()
# Each fork runs the soak's module again as its main one, though it is imported above.
warnings.filterwarnings("ignore", category=RuntimeWarning, module="runpy")
