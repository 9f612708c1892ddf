"""A board as a bot imagines it: moved by the rules' own code, but with a survey in place of its power."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from game.eletrika.actions import Abandon, Action, Build, PlaceTile, Score
from game.eletrika.board.board import Board
from game.eletrika.bots.bit_grid import Mask
from game.eletrika.bots.hands import Hand, Holding, Holdings
from game.eletrika.bots.sets import book_of
from game.eletrika.bots.survey import LIT, Survey, Surveyor
from game.eletrika.bots.woods import COMMONEST, NO_WOODS, Woods
from game.eletrika.components import KINDS
from game.eletrika.grid import Cell
from game.eletrika.rules import moves

Turn = tuple[Action, ...]


class SearchContext:
    """What the sketches of one search share."""

    def __init__(self, board: Board) -> None:
        self.surveyor = Surveyor(board)
        self.grid = self.surveyor.grid
        self.book = book_of(board)
        # In their order along a line, so that a box with another order looks much like ours.
        self.kinds = tuple(dict.fromkeys((*board.order.kind, *KINDS)))
        self._hands: dict[tuple[Holdings, str], Hand] = {}

    def hand(self, holdings: Holdings, demand: str) -> Hand:
        if (hand := self._hands.get((holdings, demand))) is None:
            hand = self._hands[holdings, demand] = Hand(holdings, demand, self.book, self.grid, self.kinds)
        return hand


@dataclass(slots=True)
class Sketch:
    """A board, with the bitboards and tallies that `after` keeps up to date."""

    board: Board
    context: SearchContext
    survey: Survey
    woods: Woods
    tiles: Mask
    standing: tuple[Cell, ...]  # the structures that have yet to score

    @classmethod
    def of(cls, board: Board) -> Self:
        context, tiles = SearchContext(board), board.terrain.tiles
        woods = NO_WOODS.with_tiles(tiles.items(), context.grid)
        standing = [cell for cell, built in board.structures.items() if built.pawns and not built.lying]
        return cls(board, context, context.surveyor.first, woods, context.grid.mask(tiles), tuple(standing))

    def after(self, actions: Iterable[Action]) -> "Sketch":
        board, context, survey, woods = self.board.copy(), self.context, self.survey, self.woods
        tiles, standing = self.tiles, self.standing
        for action in actions:
            if isinstance(action, Build):
                moves.erect(board, board.current_player, action.kind, action.cell)
                survey = context.surveyor.after_building(survey, action.kind, action.cell, board.supply)
                standing += (action.cell,)
                continue
            moves.perform(board, action)
            if isinstance(action, PlaceTile):
                tiles |= context.grid.bit[action.cell]
                woods = woods.with_tiles([(action.cell, board.terrain.tiles[action.cell])], context.grid)
            elif isinstance(action, Abandon | Score):
                gone = action.cells if isinstance(action, Score) else (action.cell,)
                standing = tuple([cell for cell in standing if cell not in gone])
        if board.reserved != self.board.reserved:
            survey = context.surveyor.after_restocking(survey, board.supply)
        return Sketch(board, context, survey, woods, tiles, standing)

    @property
    def spaces(self) -> Mask:
        """Where a tile could be laid, if one fits."""
        grid = self.context.grid
        return (grid.around(self.tiles) ^ self.tiles) & grid.inner

    def holdings(self) -> list[Holdings]:
        """Each seat's standing structures."""
        board, survey, bits, tallies = self.board, self.survey, self.context.grid.bit, self.woods.tallies
        found: list[list[Holding]] = [[] for _ in range(board.players)]
        forest_value = board.rules.forest_value
        for cell in self.standing:
            kind, owner, pawns, _ = board.structures[cell]
            assert owner is not None
            gap, number = LIT, 0
            for network in survey.networks:
                if network & bits[cell]:
                    break
                number += 1
            else:
                gap, number = survey.gap(bits[cell]), 0
            forest = COMMONEST[tallies.get(cell, 0)] * forest_value
            found[owner].append(Holding(forest, kind, cell, pawns, gap, number))
        return [tuple(sorted(holdings, reverse=True)) for holdings in found]

    def hands(self) -> list[Hand]:
        return [self.context.hand(holdings, self.board.bonus[0]) for holdings in self.holdings()]
