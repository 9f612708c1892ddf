"""From what is drawn on a map to a position."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.core.errors import BadInput, unknown
from game.core.setup import Setup
from game.eletrika.board.terrain import Edges, looks
from game.eletrika.components import KINDS, Components
from game.eletrika.grid import cell_name, parse_cell
from game.eletrika.setup.maps.drawing import MapItem, read_drawing
from game.eletrika.setup.maps.geometry import Spot, as_shown
from game.eletrika.setup.maps.palette import SOURCE_NAME
from game.eletrika.setup.maps.properties import fields_of, typed, usual_round
from game.eletrika.setup.position import BuiltStructure, LaidTile, PlacedMarker
from game.eletrika.setup.start import start
from game.files.documents import Document
from game.files.shapes import folded

MOST_TILES_LAID = 1_000
PIECES = (*KINDS, "marker")
PIECE_PROPERTIES = ("owner", "pawns", "lying", "value")
CELL_IN_A_COMPLAINT = re.compile(r"(?:(?<=at )|(?<=and )|(?<=for ))-?\d+,-?\d+")


def playable_position(path: Path, setup: Setup) -> dict[str, Any]:
    """The rules judge the board, and their complaints are reworded with Tiled's numbers for the cells."""
    reader = MapReader(path)
    position = reader.position(setup.components)
    try:
        state = start(replace(setup, position=position))
    except BadInput as error:
        if (complaint := str(error).removeprefix("position: ")) == str(error):
            raise
        raise reader.wrong(
            CELL_IN_A_COMPLAINT.sub(lambda cell: str(reader.spot(cell[0])), complaint)
        ) from None
    is_dealt_here = position["round"] == 0 and position.keys().isdisjoint({"pile", "last_round"})
    if is_dealt_here and state.pile_count < setup.players:
        raise reader.wrong(f"this landscape leaves too few tiles in the box for {setup.players} players")
    return position


class MapReader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._drawing = drawing = read_drawing(path)
        self._pieces = [*filter(_is_piece, drawing.tiles), *drawing.objects]
        # As in Tiled, a higher layer covers a lower one.
        self._terrain = {item.spot: item for item in drawing.tiles if not _is_piece(item)}
        if len(self._terrain) > MOST_TILES_LAID:
            raise self.wrong(f"there are {len(self._terrain):,} tiles; the limit is {MOST_TILES_LAID:,}")
        self._faces = {spot: self._face(item) for spot, item in self._terrain.items()}
        self._source = self._find_source()

    def position(self, box: Components) -> dict[str, Any]:
        fields = fields_of(self._drawing.properties)
        stacked = {tile for stack in ("open", "reserve", "pile") for tile in fields.get(stack, ())}
        position: dict[str, Any] = {"tiles": self._tiles(box, stacked), **self._placed_pieces()}
        if rotation := self._source_rotation(box):
            position["source_rotation"] = rotation
        return position | {"round": usual_round(position | fields)} | fields

    def spot(self, cell: str) -> Spot:
        return self._drawing.grid.spot(parse_cell(cell), self._source)

    def wrong(self, complaint: str) -> BadInput:
        return BadInput(f"{self._path}: {complaint}")

    def _cell(self, spot: Spot) -> str:
        return cell_name(self._drawing.grid.cell(spot, self._source))

    def _face(self, item: MapItem) -> Edges:
        if "edges" not in item.properties:
            raise self.wrong(f"the tile at {item.spot} is unknown: it is not from an Eletrika tileset")
        edges = re.findall(r"\w+", str(item.properties["edges"]).lower())
        laid = Document({"edges": edges}, f"{self._path}: the tile at {item.spot}").validate(LaidTile)
        return as_shown(laid.edges or (), item.flags)

    def _find_source(self) -> Spot:
        sources = [spot for spot, item in self._terrain.items() if _name(item) == SOURCE_NAME]
        if not sources:
            raise self.wrong("there is no Source; it is the first tile of the terrain tileset")
        if len(sources) > 1:
            raise self.wrong(f"there is a Source at {sources[0]} and another at {sources[1]}; keep one")
        return sources[0]

    def _source_rotation(self, box: Components) -> int:
        for rotation, edges in looks(box.source).items():
            if edges == self._faces[self._source]:
                return rotation
        raise self.wrong(f"the Source at {self._source} is mirrored, or is not that of these components")

    def _tiles(self, box: Components, stacked: Iterable[str]) -> dict[str, Any]:
        """Each tile is taken out of the box. One that the box lacks, or has run out of, is an extra."""
        left: dict[str, Edges] = {tile: edges for tile, edges in box.tiles.items() if tile not in stacked}
        tiles = {}
        for spot, face in self._faces.items():
            if spot != self._source:
                tiles[self._cell(spot)] = _take(left, face, _name(self._terrain[spot])) or list(face)
        return tiles

    def _placed_pieces(self) -> dict[str, dict[str, Any]]:
        placed: dict[str, dict[str, Any]] = {}
        for item in self._pieces:
            field, piece = self._piece(item)
            if any(self._cell(item.spot) in pieces for pieces in placed.values()):
                raise self.wrong(f"there are two pieces at {item.spot}; a tile holds one")
            placed.setdefault(field, {})[self._cell(item.spot)] = piece
        return placed

    def _piece(self, item: MapItem) -> tuple[str, Mapping[str, Any]]:
        kind, spot = _name(item), item.spot
        if "edges" in item.properties:
            raise self.wrong(f"the terrain at {spot} is an object; paint it on a tile layer")
        if kind not in PIECES:
            raise self.wrong(f"the object at {spot} has the {unknown('class', kind, [*PIECES, 'note'])}")
        if spot not in self._terrain:
            raise self.wrong(f"the {kind} at {spot} has no tile under it")
        if spot == self._source:
            raise self.wrong(f"the {kind} at {spot} is on the Source, which must stay empty")
        given = {folded(str(key)): value for key, value in item.properties.items()}
        piece = {key: typed(given[key]) for key in PIECE_PROPERTIES if key in given}
        place = f"{self._path}: the {kind} at {spot}"
        if kind == "marker":
            return "markers", Document(piece, place).validate(PlacedMarker).model_dump()
        built = Document({"kind": kind, **piece}, place).validate(BuiltStructure)
        return "structures", built.model_dump(exclude_defaults=True)


def _name(item: MapItem) -> str:
    return folded(str(item.properties.get("type") or item.properties.get("class") or ""))


def _is_piece(item: MapItem) -> bool:
    return _name(item) in PIECES and "edges" not in item.properties


def _take(left: dict[str, Edges], face: Edges, name: str) -> str | None:
    """The tile of that name if it is left and looks like this, or else a twin, with its rotation."""
    for tile in sorted(left, key=lambda tile: tile.lower() != name):
        for rotation, edges in looks(left[tile]).items():
            if edges == face:
                del left[tile]
                return f"{tile} {rotation}"
    return None
