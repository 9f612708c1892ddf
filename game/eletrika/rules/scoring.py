"""Which sets a player has, and what each is worth."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from math import comb, prod

from game.eletrika.board.board import Board, Main
from game.eletrika.components import SetRule
from game.eletrika.events import SetValue
from game.eletrika.grid import Cell


def sets_of(board: Board, seat: int) -> Iterator[tuple[Cell, ...]]:
    for by_kind, rule in product(_ready(board, seat), board.sets):
        if rule.identical:
            for cells in by_kind.values():
                yield from combinations(cells, rule.size)
        else:
            for kinds in combinations(by_kind.values(), rule.size):
                yield from product(*kinds)


def count_sets(board: Board, seat: int) -> int:
    count = 0
    for by_kind, rule in product(_ready(board, seat), board.sets):
        counts = map(len, by_kind.values())
        if rule.identical:
            count += sum([comb(alike, rule.size) for alike in counts])
        else:
            count += sum(map(prod, combinations(counts, rule.size)))
    return count


def best_sets_of(board: Board, seat: int) -> Iterator[tuple[Cell, ...]]:
    """For each network, rule and choice of kinds, the set with most forest. The best of all is among them."""
    for by_kind in _ready(board, seat):
        ranked = [_most_forest_first(board, cells) for cells in by_kind.values()]
        for rule in board.sets:
            if rule.identical:
                yield from (tuple(cells[: rule.size]) for cells in ranked if len(cells) >= rule.size)
            else:
                yield from combinations([cells[0] for cells in ranked], rule.size)


def _ready(board: Board, seat: int) -> Iterable[dict[str, list[Cell]]]:
    """For each network, the seat's standing structures by kind."""
    ready: dict[int, dict[str, list[Cell]]] = {}
    for cell, network in board.power.network.items():
        structure = board.structures[cell]
        if structure.owner == seat and not structure.lying:
            ready.setdefault(network, {}).setdefault(structure.kind, []).append(cell)
    return ready.values()


def _most_forest_first(board: Board, cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: -len(board.terrain.forest_edges(cell)))


def best_set(board: Board, seat: int) -> tuple[Cell, ...] | None:
    """None too for a mover who may score no more in this turn, and for a seat that has had its last."""
    if seat == board.current_player:
        is_too_late = board.main is Main.ABANDON or board.sets_scored >= board.rules.sets_per_turn
    else:
        is_too_late = seat < board.current_player and board.round == board.last_round
    if is_too_late or board.is_over:
        return None
    return max(
        best_sets_of(board, seat), key=lambda cells: (value_of(board, cells).total, -len(cells)), default=None
    )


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
