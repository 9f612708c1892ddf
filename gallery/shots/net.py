"""Playing across computers. No socket is opened: each link is filled in by hand, or from a local host."""

from concurrent.futures import Future
from typing import Any
from unittest.mock import Mock, patch

import pygame as pg

from gallery.games import LONG_NAMES, finished, in_round, moment
from gallery.sitter import Sitter
from game.core.words import Phrase
from game.net.answers import Listed, Presence, Room
from game.net.invitation import Address, Invitation
from game.net.link import Began, Link
from game.net.nearby import Found
from game.net.plan import Options
from game.net.tickets import Ticket, Tickets
from game.net.values import Chair, ChatLine, Player
from game.play.host import Host
from game.play.match import Match
from game.play.messages import TakeBack
from game.play.seats import COLOURS
from game.play.secrecy import Access
from game.storage.home import home_folder
from scenes.net.calling import CallSheet
from scenes.net.room import RoomScene
from scenes.net.stay import Stay

NAMES = "Ana", "Bia", "Caio", "Davi"
LINES = {
    "en": ("Hello!", "Hi! Give me a minute, the kettle is on.", "No hurry. Is Caio coming?"),
    "pt-BR": ("Oi!", "Oi! Só um minuto, estou passando um café.", "Sem pressa. O Caio vem?"),
}


def _invitation(number: int, *, is_table: bool = True) -> Invitation:
    fingerprint = f"{7**90 // (number + 3):064x}"[:64]
    table = f"{number + 1:016x}" if is_table else None
    return Invitation((Address("127.0.0.1", 27460),), fingerprint, table, "ab" * 16)


def _answered(value: object) -> "Future[Any]":
    future: Future[Any] = Future()
    future.set_result(value)
    return future


def _unplug(sitter: Sitter, club_tables: object = ()) -> None:
    """What would dial or look answers at once instead."""
    network = sitter.app.network
    answers = {"refresh_games": _answered([]), "browse": _answered(club_tables)}
    for name in ("look", "stop_looking", *answers):
        setattr(network, name, Mock(return_value=answers.get(name)))


def _keep_tickets() -> None:
    players = tuple(Player(name=name, colour=colour) for name, colour in zip(NAMES, COLOURS, strict=True))
    for number, (game, count) in enumerate((("gizmos", 3), ("eletrika", 4))):
        stands = {"game": game, "phase": "playing", "seats": players[:count], "round": 7 + number}
        ticket = Ticket.to(_invitation(number)).but(
            own=(0,), turn=number, is_hosted_here=bool(number), **stands
        )
        Tickets(home_folder()).keep(ticket)


def _link(sitter: Sitter, game: str, chairs: list[Chair], you: int, *more: Presence, **room: Any) -> Link:
    link, away = Link(), room.pop("away", ())
    seated = {chair.member: chair.name for chair in chairs if chair.member}
    members = [
        Presence(id=n, name=name, is_owner=n == 1, is_connected=n not in away) for n, name in seated.items()
    ]
    link.status, link.invitation = "connected", _invitation(0)
    link.room = Room(
        game=game, options=Options(), you=you, members=(*members, *more), seats=tuple(chairs), **room
    )
    for number, text in enumerate(LINES[sitter.app.words.language]):
        member = members[number % 2]
        link.chat.append(ChatLine(number=number + 1, member=member.id, name=member.name, text=text))
    return link


def _wait(sitter: Sitter, game: str, you: int, *more: Presence) -> None:
    chairs = [
        Chair(name="Ana", colour="red", member=1),
        Chair(name="Bia", colour="white", member=2),
        Chair(name="", colour="black"),
        Chair(name="Caju", colour="green", bot="medium"),
    ]
    link = _link(sitter, game, chairs, you, *more, phase="waiting", rules={"short_game": True})
    sitter.app.push(RoomScene(Stay(sitter.app, link, is_hosted_here=you == 1)))


def _sit(sitter: Sitter, match: Match, seat: int, **room: Any) -> tuple[Stay, Host]:
    """Every seat is a person's, at a computer of their own."""
    match.seats = [each.model_copy(update={"bot": None}) for each in match.seats]
    chairs = [Chair(name=each.name, colour=each.colour, member=n + 1) for n, each in enumerate(match.seats)]
    phase, host = "over" if match.is_over else "playing", Host(match, allows_hints=len(chairs) > 3)
    link = _link(sitter, match.setup.game, chairs, seat + 1, Presence(id=9, name="Edu"), phase=phase, **room)
    link.client, link.match = host.connect(Access((seat,))), match if match.is_over else None
    stay = Stay(sitter.app, link)
    stay.news.append(Began())
    sitter.app.push(RoomScene(stay))
    sitter.settle()
    return stay, host


