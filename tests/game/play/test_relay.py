from game import bots, catalog
from game.play.host import Host
from game.play.match import Match
from game.play.messages import Resign, TakeBack
from game.play.relay import MOST_BEHIND, Relay
from game.play.seats import Seat
from game.play.secrecy import ONLOOKER, Access


def relayed(access, moves):
    seats = [Seat(name="Ana", colour="red"), Seat(name="Bia", colour="white")]
    host, bot = Host(Match(catalog.prepare("gizmos", 2, 1), seats)), bots.create("random", 1)
    relay = Relay(host.connect(access))
    for _ in range(moves):
        host.play(bot.choose(host.match.state.view(host.match.state.current_player)))
    return host, relay, relay.connect(access)


def test_the_others_steps_wait_until_they_are_played():
    host, relay, client = relayed(Access((1,)), 1)
    relay.poll()
    assert not client.inbox and relay.due() == host.match.steps[0].action
    relay.play(relay.due())
    assert client.advance().step and relay.due() is None


def test_a_table_that_is_behind_can_give_up_but_not_take_back_a_move_that_it_has_not_seen():
    host, relay, client = relayed(Access((1,)), 1)
    client.send(TakeBack())
    relay.poll()
    host.poll()
    assert not relay.newest.consents
    client.send(Resign(1))
    relay.poll()
    host.poll()
    assert host.match.is_over


def test_a_table_that_is_far_behind_jumps():
    _, relay, client = relayed(ONLOOKER, MOST_BEHIND + 1)
    relay.poll()
    assert len(client.advance().history) == MOST_BEHIND + 1 and relay.due() is None
