"""The order of the cards, and of the first spheres to leave the dispenser."""

from collections.abc import Container, Iterable
from typing import Any

from game.core.chance import Chance, stream
from game.core.problems import Trail, fault, not_known, quoted
from game.core.setup import Setup
from game.files.documents import Document, Model
from game.files.ids import Id
from game.gizmos.cards import LEVELS, Card
from game.gizmos.components import Components, KnownEnergy


class Deal(Model):
    level1: list[Id]
    level2: list[Id]
    level3: list[Id]
    draws: list[KnownEnergy] = []

    def __getitem__(self, level: int) -> list[str]:
        return (self.level1, self.level2, self.level3)[level - 1]


def shuffle(setup: Setup, chance: Chance | None = None) -> dict[str, Any]:
    """It lists no draws: those come from the seed in the same way whether or not a deal is given."""
    components, chance = setup.components, chance or Chance(stream(setup.seed, "cards"))
    levels = {f"level{n}": chance.shuffled(components.ids(n))[: components.in_play(n)] for n in LEVELS}
    return levels | {"draws": []}


def read_deal(setup: Setup) -> Deal:
    document = Document(shuffle(setup) if setup.deal is None else setup.deal, root=("deal",))
    deal = document.validate_in_any_case(Deal, setup.components.spellings)
    names = CardNames(document, setup.components)
    for level in LEVELS:
        trail = (f"level{level}",)
        names.claim(trail, deal[level], [level])
        if len(deal[level]) != (needed := setup.components.in_play(level)):
            document.report(trail, fault("gizmos.deal_size", found=len(deal[level]), needed=needed))
    return deal


class CardNames:
    """Checks the cards that a document names: each exists, suits its place, and is named only once."""

    def __init__(self, document: Document, components: Components) -> None:
        self._document, self._cards = document, components.cards
        self.claimed: set[str] = set()

    def claim(self, trail: Trail, names: Iterable[str], levels: Container[int]) -> list[Card]:
        """The cards that can be there. The others are reported."""
        cards = []
        for name in names:
            if (card := self._cards.get(name)) is None:
                self._document.report(trail, not_known("card", name, self._cards))
            elif card.level not in levels:
                self._document.report(trail, fault("gizmos.wrong_level", card=quoted(name), level=card.level))
            elif name in self.claimed:
                self._document.report(trail, fault("gizmos.card_twice", card=quoted(name)))
            else:
                self.claimed.add(name)
                cards.append(card)
        return cards
