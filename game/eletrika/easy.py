"""The easy bot."""

from game.chance import Chance, stream
from game.eletrika.actions import Action
from game.eletrika.view import EletrikaView


class EasyBot:
    def __init__(self, seed: int, think: float | None = None) -> None:
        self._chance = Chance(stream(seed, "easy eletrika"))

    def choose(self, view: EletrikaView) -> Action:
        action: Action = self._chance.choice(view.legal_actions())
        return action
