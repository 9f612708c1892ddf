"""A map's XML made safe for pytmx, which opens any file, unpacks any size and raises bare errors."""

import re
import zlib
from base64 import b64decode
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.errors import refusal
from game.core.problems import Problem, either, fault, grouped, quoted
from game.core.words import Phrase
from game.eletrika.setup.maps.layers import shown_layers
from game.eletrika.setup.maps.palette import NOTE, SHIPPED
from game.eletrika.setup.maps.properties import FIELDS, PIECE_FIELDS
from game.eletrika.setup.maps.sifting import sift
from game.eletrika.setup.maps.xml_files import line_of, read_xml
from game.files.gathering import carrying_on, gathering, report
from game.files.shapes import folded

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
    """With its tilesets inside it, only what Tiled shows, from the lowest layer, and only our properties."""
    root = read_xml(path, "map")
    with gathering():
        _check_settings(root, path)
        if len(tilesets := root.findall("tileset")) > MOST_TILESETS:
            raise refusal(path, fault("map.many_tilesets", found=len(tilesets), limit=MOST_TILESETS))
        inlined = []
        for tileset in tilesets:
            with carrying_on():
                inlined.append(_inlined(tileset, path))
        layers = list(shown_layers(root))
        tile_layers = [layer for layer in layers if layer.tag == "layer"]
        cells = _side(root, "width", path) * _side(root, "height", path)
        if cells * len(tile_layers) > MOST_CELLS:
            raise refusal(path, fault("map.many_cells", limit=grouped(MOST_CELLS)))
        for layer in tile_layers if cells and root.get("infinite", "0") == "0" else ():
            if damage := _damage(layer, cells):
                _report(path, layer, damage)

    root[:] = [*root.findall("properties"), *inlined, *layers]
    sift(root, FIELDS, path)
    for layer in layers:
        sift(layer, (), path)
        layer[:] = [thing for thing in layer if not _is_note(thing)]
        for thing in layer.findall("object"):
            sift(thing, PIECE_FIELDS, path)
    return root


def _is_note(thing: Element) -> bool:
    return thing.find("text") is not None or folded(thing.get("type") or thing.get("class", "")) == NOTE


def _report(path: Path, element: Element, phrase: Phrase) -> None:
    report(Problem(phrase, str(path), line_of(element)))


def _check_settings(root: Element, path: Path) -> None:
    for attribute, (setting, playable) in SETTINGS.items():
        if (found := root.get(attribute, "")) not in playable:
            said = fault("map.setting", setting=setting, found=quoted(found), wanted=either(playable))
            _report(path, root, said)
            break  # Tiled has the later ones only when this is right
    if root.get("infinite", "0") != "0":
        _report(path, root, fault("map.infinite"))
    hexagonal = ["hexsidelength"] if root.get("orientation") == "hexagonal" else []
    for attribute in ("tilewidth", "tileheight", *hexagonal):
        if not re.fullmatch(r"[1-9][0-9]{0,3}", found := root.get(attribute, "")):
            _report(path, root, fault("map.pixels", setting=attribute, found=quoted(found)))


def _side(root: Element, attribute: str, path: Path) -> int:
    """0 for one that has been reported."""
    found = root.get(attribute, "")
    if re.fullmatch(r"[1-9][0-9]{0,5}", found) and int(found) <= LONGEST_SIDE:
        return int(found)
    _report(path, root, fault("map.side", setting=attribute, found=quoted(found), limit=LONGEST_SIDE))
    return 0


def _damage(layer: Element, cells: int) -> Phrase | None:
    data, name = layer.find("data"), quoted(layer.get("name", ""))
    if data is None:
        return fault("map.no_data", layer=name)
    text, form = data.text or "", data.get("compression") or data.get("encoding", "XML")
    if form not in ("csv", "base64", "zlib", "gzip"):
        return fault("map.layer_format", layer=name, found=quoted(form))
    if form == "csv":
        is_whole = text.count(",") + 1 == cells and all(_is_number(each) for each in text.split(","))
    else:
        is_whole = _unpacks_to(text, cells * BYTES_A_CELL, form)
    return None if is_whole else fault("map.damaged_layer", layer=name, cells=cells)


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
        path = _tileset_file(source, path, line_of(tileset))
        tileset = read_xml(path, "tileset")
        tileset.attrib.pop("source", None)
        tileset.set("firstgid", first)
    for part in (tileset, *tileset.findall("tile")):
        part[:] = [child for child in part if child.tag not in PICTURE_PARTS]
        sift(part, () if part is tileset else ("edges", *PIECE_FIELDS), path)
    return tileset


def _tileset_file(source: str, path: Path, line: int) -> Path:
    """A map that has been moved away from our own tilesets still finds them."""
    named = Path(source.replace("\\", "/"))
    for file in (path.parent / named, SHIPPED / named.name):
        with suppress(OSError):
            if file.is_file():
                return file
    raise refusal(path, fault("map.no_tileset", source=quoted(source)), line)
