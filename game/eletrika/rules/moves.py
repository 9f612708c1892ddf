"""What each action does, once it is known to be legal."""

from game.core.tuples import replaced, without
from game.eletrika.actions import Abandon, Action, Build, End, PlaceMarker, PlaceTile, Score
from game.eletrika.board.board import Gains, Main, Table
from game.eletrika.board.grid import Cell, neighbours, touching_pair
from game.eletrika.board.pieces import Marker, Structure
from game.eletrika.board.power import power_after_building
from game.eletrika.board.terrain import looks
from game.eletrika.events import (
    Abandoned,
    DemandMoved,
    Energized,
    MarkerPlaced,
    MarkerReturned,
    Scored,
    ShortCircuited,
    StructureBuilt,
    TilePlaced,
)
from game.eletrika.rules.scoring import meets_demand, value_of
from game.eletrika.rules.turns import end_turn
from game.events import Event


def perform(table: Table, action: Action) -> list[Event]:
    seat = table.current_player
    match action:
        case End():
            return end_turn(table)
        case PlaceTile():
            return _place_tile(table, seat, *action)
        case Build():
            return erect(table, seat, action.kind, action.cell) + _energize(table, seat, action.cell)
        case PlaceMarker():
            return _place_marker(table, seat, action.value)
        case Abandon():
            return _abandon(table, seat, action.cell)
        case Score():
            return _score(table, seat, action.cells)


def _place_tile(table: Table, seat: int, tile: str, cell: Cell, rotation: int) -> list[Event]:
    edges = looks(table.tile_edges[tile])[rotation]
    table.terrain = table.terrain.with_tile(cell, edges)
    table.sites += (cell,)
    table.placements = None
    table.main = Main.TILE
    if table.in_setup:
        slot = table.setup_tile = None
    else:
        slot = table.open_tiles.index(tile)
        table.open_tiles = replaced(table.open_tiles, slot, None)
        table.bonus_cell = cell
    return [TilePlaced(seat, tile, cell, rotation, edges, slot), *_short_circuit(table, seat, (cell,))]


def _place_marker(table: Table, seat: int, value: int) -> list[Event]:
    cell, table.bonus_cell = table.bonus_cell, None
    assert cell is not None
    table.take_marker(seat, value)
    table.markers = {**table.markers, cell: Marker(seat, value)}
    return [MarkerPlaced(seat, cell, value)]


def erect(table: Table, seat: int, kind: str, cell: Cell) -> list[Event]:
    """All of a build but the tracing of its power, which a search has a quicker guess at."""
    pawns = table.build_cost
    table.add_pawns(seat, -pawns)
    table.supply = {**table.supply, kind: table.supply[kind] - 1}
    table.structures = {**table.structures, cell: Structure(kind, seat, pawns)}
    table.sites = without(table.sites, cell)
    table.main = table.main or Main.BUILD
    table.bonus_cell = None

    events: list[Event] = [StructureBuilt(seat, kind, cell, pawns)]
    if marker := table.markers.get(cell):
        events.append(_return_marker(table, cell, gained=0 if marker.owner == seat else marker.value))
    return events + _short_circuit(table, seat, neighbours(cell))


def _short_circuit(table: Table, seat: int, cells: tuple[Cell, ...]) -> list[Event]:
    """Mark those of the cells on which building would now make a short-circuit."""
    events: list[Event] = []
    for cell in cells:
        if touching_pair(cell, table.structures) and cell in table.sites:
            table.sites = without(table.sites, cell)
            table.short_circuits |= {cell}
            events.append(ShortCircuited(seat, cell))
            if cell in table.markers:
                events.append(_return_marker(table, cell, gained=0))
    return events


def _return_marker(table: Table, cell: Cell, gained: int) -> Event:
    table.markers = table.markers.copy()
    owner, value = table.markers.pop(cell)
    table.add_marker(owner, value)
    table.add_gains(owner, Gains(markers=gained))
    return MarkerReturned(owner, cell, value, gained)


def _energize(table: Table, seat: int, built: Cell) -> list[Event]:
    before = table.power.network
    table.power = power_after_building(table.power, table.wiring, built)
    if built not in table.power.network:
        return []
    lit = tuple(cell for cell in table.power.network if cell not in before)
    return [Energized(seat, lit, completes_line=bool(table.wiring.of_kind(table.order.ends, lit)))]


def _abandon(table: Table, seat: int, cell: Cell) -> list[Event]:
    kind, _, pawns, _ = table.structures[cell]
    table.structures = {**table.structures, cell: Structure(kind)}
    table.add_pawns(seat, pawns)
    table.main = Main.ABANDON
    return [Abandoned(seat, kind, cell, pawns)]


def _score(table: Table, seat: int, cells: tuple[Cell, ...]) -> list[Event]:
    value = value_of(table, cells)
    table.add_gains(seat, Gains(sets=value.base, forests=value.forest, demand=value.demand))
    table.structures = table.structures | {
        cell: table.structures[cell]._replace(lying=True) for cell in cells
    }
    table.sets_scored += 1
    table.bonus_cell = None

    events: list[Event] = [Scored(seat, cells, value)]
    if meets_demand(table, cells):
        events.append(DemandMoved(seat, table.bonus[0]))
        table.bonus = table.bonus[1:] + table.bonus[:1]
    return events
