import subprocess
import sys
from pathlib import Path

import pytest

from game import catalog
from game.play.host import Host
from game.play.match import Match
from game.play.messages import HandOver, Play, Resign, TakeBack, Undo
from game.play.seats import COLOURS, Seat
from game.play.secrecy import ONLOOKER, Access

ROOT = Path(__file__).parents[3]


@pytest.fixture
def host():
    seats = [Seat(name=colour, colour=colour) for colour in COLOURS[:3]]
    host = Host(Match(catalog.prepare("gizmos", 3, seed=1), seats))
    yield host
    host.close()


@pytest.fixture
def clients(host):
    return [host.connect(Access((seat,))) for seat in range(3)]


@pytest.fixture
def send(host, clients):
    def send(client, *requests):
        for request in requests:
            client.send(Play(client.view.parse(request)) if isinstance(request, str) else request)
            host.poll()
            for each in clients:
                while each.advance():
                    pass

    return send


def pick(client):
    return f"pick {client.view.row[0]}"


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_whole_evening_needs_no_pygame(game):
    command = [sys.executable, "-m", "tests.game.play.evening", game]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert (result.stderr, result.stdout) == ("", "played to the end\n")


def test_a_request_made_at_an_older_revision_is_dropped(host, clients):
    ana = clients[0]
    ana.send(Play(ana.view.parse(pick(ana))))
    ana.send(Play(ana.view.parse("end")))
    host.poll()
    assert (len(host.match.steps), host.revision) == (1, 1)


def test_the_revision_rises_even_when_the_game_goes_back(host, clients, send):
    send(clients[0], pick(clients[0]))
    for client in clients:
        send(client, TakeBack())
    assert (len(host.match.steps), host.revision) == (0, 2)


def test_what_a_client_may_not_do_changes_nothing(host, clients, send):
    ana, bia, _ = clients
    send(bia, pick(bia), Resign(0), HandOver(0, "easy"), Undo(), TakeBack())
    send(ana, "end", Play("nonsense"), Resign(7), HandOver(7, "easy"), Undo())
    send(host.connect(ONLOOKER), pick(ana), Resign(0), HandOver(0, "easy"))
    assert (host.revision, host.match.steps, host.match.people) == (0, [], [0, 1, 2])


def test_a_take_back_waits_for_every_person_and_one_refusal_ends_it(host, clients, send):
    ana, bia, caio = clients
    send(ana, pick(ana), TakeBack())
    send(bia, TakeBack())
    assert (caio.latest.consents, len(caio.steps)) == ((0, 1), 1)
    send(caio, TakeBack(agrees=False), TakeBack())
    assert (caio.latest.consents, len(caio.steps), caio.latest.practice) == ((2,), 1, False)
    send(ana, TakeBack())
    send(bia, TakeBack())
    assert (caio.latest.consents, caio.steps, caio.latest.practice) == ((), [], True)


def test_a_move_withdraws_the_consents_that_were_given(host, clients, send):
    ana, bia, _ = clients
    send(ana, pick(ana))
    send(bia, TakeBack())
    send(ana, "end")
    assert ana.latest.consents == ()


def test_a_rematch_offers_the_same_people_and_the_next_seat_starts(host, clients, send):
    send(clients[1], Resign(1))
    again = host.rematch()
    assert [(seat.name, seat.bot) for seat in again.seats] == [
        ("red", None),
        ("white", None),
        ("black", None),
    ]
    assert again.first == 1


def test_whoever_lent_a_seat_to_a_bot_has_it_back_in_the_rematch(host, clients, send):
    send(clients[0], HandOver(0, "hard", ""))
    assert host.match.seats[0].name == "Rajada (hard)"
    assert ("red", None) in [(seat.name, seat.bot) for seat in host.rematch().seats]
