"""Telling our custom properties from an author's own, which never stop a map."""

import re
from collections.abc import Collection
from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.problems import Problem, fault, nearest, quoted
from game.eletrika.setup.maps.palette import CLASSES
from game.eletrika.setup.maps.properties import EMPTY_SLOT
from game.eletrika.setup.maps.xml_files import line_of
from game.files.gathering import report
from game.files.shapes import folded

OTHER_TYPES = ("file", "color", "object")  # none of ours has one
NEAR_MISS = 0.7


def sift(element: Element, ours: Collection[str], file: Path) -> None:
    """Leaves only our properties, plainly spelled and as text. One that is nearly ours gets a warning."""
    for properties in element.findall("properties"):
        kept = []
        for each in properties.findall("property"):
            name, value = folded(each.get("name", "")).replace(" ", "_"), _text(each)
            if each.get("type") == "class":
                continue
            if name in ours or (name in ("type", "class") and folded(value) in CLASSES):
                kept.append(Element("property", each.attrib | {"name": name, "value": value}))
                kept[-1].attrib.pop("type", None)
            elif each.get("type") not in OTHER_TYPES and (meant := _meant(name, value, ours)):
                said = fault("map.near_miss", found=quoted(each.get("name")), meant=repr(meant))
                report(Problem(said, str(file), line_of(each), is_warning=True))
        properties[:] = kept


def _text(element: Element) -> str:
    """A list becomes its items between commas, as an author would have typed them."""
    if element.get("type") == "list":
        return ", ".join(_text(item) or EMPTY_SLOT for item in element.findall("item"))
    return element.get("value") or element.text or ""


def _meant(name: str, value: str, ours: Collection[str]) -> str | None:
    """A slip seldom changes the first letter: `sound` is not `round`, unless it holds a number."""
    is_numeric = re.fullmatch(r"[0-9, ]+", value)
    return nearest(name, (word for word in ours if is_numeric or word[0] == name[:1]), NEAR_MISS)
