"""From what is drawn on a map to a position."""

import re
from collections.abc import Container, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.core.errors import BadInput, refusal
from game.core.problems import Problem, Trail, fault, grouped, not_known
from game.core.setup import Setup
from game.core.words import Phrase
from game.eletrika.board.terrain import Edges, looks
from game.eletrika.components import Components
from game.eletrika.grid import Cell, cell_name
from game.eletrika.setup.maps.drawing import MapItem, read_drawing
from game.eletrika.setup.maps.geometry import Spot, as_shown
from game.eletrika.setup.maps.palette import NOTE, PIECES, SOURCE_NAME
from game.eletrika.setup.maps.properties import PIECE_FIELDS, fields_of, typed, usual_round
from game.eletrika.setup.position import BuiltStructure, LaidTile, PlacedMarker, Position, Where
from game.eletrika.setup.start import start
from game.files.documents import Document, M, Place
from game.files.gathering import carrying_on, gathering, report
from game.files.shapes import folded

MOST_TILES_LAID = 1_000


def playable_position(path: Path, setup: Setup) -> dict[str, Any]:
    """The rules judge the board, and their problems get the map's lines and Tiled's numbers for the cells."""
    with gathering():
        reader = MapReader(path)
        position = reader.position(setup.components)
        try:
            state = start(replace(setup, position=position))
        except BadInput as error:
            raise BadInput(*map(reader.on_the_map, error.problems)) from None
        is_dealt_here = position["round"] == 0 and position.keys().isdisjoint({"pile", "last_round"})
        if is_dealt_here and state.pile_count < setup.players:
            raise refusal(path, fault("map.few_tiles", players=setup.players))
        return position


