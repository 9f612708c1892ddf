"""Hosting, finding, joining and leaving, from the screens."""

import socket
import subprocess
import sys
from pathlib import Path

import pygame as pg
import pytest

from game.net import requests
from game.net.invitation import LOOPBACK, Invitation
from scenes.menu.title import TitleScene
from scenes.net.online_table import OnlineTableScene
from scenes.net.room import RoomScene
from tests.game.net.friends import short_plan


def clicks(window, *keys):
    for key in keys:
        window.click(key)


def open_table(window, *more):
    clicks(window, "gizmos", "player:1:friend", "first:0", *more, "start", "open")
    window.until(lambda: window.is_at(RoomScene))


def test_nothing_of_the_network_is_imported_or_started_until_it_is_chosen():
    script = """
import os, sys, threading
os.environ["SDL_VIDEODRIVER"] = "dummy"
import pygame; pygame.display.init(); pygame.display.set_mode((1, 1))
from tests.scenes.driver import Driver
def loaded(*names): return any(module.startswith(names) for module in sys.modules)
ana = Driver()
for key in ("library", "back", "gizmos", "player:1:friend"): ana.click(key)
assert not loaded("game.net", "scenes.net")
ana.click("start")
import game.net.bot_guest, game.net.serving
assert ana.has("open") and not ana.app.network.games()
assert not loaded("websockets", "zeroconf", "cryptography", "ifaddr", "game.net.hosting")
assert "network" not in [thread.name for thread in threading.enumerate()]
assert ana.app.network.listen.is_loopback
"""
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], check=True)


def test_a_host_admits_one_who_knocks_fills_a_seat_with_a_bot_and_starts(ana, friends):
    open_table(ana, "add")
    assert ana.widget("start").why_not
    ana.until(lambda: friends.air.tables)
    (found,) = friends.air.tables.values()
    ana.links.append(bia := friends["bia"].join(found.invitation, ["Bia"]))
    ana.until(lambda: ana.has("admit:2"))
    assert bia.room is None and ana.app.wants_attention
    assert ana.widget("admit").shortcut == pg.K_RETURN
    clicks(ana, "admit:2", "seat:2", "bot:novice", "swap:0")
    ana.until(lambda: [seat.name for seat in ana.link.room.seats] == ["Bia", "Ana", "Pipoca (novice)"])
    ana.click("start")
    ana.until(lambda: ana.is_at(OnlineTableScene))
    assert ana.model.client.own == (1,) and "Bia to play" in ana.prompt


def test_a_copied_invitation_seats_a_friend_whom_the_host_can_remove(ana, friends):
    open_table(ana)
    ana.click("copy")
    ana.links.append(bia := friends["bia"].join(Invitation.parse(pg.scrap.get_text()), ["Bia"]))
    ana.until(lambda: ana.has("remove:1"))
    clicks(ana, "remove:1", "yes")
    ana.until(lambda: bia.status == "ended" and not ana.link.room.is_full)
    clicks(ana, "leave", "yes")
    ana.until(lambda: not ana.app.games_elsewhere())
    assert ana.is_at(TitleScene)


def test_a_table_is_found_only_after_the_notice_and_two_sit_at_one_computer(ana, friends):
    ana.links.append(bia := friends["bia"].host(short_plan(players=("Bia", None, None))))
    ana.until(lambda: friends.air.tables)
    clicks(ana, "join", "add")
    ana.type("Caio")
    assert not ana.app.network.found
    ana.click("look")
    ana.until(lambda: ana.has("sit:0"))
    assert bia.invitation.words in ana.widget("table:0").listing.detail
    ana.key(pg.K_RETURN)
    ana.until(lambda: ana.scene.title == "Knocking at the door" and len(bia.room.members) == 2)
    bia.ask(requests.Admit(member=2))
    ana.until(lambda: ana.is_at(RoomScene))
    assert [seat.name for seat in ana.link.room.seats] == ["Bia", "Ana", "Caio"] and not ana.has("start")
    bia.ask(requests.Remove(member=2))
    ana.until(lambda: ana.has("close"))
    assert "has removed you" in ana.scene.say("text")


@pytest.mark.parametrize(
    ("pasted", "said"), [("", "not an invitation"), ("see megawatt://127.0.0.1:9/abc", "cut short")]
)
def test_a_bad_paste_says_what_to_do(ana, pasted, said):
    pg.scrap.put_text(pasted)
    clicks(ana, "join", "paste")
    assert said in ana.said


def test_a_full_table_offers_to_be_watched_and_an_onlooker_cannot_move(ana, friends):
    host, guest = friends.started()
    ana.links += host, guest
    ana.click("join")
    ana.send(pg.TEXTINPUT, text=f"Come!\n{host.invitation}")
    ana.until(lambda: ana.has("watch"))
    ana.click("watch")
    ana.until(lambda: ana.is_at(OnlineTableScene))
    ana.key(pg.K_1)
    assert ana.said == "You are watching this game." and ana.widget("undo").why_not


def test_a_busy_port_is_named_and_another_is_offered(ana):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        ana.app.network.listen = LOOPBACK._replace(port=port)
        clicks(ana, "gizmos", "player:1:friend", "start", "open")
        ana.until(lambda: ana.has("port"))
        assert ana.widget("port").label == f"Use port {port + 1}"


def test_a_host_is_asked_before_stopping_and_continues_from_the_title(window, friends):
    ana = window()
    open_table(ana)
    ana.links.append(bia := friends["bia"].join(ana.link.invitation, ["Bia"]))
    ana.until(lambda: ana.link.room.is_full)
    ana.click("start")
    ana.until(lambda: ana.is_at(OnlineTableScene) and bia.client)
    ana.send(pg.QUIT)
    assert ana.scene.title == "You are the host"
    ana.click("yes")
    again = window()
    again.links.append(bia)
    again.until(lambda: bia.status == "reconnecting")
    again.click("library")
    assert again.widget("table:0").listing.heading == "Your turn"
    clicks(again, "back", "continue")
    assert "firewall" in again.scene.say("text")
    again.click("yes")
    again.until(lambda: again.is_at(OnlineTableScene) and bia.status == "connected")


def test_a_table_is_opened_at_a_club_from_set_up_and_listed_there(ana, friends):
    club = friends.club()
    ana.links.append(other := friends["bia"].open_at(club, short_plan()))
    ana.until(lambda: other.room)
    pg.scrap.put_text(str(club))
    clicks(ana, "gizmos", "player:1:friend", "start", "paste", "open")
    ana.until(lambda: ana.is_at(RoomScene) and ana.app.network.clubs())
    assert ana.link.invitation.fingerprint == club.fingerprint and ana.link.room.options.starts_itself
    clicks(ana, "back", "join")
    ana.until(lambda: ana.has("sit:2"))
    headings = [ana.widget(f"table:{row}").listing.heading for row in range(3)]
    assert headings == ["Waiting room", "A club's server", "One free seat"] and not ana.has("table:3")


def test_a_club_that_was_pasted_at_set_up_is_on_the_join_screen_until_it_is_forgotten(ana, friends):
    pg.scrap.put_text(str(friends.club()))
    clicks(ana, "join", "host:gizmos", "start", "paste")
    ana.until(ana.app.network.clubs)
    clicks(ana, "cancel", "back")
    ana.until(lambda: "listed here" in ana.widget("table:0").listing.detail)
    clicks(ana, "forget:0", "yes")
    assert not ana.has("table:0") and not ana.app.network.clubs()
