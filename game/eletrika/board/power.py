"""The lines that run on the map, and the networks that they form."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.core.graphs import reach
from game.eletrika.board.lines import Link, Wiring, chain_links
from game.eletrika.grid import Cell


class Power(NamedTuple):
    links: tuple[Link, ...]  # each touching pair on a line, once, along the current
    network: dict[Cell, int]  # of each energized structure, in the order that the current reaches them


NO_POWER = Power((), {})


def power_of(wiring: Wiring) -> Power:
    return _with_lines_from(NO_POWER, wiring, wiring.of_kind(wiring.order.starts, wiring.structures))


def power_after_building(power: Power, wiring: Wiring, cell: Cell) -> Power:
    """The power with a new structure. None ever leaves, so old lines stand, and new ones run through it."""
    if wiring.structures[cell].kind != wiring.order.ends and not wiring.outlets(cell):
        return power
    starts = wiring.starts_upstream(cell)
    return _with_lines_from(power, wiring, starts) if starts else power


def _with_lines_from(power: Power, wiring: Wiring, starts: Iterable[Cell]) -> Power:
    goals = set(wiring.of_kind(wiring.order.ends, wiring.structures))
    links = dict.fromkeys(power.links)
    for feeder, fed in chain_links(wiring, starts, goals):
        if (fed, feeder) not in links:
            links[feeder, fed] = None
    return power if len(links) == len(power.links) else power_along(tuple(links), wiring)


def power_along(links: tuple[Link, ...], wiring: Wiring) -> Power:
    """The networks that these links form."""
    joined: dict[Cell, list[Cell]] = defaultdict(list)
    outlets: dict[Cell, list[Cell]] = defaultdict(list)
    for feeder, fed in links:
        outlets[feeder].append(fed)
        joined[feeder].append(fed)
        joined[fed].append(feeder)
    plants = wiring.of_kind(wiring.order.starts, joined)
    network: dict[Cell, int] = {}
    for number, plant in enumerate(plants):
        if plant not in network:
            network |= dict.fromkeys(reach([plant], joined.__getitem__), number)
    along_current = reach(plants, outlets.__getitem__)
    return Power(links, dict.fromkeys(along_current, 0) | network)
