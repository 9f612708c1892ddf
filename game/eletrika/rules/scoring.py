"""Which sets a player has, and what each is worth."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from game.eletrika.board.board import Board
from game.eletrika.components import SetRule
from game.eletrika.events import SetValue
from game.eletrika.grid import Cell


def sets_of(board: Board, seat: int) -> Iterator[tuple[Cell, ...]]:
    ready: dict[int, dict[str, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for cell, network in board.power.network.items():
        structure = board.structures[cell]
        if structure.owner == seat and not structure.lying:
            ready[network][structure.kind].append(cell)
    for by_kind, rule in product(ready.values(), board.sets):
        if rule.identical:
            for cells in by_kind.values():
                yield from combinations(cells, rule.size)
        else:
            for kinds in combinations(by_kind.values(), rule.size):
                yield from product(*kinds)


def rule_for(board: Board, cells: Sequence[Cell]) -> SetRule | None:
    """The set that the structures on these cells make, whoever owns them."""
    if len(set(cells)) == len(cells):
        kinds = len({board.structures[cell].kind for cell in cells})
        for rule in board.sets:
            if len(cells) == rule.size and kinds == (1 if rule.identical else rule.size):
                return rule
    return None


def meets_demand(board: Board, cells: Sequence[Cell]) -> bool:
    return any(board.structures[cell].kind == board.bonus[0] for cell in cells)


def value_of(board: Board, cells: Sequence[Cell]) -> SetValue:
    rule = rule_for(board, cells) if all(cell in board.structures for cell in cells) else None
    if rule is None:
        raise ValueError("these cells do not hold a set")
    edges = tuple((cell, edge) for cell in cells for edge in board.terrain.forest_edges(cell))
    forest = len(edges) * board.rules.forest_value
    demand = board.rules.demand_value if meets_demand(board, cells) else 0
    total = rule.value + forest + demand
    return SetValue(rule.name, rule.size, rule.identical, rule.value, forest, demand, total, edges)
