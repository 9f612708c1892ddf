"""What a network is told of a board between two turns: a row of small whole numbers for each seat.

A row holds the table, that seat, and the rival who moves soonest.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.eletrika.board.board import Board
from game.eletrika.bots import hands, openings
from game.eletrika.bots.hands import Hand, packed
from game.eletrika.bots.openings import Offer, Openings
from game.eletrika.bots.sketch import Sketch
from game.eletrika.bots.survey import LIT, NEAR, WITHIN_REACH
from game.eletrika.bots.woods import WANTED

SOON = 6  # turns
STRANDED = WITHIN_REACH + 1  # a marker's gap, if it is any greater


class Means(NamedTuple):
    """A seat's time, pawns and markers."""

    turns_left: int
    turns_soon: int
    has_no_turn: int
    has_one_turn: int
    has_two_turns: int
    has_three_turns: int
    moves_next: int
    waits: int
    builders_before: int  # rivals who move sooner, and have the pawns
    bonus_builders_before: int
    pawns: int
    can_build: int
    can_bonus_build: int
    can_build_twice: int
    can_bonus_build_twice: int
    spent_pawns: int  # lying
    markers_held: int
    best_marker_held: int
    markers_on_lit_sites: int
    markers_on_near_sites: int
    markers_on_distant_sites: int
    markers_stranded: int


class Prospects(NamedTuple):
    """What a seat could do with the builds on offer, in usual MW of forest and sets."""

    best_lit_site: int
    best_near_site: int
    best_lit_space: int
    best_near_space: int
    best_lit_build: int  # of those that it has the pawns for
    set_after_building: int  # the most that it could score in its next turn
    set_after_finishing: int  # the same, by lighting what is near
    finishing_sites: int
    finishing_spaces: int
    can_finish: int
    one_way_out: int  # near structures with one cell beside them that would be lit
    no_way_out: int
    can_grow: int  # structures with a space beside them, for more forest
    can_grow_now: int  # and an open tile of the right colour
    lit_spaces_beside: int


_SEAT = (*hands.NAMES, *Means._fields, *Prospects._fields)
NAMES = (*openings.NAMES, *_SEAT, *(f"rival_{name}" for name in _SEAT))


def turns_left(board: Board, seat: int) -> int:
    """The seat's turns to come. Until the last round is known, it guesses that two in three lay a tile."""
    if board.is_over:
        return 0
    this_round = seat >= board.current_player
    if board.last_round is not None:
        return board.last_round - board.round + this_round
    turns_to_reserve = board.current_player + (board.pile_count - 1) * 3 // 2
    return turns_to_reserve // board.players + board.rules.final_rounds + this_round


class Encoding:
    """The features of one sketch. Scoring changes only hands, so one encoding serves every way to score."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch, self.openings = sketch, Openings(sketch)
        self._blocks: dict[tuple[int, Hand], bytes] = {}

    def rows(self, hands: Sequence[Hand]) -> bytes:
        """A row for each seat, if they held those hands."""
        mover, table, known = self.sketch.board.current_player, self.openings.row, self._blocks
        blocks = []
        for seat, hand in enumerate(hands):
            if (block := known.get((seat, hand))) is None:
                block = hand.row + packed(*self.means(seat, hand), *self.prospects(seat, hand))
                known[seat, hand] = block
            blocks.append(block)
        rows = [table + block + blocks[mover] for block in blocks]
        rows[mover] = table + blocks[mover] + blocks[mover + 1 - len(blocks)]
        return b"".join(rows)

    def means(self, seat: int, hand: Hand) -> Means:
        board, usual = self.sketch.board, self.sketch.context.book.usual
        rules, pawns, held = board.rules, board.pawns, board.markers_in_hand[seat]
        build, bonus = rules.build_pawns, rules.bonus_build_pawns
        turns, waits = turns_left(board, seat), (seat - board.current_player) % board.players
        builders = bonus_builders = 0
        for earlier in range(seat - waits, seat):
            builders += pawns[earlier] >= build
            bonus_builders += pawns[earlier] >= bonus
        markers, buildable = [0, 0, 0, 0], self.sketch.survey.buildable
        for bit, owner, toll in self.openings.markers:
            if owner == seat:
                distant = WITHIN_REACH if bit & buildable[WITHIN_REACH] else STRANDED
                gap = LIT if bit & buildable[LIT] else NEAR if bit & buildable[NEAR] else distant
                markers[gap] += usual(toll)
        own = pawns[seat]
        return Means(
            turns,
            min(turns, SOON),
            turns == 0,
            turns == 1,
            turns == 2,
            turns == 3,
            waits == 0,
            waits,
            builders,
            bonus_builders,
            own,
            own >= build,
            own >= bonus,
            own >= build + bonus,
            own >= 2 * bonus,
            rules.pawns - own - hand.pawns,
            usual(sum(held)),
            usual(held[-1]) if held else 0,
            *markers,
        )

    def prospects(self, seat: int, hand: Hand) -> Prospects:
        sketch, offers = self.sketch, self.openings
        board, survey, grid = sketch.board, sketch.survey, sketch.context.grid
        pawns, lit = board.pawns[seat], survey.buildable[LIT]
        can_build, can_bonus_build = pawns >= board.rules.build_pawns, pawns >= board.rules.bonus_build_pawns
        lit_site = _best(offers.on_sites[LIT], seat, hand)
        lit_space = _best(offers.on_spaces[LIT], seat, hand)

        finishing = 0
        if hand.near_cells:
            chain = grid.around(hand.near_cells) & (survey.structures[NEAR] ^ survey.structures[LIT])
            finishing = grid.around(chain) & lit
        built = finished = can_finish = 0
        affordable = offers.on_sites[LIT] * can_build + offers.on_spaces[LIT] * can_bonus_build
        for kind, cells, forest, owner, toll in affordable:
            if owner == seat:
                toll = 0
            if made := hand.with_another[kind]:
                built = max(built, made + forest - toll)
            if cells & finishing:
                made, can_finish = hand.near_with_another[kind], 1
                forest = sketch.context.book.forests[sketch.woods.deepest(cells & finishing)]
                finished = max(finished, max(made and made + forest, hand.features.near_set) - toll)

        ways_out, can_grow, can_grow_now, beside = [0] * 7, 0, 0, 0
        for _, _, cell, _, gap, _ in hand.holdings:
            if gap <= WITHIN_REACH:
                ring = grid.ring(cell)
                if gap == NEAR:
                    ways_out[(ring & lit).bit_count()] += 1
                if ring & offers.spaces:
                    beside |= ring
                    can_grow += 1
                    can_grow_now += WANTED[sketch.woods.tallies.get(cell, 0)] & offers.display.colours > 0
        return Prospects(
            lit_site,
            _best(offers.on_sites[NEAR], seat, hand),
            lit_space,
            _best(offers.on_spaces[NEAR], seat, hand),
            max(lit_site * can_build, lit_space * can_bonus_build),
            max(built, finished, hand.features.best_set),
            finished,
            (finishing & offers.sites).bit_count(),
            (finishing & offers.spaces).bit_count(),
            can_finish,
            ways_out[1],
            ways_out[0],
            can_grow,
            can_grow_now,
            (beside & offers.spaces & lit).bit_count(),
        )


def _best(offers: Sequence[Offer], seat: int, hand: Hand) -> int:
    """The worth of the best offer, from 3 so that a dear one is still more than none."""
    best, adds = 0, hand.adds
    for kind, _, forest, owner, toll in offers:
        if (worth := 3 + adds[kind] + forest - (owner != seat and toll)) > best:
            best = worth
    return best
