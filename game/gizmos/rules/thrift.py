"""Questions about paying that need no list of every payment, which can run to millions."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod

from game.gizmos.board.conversions import Bag, Converter, whole_bag
from game.gizmos.board.flow import units
from game.gizmos.board.spheres import COLOURS, NO_SPHERES, Heap, heap_of, plus, spheres_of
from game.gizmos.cards import Energy, EnergyOrAny
from game.gizmos.rules.payments import Payment

# Beyond any of these a lab is crowded. An offer is some of the spheres with some of the converters' parts.
MOST_CONVERTERS, MOST_SPHERES, MOST_OFFERS = 8, 12, 2**16


@lru_cache(maxsize=8192)
def is_crowded(ring: Heap, converters: tuple[Converter, ...]) -> bool:
    """Whether a card could have too many payments to list."""
    if len(converters) > MOST_CONVERTERS or sum(ring) > MOST_SPHERES:
        return True
    parts = sum([len(converter.converts) + len(converter.doubles) for converter in converters])
    return prod([held + 1 for held in ring]) << parts > MOST_OFFERS


def covers(energy: EnergyOrAny, cost: int, heap: Heap, converters: Sequence[Converter]) -> bool:
    """Whether they are enough, or more."""
    return units(energy, heap, sum(map(whole_bag, converters))) >= cost


@lru_cache(maxsize=8192)
def is_payment(
    energy: EnergyOrAny, cost: int, spheres: tuple[Energy, ...], converters: tuple[Converter, ...]
) -> bool:
    """Whether they are enough, and would not be without any one of them."""
    heap, bags = heap_of(spheres), [*map(whole_bag, converters)]
    bag = sum(bags)
    return (
        spheres == spheres_of(heap)
        and units(energy, heap, bag) >= cost
        and all(units(energy, plus(heap, colour, -1), bag) < cost for colour in COLOURS if heap[colour])
        and all(units(energy, heap, bag - spared) < cost for spared in bags)
    )


@lru_cache(maxsize=8192)
def one_payment(
    energy: EnergyOrAny, cost: int, ring: Heap, converters: tuple[Converter, ...]
) -> tuple[Payment, ...]:
    """A thrifty payment, found greedily, or none if there is none."""
    pool = _pool(energy, ring, converters)
    return (pool.trimmed(cost),) if pool.covers(cost) else ()


def few_payments(
    energy: EnergyOrAny, cost: int, ring: Heap, converters: tuple[Converter, ...]
) -> tuple[Payment, ...]:
    """`one_payment`, and for each thing in it a payment that makes do with less of that, if one can.

    Any other payment lacks something that the first has, so if there is another, one is found.
    """
    found = [*one_payment(energy, cost, ring, converters)]
    for spheres, named in found[:1]:
        for less in _without_each(heap_of(spheres), named, ring, converters):
            found += one_payment(energy, cost, *less)
    return tuple(dict.fromkeys(found))


def _without_each(
    heap: Heap, named: tuple[str, ...], ring: Heap, converters: tuple[Converter, ...]
) -> Iterator[tuple[Heap, tuple[Converter, ...]]]:
    for colour in COLOURS:
        if heap[colour]:
            yield plus(ring, colour, heap[colour] - 1 - ring[colour]), converters
    for spared in named:
        yield ring, tuple([converter for converter in converters if converter.id != spared])
    yield ring, ()  # the plain way, which a player expects to be offered


class _Pool:
    """All that could go into a payment of one energy."""

    def __init__(self, energy: EnergyOrAny, ring: Heap, converters: tuple[Converter, ...]) -> None:
        self._energy, self._ring = energy, ring
        self._ids, self._bags, self._bag = _richest_first(converters)
        held = [colour for colour in COLOURS if ring[colour]]
        self._poorest_first = sorted(
            held, key=lambda colour: (units(energy, plus(NO_SPHERES, colour), self._bag), ring[colour])
        )

    def covers(self, cost: int) -> bool:
        return units(self._energy, self._ring, self._bag) >= cost

    def trimmed(self, cost: int) -> Payment:
        """Leaves out as many spheres as it can, and then as many converters, by binary searches."""
        energy, heap, bags = self._energy, self._ring, self._bags
        for colour in self._poorest_first:
            heap = self._fewest(cost, heap, colour)
        sums = [0, *accumulate(bags)]
        taken = bisect_left(sums, cost, key=lambda bag: units(energy, heap, bag))
        bag, named = sums[taken], []
        for index in reversed(range(taken)):
            if units(energy, heap, bag - bags[index]) >= cost:
                bag -= bags[index]
            else:
                named.append(self._ids[index])
        return spheres_of(heap), tuple(sorted(named))

    def _fewest(self, cost: int, heap: Heap, colour: int) -> Heap:
        energy, bag, others = self._energy, self._bag, plus(heap, colour, -heap[colour])
        if units(energy, others, bag) >= cost:
            return others
        counts = range(heap[colour])
        count = bisect_left(
            counts, cost, 1, key=lambda count: units(energy, plus(others, colour, count), bag)
        )
        return plus(others, colour, count)


_pool = lru_cache(maxsize=1024)(_Pool)


@lru_cache(maxsize=1024)
def _richest_first(converters: tuple[Converter, ...]) -> tuple[list[str], list[Bag], Bag]:
    ranked = sorted(
        converters, key=lambda each: -len(each.converts + each.doubles) - ("any" in each.converts)
    )
    bags = [*map(whole_bag, ranked)]
    return [converter.id for converter in ranked], bags, sum(bags)
