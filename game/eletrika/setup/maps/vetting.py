"""A map's XML made safe for pytmx, which opens any file, unpacks any size and raises bare errors."""

import re
import zlib
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.errors import BadInput, quoted
from game.eletrika.setup.maps.palette import SHIPPED
from game.eletrika.setup.maps.xml_files import read_xml

LONGEST_SIDE = 200  # cells
MOST_CELLS = 200_000  # in all layers together
MOST_TILESETS = 16
BYTES_A_CELL = 4
WINDOWS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS | 16}  # how zlib is told which header to expect

# Each attribute's name in Tiled's Map Properties, and the values that we can play.
SETTINGS = {
    "orientation": ("Orientation", ["hexagonal"]),
    "staggeraxis": ("Stagger Axis", ["y"]),
    "staggerindex": ("Stagger Index", ["odd", "even"]),
}
PICTURE_PARTS = ("image", "animation", "objectgroup", "wangsets")


def vetted(path: Path) -> Element:
    """With its tilesets inside it, and only the layers that Tiled shows, from the lowest."""
    root = read_xml(path, "map")
    _check_settings(root, path)
    if len(tilesets := root.findall("tileset")) > MOST_TILESETS:
        raise BadInput(f"{path}: there are {len(tilesets)} tilesets; the limit is {MOST_TILESETS}")
    layers = list(_shown_layers(root, path))
    tile_layers = [layer for layer in layers if layer.tag == "layer"]
    cells = _side(root, "width", path) * _side(root, "height", path)
    if cells * len(tile_layers) > MOST_CELLS:
        raise BadInput(f"{path}: the layers have too many cells together; the limit is {MOST_CELLS:,}")
    for layer in tile_layers:
        _check_cells(layer, cells, f"{path}: layer {quoted(layer.get('name', ''))}")

    root[:] = [*root.findall("properties"), *(_inlined(each, path) for each in tilesets), *layers]
    # pytmx fails on a property of a custom class, and we read none.
    for properties in root.iter("properties"):
        properties[:] = [each for each in properties if each.get("type") != "class"]
    return root


def _check_settings(root: Element, path: Path) -> None:
    for attribute, (setting, playable) in SETTINGS.items():
        if (found := root.get(attribute, "")) not in playable:
            raise BadInput(f"{path}: the map's {setting} is {quoted(found)}; make it {' or '.join(playable)}")
    if root.get("infinite", "0") != "0":
        raise BadInput(f"{path}: the map is infinite; untick Infinite in Map Properties")
    for attribute in ("tilewidth", "tileheight", "hexsidelength"):
        if not re.fullmatch(r"[1-9][0-9]{0,3}", found := root.get(attribute, "")):
            raise BadInput(f"{path}: the map's {attribute} is {quoted(found)}; make it 1 to 9,999 pixels")


def _side(root: Element, attribute: str, path: Path) -> int:
    found = root.get(attribute, "")
    if not re.fullmatch(r"[1-9][0-9]{0,5}", found) or int(found) > LONGEST_SIDE:
        raise BadInput(f"{path}: the map's {attribute} is {quoted(found)}; make it 1 to {LONGEST_SIDE} tiles")
    return int(found)


def _shown_layers(group: Element, path: Path) -> Iterator[Element]:
    for layer in group:
        if layer.tag not in ("layer", "objectgroup", "group") or layer.get("visible") == "0":
            continue
        if layer.get("offsetx", "0") != "0" or layer.get("offsety", "0") != "0":
            raise BadInput(f"{path}: layer {quoted(layer.get('name', ''))} is shifted; make its Offset 0")
        yield from _shown_layers(layer, path) if layer.tag == "group" else [layer]


def _check_cells(layer: Element, cells: int, place: str) -> None:
    data = layer.find("data")
    if data is None:
        raise BadInput(f"{place} has no data")
    text, form = data.text or "", data.get("compression") or data.get("encoding", "XML")
    if form not in ("csv", "base64", "zlib", "gzip"):
        raise BadInput(f"{place} is stored as {quoted(form)}; make the Tile Layer Format CSV, zlib or gzip")
    if form == "csv":
        is_whole = text.count(",") + 1 == cells and all(_is_number(each) for each in text.split(","))
    else:
        is_whole = _unpacks_to(text, cells * BYTES_A_CELL, form)
    if not is_whole:
        raise BadInput(f"{place} is damaged: it does not hold one number for each of the map's {cells} cells")


def _is_number(text: str) -> bool:
    return re.fullmatch(r"\s*[0-9]{1,10}\s*", text) is not None


def _unpacks_to(text: str, size: int, form: str) -> bool:
    try:
        packed = b64decode(text)
        if form == "base64":
            return len(packed) == size
        unpacker = zlib.decompressobj(WINDOWS[form])
        return (
            len(unpacker.decompress(packed, size + 1)) == size and unpacker.eof and not unpacker.unused_data
        )
    except (ValueError, zlib.error):
        return False


def _inlined(tileset: Element, path: Path) -> Element:
    if source := tileset.get("source"):
        first = tileset.get("firstgid", "")
        tileset = read_xml(_tileset_file(source, path), "tileset")
        tileset.attrib.pop("source", None)
        tileset.set("firstgid", first)
    for part in (tileset, *tileset.findall("tile")):
        part[:] = [child for child in part if child.tag not in PICTURE_PARTS]
    return tileset


def _tileset_file(source: str, path: Path) -> Path:
    """A map that has been moved away from our own tilesets still finds them."""
    named = Path(source.replace("\\", "/"))
    for file in (path.parent / named, SHIPPED / named.name):
        with suppress(OSError):
            if file.is_file():
                return file
    raise BadInput(f"{path}: its tileset {quoted(source)} is missing")
