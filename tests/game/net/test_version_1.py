"""Conversations in version 1 of the protocol, which every later release must still hold.

Once a version is released, a failure here means that the code is wrong. Until then,
`python -m tests.game.net.test_version_1` records them anew.
"""

import gzip
import json
from pathlib import Path
from unittest.mock import patch

import pytest

from game import bots, catalog
from game.net import requests
from game.net.guest import Ended, Guest
from game.net.plan import Options, Plan
from game.net.values import decoded
from game.play.seats import COLOURS, Seat
from tests.game.net.friends import short_plan
from tests.game.net.gathering import Gathering

FOLDER = Path(__file__).parent / "version_1"
same_id = patch("game.play.match.fresh_id", lambda: "0" * 32)


def seated(setup):
    seats = [Seat(name="Ana", colour=colour) for colour in COLOURS[:2]]
    plan = Plan.of(setup, seats, [0], Options(starts_itself=True, hints=True))
    return Gathering(plan, setup).enter("Bia", wants_legal=True)


def meaning(text):
    """All of a message but its wording, which is free to change."""

    def without_words(keys):
        if "record" in keys:
            return keys | {"record": json.loads(keys["record"])}
        return {} if "values" in keys else {key: keys[key] for key in keys.keys() - {"text"}}

    return json.loads(text, object_hook=without_words)


@pytest.mark.parametrize("game", catalog.GAMES)
@same_id
def test_a_guest_understands_that_host_and_a_host_answers_as_it_did(game):
    asked, told = json.loads(gzip.decompress((FOLDER / f"{game}.json.gz").read_bytes()))
    *_, ended = map(Guest().hear, told)
    assert isinstance(ended, Ended)
    table = seated(ended.record.setup)
    for name, text in asked:
        table.ask(name, decoded(text, requests.REQUESTS))
    for now, then in zip(table.texts["Bia"], told, strict=True):
        assert meaning(now) == meaning(then)


@same_id
def record(game):
    setup, asked = short_plan(game, rounds=12).setup(), []
    table, easy = seated(setup), bots.create("easy", 1)

    def ask(name, kind, /, **values):
        now = {"revision": table.table.host.revision} if "revision" in kind.model_fields else {}
        asked.append((name, (request := kind(**now, **values)).model_dump_json()))
        table.ask(name, request)

    def move(bot):
        state = table.table.match.state
        ask(table.mover, requests.Action, action=str(bot.choose(state.view(state.current_player))))

    while not table.table.match.can_undo:
        move(bots.create("random", len(asked)))
    ask(table.mover, requests.Undo)
    while table.mover != "Bia":
        move(easy)
    ask("Bia", requests.TookHint, seat=1)
    ask("Bia", requests.Rename, seat=1, name="Beatriz")
    ask("Bia", requests.Say, text="oi")
    ask("Bia", requests.Recall, start=0, stop=2)
    ask("Bia", requests.Start)
    for name in ("Bia", "Ana"):
        ask(name, requests.TakeBack)
    while table.table.phase == "playing":
        move(easy)
    FOLDER.mkdir(exist_ok=True)
    conversation = json.dumps([asked, table.texts["Bia"]], indent=0).encode()
    (FOLDER / f"{game}.json.gz").write_bytes(gzip.compress(conversation, mtime=0))


if __name__ == "__main__":
    for each in catalog.GAMES:
        record(each)
