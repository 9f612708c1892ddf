"""Every action that the current player may take. `reasons` says why any other is refused."""

from functools import cache
from itertools import chain, compress, cycle
from operator import itemgetter

from game.eletrika.actions import END, Abandon, Action, Build, PlaceMarker, PlaceTile, Score
from game.eletrika.board.board import Main, Table
from game.eletrika.board.grid import Cell
from game.eletrika.board.terrain import Edges
from game.eletrika.components import KINDS, WATERS
from game.eletrika.rules.scoring import sets_of

KEPT_APART = {"city": "tower", "tower": "city"}

_abandon = cache(Abandon)
_by_kind = itemgetter(*KINDS)


def legal_actions(table: Table) -> tuple[Action, ...]:
    if table.is_over:
        return ()
    if table.main is None:
        main = main_actions(table)
        return main + _scorings(table) if main else (*_scorings(table), END)
    if table.main is Main.ABANDON:
        return (*_abandonments(table), END)
    return (*bonus_actions(table), *_scorings(table), END)


def main_actions(table: Table) -> tuple[Action, ...]:
    if table.in_setup:
        return _placements(table)
    return _placements(table) + (_builds(table, table.sites) + _abandonments(table))


def lacks_water(table: Table, kind: str, edges: Edges) -> bool:
    return table.rules.plants_need_water and kind == "plant" and not any(water in edges for water in WATERS)


def unwelcome_neighbours(table: Table, kind: str, cell: Cell) -> list[Cell]:
    if table.rules.cities_avoid_towers and kind in KEPT_APART:
        return table.wiring.beside(cell, (KEPT_APART[kind],))
    return []


def _placements(table: Table) -> tuple[PlaceTile, ...]:
    if table.placements is None:
        found: list[PlaceTile] = []
        for tile in table.playable_tiles:
            found += table.terrain.placements(tile, table.tile_edges[tile])
        table.placements = tuple(found)
    return table.placements


def _builds(table: Table, cells: tuple[Cell, ...]) -> tuple[Build, ...]:
    if not cells or table.pawns[table.current_player] < table.build_cost:
        return ()
    in_stock = cycle(_by_kind(table.supply))
    builds = tuple(compress(chain.from_iterable(map(_builds_on, cells)), in_stock))
    if not (table.rules.plants_need_water or table.rules.cities_avoid_towers):
        return builds
    return tuple(
        build
        for build in builds
        if not lacks_water(table, build.kind, table.terrain.tiles[build.cell])
        and not unwelcome_neighbours(table, build.kind, build.cell)
    )


@cache
def _builds_on(cell: Cell) -> tuple[Build, ...]:
    return tuple(Build(kind, cell) for kind in KINDS)


def bonus_actions(table: Table) -> tuple[Action, ...]:
    if table.bonus_cell is None or table.bonus_cell in table.short_circuits:
        return ()
    return _markers(table.markers_in_hand[table.current_player]) + _builds(table, (table.bonus_cell,))


@cache
def _markers(hand: tuple[int, ...]) -> tuple[PlaceMarker, ...]:
    return tuple(map(PlaceMarker, dict.fromkeys(hand)))


def _abandonments(table: Table) -> tuple[Abandon, ...]:
    return () if table.sets_scored else tuple(map(_abandon, table.owned_by(table.current_player)))


def _scorings(table: Table) -> tuple[Score, ...]:
    if not table.power.network or table.in_setup or table.sets_scored >= table.rules.sets_per_turn:
        return ()
    return tuple(map(Score, sets_of(table, table.current_player)))
