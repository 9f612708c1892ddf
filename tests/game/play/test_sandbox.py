import pytest

from game import bots, catalog, plain
from game.play.host import Host
from game.play.messages import Play
from game.play.sandbox import MainLine, Sandbox
from game.play.secrecy import Access
from tests.game.play.twins import twins


def explored(line, move, actions=12):
    """All that a client is told while an easy bot tries moves out for every seat."""
    sandbox, bot = Sandbox(line, move), bots.create("easy", 1)
    client = sandbox.connect(sandbox.access)
    told = [client.latest.view, client.steps[:]]
    for _ in range(actions):
        client.send(Play(bot.choose(client.view)))
        sandbox.poll()
        told += [(update := client.advance()).view, update.step]
    assert len(sandbox.match.steps) == actions
    return [plain.view_to_data(each) if hasattr(each, "what_if") else repr(each) for each in told]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_exploring_a_game_in_play_is_the_same_whatever_its_secrets_are(game):
    first, second = twins(game, 3)
    in_play = [MainLine.of_client(Host(match).connect(Access((1,)))) for match in (first, second)]
    assert explored(in_play[0], len(first.steps)) == explored(in_play[1], len(first.steps))
    saved = [MainLine.of_record(match) for match in (first, second)]
    for move in saved[0].starts[::4]:
        assert explored(saved[0], move, 4) == explored(saved[1], move, 4)


def test_a_research_is_visited_only_once_the_game_is_over():
    match, _ = twins("gizmos", 3)
    inside = next(move for move, step in enumerate(match.steps, 1) if str(step.action) == "research 2")
    assert Sandbox(MainLine.of_record(match), inside).move == inside - 1
    match.resign(0, "easy")
    match.hand_over(0, None)
    sandbox = Sandbox(MainLine.of_record(match), inside)
    researched = match.steps[inside].before.view(0).turn.research.cards
    assert sandbox.connect(sandbox.access).view.turn.research.cards == researched


@pytest.mark.parametrize("game", catalog.GAMES)
def test_trying_moves_leaves_the_game_as_it_was(game):
    match, _ = twins(game, 3)
    match.resign(0, "easy")
    match.hand_over(0, None)
    before = [plain.state_to_data(state) for state in (match.steps[0].before, match.state)]
    line = MainLine.of_record(match)
    explored(line, 0), explored(line, len(match.steps))
    assert [plain.state_to_data(state) for state in (match.steps[0].before, match.state)] == before
