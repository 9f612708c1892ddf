"""Every legal way to pay a cost, and how one of them works out step by step."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, count
from typing import NamedTuple

from game.gizmos.cards import ENERGIES, Energy, EnergyOrAny
from game.gizmos.conversions import Converter, Part, Reach, bag_of, numbers_in
from game.gizmos.spheres import COLOUR, COLOURS, Heap, heap_of, plus, spheres_of

Payment = tuple[tuple[Energy, ...], tuple[str, ...]]  # spheres, and converters by id


@lru_cache(maxsize=32768)
def payments(
    energy: EnergyOrAny, cost: int, ring: Heap, converters: tuple[Converter, ...]
) -> tuple[Payment, ...]:
    """Those that cover the cost, and would not without any one of their spheres or converters."""
    converters = _helpful(energy, cost, ring, converters)
    if _most_units(energy, ring, converters) < cost:
        return ()
    if energy != "any" and not converters:
        return (((energy,) * cost, ()),)
    parts = {converter.id: converter.parts(cost) for converter in converters}
    bags = {converter: bag_of(its_parts) for converter, its_parts in parts.items()}
    reach = Reach(energy, cost, ring, [part for its_parts in parts.values() for part in its_parts])
    grid, affordable = reach.grid, reach.grid.within(ring)
    spelt: dict[int, tuple[Energy, ...]] = {}
    found = []
    for chosen in _choices(list(bags), cost):
        bag = sum([bags[converter] for converter in chosen])
        heaps = reach.covering(bag) & affordable
        heaps &= ~grid.more(heaps, COLOURS)
        for converter in chosen:
            heaps &= ~reach.covering(bag - bags[converter])
        for number in numbers_in(heaps):
            if number not in spelt:
                spelt[number] = spheres_of(grid.heap(number))
            found.append((spelt[number], chosen))
    return tuple(found)


def _helpful(
    energy: EnergyOrAny, cost: int, ring: Heap, converters: tuple[Converter, ...]
) -> tuple[Converter, ...]:
    """Unless something can be doubled, a converter helps only by changing a sphere of a wrong colour."""
    if cost > 1 and any(converter.doubles for converter in converters):
        return converters
    wrong = {held for held, colour in COLOUR.items() if ring[colour] and energy not in (held, "any")}
    return tuple([c for c in converters if wrong and ("any" in c.converts or wrong.intersection(c.converts))])


def _most_units(energy: EnergyOrAny, ring: Heap, converters: Sequence[Converter]) -> int:
    """A generous bound, which rules out most cards without a search."""
    units = sum(ring) + sum([len(converter.doubles) for converter in converters])
    if energy == "any":
        return units
    gained = [len(c.converts) - c.converts.count(energy) + c.doubles.count(energy) for c in converters]
    return min(units, ring[COLOUR[energy]] + sum(gained))


def _choices(converters: Sequence[str], cost: int) -> Iterator[tuple[str, ...]]:
    # Each unit may need converting, and each but the first a doubler and a conversion to reach it.
    most = max(0, 3 * cost - 2)
    for size in range(min(most, len(converters)) + 1):
        yield from combinations(converters, size)


class Unit(NamedTuple):
    number: int  # the payment's spheres are 0, 1, 2…, and what converters give is numbered on from there
    energy: Energy


class Step(NamedTuple):
    converter: str
    taken: Unit
    given: tuple[Unit, ...]  # one of another colour, or two of the same


def steps(
    energy: EnergyOrAny, cost: int, spheres: Sequence[Energy], converters: Sequence[Converter]
) -> tuple[Step, ...]:
    """What the converters of a legal payment do, in order, with no step to spare."""
    heap = heap_of(spheres)
    offered = [(converter.id, part) for converter in converters for part in converter.parts(cost)]
    reach = Reach(energy, cost, heap, [part for _, part in offered])
    bag, needed = bag_of(part for _, part in offered), []
    for converter, part in offered:
        if reach.grid.has(reach.covering(bag - part.one), heap):
            bag -= part.one
        else:
            needed.append((converter, part))

    units = [Unit(*sphere) for sphere in enumerate(spheres)]
    numbers, done = count(len(units)), []
    while needed:
        converter, part, source, results, heap = next(
            (converter, part, source, results, after)
            for converter, part in needed
            for source, results, after in _uses(part, heap)
            if reach.grid.has(reach.covering(bag - part.one), after)
        )
        needed.remove((converter, part))
        bag -= part.one
        taken = next(unit for unit in units if unit.energy == ENERGIES[source])
        given = tuple(Unit(next(numbers), ENERGIES[colour]) for colour in results)
        units = [unit for unit in (*units, *given) if unit != taken]
        done.append(Step(converter, taken, given))
    return tuple(done)


def _uses(part: Part, heap: Heap) -> Iterator[tuple[int, tuple[int, ...], Heap]]:
    """Each thing that a part can do: the colour that it takes, those that it gives, and the heap after."""
    for source in part.colours:
        if heap[source] and part.doubles:
            yield source, (source, source), plus(heap, source)
        elif heap[source]:
            for colour in COLOURS:
                yield source, (colour,), plus(plus(heap, source, -1), colour)
