"""The medium bot: a club player, who compares a few whole turns by rules of thumb but sees no reply."""

from itertools import islice

from game.eletrika.bots.features import SOON, Features
from game.eletrika.bots.options import lead, options
from game.eletrika.bots.planner import Planner
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.state import EletrikaState

TURNS_COMPARED = 16
NOISE = 0.3  # MW


def rule_of_thumb(seat: Features) -> float:
    """The MW that a seat's pieces promise. All but a ready set fade as time runs out."""
    structures = 1.3 * seat.lit + 1.0 * seat.near + 0.6 * seat.within_reach + 0.4 * seat.far
    forests = 0.8 * seat.lit_forest + 0.6 * seat.near_forest + 0.2 * seat.distant_forest
    sets = 0.2 * seat.lit_sets + 0.15 * seat.near_sets
    markers = 0.3 * seat.markers_on_lit_sites + 0.2 * seat.markers_on_near_sites
    pawns = (0.35 * seat.pawns + 0.5 * seat.can_bonus_build + 0.3 * seat.can_build) * (seat.supply > 0)
    first_line = -4.0 * seat.line_gap  # the same for every seat, so it counts only as far as envy allows
    promise = (structures + forests + sets + markers + pawns) * seat.turns_soon / SOON
    return max(0.7 * seat.best_set, promise) + first_line


class MediumBot(Planner):
    """A greedy search, one turn deep, with a hand-written evaluation and some noise."""

    def plan(self, state: EletrikaState, is_correction: bool) -> tuple[Sketch, Turn]:
        sketch, seat = Sketch.of(state), state.current_player
        best = max(
            islice(options(sketch, rule_of_thumb), TURNS_COMPARED),
            key=lambda option: lead(option.forecast, seat) + NOISE * self._chance.fraction(),
        )
        return sketch, best.turn
