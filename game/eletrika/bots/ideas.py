"""The main actions that are worth a look, of the hundreds that are legal, likeliest first."""

from collections.abc import Iterator
from itertools import cycle
from operator import itemgetter

from game.eletrika.actions import Abandon, Build, PlaceMarker, PlaceTile
from game.eletrika.board.board import Main
from game.eletrika.board.terrain import fitting_rotations, looks
from game.eletrika.bots.sets import set_book
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.bots.survey import HOPELESS, LIT, NEAR, REMOTE, WITHIN_REACH
from game.eletrika.bots.woods import COMMONEST, tallies
from game.eletrika.components import KINDS
from game.eletrika.grid import Cell, neighbours
from game.eletrika.rules import legal

# Rough worths in MW. They only decide what is looked at first.
BUILD_BY_GAP = (3.0, 1.8, 0.6, -0.6, -1.8)
STAKE_BY_GAP = (1.0, 0.8, 0.6, 0.4, 0.4, 0.0)  # the chance that a structure's forest will be scored
FOREST = 0.8
SETS = 0.4
BESIDE_OWN_DARK = 1.2
BESIDE_OWN = 0.5
BESIDE_RIVAL_DARK = 0.2
NEEDS_TILE = -0.8
TOLL = -0.8
SAME_KIND_AGAIN = -0.35
MARKED_SITE = 0.4

NO_STANDING = HOPELESS + 1  # a gap that no structure has


def ideas(sketch: Sketch) -> Iterator[Turn]:
    """One or more ways to go on: each is a main action with its bonus, or what is left of one."""
    board = sketch.board
    if board.main is None and not board.in_setup:
        found = False
        for idea in _Ideas(sketch).mixed():
            found = True
            yield idea
        if found:
            return
    if board.main is Main.ABANDON:
        yield from _Ideas(sketch).abandonments()
    actions = legal.main_actions(board) if board.main is None else legal.bonus_actions(board)
    inner, bits = sketch.surveyor.grid.inner, sketch.surveyor.grid.bit
    usable = [(act,) for act in actions if not isinstance(act, PlaceTile) or bits.get(act.cell, 0) & inner]
    if board.main is not None or not usable:
        yield ()
    yield from usable


