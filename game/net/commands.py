"""`megawatt serve`, and `megawatt join` with a bot."""

import asyncio
import gc
import logging
import signal
import sys
import time
from collections.abc import Hashable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game import bots, catalog
from game.bots import outside
from game.core.chance import fresh_seed
from game.core.errors import BadInput, quoted, unknown
from game.core.words import Phrase, Words
from game.jobs import JobFailed
from game.net.invitation import EVERYWHERE, LOOPBACK, Address, Invitation, fresh_secret, fresh_table_id
from game.net.link import Declined, Link
from game.net.nearby import discovery_for
from game.net.network import Network
from game.net.peer import Refuse
from game.net.plan import Options, Plan
from game.net.server import Server
from game.net.table import Table
from game.net.tickets import Tickets
from game.play import seating
from game.play.bot_turns import BotTurns
from game.play.client import Client
from game.play.messages import HandOver, Play, TakeBack
from game.play.seats import COLOURS, Seat
from game.storage import component_sets
from game.storage.home import home_folder
from game.storage.listing import record_path

SECONDS_BETWEEN_COLLECTIONS, NEVER = 600, 2**31 - 1
GUEST = "guest"
BOT_POLL = 0.01  # seconds

# Serving.


def _plan_of(game: str, players: Sequence[str], components: Path | None, map_file: Path | None) -> Plan:
    box = component_sets.load(components, game) if components else None
    setup = catalog.prepare(game, len(players), components=box)
    for player in players:
        if player not in (GUEST, *bots.LEVELS):
            raise unknown("bot", player, (GUEST, *bots.LEVELS))
    seats = [
        Seat(name="", colour=colour, bot=None if player == GUEST else player)
        for colour, player in zip(COLOURS, players, strict=False)
    ]
    return Plan.of(
        catalog.on_map(setup, map_file) if map_file else setup, seats, (), Options(starts_itself=True)
    )


def serve(
    game: str | None,
    players: Sequence[str] | None,
    components: Path | None,
    map_file: Path | None,
    listen: str | None,
    public: Sequence[str],
) -> None:
    """Host with no window, until interrupted or terminated."""
    if game is None and (players is not None or components or map_file):
        raise BadInput("--players, --components and --map are for one table, so name its GAME too")
    addresses = list(map(Address.parse, public))
    if any(each.is_everywhere or each.port == 0 for each in addresses):
        raise BadInput("--address needs a name or a number that guests can dial, such as club.example.org")
    where = EVERYWHERE if listen is None else Address.parse(listen)
    players = [GUEST] * 2 if players is None else players
    keep_serving(None if game is None else _plan_of(game, players, components, map_file), where, addresses)


def keep_serving(plan: Plan | None, listen: Address, public: Sequence[Address]) -> None:
    logging.basicConfig(format="megawatt: %(message)s")
    asyncio.run(_serve(plan, listen, public))


async def _serve(plan: Plan | None, listen: Address, public: Sequence[Address]) -> None:
    from game.net.hosting import hosting

    stop, loop, discovery = asyncio.Event(), asyncio.get_running_loop(), discovery_for(listen)
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
    try:
        async with hosting(home_folder(), listen, discovery, public) as hosted:
            table = await _table_for(plan, hosted.server) if plan else None
            print(hosted.invitation_to(table) if table else hosted.invitation, flush=True)
            await _collecting_garbage(stop)
    finally:
        await discovery.close()


async def _collecting_garbage(stop: asyncio.Event) -> None:
    """A full collection halts a hundred tables for a third of a second, so it is made rare."""
    gc.set_threshold(*gc.get_threshold()[:2], NEVER)
    while not stop.is_set():
        try:
            await asyncio.wait_for(stop.wait(), SECONDS_BETWEEN_COLLECTIONS)
        except TimeoutError:
            gc.collect()


async def _table_for(plan: Plan, server: Server) -> Table:
    """The unfinished table that the same command opened before a restart, or else a new one."""
    for keeper in server.keepers.values():
        if _is_from(plan, keeper.table):
            return keeper.table
    try:
        return (await server.open(plan, fresh_table_id(), fresh_secret(), None)).table
    except Refuse:
        raise BadInput(Phrase("net.problem.no_more_tables")) from None


def _is_from(plan: Plan, table: Table) -> bool:
    setup, roster = table.match.setup, table.roster
    players = sorted(each.bot or GUEST for each in roster.chairs)
    return (
        roster.owner is None
        and table.phase != "over"
        and players == sorted(each.bot or GUEST for each in plan.seats)
        and (setup.game, setup.position) == (plan.game, plan.position)
        and setup.components.model_dump(mode="json", by_alias=True) == plan.components
    )


# Joining.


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
