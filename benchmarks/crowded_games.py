"""Positions with very many payments or sets. In each, seat 0 is to move."""

from collections.abc import Callable
from typing import Any

from game import catalog
from game.core.setup import Setup
from game.files.documents import Document
from game.gizmos.cards import ENERGIES
from game.gizmos.components import Components


def _lab(seed: int, gizmos: list[str], held: int, cards: dict[str, Any], **numbers: Any) -> Setup:
    """Seat 0 holds so many spheres of each energy."""
    box = catalog.shipped_components("gizmos").model_dump(mode="json", by_alias=True) | numbers
    box["cards"] |= cards
    box["limits"]["storage"] = 4 * held
    box["ending"]["gizmos"] = len(gizmos) + 6
    position = {"seats": [{"gizmos": gizmos, "spheres": dict.fromkeys(ENERGIES, held)}]}
    components = Document(box, "box").validate(Components)
    return catalog.prepare("gizmos", 2, seed, position=position, components=components)


def _card(level: int, energy: str, cost: int, trigger: str, effect: str) -> dict[str, Any]:
    return {"level": level, "energy": energy, "cost": cost, "points": 1, "trigger": trigger, "effect": effect}


def _dear_level3(cost: int) -> dict[str, Any]:
    return {f"L3-{n:02}": _card(3, "any", cost, "file", "gain 1") for n in range(1, 37)}


def twenty_converters(seed: int) -> Setup:
    spans = (1, range(21, 26)), (2, range(21, 33)), (3, range(17, 20))
    return _lab(seed, [f"L{level}-{number}" for level, numbers in spans for number in numbers], 2, {})


def eight_converters(seed: int) -> Setup:
    """Just short of crowded, so every payment is still listed."""
    return _lab(seed, ["L1-21", "L1-25", "L2-25", "L2-26", "L2-29", "L2-30", "L3-17", "L3-19"], 2, {})


def thirty_doublers(seed: int) -> Setup:
    cards = {f"D{n}": _card(1, "heat", 1, "paying", f"double 1 {ENERGIES[n % 4]}") for n in range(30)}
    return _lab(seed, list(cards), 1, cards | _dear_level3(12))


def a_ring_of_eighty(seed: int) -> Setup:
    return _lab(seed, ["L2-21", "L2-25"], 20, _dear_level3(40), spheres=dict.fromkeys(ENERGIES, 40))


def _line(seed: int, kinds: list[str], sets: dict[str, int]) -> Setup:
    """Seat 0 owns one straight line."""
    structures = {f"{q},0": {"kind": kind, "owner": 0} for q, kind in enumerate(kinds, 1)}
    supply = {kind: kinds.count(kind) + 8 for kind in kinds}
    rules = {"pawns": len(kinds) + 7, "supply": supply, "sets": sets}
    return catalog.prepare("eletrika", 2, seed, rules=rules, position={"structures": structures})


def sets_of_ten(seed: int) -> Setup:
    return _line(seed, ["plant", *["tower"] * 24, "substation", "pole", "city"], {"10 identical": 9})


def sets_of_every_size(seed: int) -> Setup:
    kinds = ["plant", *["tower"] * 14, *["substation", "pole", "city", "pole"] * 4]
    sets = {f"{size} identical": size for size in range(2, 13)} | {"4 different": 6, "5 different": 9}
    return _line(seed, kinds, sets)


CROWDED: dict[str, list[Callable[[int], Setup]]] = {
    "gizmos": [eight_converters, twenty_converters, thirty_doublers, a_ring_of_eighty],
    "eletrika": [sets_of_ten, sets_of_every_size],
}
