"""What can be worked out once for a box of cards."""

from functools import cache, lru_cache

from game.gizmos.board.spheres import COLOUR
from game.gizmos.bots.engine import ANY, LONGEST_WAY, POINT, SPHERE, payoff, promise
from game.gizmos.cards import LEVELS, AtGameEnd, Card
from game.gizmos.components import Components


class Catalogue:
    def __init__(self, components: Components) -> None:
        box = components.cards.values()
        self._promises = {card.id: promise(card) for card in box}
        self.payoffs = {card.id: (type(card.effects[0]), payoff(card.effects[0])[0]) for card in box}
        self._levels = {level: [card for card in box if card.level == level] for level in LEVELS}
        self._ranked = cache(self._rank)
        self.hope = lru_cache(maxsize=65536)(self._hope)

    def appeal(self, card: Card, time_left: int) -> int:
        return POINT * card.points + self._promises[card.id] * time_left // LONGEST_WAY

    def _rank(self, level: int, time_left: int) -> list[tuple[int, int, int]]:
        """The appeal, colour and cost of each card of a level, the best first."""
        ranked = []
        for card in self._levels[level]:
            # A card that scores only at the end is taken to repay most of its cost.
            bonus = SPHERE * card.cost if isinstance(card.trigger, AtGameEnd) else 0
            ranked.append(
                (max(0, self.appeal(card, time_left) + bonus), COLOUR.get(card.energy, ANY), card.cost)
            )
        return sorted(ranked, reverse=True)

    def _hope(self, level: int, power: tuple[int, ...], looks: int, time_left: int) -> int:
        """The expected appeal of the best affordable card among so many, drawn from the whole level."""
        ranked = self._ranked(level, time_left)
        total, worse = 0, len(ranked)
        for appeal, colour, cost in ranked:
            if cost <= power[colour]:
                total += appeal * (worse**looks - (worse - 1) ** looks)
                worse -= 1
        return total // len(ranked) ** looks if total else 0
