"""Why an action is refused. Each reason's `cells` are those that cause it, for the table to point at."""

from game.core.words import Phrase
from game.eletrika.actions import Abandon, Action, Build, End, PlaceMarker, PlaceTile, Score
from game.eletrika.board.board import Main, Table
from game.eletrika.board.grid import SIDES, SOURCE, Cell, neighbours, touching_pair
from game.eletrika.board.terrain import Edges, fitting_rotations, looks
from game.eletrika.components import KINDS, ground
from game.eletrika.rules.legal import lacks_water, main_actions, unwelcome_neighbours
from game.eletrika.rules.scoring import rule_for

MAIN_ACTIONS = {PlaceTile: "tile", Build: "build", Abandon: "abandon"}


def reason(key: str, *cells: Cell, **values: object) -> Phrase:
    return Phrase(f"eletrika.reason.{key}", cells=cells, **values)


def why_not(table: Table, action: object) -> Phrase | None:
    if table.is_over:
        return reason("game_over")
    if not _is_action(action):
        return reason("not_an_action")
    if table.main is None and table.in_setup and not isinstance(action, PlaceTile):
        return reason("setup_first")
    match action:
        case End():
            return _against_passing(table) if table.main is None else None
        case PlaceTile() if action.rotation in range(SIDES):
            return _main_is_spent(table) or _against_tile(table, *action)
        case Build() if action.kind in KINDS:
            return _against_build(table, action.kind, action.cell)
        case PlaceMarker():
            return _against_marker(table, action.value)
        case Abandon():
            return _against_abandoning(table, action.cell)
        case Score():
            return _against_scoring(table) or _against_set(table, action.cells)
    return reason("not_an_action")


def _is_action(action: object) -> bool:
    try:
        hash(action)  # one made with a list for its cell could not be looked up on the map
    except TypeError:
        return False
    return isinstance(action, Action)


def _against_passing(table: Table) -> Phrase | None:
    kinds = set(map(type, main_actions(table)))
    if table.round == table.last_round and len(kinds) > 1:
        kinds.discard(Abandon)  # on a last turn it can only lose the tie-break
    names = "_".join(name for kind, name in MAIN_ACTIONS.items() if kind in kinds)
    return reason("must_act", actions=Phrase(f"eletrika.main_actions.{names}")) if names else None


def _main_is_spent(table: Table) -> Phrase | None:
    return None if table.main is None else reason("already_acted")


def _against_tile(table: Table, tile: str, cell: Cell, rotation: int) -> Phrase | None:
    terrain = table.terrain
    if tile not in table.playable_tiles:
        return reason("not_setup_tile" if table.in_setup else "tile_not_open")
    if cell in terrain.tiles:
        return reason("cell_taken", cell)
    if cell not in terrain.spaces:
        return reason("not_touching")
    edges = table.tile_edges[tile]
    if rotation in fitting_rotations(edges)(terrain.spaces[cell]):
        return None
    distinct = looks(edges)
    return _mismatch(table, cell, distinct[rotation % len(distinct)]) or reason("same_rotation")


def _mismatch(table: Table, cell: Cell, edges: Edges) -> Phrase | None:
    if not (wrong := table.terrain.mismatches(cell, edges)):
        return None
    meeting = ground(edges[wrong[0]]), ground(table.terrain.facing(cell)[wrong[0]])
    key = "river_mismatch" if "river" in meeting else "lake_mismatch"
    return reason(key, *(neighbours(cell)[edge] for edge in wrong), edges=wrong)


def _against_build(table: Table, kind: str, cell: Cell) -> Phrase | None:
    if table.main is not None and table.bonus_cell is None:
        return reason("already_acted")
    if table.bonus_cell is not None and cell != table.bonus_cell:
        return reason("bonus_elsewhere", table.bonus_cell)
    if cell not in table.terrain.tiles:
        return reason("no_tile")
    if cell == SOURCE:
        return reason("source", cell)
    if cell in table.structures:
        return reason("site_taken", cell)
    if pair := touching_pair(cell, table.structures):
        return reason("short_circuit", *pair)
    if not table.supply[kind]:
        key = "only_in_reserve" if kind in table.reserved else "none_left"
        return reason(key, structure=Phrase(f"eletrika.a_structure.{kind}"))
    if table.pawns[table.current_player] < table.build_cost:
        return reason("no_pawns" if table.bonus_cell is None else "no_bonus_pawns", count=table.build_cost)
    if lacks_water(table, kind, table.terrain.tiles[cell]):
        return reason("needs_water", cell)
    if unwelcome := unwelcome_neighbours(table, kind, cell):
        return reason("city_beside_tower", *unwelcome)
    return None


def _against_marker(table: Table, value: int) -> Phrase | None:
    if table.bonus_cell is None:
        return reason("bonus_closed" if table.main is Main.TILE else "marker_needs_tile")
    if pair := touching_pair(table.bonus_cell, table.structures):
        return reason("marker_short_circuit", *pair)
    if value not in table.markers_in_hand[table.current_player]:
        return reason("marker_not_held")
    return None


def _against_abandoning(table: Table, cell: Cell) -> Phrase | None:
    if table.main not in (None, Main.ABANDON):
        return reason("already_acted")
    if table.sets_scored:
        return reason("abandon_after_scoring")
    return _not_owned(table, (cell,))


def _against_scoring(table: Table) -> Phrase | None:
    if table.main is Main.ABANDON:
        return reason("score_after_abandoning")
    if table.sets_scored >= table.rules.sets_per_turn:
        return reason("already_scored", count=table.rules.sets_per_turn)
    return None


def _against_set(table: Table, cells: tuple[Cell, ...]) -> Phrase | None:
    network = table.power.network
    if refusal := _not_owned(table, cells):
        return refusal
    if lying := [cell for cell in cells if table.structures[cell].lying]:
        return reason("lying", *lying)
    if dark := [cell for cell in cells if cell not in network]:
        return reason("not_energized", *dark)
    if len({network[cell] for cell in cells}) > 1:
        return reason("different_networks", *cells)
    if rule_for(table, cells) is None:
        return reason("not_a_set", *cells)
    return None


def _not_owned(table: Table, cells: tuple[Cell, ...]) -> Phrase | None:
    if any(cell not in table.structures for cell in cells):
        return reason("no_structure")
    if others := [cell for cell in cells if table.structures[cell].owner != table.current_player]:
        return reason("not_yours", *others)
    return None
