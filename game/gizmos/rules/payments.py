"""Every legal way to pay a cost, and how one of them works out step by step."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count, product
from typing import NamedTuple

from game.core.tuples import without
from game.gizmos.board import flow
from game.gizmos.board.conversions import CONVERTING, Bag, Converter, Part, bag_of, parts_of, reach_for
from game.gizmos.board.spheres import COLOUR, COLOURS, Heap, heap_of, plus
from game.gizmos.cards import ENERGIES, Energy, EnergyOrAny

Payment = tuple[tuple[Energy, ...], tuple[str, ...]]  # spheres, and converters by id


def payments(
    energy: EnergyOrAny, cost: int, ring: Heap, converters: tuple[Converter, ...]
) -> Sequence[Payment]:
    """The payments that cover the cost, and would not without any one of their spheres or converters."""
    if energy != "any" and not converters:
        return (((energy,) * cost, ()),) if ring[COLOUR[energy]] >= cost else ()
    if cost != 1:
        return searched_payments(energy, cost, ring, converters)
    found = []
    for colour, payment in _single_spheres(converters)[energy]:
        if ring[colour]:
            found.append(payment)
    return found


@lru_cache(maxsize=1024)
def _single_spheres(converters: tuple[Converter, ...]) -> Mapping[str, list[tuple[int, Payment]]]:
    """By energy, each payment of a cost of 1, after the colour that it takes, in the order of `search`.

    Most cards cost 1, which needs no search: a sphere pays it as it is, or through one converter.
    """
    found: dict[str, list[tuple[int, Payment]]] = {
        energy: [(COLOUR[energy], ((energy,), ()))] for energy in ENERGIES
    }
    found["any"] = [found[energy][0] for energy in reversed(ENERGIES)]
    for (name, converts, _), sphere in product(converters, reversed(ENERGIES)):
        if sphere in converts or "any" in converts:
            way = COLOUR[sphere], ((sphere,), (name,))
            for energy in without(ENERGIES, sphere):
                found[energy].append(way)
    return found


@lru_cache(maxsize=16384)
def searched_payments(
    energy: EnergyOrAny, cost: int, ring: Heap, converters: tuple[Converter, ...]
) -> tuple[Payment, ...]:
    """`search`, without the converters' names or what can play no part, so that many questions become one."""
    helpful = _helpful(energy, ring, converters)
    kinds, most = _nameless(energy, cost, helpful)
    found = []
    for spheres, chosen in search(energy, cost, tuple(map(min, ring, most)), kinds):
        found.append((spheres, tuple([helpful[place].id for place in chosen]) if chosen else ()))
    return tuple(found)


def _helpful(energy: EnergyOrAny, ring: Heap, converters: tuple[Converter, ...]) -> tuple[Converter, ...]:
    """A converter helps only by changing a sphere of a wrong colour, or on the way to or from a doubler."""
    taken, doubled = _colours_taken(converters)
    held: set[str] = set(compress(ENERGIES, ring))
    if doubled and "any" not in taken:
        if held.isdisjoint(taken):
            doubled &= held
        if energy != "any":
            doubled &= {energy, *taken}
    changed = held | doubled if doubled else set() if energy == "any" else held - {energy}
    if not changed:
        return ()
    changed.add("any")
    return tuple(
        [c for c in converters if not (changed.isdisjoint(c.converts) and doubled.isdisjoint(c.doubles))]
    )


@lru_cache(maxsize=4096)
def _colours_taken(converters: tuple[Converter, ...]) -> tuple[frozenset[str], frozenset[str]]:
    """Those that are converted, and those that are doubled."""
    converted = frozenset().union(*[converter.converts for converter in converters])
    return converted, frozenset().union(*[converter.doubles for converter in converters])


@lru_cache(maxsize=4096)
def _nameless(
    energy: EnergyOrAny, cost: int, converters: tuple[Converter, ...]
) -> tuple[tuple[Converter, ...], Heap]:
    """With them, the most spheres that a payment can hold: each of a wrong colour needs a converting part."""
    most = [cost if energy in (colour, "any") else 0 for colour in ENERGIES]
    for converter in converters:
        for taken in converter.converts:
            for colour in CONVERTING[taken].colours:
                most[colour] += most[colour] < cost
    return tuple([Converter("", converts, doubles) for _, converts, doubles in converters]), tuple(most)


