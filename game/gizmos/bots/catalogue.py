"""What can be worked out once for a box of cards."""

from collections import Counter
from functools import lru_cache

from game.gizmos.bots.engine import ANY, POINT, payoff, promise
from game.gizmos.cards import LEVELS
from game.gizmos.components import Components
from game.gizmos.spheres import COLOUR


class Catalogue:
    def __init__(self, components: Components) -> None:
        box = components.cards.values()
        self.promises = {card.id: promise(card) for card in box}
        self.payoffs = {card.id: (type(card.effects[0]), payoff(card.effects[0])[0]) for card in box}
        self._decks = {
            level: Counter(
                # A card that scores only at the end is taken to repay its cost.
                (POINT * (card.points or card.cost), COLOUR.get(card.energy, ANY), card.cost)
                for card in box
                if card.level == level
            )
            for level in LEVELS
        }
        self.hope = lru_cache(maxsize=65536)(self._hope)

    def _hope(self, level: int, power: tuple[int, ...], looks: int) -> int:
        """The expected appeal of the best affordable card among so many, drawn from the whole level."""
        deck = self._decks[level]
        size = worse = deck.total()
        finds = [(appeal, count) for (appeal, colour, cost), count in deck.items() if cost <= power[colour]]
        total = 0
        for appeal, count in sorted(finds, reverse=True):
            total += appeal * (worse**looks - (worse - count) ** looks)
            worse -= count
        return total // size**looks if total else 0
