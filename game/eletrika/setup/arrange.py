"""Lays a position out on an empty table, and reports all that the rules or the box do not allow."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice

from game.core.errors import BadInput
from game.core.problems import Problem, Trail, fault
from game.core.words import Phrase
from game.eletrika.board.board import Board, Gains
from game.eletrika.board.pieces import Marker, Structure
from game.eletrika.board.power import power_of
from game.eletrika.components import WATERS
from game.eletrika.grid import SIDES, SOURCE, Cell, neighbours, parse_cell, rotated, touching_pair
from game.eletrika.rules.turns import open_reserve
from game.eletrika.setup.position import BuiltStructure, LaidTile, PlacedMarker, Position, Where, check_tiles
from game.files.gathering import report


def arrange(board: Board, position: Position, deal: Sequence[str]) -> None:
    """The deal supplies whichever tiles the position leaves unsaid."""
    named = [laid.tile for laid in position.tiles.values() if laid.tile is not None]
    listed = [*(position.open or ()), *(position.reserve or ()), *(position.pile or ())]
    listed_tiles = [tile for tile in listed if tile is not None]
    check_tiles(_tile_ids(position), board.tile_edges)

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
        with _blaming("structures", name):
            _build(board, parse_cell(name), structure)
    board.find_sites()
    board.power = power_of(board.wiring)
    for name, marker in position.markers.items():
        with _blaming("markers", name):
            _place_marker(board, parse_cell(name), marker)


def _tile_ids(position: Position) -> dict[Trail, str]:
    ids: dict[Trail, str | None] = {("tiles", name): laid.tile for name, laid in position.tiles.items()}
    for stack in ("open", "reserve", "pile"):
        ids |= {(stack, place): tile for place, tile in enumerate(getattr(position, stack) or ())}
    return {("position", *trail): tile for trail, tile in ids.items() if tile is not None}


def _report(field: str, phrase: Phrase) -> None:
    report(Problem(phrase, path=("position", field)))


@contextmanager
def _blaming(*trail: str) -> Iterator[None]:
    """Reports what is refused as a problem of that part of the position, and goes on without it."""
    try:
        yield
    except BadInput as error:
        report(*(replace(problem, path=("position", *trail)) for problem in error.problems))


def _seat(board: Board, seat: int) -> int:
    if seat >= board.players:
        raise BadInput(fault("seats.none", seat=seat, players=board.players))
    return seat


def _set_turn(board: Board, position: Position) -> None:
    if position.last_round is not None and position.last_round < position.round:
        _report("round", fault("eletrika.past_the_end", round=position.round, last=position.last_round))
    board.round, board.last_round = position.round, position.last_round
    with _blaming("current_player"):
        board.current_player = _seat(board, position.current_player)
    if position.scores is not None:
        if len(position.scores) != board.players:
            _report("scores", fault("eletrika.scores", players=board.players, found=len(position.scores)))
        board.gains = tuple(Gains(start=score) for score in position.scores)


def _lay_tiles(board: Board, position: Position) -> None:
    for name, laid in position.tiles.items():
        with _blaming("tiles", name):
            _lay_tile(board, parse_cell(name), laid)
    # A piece with no tile under it gets open fields, and water only where a neighbour needs it.
    for cell in map(parse_cell, [*position.structures, *position.markers]):
        if cell not in board.terrain.tiles:
            water = {edge: word for edge, word in board.terrain.facing(cell).items() if word in WATERS}
            edges = tuple(water.get(edge, "field") for edge in range(SIDES))
            board.terrain = board.terrain.with_tile(cell, edges)


def _lay_tile(board: Board, cell: Cell, laid: LaidTile) -> None:
    if cell == SOURCE:
        raise BadInput(fault("eletrika.is_source", cell=Where(cell)))
    if laid.edges is None and laid.tile not in board.tile_edges:
        return  # it has been reported
    edges = rotated(laid.edges or board.tile_edges[str(laid.tile)], laid.rotation)
    facing = board.terrain.facing(cell)
    mismatches = [
        fault(
            "eletrika.mismatch",
            cell=Where(cell),
            other=Where(neighbours(cell)[edge]),
            edge=Phrase(f"eletrika.edge.{edges[edge]}"),
            facing=Phrase(f"eletrika.edge.{facing[edge]}"),
        )
        for edge in board.terrain.mismatches(cell, edges)
    ]
    board.terrain = board.terrain.with_tile(cell, edges)
    if mismatches:
        raise BadInput(*mismatches)


def _stack_tiles(board: Board, position: Position, spare: Sequence[str], laid: Sequence[str]) -> None:
    rules, dealer = board.rules, iter(spare)
    has_run_out = position.last_round is not None or position.pile == ()
    if has_run_out and position.reserve:
        _report("reserve", fault("eletrika.late_reserve"))

    showing = tuple(islice(dealer, rules.open_tiles)) if position.open is None else position.open
    if len(showing) > rules.open_tiles:
        _report("open", fault("eletrika.many_open", most=rules.open_tiles, found=len(showing)))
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
        raise BadInput(fault("eletrika.built_on_source"))
    if pair := touching_pair(cell, board.structures):
        first, second = map(Where, pair)
        raise BadInput(fault("eletrika.short_circuit", first=first, second=second, cell=Where(cell)))
    if not board.supply[built.kind]:
        raise BadInput(
            fault("eletrika.none_left", kind=fault(f"eletrika.piece.{built.kind}"), cell=Where(cell))
        )
    structure = Structure(built.kind)
    if built.owner is not None:
        seat, pawns = _seat(board, built.owner), built.pawns or board.rules.build_pawns
        if board.pawns[seat] < pawns:
            raise BadInput(fault("eletrika.many_pawns", seat=seat, pawns=board.rules.pawns))
        board.add_pawns(seat, -pawns)
        structure = Structure(built.kind, seat, pawns, built.lying)
    board.supply = {**board.supply, built.kind: board.supply[built.kind] - 1}
    board.structures = {**board.structures, cell: structure}


def _place_marker(board: Board, cell: Cell, marker: PlacedMarker) -> None:
    seat = _seat(board, marker.owner)
    if cell not in board.sites:
        raise BadInput(fault("eletrika.no_site", cell=Where(cell)))
    if marker.value not in board.markers_in_hand[seat]:
        raise BadInput(fault("eletrika.no_marker", seat=seat, value=marker.value, cell=Where(cell)))
    board.take_marker(seat, marker.value)
    board.markers = {**board.markers, cell: Marker(seat, marker.value)}
