"""The part of a set-up that everybody at the table may know."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4


@dataclass(frozen=True)
class Box:
    """What is played with. It has no seed, deal or position, any of which would give secrets away."""

    game: str
    players: int
    components: Any
    rules: Mapping[str, Any]
