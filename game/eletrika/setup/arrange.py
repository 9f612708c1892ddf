"""Lays a position out on an empty table, and refuses one that the rules or the box do not allow."""

from collections.abc import Sequence
from itertools import islice

from game.core.errors import BadInput
from game.eletrika.board.board import Gains, Table
from game.eletrika.board.grid import (
    SIDES,
    SOURCE,
    Cell,
    cell_name,
    neighbours,
    parse_cell,
    rotated,
    touching_pair,
)
from game.eletrika.board.pieces import Marker, Structure
from game.eletrika.board.power import power_of
from game.eletrika.components import WATERS
from game.eletrika.rules.turns import draw_setup_tile, open_reserve
from game.eletrika.setup.position import BuiltStructure, LaidTile, PlacedMarker, Position, check_tiles


def arrange(table: Table, position: Position, deal: Sequence[str]) -> None:
    """The deal supplies whichever tiles the position leaves unsaid."""
    named = [laid.tile for laid in position.tiles.values() if laid.tile is not None]
    listed = [*(position.open or ()), *(position.reserve or ()), *(position.pile or ())]
    listed_tiles = [tile for tile in listed if tile is not None]
    check_tiles(named + listed_tiles, table.tile_edges, "position")

    _set_turn(table, position)
    _lay_tiles(table, position)
    spare = [tile for tile in deal if tile not in named and tile not in listed_tiles]
    if table.rules.short_game and table.in_setup and not listed_tiles:
        # A starting landscape shortens a short game by the same share as a full one.
        del spare[len(spare) * table.rules.short_game_tiles // max(1, len(deal)) :]
    elif table.rules.short_game:
        in_play = len(table.terrain.tiles) - 1 + len(listed_tiles)
        del spare[max(0, table.rules.short_game_tiles - in_play) :]
    _stack_tiles(table, position, spare, named)

    for name, structure in position.structures.items():
        _build(table, parse_cell(name), structure)
    empty = [cell for cell in table.terrain.tiles if cell != SOURCE and cell not in table.structures]
    table.short_circuits = frozenset(cell for cell in empty if touching_pair(cell, table.structures))
    table.sites = tuple(cell for cell in empty if cell not in table.short_circuits)
    table.power = power_of(table.wiring)
    for name, marker in position.markers.items():
        _place_marker(table, parse_cell(name), marker)
    if table.in_setup:
        draw_setup_tile(table)


def _wrong(complaint: str) -> BadInput:
    return BadInput(f"position: {complaint}")


def _seat(table: Table, seat: int) -> int:
    if seat >= table.players:
        raise _wrong(f"there is no seat {seat} in a game of {table.players} players")
    return seat


def _set_turn(table: Table, position: Position) -> None:
    if position.last_round is not None and position.last_round < position.round:
        raise _wrong(f"round {position.round} comes after the last round, {position.last_round}")
    table.round, table.last_round = position.round, position.last_round
    table.current_player = _seat(table, position.current_player)
    if position.scores is not None:
        if len(position.scores) != table.players:
            raise _wrong(f"{table.players} players need {table.players} scores, not {len(position.scores)}")
        table.gains = tuple(Gains(start=score) for score in position.scores)


def _lay_tiles(table: Table, position: Position) -> None:
    for name, laid in position.tiles.items():
        _lay_tile(table, parse_cell(name), laid)
    # A piece with no tile under it gets open fields, and water only where a neighbour needs it.
    for cell in map(parse_cell, [*position.structures, *position.markers]):
        if cell not in table.terrain.tiles:
            water = {edge: word for edge, word in table.terrain.facing(cell).items() if word in WATERS}
            edges = tuple(water.get(edge, "field") for edge in range(SIDES))
            table.terrain = table.terrain.with_tile(cell, edges)


def _lay_tile(table: Table, cell: Cell, laid: LaidTile) -> None:
    if cell == SOURCE:
        raise _wrong(f"{cell_name(SOURCE)} is the Source, which is always there")
    edges = rotated(laid.edges or table.tile_edges[str(laid.tile)], laid.rotation)
    if wrong := table.terrain.mismatches(cell, edges):
        other = neighbours(cell)[wrong[0]]
        meeting = f"{edges[wrong[0]]} meets {table.terrain.facing(cell)[wrong[0]]}"
        raise _wrong(f"the tiles at {cell_name(cell)} and {cell_name(other)} do not match: {meeting}")
    table.terrain = table.terrain.with_tile(cell, edges)


def _stack_tiles(table: Table, position: Position, spare: Sequence[str], laid: Sequence[str]) -> None:
    rules, dealer = table.rules, iter(spare)
    has_run_out = position.last_round is not None or position.pile == ()
    if has_run_out and position.reserve:
        raise _wrong("there is no reserve once the pile has run out and the last round is known")

    showing = tuple(islice(dealer, rules.open_tiles)) if position.open is None else position.open
    if len(showing) > rules.open_tiles:
        raise _wrong(f"at most {rules.open_tiles} tiles are open, not {len(showing)}")
    reserve, pile = position.reserve, position.pile
    if reserve is None:
        reserve = () if has_run_out else tuple(islice(dealer, rules.reserve_tiles))
    if pile is None:
        pile = () if has_run_out else tuple(dealer)

    in_play = {*laid, *showing, *reserve, *pile}
    table.open_tiles = showing + (None,) * (rules.open_tiles - len(showing))
    table.face_down = (*pile, *reserve, *(tile for tile in table.tile_edges if tile not in in_play))
    table.pile_count, table.reserve_count = len(pile), len(reserve)
    if has_run_out or not pile:
        table.last_round = position.last_round or position.round + rules.final_rounds
        open_reserve(table)


def _build(table: Table, cell: Cell, built: BuiltStructure) -> None:
    if cell == SOURCE:
        raise _wrong("nothing can be built on the Source")
    if pair := touching_pair(cell, table.structures):
        raise _wrong(f"the structures at {' and '.join(map(cell_name, (*pair, cell)))} make a short-circuit")
    if not table.supply[built.kind]:
        raise _wrong(f"the supply has no {built.kind} left for {cell_name(cell)}")
    structure = Structure(built.kind)
    if built.owner is not None:
        seat, pawns = _seat(table, built.owner), built.pawns or table.rules.build_pawns
        if table.pawns[seat] < pawns:
            raise _wrong(f"seat {seat} has more than its {table.rules.pawns} pawns on the map")
        table.add_pawns(seat, -pawns)
        structure = Structure(built.kind, seat, pawns, built.lying)
    table.supply = {**table.supply, built.kind: table.supply[built.kind] - 1}
    table.structures = {**table.structures, cell: structure}


def _place_marker(table: Table, cell: Cell, marker: PlacedMarker) -> None:
    seat = _seat(table, marker.owner)
    if cell not in table.sites:
        raise _wrong(f"the marker at {cell_name(cell)} needs an empty tile that could be built on")
    if marker.value not in table.markers_in_hand[seat]:
        raise _wrong(f"seat {seat} has no marker worth {marker.value} left for {cell_name(cell)}")
    table.take_marker(seat, marker.value)
    table.markers = {**table.markers, cell: Marker(seat, marker.value)}
