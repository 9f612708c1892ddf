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
from game.eletrika.setup.maps.layers import SHIFT
from game.eletrika.setup.maps.palette import NOTE
from game.eletrika.setup.maps.vetting import vetted
from game.eletrika.setup.maps.xml_files import LINE, line_of
from game.files.gathering import report
from game.files.shapes import folded

FARTHEST_NUDGE = 0.25  # of a tile's width: how far off the grid a layer of tiles may lie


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
    try:
        tiled.parse_xml(root)
        grid = Grid(tiled.staggerindex, tiled.tilewidth, tiled.tileheight, int(tiled.hexsidelength))
        lines = {each.get("name", ""): line_of(each) for each in root.iterfind("properties/property")}
        tiles = list(_tiles(tiled, root, grid, path))
        return Drawing(grid, tiled.properties, lines, tiles, list(_objects(tiled, grid, path)))
    except BadInput:
        raise
    except (ValueError, TypeError, AttributeError, LookupError, ArithmeticError) as error:
        raise refusal(path, fault("map.damaged_value", detail=quoted(str(error)))) from None


def _tiles(tiled: pytmx.TiledMap, root: Element, grid: Grid, path: Path) -> Iterator[MapItem]:
    layers = (layer for layer in tiled.layers if isinstance(layer, pytmx.TiledTileLayer))
    for layer, data in zip(layers, root.findall("layer/data[1]"), strict=True):
        shift = complex(getattr(layer, SHIFT))
        corner = grid.middle(Spot(0, 0)) + shift
        if abs(grid.middle(grid.spot_at(corner)) - corner) > FARTHEST_NUDGE * grid.width:
            raise refusal(path, fault("map.shifted", layer=quoted(layer.name)), int(getattr(layer, LINE)))
        has_row_to_a_line = (
            data.get("encoding") == "csv" and (data.text or "").count("\n") == tiled.height + 1
        )
        for column, row, gid in layer.iter_data():
            if gid:
                spot = grid.spot_at(grid.middle(Spot(column, row)) + shift) if shift else Spot(column, row)
                yield MapItem(spot, line_of(data) + (row + 1) * has_row_to_a_line, *_tile(tiled, gid))


def _tile(tiled: pytmx.TiledMap, gid: int) -> tuple[Mapping[str, Any], int]:
    """pytmx takes the turn of 60° for a diagonal flip, and that of 120° for a part of the tile's number."""
    number = tiled.tiledgidmap[gid]
    across, down, turned = dict(tiled.gidmap[number])[gid]
    flags = across * FLIPPED_ACROSS | down * FLIPPED_DOWN | turned * TURNED_60 | number & TURNED_120
    unturned = dict(tiled.gidmap[number & ~TURNED_120])
    return tiled.tile_properties.get(next(iter(unturned), None), {}), flags


def _objects(tiled: pytmx.TiledMap, grid: Grid, path: Path) -> Iterator[MapItem]:
    for layer in tiled.layers:
        for thing in layer if isinstance(layer, pytmx.TiledObjectGroup) else ():
            # An object turns about its own place, which may be anywhere on it or off it.
            reach = _reach(tiled, thing) * cmath.rect(1, math.radians(thing.rotation))
            spot = grid.spot_at(complex(getattr(layer, SHIFT)) + complex(thing.x, thing.y) + reach)
            # Tiled 1.9 wrote `class` where the others write `type`.
            classes = (thing.type, getattr(thing, "class", None), thing.properties.get("type"), thing.name)
            kind, line = next(filter(None, classes), ""), int(getattr(thing, LINE))
            if thing.template:
                report(Problem(fault("map.template", spot=spot), str(path), line))
            elif folded(kind) != NOTE:
                yield MapItem(spot, line, {**thing.properties, "type": kind})


def _reach(tiled: pytmx.TiledMap, thing: pytmx.TiledObject) -> complex:
    """From an object's place to the middle of what is drawn, before it is turned."""
    if points := getattr(thing, "points", None):
        across, down = zip(*points, strict=True)
        return complex(min(across) + max(across), min(down) + max(down)) / 2 - complex(thing.x, thing.y)
    if not thing.gid:
        return complex(thing.width, thing.height) / 2
    tileset = tiled.get_tileset_from_gid(thing.gid)
    anchor = getattr(tileset, "objectalignment", "unspecified").replace("unspecified", "bottomleft")
    # As shares of the picture, which is stretched to the object's size.
    right = (("left" in anchor) - ("right" in anchor)) / 2
    below = (("top" in anchor) - ("bottom" in anchor)) / 2
    right += float(tileset.offset[0]) / (tileset.tilewidth or 1)
    below += float(tileset.offset[1]) / (tileset.tileheight or 1)
    return complex(right * (thing.width or tileset.tilewidth), below * (thing.height or tileset.tileheight))
