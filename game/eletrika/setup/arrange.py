"""Lays a position out on an empty table, and refuses one that the rules or the box do not allow."""

from collections.abc import Sequence
from itertools import islice

from game.core.errors import BadInput
from game.eletrika.board.board import Board, Gains
from game.eletrika.board.pieces import Marker, Structure
from game.eletrika.board.power import power_of
from game.eletrika.components import WATERS
from game.eletrika.grid import SIDES, SOURCE, Cell, cell_name, neighbours, parse_cell, rotated, touching_pair
from game.eletrika.rules.turns import draw_setup_tile, open_reserve
from game.eletrika.setup.position import BuiltStructure, LaidTile, PlacedMarker, Position, check_tiles


def arrange(board: Board, position: Position, deal: Sequence[str]) -> None:
    """The deal supplies whichever tiles the position leaves unsaid."""
    named = [laid.tile for laid in position.tiles.values() if laid.tile is not None]
    listed = [*(position.open or ()), *(position.reserve or ()), *(position.pile or ())]
    listed_tiles = [tile for tile in listed if tile is not None]
    check_tiles(named + listed_tiles, board.tile_edges, "position")

    _set_turn(board, position)
    _lay_tiles(board, position)
    spare = [tile for tile in deal if tile not in named and tile not in listed_tiles]
    if board.rules.short_game and board.in_setup and not listed_tiles:
        # A starting landscape shortens a short game by the same share as a full one.
        del spare[len(spare) * board.rules.short_game_tiles // max(1, len(deal)) :]
    elif board.rules.short_game:
        in_play = len(board.terrain.tiles) - 1 + len(listed_tiles)
        del spare[max(0, board.rules.short_game_tiles - in_play) :]
    _stack_tiles(board, position, spare, named)

    for name, structure in position.structures.items():
        _build(board, parse_cell(name), structure)
    board.find_sites()
    board.power = power_of(board.wiring)
    for name, marker in position.markers.items():
        _place_marker(board, parse_cell(name), marker)
    if board.in_setup:
        draw_setup_tile(board)


def _wrong(complaint: str) -> BadInput:
    return BadInput(f"position: {complaint}")


def _seat(board: Board, seat: int) -> int:
    if seat >= board.players:
        raise _wrong(f"there is no seat {seat} in a game of {board.players} players")
    return seat


def _set_turn(board: Board, position: Position) -> None:
    if position.last_round is not None and position.last_round < position.round:
        raise _wrong(f"round {position.round} comes after the last round, {position.last_round}")
    board.round, board.last_round = position.round, position.last_round
    board.current_player = _seat(board, position.current_player)
    if position.scores is not None:
        if len(position.scores) != board.players:
            raise _wrong(f"{board.players} players need {board.players} scores, not {len(position.scores)}")
        board.gains = tuple(Gains(start=score) for score in position.scores)


def _lay_tiles(board: Board, position: Position) -> None:
    for name, laid in position.tiles.items():
        _lay_tile(board, parse_cell(name), laid)
    # A piece with no tile under it gets open fields, and water only where a neighbour needs it.
    for cell in map(parse_cell, [*position.structures, *position.markers]):
        if cell not in board.terrain.tiles:
            water = {edge: word for edge, word in board.terrain.facing(cell).items() if word in WATERS}
            edges = tuple(water.get(edge, "field") for edge in range(SIDES))
            board.terrain = board.terrain.with_tile(cell, edges)


def _lay_tile(board: Board, cell: Cell, laid: LaidTile) -> None:
    if cell == SOURCE:
        raise _wrong(f"{cell_name(SOURCE)} is the Source, which is always there")
    edges = rotated(laid.edges or board.tile_edges[str(laid.tile)], laid.rotation)
    if wrong := board.terrain.mismatches(cell, edges):
        other = neighbours(cell)[wrong[0]]
        meeting = f"{edges[wrong[0]]} meets {board.terrain.facing(cell)[wrong[0]]}"
        raise _wrong(f"the tiles at {cell_name(cell)} and {cell_name(other)} do not match: {meeting}")
    board.terrain = board.terrain.with_tile(cell, edges)


def _stack_tiles(board: Board, position: Position, spare: Sequence[str], laid: Sequence[str]) -> None:
    rules, dealer = board.rules, iter(spare)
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
    board.open_tiles = showing + (None,) * (rules.open_tiles - len(showing))
    board.face_down = (*pile, *reserve, *(tile for tile in board.tile_edges if tile not in in_play))
    board.pile_count, board.reserve_count = len(pile), len(reserve)
    if has_run_out or not pile:
        board.last_round = position.last_round or position.round + rules.final_rounds
        open_reserve(board)


def _build(board: Board, cell: Cell, built: BuiltStructure) -> None:
    if cell == SOURCE:
        raise _wrong("nothing can be built on the Source")
    if pair := touching_pair(cell, board.structures):
        raise _wrong(f"the structures at {' and '.join(map(cell_name, (*pair, cell)))} make a short-circuit")
    if not board.supply[built.kind]:
        raise _wrong(f"the supply has no {built.kind} left for {cell_name(cell)}")
    structure = Structure(built.kind)
    if built.owner is not None:
        seat, pawns = _seat(board, built.owner), built.pawns or board.rules.build_pawns
        if board.pawns[seat] < pawns:
            raise _wrong(f"seat {seat} has more than its {board.rules.pawns} pawns on the map")
        board.add_pawns(seat, -pawns)
        structure = Structure(built.kind, seat, pawns, built.lying)
    board.supply = {**board.supply, built.kind: board.supply[built.kind] - 1}
    board.structures = {**board.structures, cell: structure}


def _place_marker(board: Board, cell: Cell, marker: PlacedMarker) -> None:
    seat = _seat(board, marker.owner)
    if cell not in board.sites:
        raise _wrong(f"the marker at {cell_name(cell)} needs an empty tile that could be built on")
    if marker.value not in board.markers_in_hand[seat]:
        raise _wrong(f"seat {seat} has no marker worth {marker.value} left for {cell_name(cell)}")
    board.take_marker(seat, marker.value)
    board.markers = {**board.markers, cell: Marker(seat, marker.value)}
