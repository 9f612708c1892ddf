"""`megawatt join --bot`: a bot that takes a seat, with no window."""

import sys
import time
from collections.abc import Hashable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game import bots
from game.bots import outside
from game.core.chance import fresh_seed
from game.core.errors import BadInput, quoted
from game.core.words import Phrase, Words
from game.jobs import JobFailed
from game.net.invitation import LOOPBACK, Invitation
from game.net.link import Declined, Link
from game.net.network import Network
from game.net.tickets import Tickets
from game.play import seating
from game.play.bot_turns import BotTurns
from game.play.client import Client
from game.play.messages import HandOver, Play, TakeBack
from game.storage.home import home_folder
from game.storage.listing import record_path

BOT_POLL = 0.01  # seconds


def join_as_bot(pasted: str, name: str | None, bot: str) -> Path | None:
    """Plays to the end, and gives the record's path. None if an earlier run has the record already."""
    invitation, home = Invitation.parse(pasted), home_folder()
    bot = bot if outside.is_outside(bot) else bot.strip().lower()
    outside.vet(bot)
    with closing(Network(LOOPBACK, home)) as network, closing(BotPlayer(bot)) as player:
        if invitation.table is None:
            invitation = _table_at(network, Tickets(home), invitation)
        if (ticket := Tickets(home).find(invitation)) and ticket.has_record:
            return None
        link = network.join(invitation, [name or Words("en").say(seating.bot_title(bot))])
        game_id = play_out(link, player)
        link.leave()
        return record_path(home / "games", game_id)


def _table_at(network: Network, tickets: Tickets, club: Invitation) -> Invitation:
    """Our own unfinished table there, or else the first with a free seat."""
    for ticket in tickets.all():  # even one with no game yet: we may have been seated, and never told
        is_open = ticket.table and not (ticket.is_gone or ticket.has_record)
        if is_open and ticket.fingerprint == club.fingerprint:
            return replace(ticket.invitation, addresses=club.addresses)
    for invitation, table in network.browse(club).result():
        if table.free:
            return invitation
    raise BadInput(Phrase("net.problem.no_free_table"))


class BotPlayer:
    """A level thinks here, and someone else's class in a worker, against the clock."""

    def __init__(self, bot: str) -> None:
        self._name, self._seed, self._turns = bot, fresh_seed(), BotTurns()
        self._own = None if outside.is_outside(bot) else bots.create(bot, self._seed)

    def choice(self, client: Client) -> Hashable | None:
        if self._own:
            action: Hashable = self._own.choose(client.view)
            return action
        try:
            return self._turns.choice(client.latest.revision, self._name, self._seed, client.view)
        except JobFailed as failure:
            raise BadInput(
                Phrase("net.problem.own_bot", name=quoted(self._name), cause=failure.cause)
            ) from None

    def close(self) -> None:
        self._turns.close()


def play_out(link: Link, player: BotPlayer) -> str:
    """Gives the finished game's id in the library."""
    status = link.status
    while True:
        for news in link.poll():
            if isinstance(news, Declined):
                time.sleep(1)  # rather than flood a host that will not have our move
        if link.game_id:
            return link.game_id
        if link.status == "ended":
            raise BadInput(link.problem or Phrase("net.problem.closed"))
        if link.status != status and (status := link.status) == "reconnecting":
            print(f"megawatt: {link.problem} {Phrase('net.trying_again')}", file=sys.stderr)
        is_thinking = _take_part(link, link.client, player) if link.client else False
        if not (link.client and link.client.outbox):
            link.wait(BOT_POLL if is_thinking else 1)


def _take_part(link: Link, client: Client, player: BotPlayer) -> bool:
    """Whether the bot is still thinking. It lets others take moves back, and wants a lent seat again."""
    has_news = bool(client.inbox)
    while client.advance():
        pass
    if has_news and link.room and not client.is_over:
        if (consents := client.latest.consents) and not {*consents} >= {*client.own}:
            client.send(TakeBack())
        for seat in set(link.room.own) - {*client.own, *client.resigned}:
            client.send(HandOver(seat, None, client.seats[seat].name))
    if not client.can_act or link.is_awaiting:
        return False
    if (action := player.choice(client)) is not None:
        client.send(Play(action))
    return action is None