@lru_cache(maxsize=8192)
def search(
    energy: EnergyOrAny, cost: int, ring: Heap, converters: tuple[Converter, ...]
) -> tuple[tuple[tuple[Energy, ...], tuple[int, ...]], ...]:
    """`payments` without its short cuts, and with the converters by their places."""
    parts = [parts_of(converter, cost) for converter in converters]
    reach = reach_for(energy, cost, ring, [part for its_parts in parts for part in its_parts])
    grid, covering = reach.grid, reach.covering
    bags = list(map(bag_of, parts))
    affordable = grid.within(ring) & covering(sum(bags))
    # Each unit may need converting, and each but the first a doubler and a conversion to reach it.
    most = 3 * cost - 2
    found = []
    # Each choice of converters, with its bag and the first converter that may join it. The list grows
    # as it is read, so smaller choices come first.
    choices: list[tuple[tuple[int, ...], Bag, int]] = [((), 0, 0)]
    for chosen, bag, first in choices:
        heaps = covered = covering(bag) & affordable
        for spared in reversed(chosen):
            heaps &= ~covering(bag - bags[spared])
            if not heaps:
                break
        if heaps and (heaps := heaps & ~grid.more(covered, COLOURS)):
            found += [(spheres, chosen) for spheres in grid.spell(heaps)]
        if covered != affordable and len(chosen) < most:  # else no further converter could be needed
            for index in range(first, len(bags)):
                choices.append(((*chosen, index), bag + bags[index], index + 1))
    return tuple(found)


@lru_cache(maxsize=8192)
def most_units(ring: Heap, converters: tuple[Converter, ...], rebate: int = 0) -> Mapping[str, int]:
    """By energy, a generous bound on the printed cost that can be met, which rules out most cards at once."""
    converted, doubled = _parts_by_energy(converters)
    units = sum(ring) + sum(doubled)
    # With no doubler, no sphere gains by being converted twice.
    movable = converted[:-1] if any(doubled) else [*map(min, ring, converted)]
    moved, most = sum(movable) + converted[-1], {"any": units + rebate}
    for energy, held, own, doubles in zip(ENERGIES, ring, movable, doubled, strict=True):
        most[energy] = min(units, held + doubles + moved - own) + rebate
    return most


@lru_cache(maxsize=4096)
def _parts_by_energy(converters: tuple[Converter, ...]) -> tuple[Heap, Heap]:
    """How many parts convert each energy, and last any; and how many double each."""
    converts = [energy for converter in converters for energy in converter.converts]
    doubles = [energy for converter in converters for energy in converter.doubles]
    return tuple(map(converts.count, CONVERTING)), tuple(map(doubles.count, ENERGIES))


class Unit(NamedTuple):
    number: int  # the payment's spheres are 0, 1, 2…, and what converters give is numbered on from there
    energy: Energy


class Conversion(NamedTuple):
    converter: str
    taken: Unit
    given: tuple[Unit, ...]  # one of another colour, or two of the same


def steps(
    energy: EnergyOrAny, cost: int, spheres: tuple[Energy, ...], converters: Sequence[Converter]
) -> tuple[Conversion, ...]:
    """What the converters of a legal payment do, in order, with no step to spare."""
    heap = heap_of(spheres)
    offered = [(converter.id, part) for converter in converters for part in parts_of(converter, cost)]
    bag, needed = bag_of(part for _, part in offered), []
    for converter, part in offered:
        if flow.units(energy, heap, bag - part.one) >= cost:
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
            if flow.units(energy, after, bag - part.one) >= cost
        )
        needed.remove((converter, part))
        bag -= part.one
        taken = next(unit for unit in units if unit.energy == ENERGIES[source])
        given = tuple(Unit(next(numbers), ENERGIES[colour]) for colour in results)
        units = [unit for unit in (*units, *given) if unit != taken]
        done.append(Conversion(converter, taken, given))
    return tuple(done)


def _uses(part: Part, heap: Heap) -> Iterator[tuple[int, tuple[int, ...], Heap]]:
    """Each thing that a part can do: the colour that it takes, those that it gives, and the heap after."""
    for source in part.colours:
        if heap[source] and part.doubles:
            yield source, (source, source), plus(heap, source)
        elif heap[source]:
            for colour in COLOURS:
                yield source, (colour,), plus(plus(heap, source, -1), colour)
