"""A box's cards and actions as tables of numbers, from which many positions are looked up at once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from struct import pack
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.gizmos.actions import Action, Build, File, Pick, Research
from game.gizmos.board.spheres import COLOUR, NO_SPHERES, heap_of
from game.gizmos.bots import traits
from game.gizmos.bots.traits import ANY, BY_COLOUR, DEEDS, EFFECTS, Engine, Offer, Shelf
from game.gizmos.cards import LEVELS
from game.gizmos.components import Components
from game.gizmos.vocabulary import LARGEST_AMOUNT

Ints = NDArray[Any]  # whole numbers, whose last axis runs over positions
T = TypeVar("T", bound=tuple[Any, ...])

BARGAIN = 2  # points above its cost


class Layout(Generic[T]):
    """Where each field of a named tuple lies among the rows of a matrix. Its defaults give the sizes."""

    def __init__(self, blank: T) -> None:
        self._kind: Any = type(blank)
        ends = list(accumulate(map(np.size, blank)))
        self._rows = [
            slice(end - len(field), end) if isinstance(field, tuple) else end - 1
            for field, end in zip(blank, ends, strict=True)
        ]

    def named(self, matrix: Ints) -> T:
        named: T = self._kind._make([matrix[rows] for rows in self._rows])
        return named


def flat(fields: Sequence[Any]) -> Iterator[int]:
    return chain.from_iterable([field] if isinstance(field, int) else field for field in fields)


class Deed(NamedTuple):
    """What an action does by itself. Cards go by their numbers, and 0 is none."""

    spheres: Any = BY_COLOUR  # gained, or paid if below 0
    built: Any = 0
    filed: Any = 0
    researched: Any = 0  # the level
    sets_off: Any = (traits.NO_DEED,) * 2


class Catalogue:
    """Each table has a row for every card, after a first one for no card."""

    def __init__(self, components: Components) -> None:
        self.components, self._cards = components, components.cards
        box = self._cards.values()
        self._numbers = {card.id: number for number, card in enumerate(box, 1)}
        engines = list(map(traits.engine_of, box))
        offers = list(map(traits.offer_of, box, engines))
        self.engines = _table([Engine(), *engines])
        self.shelves = _table([Shelf(), *map(traits.shelf_of, box, engines)])
        self.offers = _table([Offer(), *offers]).T.copy()
        self.effects = _table([(0,) * len(EFFECTS), *map(traits.effects_of, box)])
        fires = _table(
            [[deed in deeds for deed in range(DEEDS)] for deeds in ([], *map(traits.deeds_of, box))]
        )
        self.effects_by_deed = fires[:, :, None] * self.effects[:, None, :]
        self.deck_sizes = np.array([[max(1, len(components.ids(level)))] for level in LEVELS], np.int32)
        self.finds = _finds(offers)
        self._deed = lru_cache(maxsize=8192)(self._packed_deed)

    def piles(self, piles: Sequence[Sequence[str]]) -> Ints:
        """The cards' numbers, with a column for each pile, filled up with 0s."""
        sizes = np.fromiter(map(len, piles), np.intp)
        is_card = np.arange(sizes.max()) < sizes[:, None]
        numbers = np.zeros(is_card.shape, np.intp)
        numbers[is_card] = np.fromiter(map(self._numbers.__getitem__, chain.from_iterable(piles)), np.intp)
        return numbers.T

    def deeds(self, actions: Sequence[Action]) -> Ints:
        """A `Deed` in each column."""
        return np.frombuffer(b"".join(map(self._deed, actions)), np.int32).reshape(len(actions), -1).T

    def _packed_deed(self, action: Action) -> bytes:
        match action:
            case Pick(energy):
                deed = Deed(heap_of((energy,)), sets_off=(traits.PICKING + COLOUR[energy], traits.NO_DEED))
            case File(card):
                deed = Deed(filed=self._numbers[card], sets_off=(traits.FILING, traits.NO_DEED))
            case Build(card, spheres):
                colour, level = COLOUR.get(self._cards[card].energy, ANY), self._cards[card].level
                paid = [-count for count in heap_of(spheres)]
                sets_off = traits.BUILDING + colour, traits.BUILDING_LEVEL + level
                deed = Deed(paid, built=self._numbers[card], sets_off=sets_off)
            case Research(level):
                deed = Deed(researched=level)
            case _:
                deed = Deed(NO_SPHERES)
        numbers = list(flat(deed))
        return pack(f"{len(numbers)}i", *numbers)


_latest: list[Catalogue] = []


def catalogue_of(components: Components) -> Catalogue:
    """The last one is kept, since a game's views all bring equal components."""
    known = _latest[0].components if _latest else None
    if known is not components and known != components:
        _latest[:] = [Catalogue(components)]
    return _latest[0]


def total(table: Ints, piles: Ints) -> Ints:
    """For each pile, the sum of its cards' rows."""
    sums: Ints = table.take(piles, 0).sum(0, np.int32)
    return sums


def _table(rows: Sequence[Sequence[Any]]) -> Ints:
    return np.array([list(flat(row)) for row in rows], np.int32)


def _finds(offers: Sequence[Offer]) -> Ints:
    """The count, bargains, points and promise of the cards within a cost; by level, colour and that cost."""
    finds = np.zeros((4, len(LEVELS), ANY + 1, LARGEST_AMOUNT + 1), np.int32)
    for offer in offers:
        if offer.level:
            points = offer.points + offer.cost * bool(offer.points_a_sphere or offer.points_a_token)
            found = 1, points >= offer.cost + BARGAIN, points, offer.promise
            finds[:, offer.level - 1, offer.colour, offer.cost] += found
    return finds.cumsum(-1, np.int32)
