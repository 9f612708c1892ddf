"""What can go wrong between two computers, over real sockets on loopback, and the sentence for each."""

import asyncio
import socket
from dataclasses import replace
from functools import partial
from typing import get_args

import pytest

from game import check
from game.core.words import entries
from game.net import answers, limits, requests, server, transport, visit
from game.net.invitation import LOOPBACK, Address, Invitation
from game.net.network import Network
from main import main
from tests.game.net.friends import Air, short_plan


@pytest.fixture
def host(friends):
    link = friends["ana"].host(short_plan())
    friends.until(lambda: link.room, link)
    return link


def test_every_refusal_has_its_sentence():
    keys = [f"problem.{each}" for each in get_args(answers.Refusal) if each != "protocol"]
    keys += [f"declined.{each}" for each in get_args(answers.Objection) if each != "outdated"]
    assert {f"net.{key}" for key in keys} <= entries("en", "net").keys()


def test_a_stale_invitation_a_full_table_and_the_wrong_kind_of_invitation(friends, host):
    def joining(names=("Bia",), **changes):
        return friends.problem_of(friends["bia"].join(replace(host.invitation, **changes), names))

    assert joining(secret="0" * 32) == joining(table="1" * 16) == "stale"
    assert joining(["Bia", "Caio"]) == "full"
    assert joining(table=None) == "club_invitation"
    assert friends.problem_of(friends["bia"].open_at(host.invitation, short_plan())) == "table_invitation"
    assert list((friends.folder / "bia" / "joined").iterdir()) == []


@pytest.mark.parametrize(("ours", "sentence"), [(2, "update_host"), (0, "update_here")])
def test_another_protocol_says_who_has_to_update(friends, host, monkeypatch, ours, sentence):
    monkeypatch.setattr(visit, "PROTOCOL", ours)
    monkeypatch.setattr(requests, "Hello", partial(requests.Hello, protocol=ours))
    assert friends.problem_of(friends["bia"].join(host.invitation, ["Bia"])) == sentence


def test_a_changed_certificate_is_sent_nothing(friends, host, monkeypatch):
    requests_made = []
    monkeypatch.setattr(transport.ClientConnection, "handshake", lambda *args: requests_made.append(args))
    link = friends["bia"].join(replace(host.invitation, fingerprint="0" * 64), ["Bia"])
    assert (friends.problem_of(link), requests_made) == ("certificate", [])


def test_a_busy_port_and_a_home_that_is_being_served(friends, host):
    friends["bia"].listen = host.invitation.addresses[0]
    assert friends.problem_of(link := friends["bia"].host(short_plan())) == "busy_port"
    assert str(host.invitation.addresses[0].port) in str(link.problem)
    friends.networks["twin"] = Network(LOOPBACK, friends.folder / "ana", Air())
    assert friends.problem_of(friends["twin"].host(short_plan())) == "home_in_use"


def test_an_oversized_greeting_is_cut_off(host):
    async def call():
        channel = await transport.dial(host.invitation)
        with pytest.raises(ConnectionError):
            await channel.send(" " * (limits.LARGEST_GREETING + 1))
            await channel.receive()
        await channel.close()

    asyncio.run(call())


@pytest.mark.parametrize("fault", ["nonsense", "flood"])
def test_a_guest_drops_a_host_that_talks_nonsense_or_floods(friends, host, monkeypatch, fault):
    if fault == "flood":
        monkeypatch.setattr(limits, "ANSWERS", (0, 0))
    else:
        monkeypatch.setattr(answers.Room, "model_dump_json", lambda room: '{"type": "room"}')
    assert friends.problem_of(friends["bia"].join(host.invitation, ["Bia"])) == "bad_host"


def test_a_guest_calls_a_silent_host_again(friends, host, monkeypatch):
    monkeypatch.setattr(visit, "SECONDS_TO_ANSWER", 0.01)
    monkeypatch.setattr(server.Server, "_converse", lambda self, peer, channel: _listen_only(channel))
    link = friends["bia"].join(host.invitation, ["Bia"])
    friends.until(lambda: link.status == "reconnecting", link)
    monkeypatch.undo()
    friends.until(lambda: link.status == "connected", link)


async def _listen_only(channel):
    while True:
        await channel.receive()


def test_check_knows_the_files_of_hosts_and_guests(friends, host):
    home = friends.folder / "ana"
    verdicts = list(check.check([home / "hosted" / "server.json", *home.glob("joined/*.json")]))
    port = host.invitation.addresses[0].port
    assert [each.line.partition(".json: ")[2] for each in verdicts] == [
        f"a server's file, for port {port}",
        f"a ticket to a table at 127.0.0.1:{port}",
    ]


def test_the_commands_say_what_is_wrong_in_one_line(capsys, monkeypatch):
    monkeypatch.setattr(visit, "SECONDS_TO_REACH", 0)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = str(Invitation((Address(*closed.getsockname()),), "0" * 64, "1" * 16, "2" * 32))
        loopback = "--listen", "127.0.0.1:0"
        for arguments, said in [
            (["join", nowhere, "--bot", "random"], "Nobody answers at 127.0.0.1:"),
            (["join", nowhere[:-1], "--bot", "random"], "cut short"),
            (["join", nowhere, "--bot", "eazy"], "did you mean 'easy'"),
            (["serve", "gizmos", "--players", "guest,my:Bot", *loopback], "'my:Bot'"),
            (["serve", "gizmos", "--players", "guest", *loopback], "2 to 4"),
            (["serve", "--players", "guest,guest", *loopback], "name its GAME"),
            (["serve", "--listen", "127.0.0.1:port"], "is not an address"),
        ]:
            assert main(arguments) == 2
            [line] = capsys.readouterr().err.splitlines()
            assert said in line
