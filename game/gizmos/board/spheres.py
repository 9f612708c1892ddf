"""A heap of spheres is a count for each energy, in the order of ENERGIES."""

from functools import lru_cache

from game.gizmos.cards import ENERGIES, Energy

Heap = tuple[int, ...]

COLOUR: dict[str, int] = {energy: index for index, energy in enumerate(ENERGIES)}
COLOURS = range(len(ENERGIES))
NO_SPHERES: Heap = (0,) * len(ENERGIES)


@lru_cache(maxsize=4096)
def heap_of(spheres: tuple[Energy, ...]) -> Heap:
    return tuple(map(spheres.count, ENERGIES))


@lru_cache(maxsize=4096)
def spheres_of(heap: Heap) -> tuple[Energy, ...]:
    return tuple([energy for energy, count in zip(ENERGIES, heap, strict=True) for _ in range(count)])


def plus(heap: Heap, colour: int, count: int = 1) -> Heap:
    counts = list(heap)
    counts[colour] += count
    return tuple(counts)
