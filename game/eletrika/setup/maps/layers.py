"""Which of a map's layers and objects Tiled draws, and how far their groups shift them."""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

LAYERS = ("layer", "objectgroup", "group")
CLEAR_TINT = re.compile(r"#00[0-9a-fA-F]{6}")  # its alpha comes first
SHIFT = "_shift"  # an attribute that each layer is given, so that pytmx passes it on


def shown_layers(group: Element, shift: complex = 0, is_in_clear: bool = False) -> Iterator[Element]:
    """From the lowest, out of their groups, and without their hidden objects."""
    for layer in group:
        if layer.tag not in LAYERS or not _is_shown(layer):
            continue
        whole = shift + complex(*(_number(layer.attrib.pop(name, "0")) for name in ("offsetx", "offsety")))
        # A clear tint hides pictures, but not plain shapes.
        is_clear = is_in_clear or bool(CLEAR_TINT.fullmatch(layer.get("tintcolor", "")))
        if layer.tag == "group":
            yield from shown_layers(layer, whole, is_clear)
        elif layer.tag == "objectgroup" or not is_clear:
            layer.set(SHIFT, str(whole))
            layer[:] = [each for each in layer if _is_shown(each) and not (is_clear and each.get("gid"))]
            yield layer


def _is_shown(element: Element) -> bool:
    return element.get("visible") != "0" and _number(element.get("opacity", "1")) != 0


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan  # refused as damage when it is used
