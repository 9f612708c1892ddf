"""From a board between two turns to the position that lays it out again."""

from collections.abc import Iterator
from typing import Any

from game.eletrika.board.board import Board
from game.eletrika.board.pieces import Structure
from game.eletrika.board.terrain import Edges, looks
from game.eletrika.components import Components
from game.eletrika.grid import SOURCE, cell_name


def position_of(board: Board, box: Components) -> dict[str, Any]:
    """It holds only what everyone can see, and leaves out what goes without saying."""
    unseen = [tile for tile in board.tile_edges if tile in board.face_down]
    fields = {
        "tiles": dict(_tiles(board)),
        "source_rotation": _rotation(box.source, board.terrain.tiles[SOURCE]),
        "structures": {cell_name(at): _structure(board, each) for at, each in board.structures.items()},
        "markers": {cell_name(at): marker._asdict() for at, marker in board.markers.items()},
        "scores": [sum(gains) - gains.head_start for gains in board.gains],
        "open": [*board.open_tiles],
        "pile": unseen[: board.pile_count] if board.last_round or board.discarded else None,
        "bonus": [*board.bonus],
        "current_player": board.current_player,
        "last_round": board.last_round,
    }
    return {name: value for name, value in fields.items() if value} | {"round": board.round}


def _tiles(board: Board) -> Iterator[tuple[str, Any]]:
    """The map keeps only edges, so each is named for a tile that shows them and lies nowhere else."""
    elsewhere = {*board.face_down, *board.open_tiles, *board.discarded, board.setup_tile}
    laid = {tile: edges for tile, edges in board.tile_edges.items() if tile not in elsewhere}
    for cell, shown in board.terrain.tiles.items():
        if cell != SOURCE:
            tile = next((tile for tile, edges in laid.items() if shown in looks(edges).values()), None)
            yield cell_name(cell), f"{tile} {_rotation(laid.pop(tile), shown)}" if tile else [*shown]


def _rotation(edges: Edges, shown: Edges) -> int:
    return next(rotation for rotation, turned in looks(edges).items() if turned == shown)


def _structure(board: Board, structure: Structure) -> str | dict[str, Any]:
    if structure.owner is None:
        return structure.kind
    usual = Structure(structure.kind, None, board.rules.build_pawns, False)._asdict()
    return {"kind": structure.kind} | {
        name: value for name, value in structure._asdict().items() if value != usual[name]
    }
