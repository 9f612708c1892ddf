"""`docs/protocol.md` is enough to write a client from, and names all that is sent."""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

from game import catalog, plain
from game.net import answers, requests
from tests.game.net.friends import short_plan

PAGE = (Path(__file__).parents[3] / "docs" / "protocol.md").read_text(encoding="utf-8")
NAMED = set(re.findall(r"`(\w+)`", PAGE))


def names_in(shape, seen):
    """Its keys and fixed words, and those of all that it holds."""
    if isinstance(shape, str):
        yield shape
    elif isinstance(shape, type) and issubclass(shape, BaseModel) and shape not in seen:
        seen.add(shape)
        for name, field in shape.model_fields.items():
            yield name
            yield from names_in(field.annotation, seen)
    for inner in get_args(shape):
        yield from names_in(inner, seen)


def test_it_names_every_message_key_and_reason():
    names = set(names_in(requests.Greeting | requests.Request | answers.Answer, set()))
    assert len(names) > 100 and names - NAMED == set()


@pytest.mark.parametrize("game", catalog.GAMES)
def test_it_names_exactly_the_keys_of_a_view(game):
    """They are the state's own fields. If one changes, so must the page and the protocol's version."""
    rows = PAGE.partition(f"| {game.title()} | Is |")[2].partition("\n\n")[0]
    listed = {
        key for cell in re.findall(r"^\|([^|]*)", rows, re.MULTILINE) for key in re.findall(r"\w+", cell)
    }
    view = catalog.start(catalog.prepare(game)).view(0)
    assert set(plain.view_to_data(view)["state"]) == listed | {
        "round",
        "last_round",
        "is_over",
        "current_player",
    }


def test_its_client_plays_a_game(friends, monkeypatch, capsys):
    host = friends["ana"].host(short_plan(rounds=1, starts_itself=True))
    friends.until(lambda: host.room, host)
    monkeypatch.setattr(sys, "argv", ["client.py", str(host.invitation)])
    with ThreadPoolExecutor() as threads:
        client = threads.submit(exec, re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
        try:
            friends.play_until(lambda: client.done() and (client.result() or host.match), host)
        finally:
            friends.close()
    assert json.loads(capsys.readouterr().out)["actions"] == host.match.record().actions
