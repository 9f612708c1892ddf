"""Small labs for the book, played by the real rules so that what they show is true."""

from collections.abc import Mapping
from functools import cache
from typing import cast

from game import catalog
from game.gizmos.cards import ENERGIES, Card, Energy
from game.gizmos.components import Components
from game.gizmos.state import GizmosState

FIELDS = "level", "energy", "cost", "points", "trigger", "effect"
# The book has its own copies of these cards, since a changed box may have none like them.
CARDS = {
    "drawer": (1, "heat", 1, 1, "pick atomic", "draw 1"),
    "picker": (1, "battery", 1, 1, "build heat", "pick 1"),
    "scorer": (1, "electric", 1, 1, "build heat", "gain 1"),
    "spark": (1, "heat", 1, 1, "file", "pick 1"),
    "to-heat": (1, "atomic", 1, 1, "paying", "convert 1 electric"),
    "doubler": (2, "atomic", 3, 3, "paying", "double 1 heat"),
    "from-heat": (2, "electric", 2, 2, "paying", "convert up to 2 heat"),
    "prize": (2, "atomic", 2, 2, "build heat or battery", "pick 1"),
    "hoarder": (3, "any", 7, 0, "game end", "score stored energy"),
}


def card(name: str) -> Card:
    return own_box().cards[name]


def lab(gizmos: list[str], spheres: Mapping[Energy, int], archive: list[str], tokens: int = 0) -> GizmosState:
    """A turn about to begin, with every energy in the row."""
    seat = {"gizmos": gizmos, "spheres": spheres, "archive": archive, "tokens": tokens}
    position = {"seats": [seat], "row": ENERGIES}
    setup = catalog.prepare("gizmos", seed=0, position=position, components=own_box())
    return cast(GizmosState, catalog.start(setup))


@cache
def own_box() -> Components:
    box = catalog.shipped_components("gizmos").model_dump(by_alias=True)
    box["cards"] |= {name: dict(zip(FIELDS, entry, strict=True)) for name, entry in CARDS.items()}
    roomy = {
        "row": len(ENERGIES),
        "spheres": dict.fromkeys(ENERGIES, 9),
        "limits": dict.fromkeys(box["limits"], 9),
    }
    return Components.model_validate(box | roomy)
