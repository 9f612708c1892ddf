"""Sound requests in any order, from a fixed seed. Every guest checks all that it is told."""

import os
import random
from contextlib import suppress

import pytest

from game import bots, catalog
from game.net import requests
from game.net.peer import Refuse
from tests.game.net.friends import short_plan
from tests.game.net.gathering import SECRET, Gathering

EVENINGS = int(os.environ.get("MEGAWATT_EVENINGS", "1"))
PEOPLE = "Ana", "Bia", "Caio", "Duda"


def any_request(table, chance):
    seat, member, now = chance.randrange(4), chance.randrange(1, 7), {"revision": table.table.host.revision}
    level = chance.choice([None, None, *bots.LEVELS])
    rare = [requests.Resign(**now, seat=seat), requests.Leave(), requests.Remove(member=member)]
    return chance.choice(
        [
            *(requests.Undo(**now), requests.TakeBack(**now), requests.TookHint(**now, seat=seat)),
            *(requests.Rename(**now, seat=seat, name=chance.choice(["", "Bia", "x" * 24])), requests.Start()),
            *(requests.HandOver(**now, seat=seat, bot=level), requests.Recall(start=seat, stop=member)),
            *(requests.Lend(seat=table.table.lendable or 0), requests.Rematch(), requests.Rematch()),
            *(requests.Admit(member=member), requests.Swap(seat=seat, other=1), chance.choice(rare)),
            *(requests.Assign(seat=seat, member=member), requests.Assign(seat=seat, bot=level)),
        ]
    )


@pytest.mark.parametrize("evening", range(EVENINGS))
@pytest.mark.parametrize("game", catalog.GAMES)
def test_whatever_is_asked_everybody_knows_the_same_game(game, evening, tmp_path):
    chance, bot = random.Random(evening), bots.create("random", evening)
    plan = short_plan(game, ("Ana", None, None), rounds=2, hints=True, starts_itself=True, language="pt-BR")
    table = Gathering(
        plan, catalog.prepare(game, 3, evening, rules=plan.rules, components=plan.setup().components)
    )
    for _ in range(200):
        name, luck, state = chance.choice(PEOPLE), chance.random(), table.table.match.state
        if name not in table.peers or table.peers[name].is_dismissed:
            with suppress(Refuse):
                table.enter(
                    name, seats=chance.choice([0, 1, 1, 2]), secret=chance.choice([SECRET] * 4 + [None])
                )
        elif luck < 0.05:
            table.exit(name).wait(200)
        elif luck < 0.06 and not table.table.is_closed:
            table.restart(tmp_path / "table.json")
        elif luck < 0.3 and table.table.phase == "playing":
            table.table.host.play(bot.choose(state.view(state.current_player)))
            table.settle()
        else:
            table.ask(name, any_request(table, chance))
        for name, peer in table.peers.items():
            if peer in table.table.peers and table.table.phase != "waiting":
                assert len(table.guests[name].steps) == len(table.table.match.steps)
    assert table.table.host.revision or table.table.is_closed  # by its owner, in the waiting room
