"""The main actions that are worth a look, of the hundreds that are legal, described for a network to rank.

An idea is a sort of move and a cell. What is known of cells is in bitboards, which are unpacked all at once.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.eletrika.actions import Abandon, Build, PlaceMarker
from game.eletrika.bots.bit_grid import Mask
from game.eletrika.bots.features import Encoding
from game.eletrika.bots.hands import Hand, packed
from game.eletrika.bots.laying import TileChooser, abandonments
from game.eletrika.bots.sketch import Turn
from game.eletrika.bots.survey import HOPELESS, LIT, NEAR, REMOTE, WITHIN_REACH
from game.eletrika.components import KINDS

NO_CELL: Mask = 1  # in the grid's blank row
PLACES = range(len(KINDS))


class Sort(NamedTuple):
    """A kind to build, a marker to place or what to abandon. With none of them, a tile is laid alone."""

    cells: Mask
    row: bytes
    kind: str | None = None
    marker: int | None = None
    abandoned: Turn = ()
    needs_reason: bool = False  # without a good one, it would look absurd or idle


_CELL = (
    *("is_space", "forest_1", "forest_2", "forest_3", "is_lit", "is_near", "is_within_reach", "is_free"),
    *("own_marker", "rival_marker", "dear_rival_marker"),
    *("by_own_lit", "by_own_near", "by_own_dark", "by_rival_lit", "by_rival_near", "by_rival_dark"),
    *("by_own_marker", "by_rival_marker", "by_lit_cell", "by_site", "by_near", "by_lit", "by_wooded_cell"),
    *(f"lights_kind_{place}" for place in PLACES),
)
_BUILD = (
    *("builds", "builds_lit", "builds_near", "builds_within_reach", "builds_hopeless"),
    *("adds", "adds_for_rival", "makes_set", "makes_near_set", "supply", "in_demand"),
    *(f"kind_{place}" for place in PLACES),
)
_TILE = "lays_only", "marks", "marker"
_ABANDON = "abandons", "pawns_freed", "lit_lost", "near_lost", "distant_lost", "forest_lost"
_MOMENT = (
    *("turns_soon", "has_one_turn", "pawns", "can_bonus_build", "spent_pawns", "markers_held"),
    *("lit", "near", "best_set", "best_lit_build", "set_after_building", "can_finish"),
    *("rival_pawns", "rival_best_set"),
    *("rival_best_lit_build", "rival_set_after_building", "rival_can_finish"),
    *("rivals", "line_gap", "lit_sites", "few_lit_spaces", "is_last_in_pile"),
)
NAMES = (*_CELL, *_BUILD, *_TILE, *_ABANDON, *_MOMENT)
_NO_BUILD, _NO_TILE, _NO_ABANDON = (packed(*[0] * len(names)) for names in (_BUILD, _TILE, _ABANDON))


class Ideas:
    """The ideas at the start of a turn. `rows` has the inputs for each, and `turn` makes one into actions."""

    def __init__(self, encoding: Encoding, minds_forests: bool = True) -> None:
        self._encoding, self._sketch, self._openings = encoding, encoding.sketch, encoding.openings
        self._seat, hands = self._sketch.board.current_player, self._sketch.hands()
        self._own, self._rival = hands[self._seat], hands[self._seat + 1 - len(hands)]
        self._rivals = [hand for seat, hand in enumerate(hands) if seat != self._seat]
        self._chooser = TileChooser(self._sketch, hands, minds_forests)

        self._sorts = [*self._builds(), *self._tiles(), *self._abandonments()]
        bits = self._unpacked([*self._planes(), *(sort.cells for sort in self._sorts)])
        sorts, places = np.divmod(bits[len(_CELL) :].view(bool).ravel().nonzero()[0], bits.shape[1])
        moment = self._moment()
        table = np.frombuffer(b"".join([sort.row + moment for sort in self._sorts]), np.intc)
        table = table.reshape(len(self._sorts), len(NAMES) - len(_CELL))
        self.rows = np.concatenate((bits[: len(_CELL)].take(places, 1).T, table.take(sorts, 0)), 1)
        self.sorts: list[int] = sorts.tolist()
        self._places: list[int] = places.tolist()

    def turn(self, number: int) -> Turn:
        """The main action and its bonus. None at all if no open tile suits the cell after all."""
        _, _, kind, marker, abandoned, _ = self._sorts[self.sorts[number]]
        if abandoned:
            return abandoned
        cell = self._sketch.context.grid.cell_at[self._places[number]]
        bonus: Turn = (Build(kind, cell),) if kind else (PlaceMarker(marker),) if marker else ()
        if cell in self._sketch.board.terrain.tiles:
            return bonus
        laid = self._chooser.placement(cell, kind)
        return (laid, *bonus) if laid else ()

    def needs_reason(self, sort: int) -> bool:
        return self._sorts[sort].needs_reason

    def _unpacked(self, masks: Sequence[Mask]) -> NDArray[np.uint8]:
        size = self._sketch.context.grid.area // 8 + 1
        joined = np.frombuffer(b"".join([mask.to_bytes(size, "little") for mask in masks]), np.uint8)
        return np.unpackbits(joined, bitorder="little").reshape(len(masks), -1)

    def _builds(self) -> list[Sort]:
        board, survey, context = self._sketch.board, self._sketch.survey, self._sketch.context
        pawns, rules, own = board.pawns[self._seat], board.rules, self._own
        room = self._openings.sites if pawns >= rules.build_pawns else 0
        room |= self._openings.spaces & survey.free if pawns >= rules.bonus_build_pawns else 0
        # Distant builds only matter while there is little else to do, and useless ones only to spoil.
        widest = WITHIN_REACH if survey.buildable[NEAR] & room else REMOTE
        to_spoil = context.grid.around(sum([rival.near_cells for rival in self._rivals]))
        sorts = []
        for place, kind in enumerate(context.kinds):
            if not board.supply[kind]:
                continue
            left = room & survey.room[kind] & ~(self._openings.dry if kind == "plant" else 0)
            worths = packed(
                own.adds[kind],
                self._rival.adds[kind],
                own.with_another[kind],
                own.near_with_another[kind],
                min(board.supply[kind], 6),
                kind == board.bonus[0],
                *[place == each for each in PLACES],
            )
            for gap in (*range(widest + 1), HOPELESS):
                if cells := left & (survey.builds[gap][kind] if gap < HOPELESS else to_spoil):
                    left ^= cells
                    row = _BY_GAP[gap] + worths + _NO_TILE + _NO_ABANDON
                    sorts.append(Sort(cells, row, kind, needs_reason=gap > survey.least_gap + WITHIN_REACH))
        return sorts

    def _tiles(self) -> list[Sort]:
        sketch, spaces = self._sketch, self._openings.spaces
        hopeful = sketch.survey.buildable[WITHIN_REACH] & spaces or sketch.survey.buildable[REMOTE] & spaces
        useful = sketch.context.grid.around(self._own.lit_cells | self._own.dark_cells) & spaces | hopeful
        quiet = spaces ^ useful
        # One tile out of everyone's way stands for all such.
        sorts = [Sort(useful | quiet & -quiet, _NO_BUILD + packed(1, 0, 0) + _NO_ABANDON, needs_reason=True)]
        held = sketch.board.markers_in_hand[self._seat]
        for value in dict.fromkeys(held[-1:] + held[:1]):
            row = _NO_BUILD + packed(0, 1, sketch.context.book.usual(value)) + _NO_ABANDON
            sorts.append(Sort(hopeful, row, marker=value))
        return sorts

    def _abandonments(self) -> list[Sort]:
        structures, in_hand, sorts = self._sketch.board.structures, self._sketch.board.pawns[self._seat], []
        for cells in abandonments(self._sketch.board, self._own):
            lost, forest = [0] * (HOPELESS + 1), 0
            for held in self._own.holdings:
                if held.cell in cells:
                    lost[held.gap] += 1
                    forest += held.forest if held.gap <= NEAR else 0
            freed = sum([structures[cell].pawns for cell in cells])
            forest = self._sketch.context.book.usual(forest)
            row = packed(1, freed, lost[LIT], lost[NEAR], sum(lost[WITHIN_REACH:HOPELESS]), forest)
            is_drastic = bool(lost[LIT] or lost[NEAR] or self._own.features.best_set or freed < in_hand)
            actions = tuple(map(Abandon, cells))
            sorts.append(
                Sort(NO_CELL, _NO_BUILD + _NO_TILE + row, abandoned=actions, needs_reason=is_drastic)
            )
        return sorts

    def _planes(self) -> list[Mask]:
        sketch, survey, own, rivals = self._sketch, self._sketch.survey, self._own, self._rivals
        own_markers = rival_markers = dear = 0
        for bit, owner, toll in self._openings.markers:
            if owner == self._seat:
                own_markers |= bit
            else:
                rival_markers |= bit
                dear |= bit if sketch.context.book.usual(toll) > 1 else 0
        neighbours = (
            *_cells_of([own]),
            *_cells_of(rivals),
            *(own_markers, rival_markers, survey.buildable[LIT], self._openings.sites),
            *(survey.structures[NEAR] ^ survey.structures[LIT], survey.structures[LIT]),
            sketch.woods.depths[0] & survey.free,
        )
        return [
            self._openings.spaces,
            *sketch.woods.depths,
            *survey.buildable[: WITHIN_REACH + 1],
            survey.free,
            *(own_markers, rival_markers, dear),
            *map(sketch.context.grid.next_to, neighbours),
            *(survey.builds[LIT][kind] for kind in sketch.context.kinds),
        ]

    def _moment(self) -> bytes:
        board, encoding, table = self._sketch.board, self._encoding, self._openings.features
        rival_seat, hand = (self._seat + 1) % board.players, self._own.features
        means, own = encoding.means(self._seat, self._own), encoding.prospects(self._seat, self._own)
        rival = encoding.prospects(rival_seat, self._rival)
        return packed(
            *(means.turns_soon, means.has_one_turn, means.pawns, means.can_bonus_build, means.spent_pawns),
            *(means.markers_held, hand.lit, hand.near, hand.best_set),
            *(own.best_lit_build, own.set_after_building, own.can_finish),
            *(min(board.pawns[rival_seat], 2 * board.rules.bonus_build_pawns), self._rival.features.best_set),
            *(rival.best_lit_build, rival.set_after_building, rival.can_finish),
            *(table.rivals, table.line_gap, table.lit_sites, table.few_lit_spaces, table.is_last_in_pile),
        )


_BY_GAP = [
    packed(1, gap == LIT, gap == NEAR, gap == WITHIN_REACH, gap == HOPELESS) for gap in range(HOPELESS + 1)
]


def _cells_of(hands: Sequence[Hand]) -> tuple[Mask, Mask, Mask]:
    lit = near = dark = 0
    for hand in hands:
        lit, near, dark = lit | hand.lit_cells, near | hand.near_cells, dark | hand.dark_cells
    return lit, near, dark
