"""What a game tells the editors about its files."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.core.problems import Trail

Data = dict[str, Any]


@dataclass(frozen=True)
class Editing:
    pieces: str  # the key of the box's tiles or cards
    spelled: Callable[[Data, Any], Data]  # a position for that box, as a program would write it; or BadInput
    eased: Callable[[Data, Trail], Data]  # a position, with less of whatever is refused at that trail
    in_full: Callable[[Data], Data] = dict  # a box, with each piece in the form that can be changed in part
    in_short: Callable[[Data], Data] = dict  # a set's file, with each in the form that people write
