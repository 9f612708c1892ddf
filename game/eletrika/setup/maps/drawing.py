"""What is drawn in each cell of a map. This is the only module that imports pytmx, and so pygame."""

import cmath
import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import pytmx

from game.core.errors import BadInput, refusal
from game.core.problems import Problem, fault, quoted
from game.eletrika.setup.maps.geometry import FLIPPED_ACROSS, FLIPPED_DOWN, TURNED_60, TURNED_120, Grid, Spot
from game.eletrika.setup.maps.vetting import vetted
from game.eletrika.setup.maps.xml_files import LINE, line_of
from game.files.gathering import report

NOTE = "note"  # the class of an object that is only for people to read


class MapItem(NamedTuple):
    """A tile or an object, with its properties. Its class is the property `type`."""

    spot: Spot
    line: int
    properties: Mapping[str, Any]
    flags: int = 0


class Drawing(NamedTuple):
    grid: Grid
    properties: Mapping[str, Any]
    property_lines: Mapping[str, int]
    tiles: list[MapItem]  # from the lowest layer
    objects: list[MapItem]


def read_drawing(path: Path) -> Drawing:
    tiled = pytmx.TiledMap(invert_y=False, allow_duplicate_names=True)
    root = vetted(path)
    for element in root.iterfind("objectgroup/object[text]"):
        element.set("type", NOTE)
    try:
        tiled.parse_xml(root)
        grid = Grid(tiled.staggerindex, tiled.tilewidth, tiled.tileheight, int(tiled.hexsidelength))
        lines = {each.get("name", ""): line_of(each) for each in root.iterfind("properties/property")}
        tiles = list(_tiles(tiled, root.findall("layer/data[1]")))
        return Drawing(grid, tiled.properties, lines, tiles, list(_objects(tiled, grid, path)))
    except BadInput:
        raise
    except (ValueError, TypeError, AttributeError, LookupError, ArithmeticError) as error:
        raise refusal(path, fault("map.damaged_value", detail=quoted(str(error)))) from None


def _tiles(tiled: pytmx.TiledMap, written: list[Element]) -> Iterator[MapItem]:
    layers = (layer for layer in tiled.layers if isinstance(layer, pytmx.TiledTileLayer))
    for layer, data in zip(layers, written, strict=True):
        has_row_to_a_line = (
            data.get("encoding") == "csv" and (data.text or "").count("\n") == tiled.height + 1
        )
        for column, row, gid in layer.iter_data():
            if gid:
                line = line_of(data) + (row + 1) * has_row_to_a_line
                yield MapItem(Spot(column, row), line, *_tile(tiled, gid))


def _tile(tiled: pytmx.TiledMap, gid: int) -> tuple[Mapping[str, Any], int]:
    """pytmx takes the turn of 60° for a diagonal flip, and that of 120° for a part of the tile's number."""
    number = tiled.tiledgidmap[gid]
    across, down, turned = dict(tiled.gidmap[number])[gid]
    flags = across * FLIPPED_ACROSS | down * FLIPPED_DOWN | turned * TURNED_60 | number & TURNED_120
    unturned = dict(tiled.gidmap[number & ~TURNED_120])
    return tiled.tile_properties.get(next(iter(unturned), None), {}), flags


def _objects(tiled: pytmx.TiledMap, grid: Grid, path: Path) -> Iterator[MapItem]:
    for thing in tiled.objects:
        spot = grid.spot_at(*_middle(tiled, thing))
        line = int(getattr(thing, LINE))
        if thing.template:
            report(Problem(fault("map.template", spot=spot), str(path), line))
            continue
        # Tiled 1.9 wrote `class` where the others write `type`.
        classes = (thing.type, getattr(thing, "class", None), thing.properties.get("type"), thing.name)
        kind = next(filter(None, classes), "")
        if thing.visible and kind != NOTE:
            yield MapItem(spot, line, {**thing.properties, "type": kind})


def _middle(tiled: pytmx.TiledMap, thing: pytmx.TiledObject) -> tuple[float, float]:
    """An object's place is that of its anchor, about which it also turns."""
    anchor = "topleft"
    if thing.gid:
        anchor = getattr(tiled.get_tileset_from_gid(thing.gid), "objectalignment", "bottomleft")
    across, down = ("left" in anchor) - ("right" in anchor), ("top" in anchor) - ("bottom" in anchor)
    reach = complex(across * thing.width, down * thing.height) / 2
    middle = complex(thing.x, thing.y) + reach * cmath.rect(1, math.radians(thing.rotation))
    return middle.real, middle.imag
