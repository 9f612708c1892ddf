"""What each action does, once it is known to be legal."""

from game.core.tuples import replaced, without
from game.eletrika.actions import Abandon, Action, Build, End, PlaceMarker, PlaceTile, Score
from game.eletrika.board.board import Board, Gains, Main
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
from game.eletrika.grid import Cell, neighbours, touching_pair
from game.eletrika.rules.scoring import meets_demand, value_of
from game.eletrika.rules.turns import end_turn
from game.events import Event


def perform(board: Board, action: Action) -> list[Event]:
    seat = board.current_player
    match action:
        case End():
            return end_turn(board)
        case PlaceTile():
            return _place_tile(board, seat, action)
        case Build():
            return erect(board, seat, action.kind, action.cell) + _energize(board, seat, action.cell)
        case PlaceMarker():
            return _place_marker(board, seat, action.value)
        case Abandon():
            return _abandon(board, seat, action.cell)
        case Score():
            return _score(board, seat, action.cells)


def _place_tile(board: Board, seat: int, action: PlaceTile) -> list[Event]:
    tile, cell, rotation = action
    edges = looks(board.tile_edges[tile])[rotation]
    board.terrain = board.terrain.with_tile(cell, edges)
    board.placements = None
    board.main = Main.TILE
    if board.in_setup:
        slot = board.setup_tile = None
    else:
        slot = board.open_tiles.index(tile)
        board.open_tiles = replaced(board.open_tiles, slot, None)
        board.bonus_cell = cell
    events: list[Event] = [TilePlaced(seat, tile, cell, rotation, edges, slot)]
    if touching_pair(cell, board.structures):
        return events + _short_circuit(board, seat, cell)
    board.sites += (cell,)
    return events


def _place_marker(board: Board, seat: int, value: int) -> list[Event]:
    cell, board.bonus_cell = board.bonus_cell, None
    assert cell is not None
    board.take_marker(seat, value)
    board.markers = {**board.markers, cell: Marker(seat, value)}
    return [MarkerPlaced(seat, cell, value)]


def erect(board: Board, seat: int, kind: str, cell: Cell) -> list[Event]:
    """All of a build but the tracing of its power, which a search has a quicker guess at."""
    pawns = board.build_cost
    board.add_pawns(seat, -pawns)
    board.supply = {**board.supply, kind: board.supply[kind] - 1}
    board.structures = {**board.structures, cell: Structure(kind, seat, pawns)}
    board.sites = without(board.sites, cell)
    board.main = board.main or Main.BUILD
    board.bonus_cell = None

    events: list[Event] = [StructureBuilt(seat, kind, cell, pawns)]
    if marker := board.markers.get(cell):
        events.append(_return_marker(board, cell, gained=0 if marker.owner == seat else marker.value))
    for site in neighbours(cell):
        if site in board.sites and touching_pair(site, board.structures):
            board.sites = without(board.sites, site)
            events += _short_circuit(board, seat, site)
    return events


def _short_circuit(board: Board, seat: int, cell: Cell) -> list[Event]:
    board.short_circuits |= {cell}
    events: list[Event] = [ShortCircuited(seat, cell)]
    if cell in board.markers:
        events.append(_return_marker(board, cell, gained=0))
    return events


def _return_marker(board: Board, cell: Cell, gained: int) -> Event:
    board.markers = board.markers.copy()
    owner, value = board.markers.pop(cell)
    board.add_marker(owner, value)
    if gained:
        board.add_gains(owner, Gains(markers=gained))
    return MarkerReturned(owner, cell, value, gained)


def _energize(board: Board, seat: int, built: Cell) -> list[Event]:
    before = board.power.network
    board.power = power_after_building(board.power, board.wiring, built)
    if built not in board.power.network:
        return []
    lit = tuple(cell for cell in board.power.network if cell not in before)
    return [Energized(seat, lit, completes_line=bool(board.wiring.of_kind(board.order.ends, lit)))]


def _abandon(board: Board, seat: int, cell: Cell) -> list[Event]:
    kind, _, pawns, _ = board.structures[cell]
    board.structures = {**board.structures, cell: Structure(kind)}
    board.add_pawns(seat, pawns)
    board.main = Main.ABANDON
    return [Abandoned(seat, kind, cell, pawns)]


def _score(board: Board, seat: int, cells: tuple[Cell, ...]) -> list[Event]:
    value = value_of(board, cells)
    board.add_gains(seat, Gains(sets=value.base, forests=value.forest, demand=value.demand))
    board.structures = board.structures | {
        cell: board.structures[cell]._replace(lying=True) for cell in cells
    }
    board.sets_scored += 1
    board.bonus_cell = None

    events: list[Event] = [Scored(seat, cells, value)]
    if meets_demand(board, cells):
        events.append(DemandMoved(seat, board.bonus[0]))
        board.bonus = board.bonus[1:] + board.bonus[:1]
    return events
