"""Between one turn and the next: tiles are turned up, the pile runs out, and the game ends."""

from game.core.tuples import replaced
from game.eletrika.board.board import Table
from game.eletrika.events import ReserveOpened, TileDiscarded, TileRevealed
from game.events import EndTriggered, Event, Passed, TurnStarted


def end_turn(table: Table) -> list[Event]:
    events: list[Event] = [Passed(table.current_player)] if table.main is None else []
    table.main = table.bonus_cell = None
    table.sets_scored = 0

    ends_round = table.current_player == table.players - 1
    if ends_round or not table.in_setup:
        events += _refill(table)
    if ends_round and table.round == table.last_round:
        table.is_over = True
        return events
    table.current_player = (table.current_player + 1) % table.players
    table.round += ends_round
    events.append(TurnStarted(table.current_player, table.round))
    return events + draw_setup_tile(table) if table.in_setup else events


def draw_setup_tile(table: Table) -> list[Event]:
    """Hand the current player the first tile that fits. If there is none at all, they go without."""
    events: list[Event] = []
    while table.pile_count:
        tile = _turn_up(table, None, events)
        if _fits(table, tile):
            table.setup_tile = tile
            return events
        events.append(_discard(table, tile, None))
    return events + end_turn(table)


def open_reserve(table: Table) -> None:
    table.pile_count, table.reserve_count = table.pile_count + table.reserve_count, 0
    table.supply = {kind: count + table.reserved.count(kind) for kind, count in table.supply.items()}
    table.reserved = ()


def _refill(table: Table) -> list[Event]:
    events: list[Event] = []
    while True:
        for slot, tile in enumerate(table.open_tiles):
            if tile is None and table.pile_count:
                table.open_tiles = replaced(table.open_tiles, slot, _turn_up(table, slot, events))
        for tile in filter(None, table.open_tiles):
            if _fits(table, tile):
                return events
        if not any(table.open_tiles):
            return events
        events += [_discard(table, tile, slot) for slot, tile in enumerate(table.open_tiles) if tile]
        table.open_tiles = (None,) * len(table.open_tiles)


def _turn_up(table: Table, slot: int | None, events: list[Event]) -> str:
    seat, tile = table.current_player, table.face_down[0]
    table.face_down = table.face_down[1:]
    table.pile_count -= 1
    table.placements = None
    events.append(TileRevealed(seat, tile, slot))
    if table.pile_count == 0 and table.last_round is None:
        table.last_round = table.round + table.rules.final_rounds
        events += [ReserveOpened(seat, table.reserved), EndTriggered(seat, table.last_round)]
        open_reserve(table)
    return tile


def _fits(table: Table, tile: str) -> bool:
    return table.terrain.has_room_for(table.tile_edges[tile])


def _discard(table: Table, tile: str, slot: int | None) -> Event:
    table.discarded += (tile,)
    return TileDiscarded(table.current_player, tile, slot)
