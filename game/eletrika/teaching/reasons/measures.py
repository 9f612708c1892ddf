"""What can be counted in a deal of Eletrika that was played on."""

from game.coach.pairs import Pair
from game.coach.playouts import Future, Playout
from game.core.words import Phrase
from game.eletrika.events import Energized, StructureBuilt
from game.eletrika.grid import Cell
from game.eletrika.state import EletrikaState
from game.eletrika.teaching.deeds import said
from game.eletrika.view import EletrikaView

TURNS_AHEAD = 2  # of the mover's own

Plans = Pair[EletrikaView, EletrikaState]
Ahead = Future[EletrikaState]
Deal = Playout[EletrikaState]


def board_after(future: Ahead) -> EletrikaState:
    """As the plan leaves it. But for the tiles turned up, it is the same in every deal."""
    return future.playouts[0].now.after


def forest(board: EletrikaState, cell: Cell) -> int:
    return len(board.terrain.forest_edges(cell)) * board.rules.forest_value


def lit(future: Ahead, seat: int) -> int:
    """How many of the seat's structures that have yet to score the plan energizes."""
    turn = future.playouts[0].now
    spent = {*turn.before.owned_by(seat)} - {*turn.before.unscored(seat)}
    cells = {cell for event in turn.each(Energized) for cell in event.cells}
    return len(cells.intersection(turn.after.owned_by(seat)) - spent)


def grown(future: Ahead, seat: int) -> int:
    """The MW of forest that the plan's tile adds to the seat's standing structures."""
    turn = future.playouts[0].now
    return sum(forest(turn.after, cell) - forest(turn.before, cell) for cell in turn.before.unscored(seat))


def reply_build(deal: Deal, rival: int) -> StructureBuilt | None:
    return next((event for turn in deal.reply(rival) for event in turn.each(StructureBuilt)), None)


def takes_site(deal: Deal, rival: int, cell: Cell) -> bool:
    return (build := reply_build(deal, rival)) is not None and build.cell == cell


def mw(count: float) -> Phrase:
    return said("points", count=round(count))
