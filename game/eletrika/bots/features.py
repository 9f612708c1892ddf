"""What a bot notices about a board between two turns, as small whole numbers."""

from typing import NamedTuple

from game.eletrika.board.board import Board
from game.eletrika.bots.sets import best_sets, set_book
from game.eletrika.bots.sketch import Holding, Sketch
from game.eletrika.bots.survey import FAR, HOPELESS, LIT, NEAR, REMOTE, WITHIN_REACH
from game.eletrika.components import KINDS

# Larger numbers are cut down to these, which keeps other boxes within what self-play has seen.
MOST_PAWNS, MOST_TILES, MOST_STRUCTURES, MOST_OF_A_KIND, MOST_SITES = 9, 44, 44, 6, 4
SOON = 6  # turns


class Features(NamedTuple):
    """One seat's prospects."""

    # Time.
    turns_left: int
    turns_soon: int
    is_last_turn: int
    is_ending: int
    rivals: int
    moves_next: int
    waits: int

    # What is left to build, and where.
    supply: int
    supply_soon: int
    starts_left: int
    ends_left: int
    has_line: int
    line_gap: int
    towards_line: int  # structures in the supply of the kinds that could be built near or lit
    kinds_that_light: int
    kinds_near: int
    best_lit_space: int
    best_near_space: int
    lit_sites: int
    best_lit_site: int  # less the rival's marker on it
    best_near_site: int

    # Pawns.
    pawns: int
    can_build: int
    can_bonus_build: int
    rival_pawns: int  # of the next rival to move, up to a bonus build
    lying_pawns: int
    hopeless_pawns: int

    # Standing structures, by their gap from a line.
    lit: int
    near: int
    within_reach: int
    far: int
    remote: int
    hopeless: int
    lit_forest: int
    near_forest: int
    distant_forest: int
    open_sides: int  # where forest may yet be laid
    in_demand: int

    # What they make as sets.
    best_set: int
    lit_sets: int
    near_sets: int
    distant_sets: int
    sets_with_lit_build: int
    sets_with_near_build: int

    # Markers.
    markers_held: int
    markers_on_lit_sites: int
    markers_on_near_sites: int


def turns_left(board: Board, seat: int) -> int:
    """The seat's turns to come. Until the last round is known, it guesses that two in three lay a tile."""
    if board.is_over:
        return 0
    this_round = seat >= board.current_player
    if board.last_round is not None:
        return board.last_round - board.round + this_round
    turns_to_reserve = board.current_player + (min(board.pile_count, MOST_TILES) - 1) * 3 // 2
    return turns_to_reserve // board.players + board.rules.final_rounds + this_round


def features_of(sketch: Sketch) -> list[Features]:
    """Each seat's features."""
    openings = _Openings(sketch)
    return [_features(sketch, openings, seat, holdings) for seat, holdings in enumerate(sketch.holdings())]


class _Openings:
    """The builds on offer to whoever gets there first: those that would be lit, and those one short."""

    def __init__(self, sketch: Sketch) -> None:
        board, survey, grid = sketch.board, sketch.survey, sketch.surveyor.grid
        self.spaces = sketch.spaces if any(board.open_tiles) else 0
        room = (self.spaces | sketch.tiles) & survey.free
        stocked = [kind for kind in KINDS if board.supply[kind]]
        self.supply = min(sum(board.supply.values()), MOST_STRUCTURES)
        self.lit_kinds = [kind for kind in stocked if survey.within[LIT][kind] & room]
        self.near_kinds = [kind for kind in stocked if survey.within[NEAR][kind] & room]
        self.towards_line = min(sum(board.supply[kind] for kind in self.near_kinds), MOST_STRUCTURES)
        self.line_gap = LIT if survey.networks else survey.least_gap

        lit = survey.buildable[LIT]
        self.lit_sites = min((lit & sketch.tiles).bit_count(), MOST_SITES)
        self.best_space: list[int] = []
        self.best_site: list[list[int]] = []  # by seat
        self.markers: list[list[int]] = []  # by seat
        for cells in lit, survey.buildable[NEAR] ^ lit:
            forests = map(sketch.forest, grid.cells(cells & self.spaces))
            self.best_space.append(max(forests, default=-1) + 1)
            best, markers = [0] * board.players, [0] * board.players
            for cell in grid.cells(cells & sketch.tiles):
                worth = sketch.forest(cell) + 3
                owner, toll = board.markers.get(cell, (None, 0))
                best = [max(old, worth - toll * (seat != owner)) for seat, old in enumerate(best)]
                if owner is not None:
                    markers[owner] += toll
            self.best_site.append(best)
            self.markers.append(markers)


