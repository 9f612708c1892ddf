"""Tiled's files, written from a position or a palette."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.core.errors import BadInput
from game.core.problems import fault
from game.eletrika.board.pieces import Marker, Structure
from game.eletrika.components import Components
from game.eletrika.grid import SOURCE, Cell, cell_name, parse_cell, rotated
from game.eletrika.setup.maps.geometry import FLAGS_BY_ROTATION, FLIPPED_DOWN, Grid, Spot, as_shown
from game.eletrika.setup.maps.palette import COLUMNS, SHIPPED, SHIPPED_NAME, SOURCE_NAME, Palette, palette_of
from game.eletrika.setup.maps.properties import properties_of
from game.eletrika.setup.position import LaidTile, Position
from game.files.documents import Document

MARGIN = 2  # empty cells around the board, to draw in
BACKGROUND = "#3b2a20"
MIRRORED = tuple(flags ^ FLIPPED_DOWN for flags in FLAGS_BY_ROTATION)


def write_map(
    path: Path,
    position: Mapping[str, Any],
    box: Components,
    *,
    tilesets: Path = SHIPPED / SHIPPED_NAME,
    stagger: str = "odd",
    margin: int = MARGIN,
    note: str = "",
) -> None:
    """`tilesets` is how the paths of both tilesets begin. A piece with no tile under it gets a meadow."""
    board = Document(dict(position), "position").validate(Position)
    palette, grid = palette_of(box, tilesets.name), Grid(stagger)
    numbers = {SOURCE: _tile_number(LaidTile(tile=SOURCE_NAME, rotation=board.source_rotation), palette)}
    tiles = dict.fromkeys([*board.structures, *board.markers], LaidTile(tile="meadow")) | board.tiles
    numbers |= {parse_cell(cell): _tile_number(laid, palette) for cell, laid in tiles.items()}
    source, size = _framed(list(numbers), grid, margin)

    root = _element(None, "map", version="1.8", orientation="hexagonal", renderorder="right-down", **size)
    _set(root, tilewidth=grid.width, tileheight=grid.height, infinite=0, hexsidelength=grid.side)
    _set(root, staggeraxis="y", staggerindex=stagger, backgroundcolor=BACKGROUND)
    _add_properties(root, properties_of(position))
    first_piece = len(palette.terrain) + 1
    for first, name in ((1, palette.terrain_name), (first_piece, palette.pieces_name)):
        _element(root, "tileset", firstgid=first, source=_link(tilesets.with_name(f"{name}.tsx"), path))

    layer = _element(root, "layer", id=1, name="Terrain", **size)
    rows = (
        ",".join(str(numbers.get(grid.cell(Spot(column, row), source), 0)) for column in range(size["width"]))
        for row in range(size["height"])
    )
    _element(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    objects = _element(root, "objectgroup", id=2, name="Pieces")
    for cell, piece, changes in _pieces(board):
        if piece not in palette.pieces:
            raise BadInput(f"position: the tileset has no picture of the piece at {cell_name(cell)}")
        middle = grid.middle(grid.spot(cell, source))
        thing = _element(
            objects, "object", id=len(objects) + 1, gid=first_piece + palette.pieces.index(piece)
        )
        _set(thing, x=round(middle.real), y=round(middle.imag), width=grid.width, height=grid.height)
        _add_properties(thing, changes)
    if note:
        thing = _element(objects, "object", id=len(objects) + 1, x=grid.side, y=grid.side // 2)
        _set(thing, width=grid.width * (size["width"] - 1), height=2 * grid.height)
        _element(thing, "text", pixelsize=22, wrap=1, color="#fff6df").text = note
    _set(root, nextlayerid=3, nextobjectid=len(objects) + 1)
    _save(root, path)


def write_tilesets(folder: Path, palette: Palette) -> None:
    """Each names a PNG file beside it, whose pictures are in rows of `COLUMNS`."""
    terrain = [(name, {"edges": " ".join(edges)}) for name, edges in palette.terrain.items()]
    pieces = [_described(piece) for piece in palette.pieces]
    grid = Grid()
    for name, tiles in ((palette.terrain_name, terrain), (palette.pieces_name, pieces)):
        root = _element(
            None, "tileset", version="1.8", name=name, tilewidth=grid.width, tileheight=grid.height
        )
        _set(root, tilecount=len(tiles), columns=COLUMNS, objectalignment="center")
        rows = -(-len(tiles) // COLUMNS)
        _element(root, "image", source=f"{name}.png", width=COLUMNS * grid.width, height=rows * grid.height)
        for number, (kind, properties) in enumerate(tiles):
            _add_properties(_element(root, "tile", id=number, type=kind), properties)
        _save(root, folder / f"{name}.tsx")


def _link(target: Path, origin: Path) -> str:
    """Relative, unless they are on different drives of Windows, between which no such path exists."""
    try:
        return Path(os.path.relpath(target, origin.parent)).as_posix()
    except ValueError:
        return target.absolute().as_posix()


def _described(piece: Structure | Marker) -> tuple[str, dict[str, Any]]:
    if isinstance(piece, Marker):
        return "marker", piece._asdict()
    owned = {"owner": piece.owner, "pawns": piece.pawns, "lying": piece.lying}
    return piece.kind, {} if piece.owner is None else owned


def _pieces(board: Position) -> list[tuple[Cell, Structure | Marker, dict[str, Any]]]:
    """Each with the properties in which it differs from its picture."""
    pieces: list[tuple[Cell, Structure | Marker, dict[str, Any]]] = []
    for cell, built in board.structures.items():
        piece = Structure(built.kind, built.owner, int(built.owner is not None), built.lying)
        pieces.append((parse_cell(cell), piece, {"pawns": built.pawns} if (built.pawns or 1) > 1 else {}))
    return pieces + [(parse_cell(cell), Marker(at.owner, at.value), {}) for cell, at in board.markers.items()]


def _tile_number(laid: LaidTile, palette: Palette) -> int:
    if laid.tile in palette.terrain:
        return list(palette.terrain).index(laid.tile) + 1 | FLAGS_BY_ROTATION[laid.rotation]
    face = rotated(laid.edges, laid.rotation) if laid.edges else None
    for flags in (*FLAGS_BY_ROTATION, *MIRRORED):
        for number, (name, edges) in enumerate(palette.terrain.items(), start=1):
            if name != SOURCE_NAME and as_shown(edges, flags) == face:
                return number | flags
    raise BadInput(fault("map.no_picture", tile=laid.tile or " ".join(laid.edges or ())))


def _framed(cells: list[Cell], grid: Grid, margin: int) -> tuple[Spot, dict[str, int]]:
    """Where the Source goes, and the size of the map."""
    row = margin - min(r for _, r in cells)
    columns, rows = zip(*(grid.spot(cell, Spot(0, row)) for cell in cells), strict=True)
    column = margin - min(columns)
    return Spot(column, row), {"width": column + max(columns) + 1 + margin, "height": max(rows) + 1 + margin}


def _element(parent: Element | None, tag: str, **attributes: object) -> Element:
    element = Element(tag) if parent is None else SubElement(parent, tag)
    _set(element, **attributes)
    return element


def _set(element: Element, **attributes: object) -> None:
    element.attrib |= {name: str(value) for name, value in attributes.items()}


def _add_properties(element: Element, properties: Mapping[str, Any]) -> None:
    if properties:
        listed = SubElement(element, "properties")
        for name, value in properties.items():
            if isinstance(value, str):
                _element(listed, "property", name=name, value=value)
            else:
                _element(listed, "property", name=name, type=type(value).__name__, value=str(value).lower())


def _save(root: Element, path: Path) -> None:
    indent(root, " ")
    path.write_bytes(tostring(root, "UTF-8", xml_declaration=True) + b"\n")