class MapReader:
    """It reports each thing that it cannot read, and leaves it out of the position."""

    def __init__(self, path: Path) -> None:
        self._file = str(path)
        self._drawing = drawing = read_drawing(path)
        self._pieces = [*filter(_is_piece, drawing.tiles), *drawing.objects]
        # As in Tiled, a higher layer covers a lower one.
        self._terrain = {item.spot: item for item in drawing.tiles if not _is_piece(item)}
        if (found := len(self._terrain)) > MOST_TILES_LAID:
            raise refusal(path, fault("map.many_tiles", found=grouped(found), limit=grouped(MOST_TILES_LAID)))
        self._faces: dict[Spot, Edges] = {}
        for spot, item in self._terrain.items():
            with carrying_on():
                self._faces[spot] = self._face(item)
        self._source = self._find_source()
        self._lines: dict[Trail, int] = {(name,): line for name, line in drawing.property_lines.items()}

    def position(self, box: Components) -> dict[str, Any]:
        fields = self._fields()
        stacked = {
            str(tile).lower() for stack in ("open", "reserve", "pile") for tile in fields.get(stack, ())
        }
        position: dict[str, Any] = {"tiles": self._tiles(box, stacked), **self._placed_pieces()}
        if rotation := self._source_rotation(box):
            position["source_rotation"] = rotation
        return position | {"round": usual_round(position | fields)} | fields

    def spot(self, cell: Cell) -> Spot:
        return self._drawing.grid.spot(cell, self._source)

    def on_the_map(self, problem: Problem) -> Problem:
        """A problem that the rules have with the position. Those of the house rules stay as they are."""
        if problem.path[:1] != ("position",):
            return problem
        trail = problem.path[1:]
        values = {
            name: self.spot(value.cell) if isinstance(value, Where) else value
            for name, value in problem.phrase.values.items()
        }
        phrase = Phrase(problem.phrase.key, **values)
        if line := self._lines.get(trail[:2]):
            return Problem(phrase, self._file, line, trail if len(trail) == 1 else ())
        return Problem(phrase, self._file, self._lines.get(trail[:1]), trail)

    def _wrong(self, item: MapItem, key: str, **values: object) -> BadInput:
        return refusal(self._file, fault(key, spot=item.spot, **values), item.line)

    def _validated(self, item: MapItem, name: str, data: dict[str, Any], model: type[M]) -> M:
        try:
            return Document(data).validate(model)
        except BadInput as error:
            what = fault(f"eletrika.the_piece.{name}")
            said = (
                fault("map.about", what=what, spot=item.spot, said=each.sentence) for each in error.problems
            )
            raise BadInput(*(Problem(each, self._file, item.line) for each in said)) from None

    def _cell(self, spot: Spot) -> str:
        return cell_name(self._drawing.grid.cell(spot, self._source))

    def _fields(self) -> dict[str, Any]:
        fields = {}
        for key, value in fields_of(self._drawing.properties).items():
            with carrying_on():
                place = Place(self._file, self._lines.get((key,)))
                Document({key: value}, places={(): place}).validate(Position)
                fields[key] = value
        return fields

    def _face(self, item: MapItem) -> Edges:
        if "edges" not in item.properties:
            raise self._wrong(item, "map.unknown_tile")
        edges = re.findall(r"\w+", str(item.properties["edges"]).lower())
        return as_shown(self._validated(item, "tile", {"edges": edges}, LaidTile).edges or (), item.flags)

    def _find_source(self) -> Spot:
        sources = [item for item in self._terrain.values() if _name(item) == SOURCE_NAME]
        if not sources:
            raise refusal(self._file, fault("map.no_source"))
        for other in sources[1:]:
            self._faces.pop(other.spot, None)
            report(*self._wrong(other, "map.two_sources", first=sources[0].spot).problems)
        return sources[0].spot

    def _source_rotation(self, box: Components) -> int:
        for rotation, edges in looks(box.source).items():
            if edges == self._faces.get(self._source):
                return rotation
        raise self._wrong(self._terrain[self._source], "map.other_source")

    def _tiles(self, box: Components, stacked: Container[str]) -> dict[str, Any]:
        """Each tile is taken out of the box. One that the box lacks, or has run out of, is an extra."""
        left: dict[str, Edges] = {
            tile: edges for tile, edges in box.tiles.items() if tile.lower() not in stacked
        }
        tiles = {}
        for spot, face in self._faces.items():
            if spot != self._source:
                cell, item = self._cell(spot), self._terrain[spot]
                tiles[cell] = _take(left, face, _name(item)) or list(face)
                self._lines["tiles", cell] = item.line
        return tiles

    def _placed_pieces(self) -> dict[str, dict[str, Any]]:
        placed: dict[str, dict[str, Any]] = {}
        for item in self._pieces:
            with carrying_on():
                cell, (field, piece) = self._cell(item.spot), self._piece(item)
                if any(cell in pieces for pieces in placed.values()):
                    raise self._wrong(item, "map.two_pieces")
                placed.setdefault(field, {})[cell] = piece
                self._lines[field, cell] = item.line
        return placed

    def _piece(self, item: MapItem) -> tuple[str, Mapping[str, Any]]:
        kind = _name(item)
        if "edges" in item.properties:
            raise self._wrong(item, "map.terrain_object")
        if kind not in PIECES:
            raise self._wrong(item, "map.unknown_class", said=not_known("class", kind, [*PIECES, NOTE]))
        what = fault(f"eletrika.the_piece.{kind}")
        if item.spot not in self._terrain:
            raise self._wrong(item, "map.off_the_tiles", what=what)
        if item.spot == self._source:
            raise self._wrong(item, "map.on_the_source", what=what)
        piece = {key: typed(item.properties[key]) for key in PIECE_FIELDS if key in item.properties}
        fields = (PlacedMarker if kind == "marker" else BuiltStructure).model_fields
        for key in sorted(piece.keys() - fields.keys()):
            said = fault("map.no_use", what=what, spot=item.spot, key=repr(key))
            report(Problem(said, self._file, item.line, is_warning=True))
            del piece[key]
        if kind == "marker":
            return "markers", self._validated(item, kind, piece, PlacedMarker).model_dump()
        built = self._validated(item, kind, {"kind": kind, **piece}, BuiltStructure)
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
