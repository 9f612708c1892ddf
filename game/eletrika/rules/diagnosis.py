"""What stands between a dark structure and a line."""

from collections.abc import Callable, Collection, Iterator, Sequence

from game.core.graphs import reach
from game.core.words import Phrase
from game.eletrika.board.board import Board
from game.eletrika.board.lines import Node, Wiring, chain_links
from game.eletrika.board.order import Role
from game.eletrika.grid import SOURCE, Cell, neighbours, touching_pair


def lacks(board: Board, cell: Cell) -> Phrase | None:
    if not _is_dark(board, cell):
        return None
    wiring, order, kind = board.wiring, board.order, board.structures[cell].kind
    if not order.roles[kind]:
        return Phrase("eletrika.lacks.place")
    feeding = [] if kind == order.starts else _feeding(wiring, cell)
    if feeding or kind == order.starts:
        return _lacks_downstream(wiring, cell, feeding)
    if not (feeders := wiring.feeders(cell)):
        return Phrase("eletrika.lacks.feeder", structures=_any_of(order.feeders[kind]))
    if powered := [feeder for feeder in feeders if _has_power(board, feeder)]:
        feeder = Phrase(f"eletrika.the_structure.{board.structures[powered[0]].kind}")
        return Phrase("eletrika.lacks.step", feeder=feeder, structure=_any_of([kind]))
    return Phrase("eletrika.lacks.power", start=_any_of([order.starts]))


def hopeless(board: Board, cell: Cell) -> bool:
    return _is_dark(board, cell) and not any(
        _could_carry(board, (cell, role)) for role in board.order.roles[board.structures[cell].kind]
    )


def _is_dark(board: Board, cell: Cell) -> bool:
    return cell in board.structures and cell not in board.power.network


def _lacks_downstream(wiring: Wiring, cell: Cell, feeding: list[Cell]) -> Phrase:
    order = wiring.order
    wanted = list(order.feeds[_role_taken(wiring, cell) if feeding else order.first])
    # The only structure that brings the power cannot also take it away.
    if wanted and all(feeding == [outlet] for outlet in wiring.beside(cell, wanted)):
        beside = [kind for kind in wanted if wiring.beside(cell, [kind])]
        return Phrase("eletrika.lacks.outlet", structures=_any_of(wanted, beside))
    return Phrase("eletrika.lacks.city" if feeding else "eletrika.lacks.route", end=_any_of([order.ends]))


def _has_power(board: Board, cell: Cell) -> bool:
    is_start = board.structures[cell].kind == board.order.starts
    return is_start or cell in board.power.network or bool(_feeding(board.wiring, cell))


def _feeding(wiring: Wiring, cell: Cell) -> list[Cell]:
    """The neighbours that bring it power from a plant."""
    links = chain_links(wiring, wiring.starts_upstream(cell), {cell})
    return [feeder for feeder, fed in links if fed == cell]


def _role_taken(wiring: Wiring, cell: Cell) -> Role:
    """Of the roles in which power comes to the cell, the one that feeds most."""
    starts = [(start, wiring.order.first) for start in wiring.starts_upstream(cell)]
    reached = reach(starts, lambda node: () if node[0] == cell else wiring.after(node))
    return max((role for at, role in reached if at == cell), key=lambda role: len(wiring.order.feeds[role]))


def _any_of(kinds: Sequence[str], one_more_of: Collection[str] = ()) -> Phrase:
    first = Phrase(f"eletrika.{'another' if kinds[0] in one_more_of else 'a'}_structure.{kinds[0]}")
    if len(kinds) == 1:
        return first
    return Phrase(
        f"eletrika.lacks.{'either' if len(kinds) == 2 else 'list'}",
        first=first,
        rest=_any_of(kinds[1:], one_more_of),
    )


def _could_carry(board: Board, node: Node) -> bool:
    """Whether it has, or could yet have, a way in and a way out that make no short-circuit with it."""
    wiring, order = board.wiring, board.order
    ways_in = _ways(
        board, node, wiring.before, lambda role: [order.kind[by] for by in order.fed_by[role]], order.starts
    )
    ways_out = _ways(board, node, wiring.after, lambda role: order.feeds[role], order.ends)
    if node[1] == order.first:
        return any(ways_out)
    if order.kind[node[1]] == order.ends:
        return any(ways_in)
    exits = list(ways_out)
    return any(
        way_out != way_in and way_out not in neighbours(way_in) for way_in in ways_in for way_out in exits
    )


def _ways(
    board: Board,
    origin: Node,
    step: Callable[[Node], list[Node]],
    kinds_wanted: Callable[[Role], Collection[str]],
    goal: str,
) -> Iterator[Cell]:
    """The neighbours by which a chain can get to the goal, or to a cell where more of it may be built."""

    def room_beside(node: Node) -> list[Cell]:
        if not any(board.supply[kind] or kind in board.reserved for kind in kinds_wanted(node[1])):
            return []
        return [cell for cell in neighbours(node[0]) if _may_be_built_on(board, cell)]

    def onward(node: Node) -> list[Node]:
        return [other for other in step(node) if other[0] != origin[0]]

    yield from room_beside(origin)
    for first in step(origin):
        if any(board.order.kind[node[1]] == goal or room_beside(node) for node in reach([first], onward)):
            yield first[0]


def _may_be_built_on(board: Board, cell: Cell) -> bool:
    if cell == SOURCE or cell in board.structures or touching_pair(cell, board.structures):
        return False
    return cell in board.terrain.tiles or bool(board.pile_count or board.playable_tiles)
