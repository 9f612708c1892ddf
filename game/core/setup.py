"""What decides a game before its first action."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.core.box import Box


@dataclass(frozen=True)
class Setup:
    """Everything that decides a game before its first action: with the actions, it is the whole game.

    The seed and the deal are secrets, since they give away every card and tile to come.
    """

    game: str
    players: int
    seed: int
    components: Any  # an instance of the game's `components` model
    rules: Mapping[str, Any] = field(default_factory=dict)
    deal: Mapping[str, Any] | None = None
    position: Mapping[str, Any] | None = None
    head_start: tuple[int, ...] = ()  # points by seat, or empty for none

    @property
    def box(self) -> Box:
        return Box(self.game, self.players, self.components, self.rules)
