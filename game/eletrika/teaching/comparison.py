"""Two plans of Eletrika, searched side by side in fresh deals, and played on as the search expects."""

from collections.abc import Iterator
from functools import cached_property
from math import fsum

from game.bots.lines import Line
from game.coach.facts import Fact, Voice
from game.coach.pairs import Pair
from game.coach.playouts import Future, Playout
from game.eletrika.bots.analysis import analyse, imagined
from game.eletrika.state import EletrikaState
from game.eletrika.teaching import reasons
from game.eletrika.teaching.reasons.measures import TURNS_AHEAD
from game.eletrika.view import EletrikaView
from game.events import Plan, ends_turn

DEALS = range(1, 5)  # an analysis has number 0
EFFORT_A_DEAL = 0.04  # of an analysis


class Comparison:
    """See `game.coach.coaching.Comparison`."""

    def __init__(self, view: EletrikaView, plan: Plan, other: Plan, effort: float) -> None:
        self._view, self._asked, self._effort = view, (plan, other), effort
        self._plans = [self._finished(plan), self._finished(other)]
        self._deals = DEALS if effort else DEALS[:1]

    def _finished(self, plan: Plan) -> Plan:
        outcome = self._view.what_if(*plan)
        return plan if outcome.ends_turn or outcome.view.is_over else (*plan, *_at_a_glance(outcome.view))

    @cached_property
    def _searched(self) -> list[list[Line]]:
        """By plan, then by deal."""
        by_deal = []
        for deal in self._deals:
            *_, lines = analyse(
                self._view, None, self._plans, self._effort * EFFORT_A_DEAL, deal=deal, only=True
            )
            by_deal.append({line.plan: line for line in lines})
        return [[lines[plan] for lines in by_deal] for plan in self._plans]

    @cached_property
    def lines(self) -> tuple[Line, Line]:
        first, second = map(self._mean, self._asked, self._searched)
        return first, second

    def _mean(self, plan: Plan, lines: list[Line]) -> Line:
        chances = tuple(
            fsum(each) / len(lines) for each in zip(*[line.chances for line in lines], strict=True)
        )
        lead = fsum(line.lead for line in lines) / len(lines)
        return Line(plan, chances[self._view.current_player], lead, chances)

    def facts(self, voice: Voice) -> Iterator[Fact]:
        own, other = (
            Future(plan, [*map(self._playout, self._deals, lines)])
            for plan, lines in zip(self._plans, self._searched, strict=True)
        )
        return reasons.facts(Pair(self._view, own, other, self.lines, voice))

    def _playout(self, deal: int, line: Line) -> Playout[EletrikaState]:
        """One round as the search expects it, and the rest at a glance."""
        start, players = imagined(self._view, deal), self._view.players
        state, actions, turns = start.copy(), [], 0
        expected = [*line.plan, *[move.action for move in line.sequel]]
        while turns <= players * TURNS_AHEAD and not state.is_over:
            if not expected or state.why_not(expected[0]):
                expected = [*_at_a_glance(state.view(state.current_player))]
            actions.append(expected.pop(0))
            if ends_turn(state.apply(actions[-1])) and (turns := turns + 1) > players:  # type: ignore[arg-type]
                expected = []
        return Playout(start, actions)


def _at_a_glance(view: EletrikaView) -> Plan:
    return next(analyse(view, None, (), 0))[0].plan