class _Ideas:
    """Move ordering: builds, tiles and abandonments, each ranked by a cheap guess at its worth."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch, self._board, self._grid = sketch, sketch.board, sketch.surveyor.grid
        self._seat = seat = sketch.board.current_player
        self._spaces = sketch.spaces if any(self._board.open_tiles) else 0
        self._placements: dict[Cell, PlaceTile | None] = {}

        holdings = sketch.holdings()
        self._own = holdings[seat]
        self._rivals = [held for other, theirs in enumerate(holdings) if other != seat for held in theirs]
        # What a point of forest on each cell is worth to this player.
        self._stakes = {held.cell: STAKE_BY_GAP[held.gap] for held in self._own}
        self._stakes |= {held.cell: -STAKE_BY_GAP[held.gap] / (len(holdings) - 1) for held in self._rivals}
        self._stakes |= {
            cell: MARKED_SITE for cell, mark in self._board.markers.items() if mark.owner == seat
        }

    def mixed(self) -> Iterator[Turn]:
        """Ideas of each sort in turn, since their worths are hard to compare before they are tried."""
        builds, tiles, abandonments = self._builds(), self._tiles(), self.abandonments()
        sorts = (builds, abandonments, tiles, builds, builds, builds)
        misses = 0
        for sort in cycle(sorts):
            if idea := next(sort, None):
                misses = 0
                yield idea
            elif (misses := misses + 1) == len(sorts):
                return

    def abandonments(self) -> Iterator[Turn]:
        """What has scored, with more and more of what has not."""
        board = self._board
        if board.sets_scored:
            return
        spent = [cell for cell in board.owned_by(self._seat) if board.structures[cell].lying]
        seen: list[list[Cell]] = [[]]
        for least_gap in (HOPELESS, NO_STANDING, WITHIN_REACH, NEAR, LIT):
            cells = spent + [held.cell for held in self._own if held.gap >= least_gap]
            if cells not in seen:
                seen.append(cells)
                yield tuple(map(Abandon, cells))

    def _builds(self) -> Iterator[Turn]:
        board, tiles, bits = self._board, self._sketch.tiles, self._grid.bit
        for _, kind, cell in sorted(self._ranked_builds(), key=itemgetter(0), reverse=True):
            if legal.unwelcome_neighbours(board, kind, cell):
                continue
            if bits[cell] & tiles:
                if not legal.lacks_water(board, kind, board.terrain.tiles[cell]):
                    yield (Build(kind, cell),)
            elif (laid := self._placement(cell)) and not legal.lacks_water(
                board, kind, board.tile_edges[laid.tile]
            ):
                yield laid, Build(kind, cell)

    def _ranked_builds(self) -> Iterator[tuple[float, str, Cell]]:
        board, survey, grid = self._board, self._sketch.survey, self._grid
        pawns, rules = board.pawns[self._seat], board.rules
        room = self._sketch.tiles if pawns >= rules.build_pawns else 0
        room = (room | (self._spaces if pawns >= rules.bonus_build_pawns else 0)) & survey.free
        # Distant builds only matter while there is little else to do.
        widest = WITHIN_REACH if survey.buildable[NEAR] & room else REMOTE
        worths = self._cell_worths(room & survey.buildable[widest])
        kinds = [held.kind for held in self._own if held.gap < HOPELESS]
        book = set_book(board.sets)
        for kind in KINDS:
            if not board.supply[kind]:
                continue
            found, left = [], room
            for gap in range(widest + 1):
                cells = survey.within[gap][kind] & left
                left ^= cells
                found += [(BUILD_BY_GAP[gap] + worths.get(cell, 0), cell) for cell in grid.cells(cells)]
            fit = SETS * book.worth([*kinds, kind])
            for rank, (worth, cell) in enumerate(sorted(found, reverse=True)):
                yield worth + fit + SAME_KIND_AGAIN * rank, kind, cell

    def _cell_worths(self, cells: int) -> dict[Cell, float]:
        grid, sketch = self._grid, self._sketch
        worths = {cell: FOREST * sketch.forest(cell) for cell in grid.cells(cells)}
        own_dark = grid.mask(held.cell for held in self._own if held.gap)
        own = grid.mask(held.cell for held in self._own)
        rival_dark = grid.mask(held.cell for held in self._rivals if held.gap)
        for where, worth in (
            (self._spaces, NEEDS_TILE),
            (grid.around(own_dark), BESIDE_OWN_DARK),
            (grid.around(own) & self._spaces, BESIDE_OWN),
            (grid.around(rival_dark), BESIDE_RIVAL_DARK),
        ):
            for cell in grid.cells(where & cells):
                worths[cell] += worth
        for cell, (owner, toll) in self._board.markers.items():
            if cell in worths and owner != self._seat:
                worths[cell] += TOLL * toll
        return worths

    def _tiles(self) -> Iterator[Turn]:
        """A tile that grows this player's forests, or makes a site to keep with a marker."""
        sketch, grid, survey = self._sketch, self._grid, self._sketch.survey
        hand = self._board.markers_in_hand[self._seat]
        worths = dict.fromkeys(grid.cells(self._spaces), 0.0)
        for cell, stake in self._stakes.items():
            for other in neighbours(cell) if stake > 0 else ():
                if other in worths:
                    worths[other] += stake
        for gap in (LIT, NEAR) if hand else ():
            for cell in grid.cells(survey.buildable[gap] & self._spaces):
                worths[cell] += MARKED_SITE * (1 + sketch.forest(cell) / 2)
        for cell in sorted(worths, key=worths.__getitem__, reverse=True):
            if laid := self._placement(cell):
                if hand and survey.buildable[WITHIN_REACH] & grid.bit[cell]:
                    is_prime = survey.buildable[NEAR] & grid.bit[cell]
                    yield laid, PlaceMarker(hand[-1] if is_prime else hand[0])
                else:
                    yield (laid,)

    def _placement(self, cell: Cell) -> PlaceTile | None:
        """The open tile and rotation whose forests do this player most good there."""
        if cell not in self._placements:
            board, woods = self._board, self._sketch.woods
            beyond = [(self._stakes.get(other, 0), woods.get(other, 0)) for other in neighbours(cell)]
            best, most = None, 0.0
            for tile in board.playable_tiles:
                edges = board.tile_edges[tile]
                for rotation in fitting_rotations(edges)(board.terrain.spaces[cell]):
                    gain = 0.0
                    for edge, tally in tallies(looks(edges)[rotation]):
                        stake, old = beyond[edge]
                        gain += stake * (COMMONEST[old + tally] - COMMONEST[old])
                    if best is None or gain > most:
                        best, most = (tile, rotation), gain
            self._placements[cell] = PlaceTile(best[0], cell, best[1]) if best else None
        return self._placements[cell]
