"""What a client is told, in two games that differ only in their secrets."""

import gc
import types
from dataclasses import fields

import pytest

from game import catalog, plain
from game.core.errors import BadInput
from game.core.setup import Setup
from game.play import host as hosting
from game.play import secrecy
from game.play.host import Host
from game.play.match import Match
from game.play.messages import SeenStep
from game.play.replay import ReplayHost
from game.play.secrecy import ALL_SEEING, ONLOOKER, Access
from tests.game.play.twins import RESEARCHER, twins

RIVAL = Access((1,))
either_game = pytest.mark.parametrize("game", catalog.GAMES)
outsiders = pytest.mark.parametrize("access", [RIVAL, ONLOOKER], ids=["rival", "onlooker"])


def as_data(client):
    update = {field.name: getattr(client.latest, field.name) for field in fields(client.latest)}
    return {**update, "view": plain.view_to_data(client.view), "steps": list(client.steps), "box": client.box}


def told(whole, access):
    """After every step: to a client that has followed the game, and to one that has just come in."""
    host = Host(whole.until(0))
    client = host.connect(access)
    yield as_data(client)
    for step in whole.steps:
        host.play(step.action)
        client.advance()
        yield as_data(client)
        yield as_data(Host(host.match).connect(access))


def differ(game, access):
    first, second = twins(game, rounds=6)
    return any(one != other for one, other in zip(told(first, access), told(second, access), strict=True))


@either_game
@outsiders
def test_secrets_make_no_difference_to_what_a_client_is_told(game, access):
    assert not differ(game, access)


def test_a_researcher_is_told_its_own_cards():
    assert differ("gizmos", Access((RESEARCHER,)))


@either_game
@outsiders
def test_they_would_show_if_the_state_were_not_filtered(game, access, monkeypatch):
    monkeypatch.setattr(hosting, "seen_view", lambda match, access: match.state.open_view())
    assert differ(game, access)


@outsiders
@pytest.mark.parametrize("part", ["action", "events"])
def test_they_would_show_if_a_step_were_not_filtered(part, access, monkeypatch):
    filtered = secrecy._seen_step

    def leaking(step, seats):
        whole = SeenStep(step.seat, step.before.round, step.action, tuple(step.events))
        return filtered(step, seats)._replace(**{part: getattr(whole, part)})

    monkeypatch.setattr(secrecy, "_seen_step", leaking)
    assert differ("gizmos", access)


@either_game
def test_nothing_leads_from_a_client_to_the_match_its_states_or_its_seed(game):
    match, _ = twins(game, rounds=3)
    client = Host(match).connect(RIVAL)
    reached, waiting = {}, [client]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in reached and not isinstance(thing, type | types.ModuleType | types.FunctionType):
            reached[id(thing)] = thing
            waiting += gc.get_referents(thing)
    assert any(thing is client.view._state for thing in reached.values())
    assert not any(isinstance(thing, Host | Match | Setup) for thing in reached.values())
    assert reached.keys().isdisjoint(map(id, [match.state, *(step.before for step in match.steps)]))


@either_game
def test_only_a_finished_game_has_an_all_seeing_client(game):
    first, second = twins(game, rounds=3)
    with pytest.raises(BadInput, match="finished"):
        ReplayHost(first).connect(ALL_SEEING)
    for match in (first, second):
        match.resigned = [0, 1]
    one, other = (as_data(ReplayHost(match, 0).connect(ALL_SEEING)) for match in (first, second))
    assert one["view"] != other["view"]
