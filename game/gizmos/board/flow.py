"""The most that one heap of spheres can pay, by a formula whose cost does not grow with the converters.

Units flow from colour to colour. Once a colour has a unit, all of its doublers work, and each of its
converting parts sends a unit on. So the only choice is which missing colours to seed, for a conversion each.
`conversions` answers the same question for every heap at once, which is quicker only while parts are few.
"""

from functools import lru_cache
from itertools import combinations

from game.gizmos.board.conversions import BITS_A_KIND, CONVERTING, DOUBLING, Bag
from game.gizmos.board.spheres import COLOUR, COLOURS, Heap
from game.gizmos.cards import EnergyOrAny

_SHIFTS = [part.one.bit_length() - 1 for part in (*CONVERTING.values(), *DOUBLING.values())]
_FULL = 2**BITS_A_KIND - 1
_WILD = len(COLOURS)


@lru_cache(maxsize=8192)
def units(energy: EnergyOrAny, heap: Heap, bag: Bag) -> int:
    """How many units of the energy the heap can become, with the parts in the bag."""
    counts = [bag >> shift & _FULL for shift in _SHIFTS]
    converts, wild, doubles = counts[:_WILD], counts[_WILD], counts[_WILD + 1 :]
    if energy == "any":
        return _of_any(heap, converts, wild, doubles) if any(heap) else 0
    return _of_one(COLOUR[energy], heap, converts, wild, doubles)


def _of_one(goal: int, heap: Heap, converts: list[int], wild: int, doubles: list[int]) -> int:
    there = sent = 0  # the units of the other colours, and how many of them their own parts can send on
    missing = []
    for colour in COLOURS:
        if colour == goal:
            continue
        if heap[colour]:
            there += heap[colour] + doubles[colour]
            sent += min(heap[colour] + doubles[colour], converts[colour])
        elif doubles[colour]:
            missing.append(colour)
    if not (sent or (there and wild) or (heap[goal] and converts[goal])):
        if not (heap[goal] and wild):
            return heap[goal] and heap[goal] + doubles[goal]
        wild -= 1  # the first seed has to come from the goal's own colour, and that gains nothing
    gained = min(there, sent + wild)
    for count in range(1, len(missing) + 1):
        for seeded in combinations(missing, count):
            all_there, all_sent = there, sent + wild
            for colour in seeded:
                all_there += 1 + doubles[colour]
                all_sent += min(1 + doubles[colour], converts[colour])
            gained = max(gained, min(all_there, all_sent) - count)
    return heap[goal] + doubles[goal] + gained


def _of_any(heap: Heap, converts: list[int], wild: int, doubles: list[int]) -> int:
    total, seeds = 0, wild
    missing = []
    for colour in COLOURS:
        if heap[colour]:
            total += heap[colour] + doubles[colour]
            seeds += min(heap[colour] + doubles[colour], converts[colour])
        elif doubles[colour]:
            missing.append((doubles[colour], min(1 + doubles[colour], converts[colour])))
    if not seeds:
        return total
    # A colour that can send a unit on gives its seed back, so those go first. The richest get the rest.
    seeds += sum([onward - 1 for _, onward in missing if onward])
    dead_ends = sorted([gain for gain, onward in missing if not onward], reverse=True)
    return total + sum([gain for gain, onward in missing if onward]) + sum(dead_ends[:seeds])
