"""Boxes with other numbers and other cards, so that training meets the likes of people's own sets."""

from random import Random
from typing import Any

from game import catalog
from game.gizmos.cards import ENERGIES, LEVELS
from game.gizmos.components import Components

FIRED = ["draw 1", "draw 2", "pick 1", "pick 2", "gain 1", "gain 2", "file", "research", "free build level 1"]
ODDS = 0.35  # of each kind of change


def varied(random: Random) -> Components:
    box = catalog.shipped_components("gizmos").model_dump(by_alias=True)
    changes = {
        "spheres": dict.fromkeys(ENERGIES, random.randint(7, 20)),
        "row": random.randint(3, 9),
        "limits": {
            "storage": random.randint(3, 9),
            "archive": random.randint(0, 3),
            "research": random.randint(1, 6),
        },
        "levels": {
            f"level{n}": {"display": random.randint(1, 5), "removed": random.randint(0, 20)} for n in LEVELS
        },
        "ending": {
            "gizmos": random.randint(8, 22),
            "level3": random.randint(2, 6),
            "rounds": random.choice([10, 15, 100, 100]),
        },
    }
    box |= {name: change for name, change in changes.items() if random.random() < ODDS}
    dearer = random.choice([0, 0, 0, 0, 1, 2])
    changed = random.choice([0, 0.15, 0.4])
    for card in box["cards"].values():
        if card["level"]:
            card["cost"] += dearer
            card["points"] += dearer
            if random.random() < changed:
                _change(card, random)
    return Components.model_validate(box)


def _change(card: dict[str, Any], random: Random) -> None:
    card["energy"] = random.choice([*ENERGIES, *ENERGIES, "any"])
    card["cost"] = max(1, card["cost"] + random.randint(-1, 1))
    card["points"] = max(0, card["points"] + random.randint(-1, 2))
    if random.random() < 0.4:
        colour = random.choice(ENERGIES)
        triggers = [
            "file",
            f"pick {colour}",
            f"build {colour}",
            "build from archive",
            f"build level {random.choice(LEVELS)}",
        ]
        card["trigger"], card["effect"] = random.choice(triggers), random.choice(FIRED)