def _middle(game: str, players: int = 3) -> tuple[Match, int]:
    match = moment(game, in_round(9), players, LONG_NAMES if players > 3 else NAMES).match
    return match, match.state.current_player


def _call(sitter: Sitter, **fields: object) -> None:
    link = Link()
    vars(link).update(fields, invitation=_invitation(0))
    join_first_time(sitter)
    sitter.app.push(CallSheet(sitter.app, lambda: link, watch=Link))
    sitter.settle()


def join_first_time(sitter: Sitter) -> None:
    _unplug(sitter)
    sitter.click("join")
    sitter.look_away()


def join_looking(sitter: Sitter) -> None:
    join_first_time(sitter)
    sitter.type("Ana")
    sitter.click("add")
    sitter.click("look")
    sitter.look_away()


def join_list(sitter: Sitter) -> None:
    table = Listed(
        table="1" * 16, secret="ab" * 16, game="eletrika", phase="waiting", names=NAMES[2:], free=1
    )
    Tickets(home_folder()).keep(Ticket.to(_invitation(5, is_table=False)))
    _unplug(sitter, [(_invitation(6), table)])
    sitter.app.network.found = (
        Found(_invitation(3), "gizmos", 2, False, True),
        Found(_invitation(4), "eletrika", 0, True, True),
    )
    sitter.app.change(name="Ana", looks_nearby=True)
    sitter.click("join")
    sitter.look_away()


def library(sitter: Sitter) -> None:
    _keep_tickets()
    _unplug(sitter)
    sitter.resume(moment("gizmos", in_round(9), 3).match).play.host.save()
    sitter.play.leave()
    sitter.click("library")
    sitter.look_away()


def title_with_a_turn(sitter: Sitter) -> None:
    _keep_tickets()
    sitter.scene.uncover()
    sitter.wait(2)


def setup(sitter: Sitter) -> None:
    for key in ("gizmos", "add", "player:1:friend"):
        sitter.click(key)
    sitter.look_away()


def hosting(sitter: Sitter) -> None:
    Tickets(home_folder()).keep(Ticket.to(_invitation(5, is_table=False)))
    setup(sitter)
    sitter.click("start")
    sitter.type("Ana")
    sitter.settle()


def knocking(sitter: Sitter) -> None:
    _call(sitter, status="knocking")


def refused(sitter: Sitter) -> None:
    _call(sitter, status="ended", problem=Phrase("net.problem.unreachable", where="127.0.0.1:27460"))


def waiting_room(sitter: Sitter, game: str) -> None:
    _wait(sitter, game, 1, Presence(id=3, name="Caio", is_knocking=True), Presence(id=4, name=LONG_NAMES[1]))


def waiting_as_a_guest(sitter: Sitter) -> None:
    _wait(sitter, "gizmos", 2)


def filling_a_seat(sitter: Sitter) -> None:
    waiting_room(sitter, "gizmos")
    sitter.click("seat:2")
    sitter.look_away()
    sitter.settle()


def table(sitter: Sitter, game: str) -> None:
    match, mover = _middle(game, 4)
    stay, _ = _sit(sitter, match, mover, away=[(mover + 2) % 4 + 1])
    member = stay.room.members[(mover + 1) % 4]
    line = ChatLine(number=9, member=member.id, name=member.name, text=LINES[sitter.app.words.language][1])
    with patch.object(stay.link, "poll", return_value=[line]):
        stay.poll()


def friend_away(sitter: Sitter, game: str) -> None:
    match, mover = _middle(game)
    _sit(sitter, match, (mover + 1) % 3, away=[mover + 1], lendable=mover)


def offline(sitter: Sitter) -> None:
    stay, _ = _sit(sitter, *_middle("gizmos"))
    stay.link.status = "reconnecting"
    stay.link.problem = Phrase("net.problem.unreachable", where="127.0.0.1:27460")
    sitter.settle()


def company(sitter: Sitter) -> None:
    table(sitter, "gizmos")
    sitter.key(pg.K_F7)
    sitter.settle()


def menu(sitter: Sitter) -> None:
    friend_away(sitter, "eletrika")
    sitter.key(pg.K_ESCAPE)
    sitter.settle()


def vote(sitter: Sitter) -> None:
    match, mover = _middle("gizmos")
    _, host = _sit(sitter, match, mover)
    host.connect(Access(((mover - 1) % 3,))).send(TakeBack())
    host.poll()
    sitter.settle()


def results(sitter: Sitter) -> None:
    _sit(sitter, finished("gizmos", 3), 0, rematch_votes=(2,))
    sitter.wait(8)
