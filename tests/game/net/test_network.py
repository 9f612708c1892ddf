"""The face that a window uses, over real sockets on loopback."""

from dataclasses import replace

from game.net import bot_guest, requests
from game.net.invitation import LOOPBACK, Invitation
from game.net.link import Began, Missed, Recalled
from game.net.tickets import Ticket, Tickets
from game.play.messages import Resign
from tests.game.net.friends import short_plan


def records_of(friends, name):
    return [path.read_text() for path in (friends.folder / name / "games").iterdir()]


def test_people_here_and_elsewhere_a_bot_and_an_onlooker_end_with_one_record(friends):
    host = friends["ana"].host(short_plan("eletrika", ("Ana", None, "random", None)))
    friends.until(lambda: host.room, host)
    guest = friends["bia"].join(Invitation.parse(str(host.invitation)), ["Bia", "Caio"])
    onlooker = friends["duda"].join(host.invitation, [], "Duda")
    links = host, guest, onlooker
    friends.until(lambda: host.room.is_full and host.room.onlookers, *links)
    assert host.client is None
    host.ask(requests.Start())
    friends.play_until(lambda: all(link.game_id for link in links), *links)

    assert [link.client.own for link in links] == [(0,), (1, 3), ()]
    assert [seat.name for seat in onlooker.match.seats] == ["Ana", "Bia", "Random bot", "Caio"]
    assert guest.client.result == host.match.result()
    assert len(records_of(friends, "ana")) == 1
    assert records_of(friends, "ana") == records_of(friends, "bia") == records_of(friends, "duda")


def test_a_host_that_quits_continues_and_its_guest_comes_back_by_itself(friends):
    host, guest = friends.started()
    friends.play_until(lambda: guest.client.can_act, host, guest)
    friends.quit("ana")
    friends.until(lambda: guest.status == "reconnecting", guest)
    friends.play_until(lambda: guest.is_awaiting, guest)  # a move made meanwhile is not lost
    steps = len(guest.client.steps)

    [game] = friends["ana"].games()
    again = friends["ana"].resume(game)
    friends.until(lambda: again.client and len(again.client.steps) == steps + 1, again, guest)
    assert again.invitation == host.invitation


def test_a_guest_that_returns_is_shown_what_it_missed_and_the_list_says_whose_turn_it_is(friends):
    host, guest = friends.started()
    friends.quit("bia")
    friends.play_until(lambda: host.room.turn == 1 and host.room.is_away(1) and not host.client.can_act, host)
    assert not friends["bia"].games()[0].is_my_turn
    [game] = friends["bia"].refresh_games().result()
    assert game.is_my_turn

    guest = friends["bia"].resume(game)
    friends.until(lambda: len(friends.news.get(guest, ())) == 2, guest)
    missed = range(len(host.client.steps))
    assert friends.news[guest] == [Began(), Missed(missed)]
    guest.recall(missed)
    friends.until(lambda: isinstance(friends.news[guest][-1], Recalled), guest)
    shown = friends.news[guest][-1].client
    assert shown.steps == []
    while shown.advance():
        pass
    assert shown.steps == guest.client.steps


def test_a_table_found_nearby_tells_nothing_until_its_host_admits_the_guest(friends):
    host = friends["ana"].host(short_plan())
    friends["bia"].look()
    friends.until(lambda: host.room and friends["bia"].found, host)
    [found] = friends["bia"].found
    assert (found.invitation.secret, found.free, found.invitation.words) == (None, 1, host.invitation.words)
    guest = friends["bia"].join(found.invitation, ["Bia"])
    friends.until(lambda: guest.status == "knocking" and len(host.room.members) == 2, host, guest)
    assert guest.room is None

    host.ask(requests.Admit(member=host.room.members[1].id))
    friends.until(lambda: guest.room, host, guest)
    assert guest.room.own == (1,)
    host.ask(requests.Remove(member=guest.room.you))
    friends.until(lambda: guest.status == "ended" and not host.room.is_full, host, guest)
    assert guest.problem.key == "net.problem.removed"
    assert friends["bia"].games() == []


def test_a_rematch_needs_everyone_and_moves_the_seats_on(friends):
    host, guest = friends.started(short_plan(rounds=1, starts_itself=True))
    friends.play_until(lambda: host.game_id and guest.game_id, host, guest)
    first = host.match
    host.ask(requests.Rematch())
    guest.say("de novo!")
    friends.until(lambda: guest.room.rematch_votes and host.chat, host, guest)
    assert (host.chat[0].name, host.chat[0].text, guest.room.phase) == ("Bia", "de novo!", "over")
    guest.ask(requests.Rematch())
    friends.until(lambda: not host.match and not guest.match, host, guest)
    assert (host.client.own, guest.client.own) == ((1,), (0,))
    friends.play_until(lambda: host.game_id and guest.game_id, host, guest)
    assert host.match.setup.deal != first.setup.deal
    assert len(records_of(friends, "bia")) == 2


def test_a_table_opened_at_a_club_is_listed_there_and_starts_while_its_opener_is_away(friends):
    club = friends.club()
    opener = friends["ana"].open_at(club, short_plan(starts_itself=True, hints=True))
    friends.until(lambda: opener.room, opener)
    friends.quit("ana")

    [(invitation, listed)] = friends["bia"].browse(club).result()
    assert (invitation, listed.names, listed.free) == (opener.invitation, ("Ana",), 1)
    assert [each.invitation for each in friends["bia"].clubs()] == [club]
    guest = friends["bia"].join(
        replace(invitation, addresses=(LOOPBACK._replace(port=1), *club.addresses)), ["Bia"]
    )
    friends.until(lambda: guest.client, guest)
    assert guest.client.box.components.ending.rounds == 3 and guest.client.latest.allows_hints
    assert [game.is_my_turn for game in friends["ana"].refresh_games().result()] == [True]


def test_a_bot_that_was_seated_at_a_club_and_never_told_returns_to_that_seat(friends, home):
    club = friends.club()
    opener = friends["ana"].open_at(club, short_plan(starts_itself=True))
    friends.until(lambda: opener.room, opener)
    ticket = Ticket.to(opener.invitation)
    Tickets(friends.folder / "bia").keep(ticket)
    guest = friends["bia"].join(opener.invitation, ["Bia"])
    friends.until(lambda: opener.client and guest.client, opener, guest)
    friends.quit("bia")
    opener.client.send(Resign(0))
    friends.until(lambda: opener.match, opener)

    Tickets(home).keep(ticket)  # as it was before the host answered
    path = bot_guest.join_as_bot(str(club), None, "random")
    assert [each.read_text() for each in (home / "games").iterdir()] == [path.read_text()]
    assert path.read_text() in records_of(friends, "club")


def test_a_host_that_forgets_its_game_keeps_the_moves_and_its_guests_learn_of_it(friends):
    host, guest = friends.started()
    friends.play_until(lambda: host.client.steps, host)
    friends["ana"].forget(friends["ana"].games()[0])
    friends.until(lambda: guest.status == host.status == "ended", host, guest)
    assert guest.problem.key == "net.problem.closed"
    assert [game.is_gone for game in friends["bia"].games()] == [True]
    assert (friends["ana"].games(), len(records_of(friends, "ana"))) == ([], 1)
