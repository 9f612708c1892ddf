"""A short game by the true rules: two labs that are already partly built."""

from typing import Any

from game.gizmos.cards import KINDS
from game.gizmos.components import Components


def short_game(components: Components) -> dict[str, Any]:
    """Each lab has a level 1 card of every kind, and two of level 2 that fire."""

    def of(level: int, kind: str) -> list[str]:
        return [card for card in components.ids(level) if components.cards[card].kind == kind]

    shelves = [*(of(1, kind) for kind in KINDS), of(2, "pick"), of(2, "build")]
    # Stepping along the shelves gives each lab a mix of colours.
    labs = [
        [shelf[(2 * place + seat) % len(shelf)] for place, shelf in enumerate(shelves)] for seat in (0, 1)
    ]
    return {"position": {"seats": [{"gizmos": lab} for lab in labs]}}
