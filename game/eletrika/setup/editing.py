"""Eletrika's part in the editors."""

from game.core.problems import Trail
from game.editing.editing import Data, Editing
from game.editing.edits import without
from game.eletrika.components import Components
from game.eletrika.setup.position import BuiltStructure, LaidTile, Position
from game.files.documents import Document
from game.files.ids import spellings


def in_full(box: Data) -> Data:
    tiles = box.get("tiles")
    if not isinstance(tiles, dict):
        return box
    full = {
        name: {"edges": face, "count": 1} if isinstance(face, list) else face for name, face in tiles.items()
    }
    return box | {"tiles": full}


def in_short(said: Data) -> Data:
    tiles = said.get("tiles")
    if not isinstance(tiles, dict):
        return said
    return said | {"tiles": {name: _short(tile) for name, tile in tiles.items()}}


def _short(tile: object) -> object:
    if isinstance(tile, dict) and tile.keys() - {"count"} == {"edges"} and tile.get("count", 1) == 1:
        return tile["edges"]
    return tile


def spelled(position: Data, box: Components) -> Data:
    read = Document(position, root=("position",)).validate_in_any_case(Position, spellings(box.tiles))
    pieces = {
        "tiles": {cell: tile_text(laid) for cell, laid in read.tiles.items()},
        "structures": {cell: structure_text(built) for cell, built in read.structures.items()},
    }
    return {
        key: pieces.get(key, value) for key, value in read.model_dump(mode="json", exclude_unset=True).items()
    }


def tile_text(laid: LaidTile) -> object:
    if laid.tile:
        return f"{laid.tile} {laid.rotation}"
    return laid.model_dump(mode="json", exclude_defaults=True) if laid.rotation else [*(laid.edges or ())]


def structure_text(built: BuiltStructure) -> object:
    return built.kind if built.owner is None else built.model_dump(exclude_defaults=True)


def eased(position: Data, trail: Trail) -> Data:
    return dict(without(position, trail[:2] if trail[0] in ("tiles", "structures", "markers") else trail[:1]))


EDITING = Editing("tiles", spelled, eased, in_full, in_short)