def _features(sketch: Sketch, openings: _Openings, seat: int, holdings: list[Holding]) -> Features:
    board, grid = sketch.board, sketch.surveyor.grid
    rules, worth = board.rules, set_book(board.sets).worth
    counts, forests = [0] * (HOPELESS + 1), [0] * (HOPELESS + 1)
    lit, near, distant = [], [], []
    standing_pawns = hopeless_pawns = hopeful = 0
    for forest, cell, kind, pawns, gap, _ in holdings:
        counts[gap] += 1
        forests[gap] += forest
        standing_pawns += pawns
        if gap == HOPELESS:
            hopeless_pawns += pawns
            continue
        hopeful |= grid.bit[cell]
        distant.append(kind)
        if gap <= NEAR:
            near.append(kind)
        if gap == LIT:
            lit.append(kind)

    turns, pawns = turns_left(board, seat), board.pawns[seat]
    waits = (seat - board.current_player) % board.players
    next_rival = board.current_player if waits else (seat + 1) % board.players
    lit_sets, near_sets = worth(lit), worth(near)
    sets_now = best_sets(board, holdings) if lit_sets else ()
    return Features(
        turns_left=turns,
        turns_soon=min(turns, SOON),
        is_last_turn=turns == 1,
        is_ending=board.last_round is not None,
        rivals=board.players - 1,
        moves_next=waits == 0,
        waits=waits,
        supply=openings.supply,
        supply_soon=min(openings.supply, MOST_OF_A_KIND),
        starts_left=min(board.supply[board.order.starts], MOST_OF_A_KIND),
        ends_left=min(board.supply[board.order.ends], MOST_OF_A_KIND),
        has_line=bool(sketch.survey.networks),
        line_gap=openings.line_gap,
        towards_line=openings.towards_line,
        kinds_that_light=len(openings.lit_kinds),
        kinds_near=len(openings.near_kinds),
        best_lit_space=openings.best_space[LIT],
        best_near_space=openings.best_space[NEAR],
        lit_sites=openings.lit_sites,
        best_lit_site=openings.best_site[LIT][seat],
        best_near_site=openings.best_site[NEAR][seat],
        pawns=min(pawns, MOST_PAWNS),
        can_build=pawns >= rules.build_pawns,
        can_bonus_build=pawns >= rules.bonus_build_pawns,
        rival_pawns=min(board.pawns[next_rival], rules.bonus_build_pawns),
        lying_pawns=min(rules.pawns - pawns - standing_pawns, MOST_PAWNS),
        hopeless_pawns=hopeless_pawns,
        lit=counts[LIT],
        near=counts[NEAR],
        within_reach=counts[WITHIN_REACH],
        far=counts[FAR],
        remote=counts[REMOTE],
        hopeless=counts[HOPELESS],
        lit_forest=forests[LIT],
        near_forest=forests[NEAR],
        distant_forest=forests[WITHIN_REACH] + forests[FAR] + forests[REMOTE],
        open_sides=(grid.around(hopeful) & openings.spaces).bit_count(),
        in_demand=board.bonus[0] in near,
        best_set=sets_now[0][0] if sets_now else 0,
        lit_sets=lit_sets,
        near_sets=near_sets,
        distant_sets=worth(distant),
        sets_with_lit_build=max([near_sets, *[worth([*near, kind]) for kind in openings.lit_kinds]]),
        sets_with_near_build=max([near_sets, *[worth([*near, kind]) for kind in openings.near_kinds]]),
        markers_held=sum(board.markers_in_hand[seat]),
        markers_on_lit_sites=openings.markers[LIT][seat],
        markers_on_near_sites=openings.markers[NEAR][seat],
    )
