"""A board as a bot imagines it: moved by the rules' own code, but with a survey in place of its power."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.eletrika.actions import Action, Build, PlaceTile
from game.eletrika.board.board import Board
from game.eletrika.bots.bit_grid import Mask
from game.eletrika.bots.survey import HOPELESS, LIT, Survey, Surveyor
from game.eletrika.bots.woods import COMMONEST, Woods, plant
from game.eletrika.grid import Cell
from game.eletrika.rules import moves

Turn = tuple[Action, ...]


class Holding(NamedTuple):
    """A structure whose pawns are standing."""

    forest: int
    cell: Cell
    kind: str
    pawns: int
    gap: int
    network: Mask  # empty if it is dark


@dataclass(slots=True)
class Sketch:
    board: Board
    surveyor: Surveyor
    survey: Survey
    woods: Woods
    tiles: Mask

    @classmethod
    def of(cls, board: Board) -> Self:
        surveyor = Surveyor(board)
        woods: Woods = {}
        for cell, edges in board.terrain.tiles.items():
            plant(woods, cell, edges)
        return cls(board, surveyor, surveyor.first, woods, surveyor.grid.mask(board.terrain.tiles))

    def after(self, actions: Iterable[Action]) -> "Sketch":
        board, survey, woods, tiles = self.board.copy(), self.survey, self.woods, self.tiles
        for action in actions:
            if isinstance(action, Build):
                moves.erect(board, board.current_player, action.kind, action.cell)
                survey = self.surveyor.after_building(survey, action.kind, action.cell, board.supply)
                continue
            moves.perform(board, action)
            if isinstance(action, PlaceTile):
                woods, tiles = woods.copy(), tiles | self.surveyor.grid.bit[action.cell]
                plant(woods, action.cell, board.terrain.tiles[action.cell])
        return Sketch(board, self.surveyor, survey, woods, tiles)

    @property
    def spaces(self) -> Mask:
        """Where a tile could be laid, if one fits."""
        grid = self.surveyor.grid
        return (grid.around(self.tiles) ^ self.tiles) & grid.inner

    def forest(self, cell: Cell) -> int:
        """The MW that forests would add for a structure there."""
        return COMMONEST[self.woods.get(cell, 0)] * self.board.rules.forest_value

    def holdings(self) -> list[list[Holding]]:
        """Each seat's standing structures, those with most forest first."""
        found: list[list[Holding]] = [[] for _ in range(self.board.players)]
        bits, survey = self.surveyor.grid.bit, self.survey
        for cell, (kind, owner, pawns, lying) in self.board.structures.items():
            if owner is None or lying:
                continue
            for network in survey.networks:
                if network & bits[cell]:
                    gap = LIT
                    break
            else:
                network, gap = 0, survey.gap(kind, bits[cell]) or HOPELESS
            found[owner].append(Holding(self.forest(cell), cell, kind, pawns, gap, network))
        for holdings in found:
            holdings.sort(reverse=True)
        return found
