"""`megawatt serve`: hosting with no window."""

import asyncio
import gc
import logging
import signal
from collections.abc import Sequence
from pathlib import Path

from game import bots, catalog
from game.core.errors import BadInput, unknown
from game.core.words import Phrase
from game.net.invitation import EVERYWHERE, Address, fresh_secret, fresh_table_id
from game.net.nearby import discovery_for
from game.net.peer import Refuse
from game.net.plan import Options, Plan
from game.net.server import Server
from game.net.table import Table
from game.play.seats import COLOURS, Seat
from game.storage import component_sets
from game.storage.home import home_folder

SECONDS_BETWEEN_COLLECTIONS, NEVER = 600, 2**31 - 1
GUEST = "guest"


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
