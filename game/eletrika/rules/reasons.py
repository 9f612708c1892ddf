"""Why an action is refused. Each reason's `cells` are those that cause it, for the table to point at."""

from game.core.words import Phrase
from game.eletrika.actions import Abandon, Action, Build, End, PlaceMarker, PlaceTile, Score
from game.eletrika.board.board import Board, Main
from game.eletrika.board.terrain import EVERY_ROTATION, Edges, fits, looks
from game.eletrika.components import KINDS, ground
from game.eletrika.grid import SOURCE, Cell, neighbours, touching_pair
from game.eletrika.rules.legal import lacks_water, main_actions, unwelcome_neighbours
from game.eletrika.rules.scoring import rule_for

MAIN_ACTIONS = {PlaceTile: "tile", Build: "build", Abandon: "abandon"}


def reason(key: str, *cells: Cell, **values: object) -> Phrase:
    return Phrase(f"eletrika.reason.{key}", cells=cells, **values)


def why_not(board: Board, action: object) -> Phrase | None:
    if board.is_over:
        return reason("game_over")
    try:
        hash(action)  # one made with a list for its cell could not be looked up on the map
    except TypeError:
        return reason("not_an_action")
    if board.main is None and not isinstance(action, PlaceTile) and board.in_setup:
        return reason("setup_first" if isinstance(action, Action) else "not_an_action")
    match action:
        case End():
            return _against_passing(board) if board.main is None else None
        case PlaceTile() if action.rotation in EVERY_ROTATION:
            return _against_tile(board, *action) if board.main is None else reason("already_acted")
        case Build() if action.kind in KINDS:
            return _against_build(board, action.kind, action.cell)
        case PlaceMarker():
            return _against_marker(board, action.value)
        case Abandon():
            return _against_abandoning(board, action.cell)
        case Score():
            return _against_scoring(board) or _against_set(board, action.cells)
    return reason("not_an_action")


def _against_passing(board: Board) -> Phrase | None:
    kinds = set(map(type, main_actions(board)))
    if board.round == board.last_round and len(kinds) > 1:
        kinds.discard(Abandon)  # on a last turn it can only lose the tie-break
    names = "_".join(name for kind, name in MAIN_ACTIONS.items() if kind in kinds)
    return reason("must_act", actions=Phrase(f"eletrika.main_actions.{names}")) if names else None


def _against_tile(board: Board, tile: str, cell: Cell, rotation: int) -> Phrase | None:
    terrain = board.terrain
    if tile not in board.playable_tiles:
        return reason("not_setup_tile" if board.in_setup else "tile_not_open")
    if cell in terrain.tiles:
        return reason("cell_taken", cell)
    if cell not in terrain.spaces:
        return reason("not_touching")
    edges = board.tile_edges[tile]
    if rotation in fits(edges).rotations[terrain.spaces[cell]]:
        return None
    distinct = looks(edges)
    return _mismatch(board, cell, distinct[rotation % len(distinct)]) or reason("same_rotation")


def _mismatch(board: Board, cell: Cell, edges: Edges) -> Phrase | None:
    if not (wrong := board.terrain.mismatches(cell, edges)):
        return None
    meeting = ground(edges[wrong[0]]), ground(board.terrain.facing(cell)[wrong[0]])
    key = "river_mismatch" if "river" in meeting else "lake_mismatch"
    return reason(key, *(neighbours(cell)[edge] for edge in wrong), edges=wrong)


def _against_build(board: Board, kind: str, cell: Cell) -> Phrase | None:
    if board.main is not None and board.bonus_cell is None:
        return reason("already_acted")
    if board.bonus_cell is not None and cell != board.bonus_cell:
        return reason("bonus_elsewhere", board.bonus_cell)
    if cell not in board.terrain.tiles:
        return reason("no_tile")
    if cell == SOURCE:
        return reason("source", cell)
    if cell in board.structures:
        return reason("site_taken", cell)
    if cell in board.short_circuits and (pair := touching_pair(cell, board.structures)):
        return reason("short_circuit", *pair)
    if not board.supply[kind]:
        key = "only_in_reserve" if kind in board.reserved else "none_left"
        return reason(key, structure=Phrase(f"eletrika.a_structure.{kind}"))
    if board.pawns[board.current_player] < board.build_cost:
        return reason("no_pawns" if board.bonus_cell is None else "no_bonus_pawns", count=board.build_cost)
    if lacks_water(board, kind, board.terrain.tiles[cell]):
        return reason("needs_water", cell)
    if unwelcome := unwelcome_neighbours(board, kind, cell):
        return reason("city_beside_tower", *unwelcome)
    return None


def _against_marker(board: Board, value: int) -> Phrase | None:
    if board.bonus_cell is None:
        return reason("bonus_closed" if board.main is Main.TILE else "marker_needs_tile")
    if pair := touching_pair(board.bonus_cell, board.structures):
        return reason("marker_short_circuit", *pair)
    if value not in board.markers_in_hand[board.current_player]:
        return reason("marker_not_held")
    return None


def _against_abandoning(board: Board, cell: Cell) -> Phrase | None:
    if board.main not in (None, Main.ABANDON):
        return reason("already_acted")
    if board.sets_scored:
        return reason("abandon_after_scoring")
    return _not_owned(board, (cell,))


def _against_scoring(board: Board) -> Phrase | None:
    if board.main is Main.ABANDON:
        return reason("score_after_abandoning")
    if board.sets_scored >= board.rules.sets_per_turn:
        return reason("already_scored", count=board.rules.sets_per_turn)
    return None


def _against_set(board: Board, cells: tuple[Cell, ...]) -> Phrase | None:
    network = board.power.network
    if refusal := _not_owned(board, cells):
        return refusal
    if lying := [cell for cell in cells if board.structures[cell].lying]:
        return reason("lying", *lying)
    if dark := [cell for cell in cells if cell not in network]:
        return reason("not_energized", *dark)
    if len({network[cell] for cell in cells}) > 1:
        return reason("different_networks", *cells)
    if rule_for(board, cells) is None:
        return reason("not_a_set", *cells)
    return None


def _not_owned(board: Board, cells: tuple[Cell, ...]) -> Phrase | None:
    if any(cell not in board.structures for cell in cells):
        return reason("no_structure")
    if others := [cell for cell in cells if board.structures[cell].owner != board.current_player]:
        return reason("not_yours", *others)
    return None
