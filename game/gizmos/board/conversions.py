"""Which heaps of spheres cover a cost, given some converters.

A converter has parts: each converts or doubles one unit. A heap covers the cost if it does so as it is,
or if some part turns it into a heap that covers the cost with the other parts. That is worked out for all
heaps at once: a set of heaps is an integer with one bit for each, so "a unit more of one colour" is a shift.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import prod
from typing import NamedTuple, Self

from game.gizmos.board.spheres import COLOUR, COLOURS, Heap, plus, spheres_of
from game.gizmos.cards import Card, Convert, Double, Energy, EnergyOrAny

Heaps = int  # a set of heaps, on some grid
Bag = int  # a count for each kind of part, side by side, so that bags add and subtract as numbers

BITS_A_KIND = 21  # room for every part of the largest box
SHARED_COST, SHARED_PARTS = 3, 6  # up to these, the bags are few enough to remember for good


class Part(NamedTuple):
    doubles: bool
    colours: tuple[int, ...]  # of the units that it takes
    one: Bag  # a bag of just this part


CONVERTING: dict[str, Part] = {
    energy: Part(False, colours, 1 << BITS_A_KIND * index)
    for index, (energy, colours) in enumerate(
        [*((energy, (colour,)) for energy, colour in COLOUR.items()), ("any", tuple(COLOURS))]
    )
}
DOUBLING: dict[str, Part] = {
    energy: Part(True, (colour,), 1 << BITS_A_KIND * (len(CONVERTING) + colour))
    for energy, colour in COLOUR.items()
}
# Each kind of part, and the bits of a bag that count it.
_KINDS = [(*part, part.one * (2**BITS_A_KIND - 1)) for part in (*CONVERTING.values(), *DOUBLING.values())]


class Converter(NamedTuple):
    id: str
    converts: tuple[str, ...]  # the energy that each converting part takes
    doubles: tuple[str, ...]

    @classmethod
    def of(cls, card: Card) -> Self:
        return cls(
            card.id,
            tuple(e.energy for e in card.effects if isinstance(e, Convert) for _ in range(e.count)),
            tuple(e.energy for e in card.effects if isinstance(e, Double)),
        )


@lru_cache(maxsize=1024)
def parts_of(converter: Converter, cost: int) -> tuple[Part, ...]:
    """Its parts, but no more of a kind than a payment can use: one a unit, and one a colour visited."""
    most = cost + len(COLOURS)
    converting = [
        CONVERTING[energy]
        for energy in dict.fromkeys(converter.converts)
        for _ in range(min(most, converter.converts.count(energy)))
    ]
    return (*converting, *[DOUBLING[energy] for energy in converter.doubles])


def bag_of(parts: Iterable[Part]) -> Bag:
    return sum([part.one for part in parts])


@lru_cache(maxsize=1024)
def whole_bag(converter: Converter) -> Bag:
    converting = [CONVERTING[energy] for energy in converter.converts]
    return bag_of([*converting, *[DOUBLING[energy] for energy in converter.doubles]])


class Grid:
    """All heaps up to a largest one, each numbered like the digits of a counter."""

    def __init__(self, largest: Heap) -> None:
        self.largest = largest
        self.strides = [prod(count + 1 for count in largest[:colour]) for colour in COLOURS]
        self.everything = self.within(largest)
        self.with_room = [self.within(plus(largest, colour, -1)) for colour in COLOURS]
        self.holding = [self.more(self.everything, [colour]) for colour in COLOURS]
        self._by_colour = tuple(zip(self.strides, self.with_room, strict=True))
        self._spelt: dict[int, tuple[Energy, ...]] = {}

    def within(self, heap: Heap) -> Heaps:
        """The heaps that can be taken out of this one."""
        heaps = 1
        for count, most, stride in zip(heap, self.largest, self.strides, strict=True):
            for _ in range(count if count < most else most):
                heaps |= heaps << stride
        return heaps

    def more(self, heaps: Heaps, colours: Iterable[int]) -> Heaps:
        """These heaps, with one more unit of any of the colours."""
        grown = 0
        for colour in colours:
            grown |= (heaps & self.with_room[colour]) << self.strides[colour]
        return grown

    def fewer(self, heaps: Heaps) -> Heaps:
        """These heaps, with one unit fewer of any colour."""
        shrunk = 0
        for stride, with_room in self._by_colour:
            shrunk |= heaps >> stride & with_room
        return shrunk

    def spell(self, heaps: Heaps) -> list[tuple[Energy, ...]]:
        """The spheres in each of these heaps."""
        spelt = []
        while heaps:
            number = heaps.bit_length() - 1
            heaps ^= 1 << number
            if number not in self._spelt:
                digits = zip(self.strides, self.largest, strict=True)
                heap = tuple([number // stride % (most + 1) for stride, most in digits])
                self._spelt[number] = spheres_of(heap)
            spelt.append(self._spelt[number])
        return spelt


grid_up_to = lru_cache(maxsize=1024)(Grid)


@lru_cache(maxsize=1024)
def _enough(grid: Grid, energy: EnergyOrAny, cost: int) -> Heaps:
    """The heaps that cover the cost as they are."""
    heaps = grid.everything
    for _ in range(cost):
        heaps = grid.more(heaps, CONVERTING[energy].colours)
    return heaps


class Reach:
    """The heaps that cover one cost, for any bag of parts."""

    def __init__(self, energy: EnergyOrAny, cost: int, largest: Heap) -> None:
        self.grid = grid_up_to(largest)
        self._enough = _enough(self.grid, energy, cost)
        self._known: dict[Bag, tuple[Heaps, Heaps]] = {}

    def covering(self, bag: Bag) -> Heaps:
        return (self._known.get(bag) or self._work_out(bag))[0]

    def _work_out(self, bag: Bag) -> tuple[Heaps, Heaps]:
        """The heaps that cover the cost with this bag, and those that are one unit short of such a heap."""
        grid, known, heaps = self.grid, self._known, self._enough
        strides, with_room = grid.strides, grid.with_room
        for doubles, colours, one, all_of_its_kind in _KINDS:
            if bag & all_of_its_kind:
                covering, one_short = known.get(bag - one) or self._work_out(bag - one)
                for colour in colours:
                    if doubles:
                        heaps |= covering >> strides[colour] & with_room[colour] & grid.holding[colour]
                    else:
                        heaps |= (one_short & with_room[colour]) << strides[colour]
        known[bag] = found = heaps, grid.fewer(heaps)
        return found


_shared_reach = cache(Reach)


def reach_for(energy: EnergyOrAny, cost: int, ring: Heap, parts: Sequence[Part]) -> Reach:
    """A reach whose grid holds all that the ring can become. Small questions share one, whatever the ring."""
    if cost <= SHARED_COST and len(parts) <= SHARED_PARTS:
        return _shared_reach(energy, cost, (cost,) * len(COLOURS))
    doubled = [part.colours[0] for part in parts if part.doubles]
    # A unit is only ever converted into the colour to pay, or into a missing one to be doubled there.
    largest = (
        cost if colour == COLOUR.get(energy) else min(cost, max(ring[colour], 1) + doubled.count(colour))
        for colour in COLOURS
    )
    return Reach(energy, cost, tuple(largest))
