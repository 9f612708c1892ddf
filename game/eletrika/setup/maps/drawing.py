"""What is drawn in each cell of a map. This is the only module that imports pytmx, and so pygame."""

import cmath
import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import pytmx

from game.core.errors import BadInput, quoted
from game.eletrika.setup.maps.geometry import FLIPPED_ACROSS, FLIPPED_DOWN, TURNED_60, TURNED_120, Grid, Spot
from game.eletrika.setup.maps.vetting import vetted

NOTE = "note"  # the class of an object that is only for people to read


class MapItem(NamedTuple):
    """A tile or an object, with its properties. Its class is the property `type`."""

    spot: Spot
    properties: Mapping[str, Any]
    flags: int = 0


class Drawing(NamedTuple):
    grid: Grid
    properties: Mapping[str, Any]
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
        return Drawing(grid, tiled.properties, list(_tiles(tiled)), list(_objects(tiled, grid, path)))
    except BadInput:
        raise
    except (ValueError, TypeError, AttributeError, LookupError, ArithmeticError) as error:
        raise BadInput(f"{path}: a value in it or its tileset is damaged: {quoted(str(error))}") from None


def _tiles(tiled: pytmx.TiledMap) -> Iterator[MapItem]:
    for layer in tiled.layers:
        if isinstance(layer, pytmx.TiledTileLayer):
            for column, row, gid in layer.iter_data():
                if gid:
                    yield MapItem(Spot(column, row), *_tile(tiled, gid))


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
        if thing.template:
            raise BadInput(f"{path}: the object at {spot} comes from a template; choose Detach in Tiled")
        # Tiled 1.9 wrote `class` where the others write `type`.
        classes = (thing.type, getattr(thing, "class", None), thing.properties.get("type"), thing.name)
        kind = next(filter(None, classes), "")
        if thing.visible and kind != NOTE:
            yield MapItem(spot, {**thing.properties, "type": kind})


def _middle(tiled: pytmx.TiledMap, thing: pytmx.TiledObject) -> tuple[float, float]:
    """An object's place is that of its anchor, about which it also turns."""
    anchor = "topleft"
    if thing.gid:
        anchor = getattr(tiled.get_tileset_from_gid(thing.gid), "objectalignment", "bottomleft")
    across, down = ("left" in anchor) - ("right" in anchor), ("top" in anchor) - ("bottom" in anchor)
    reach = complex(across * thing.width, down * thing.height) / 2
    middle = complex(thing.x, thing.y) + reach * cmath.rect(1, math.radians(thing.rotation))
    return middle.real, middle.imag
