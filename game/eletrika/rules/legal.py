"""Every action that the current player may take. `reasons` says why any other is refused."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, compress
from operator import itemgetter

from game.eletrika.actions import END, Abandon, Action, Build, PlaceMarker, PlaceTile, Score
from game.eletrika.board.board import Board, Main
from game.eletrika.board.terrain import Edges, is_dry
from game.eletrika.components import KINDS
from game.eletrika.grid import Cell
from game.eletrika.rules.scoring import best_sets_of, count_sets, sets_of

MOST_SETS = 120  # seven pawns make at most 56 of the usual sets
KEPT_APART = {"city": "tower", "tower": "city"}

_abandon = cache(Abandon)
_by_kind = itemgetter(*KINDS)


Sets = Callable[[Board, int], Iterable[tuple[Cell, ...]]]  # of a seat


def shortlist(board: Board) -> tuple[Action, ...]:
    """The legal actions, but of too many sets only the best of each sort."""
    return legal_actions(board, best_sets_of if is_crowded(board) else sets_of)


def has_choice(board: Board) -> bool:
    """Most turns show it without listing their hundreds of placements."""
    is_opening_a_turn = board.main is None and not (board.is_over or board.in_setup)
    if is_opening_a_turn and len(_builds(board, board.sites) + _abandonments(board)) > 1:
        return True
    return len(shortlist(board)) > 1


def is_crowded(board: Board) -> bool:
    return bool(board.power.network) and count_sets(board, board.current_player) > MOST_SETS


def legal_actions(board: Board, sets: Sets = sets_of) -> tuple[Action, ...]:
    if board.is_over:
        return ()
    if board.main is None:
        main = main_actions(board)
        return main + _scorings(board, sets) if main else (*_scorings(board, sets), END)
    if board.main is Main.ABANDON:
        return (*_abandonments(board), END)
    return (*bonus_actions(board), *_scorings(board, sets), END)


def main_actions(board: Board) -> tuple[Action, ...]:
    if board.in_setup:
        return _placements(board)
    return _placements(board) + (_builds(board, board.sites) + _abandonments(board))


def lacks_water(board: Board, kind: str, edges: Edges) -> bool:
    return board.rules.plants_need_water and kind == "plant" and is_dry(edges)


def unwelcome_neighbours(board: Board, kind: str, cell: Cell) -> list[Cell]:
    if board.rules.cities_avoid_towers and kind in KEPT_APART:
        return board.wiring.beside(cell, (KEPT_APART[kind],))
    return []


def _placements(board: Board) -> tuple[PlaceTile, ...]:
    if board.placements is None:
        board.placements = board.terrain.placements(board.playable_tiles, board.tile_edges)
    return board.placements


def _builds(board: Board, cells: tuple[Cell, ...]) -> tuple[Build, ...]:
    if not cells or board.pawns[board.current_player] < board.build_cost:
        return ()
    builds = tuple(chain.from_iterable(map(_builds_from(*map(bool, _by_kind(board.supply))), cells)))
    if not (board.rules.plants_need_water or board.rules.cities_avoid_towers):
        return builds
    return tuple(
        build
        for build in builds
        if not lacks_water(board, build.kind, board.terrain.tiles[build.cell])
        and not unwelcome_neighbours(board, build.kind, build.cell)
    )


@cache
def _builds_from(*in_stock: bool) -> Callable[[Cell], tuple[Build, ...]]:
    """A cell's builds, while the supply has those of the kinds."""
    return cache(lambda cell: tuple(Build(kind, cell) for kind in compress(KINDS, in_stock)))


def bonus_actions(board: Board) -> tuple[Action, ...]:
    if board.bonus_cell is None or board.bonus_cell in board.short_circuits:
        return ()
    return _markers(board.markers_in_hand[board.current_player]) + _builds(board, (board.bonus_cell,))


@cache
def _markers(hand: tuple[int, ...]) -> tuple[PlaceMarker, ...]:
    return tuple(map(PlaceMarker, dict.fromkeys(hand)))


def _abandonments(board: Board) -> tuple[Abandon, ...]:
    return () if board.sets_scored else tuple(map(_abandon, board.owned_by(board.current_player)))


def _scorings(board: Board, sets: Sets) -> tuple[Score, ...]:
    if not board.power.network or board.in_setup or board.sets_scored >= board.rules.sets_per_turn:
        return ()
    return tuple(map(Score, sets(board, board.current_player)))
