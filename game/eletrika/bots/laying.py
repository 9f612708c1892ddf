"""The details of an idea that rules of thumb settle: which tile and rotation, and what to abandon."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from game.eletrika.actions import PlaceTile
from game.eletrika.board.board import Board
from game.eletrika.board.terrain import fits, looks
from game.eletrika.bots.hands import Hand
from game.eletrika.bots.sketch import Sketch
from game.eletrika.bots.survey import HOPELESS, LIT, NEAR, WITHIN_REACH
from game.eletrika.bots.woods import COMMONEST, tallies
from game.eletrika.grid import Cell, neighbours
from game.eletrika.rules.legal import lacks_water

STAKE_BY_GAP = (1.0, 0.8, 0.6, 0.4, 0.4, 0.0)  # the chance that a structure's forest will be scored
MARKED_SITE = 0.4
NO_STANDING = HOPELESS + 1  # a gap that no structure has


class TileChooser:
    """Picks the open tile and rotation whose forests do the mover most good on a cell."""

    def __init__(self, sketch: Sketch, hands: Sequence[Hand], minds_forests: bool) -> None:
        self._sketch, self._hands, self._minds_forests = sketch, hands, minds_forests
        self._known: dict[tuple[Cell, bool], PlaceTile | None] = {}

    def placement(self, cell: Cell, kind: str | None) -> PlaceTile | None:
        """For a build of that kind, or for none."""
        key = cell, kind == "plant" and self._sketch.board.rules.plants_need_water
        if key not in self._known:
            self._known[key] = self._best(cell, kind or "")
        return self._known[key]

    @cached_property
    def _stakes(self) -> dict[Cell, float]:
        """What an edge of forest facing each cell is worth to the mover."""
        if not self._minds_forests:
            return {}
        board = self._sketch.board
        shares = [
            1 if seat == board.current_player else 1 / (1 - board.players) for seat in range(board.players)
        ]
        stakes = {cell: MARKED_SITE * shares[marker.owner] for cell, marker in board.markers.items()}
        for share, hand in zip(shares, self._hands, strict=True):
            stakes |= {held.cell: STAKE_BY_GAP[held.gap] * share for held in hand.holdings}
        return stakes

    def _best(self, cell: Cell, kind: str) -> PlaceTile | None:
        board, stakes, woods = self._sketch.board, self._stakes, self._sketch.woods.tallies
        beyond = {
            edge: (stakes[other], woods.get(other, 0))
            for edge, other in enumerate(neighbours(cell))
            if other in stakes
        }
        best, most = None, 0.0
        for tile in board.playable_tiles:
            edges = board.tile_edges[tile]
            if lacks_water(board, kind, edges):
                continue
            for rotation in fits(edges).rotations[board.terrain.spaces[cell]]:
                if not beyond:
                    return PlaceTile(tile, cell, rotation)
                gain = 0.0
                for edge, tally in tallies(looks(edges)[rotation]):
                    if edge in beyond:
                        stake, old = beyond[edge]
                        gain += stake * (COMMONEST[old + tally] - COMMONEST[old])
                if best is None or gain > most:
                    best, most = (tile, rotation), gain
        return PlaceTile(best[0], cell, best[1]) if best else None


def abandonments(board: Board, hand: Hand) -> Iterator[list[Cell]]:
    """What has scored, with more and more of what has not."""
    if board.sets_scored:
        return
    spent = [cell for cell in board.owned_by(board.current_player) if board.structures[cell].lying]
    seen: list[list[Cell]] = [[]]
    for least_gap in (HOPELESS, NO_STANDING, WITHIN_REACH, NEAR, LIT):
        cells = spent + [held.cell for held in hand.holdings if held.gap >= least_gap]
        if cells not in seen:
            seen.append(cells)
            yield cells
