"""Two plans of Gizmos, raced through fresh deals for their values, and played further on for their facts."""

from collections.abc import Iterator
from functools import cached_property

from game.bots.budget import Budget
from game.bots.lines import Line
from game.bots.network import one_thread
from game.coach.facts import Fact, Voice
from game.coach.pairs import Pair
from game.coach.playouts import Future, Playout
from game.core.chance import Chance, stream
from game.gizmos.bots.evaluation import shipped_evaluation
from game.gizmos.bots.rollouts import Rollout, play_out
from game.gizmos.bots.search import Plan, Runner, Search
from game.gizmos.state import GizmosState
from game.gizmos.teaching import reasons
from game.gizmos.teaching.reasons.measures import TURNS_AHEAD
from game.gizmos.view import GizmosView

WORK = 16_000
DEALS, FEWEST_DEALS = 20, 3  # that are played further on


class Comparison:
    """See `game.coach.coaching.Comparison`."""

    def __init__(self, view: GizmosView, plan: Plan, other: Plan, effort: float) -> None:
        self._view, self._plans, self._effort = view, (plan, other), effort
        self._evaluate = shipped_evaluation(view.components, view.players)

    @cached_property
    def lines(self) -> tuple[Line, Line]:
        chance, budget = Chance(stream(0, "gizmos comparison")), Budget(round(WORK * self._effort), None)
        with one_thread():
            search = Search(self._evaluate, self._view, self._plans, chance, budget)
            for _ in search.waves(1):
                pass
        by_plan = {runner.plan: _line(runner) for runner in search.runners}
        return by_plan[self._plans[0]], by_plan[self._plans[1]]

    def facts(self, voice: Voice) -> Iterator[Fact]:
        chance, count = Chance(stream(0, "gizmos playouts")), max(FEWEST_DEALS, round(DEALS * self._effort))
        deals = [self._view.imagine(chance) for _ in range(count)]
        # A rollout stops as the last of its turns begins.
        turns = self._view.players * TURNS_AHEAD + 1
        rollouts = [[Rollout(deal.copy(), plan, turns) for deal in deals] for plan in self._plans]
        with one_thread():
            play_out([*rollouts[0], *rollouts[1]], self._evaluate, Budget(1, None), lambda: False)
        own, other = (
            Future(plan, [_playout(deal, plan, rollout) for deal, rollout in zip(deals, played, strict=True)])
            for plan, played in zip(self._plans, rollouts, strict=True)
        )
        return reasons.facts(Pair(self._view, own, other, self.lines, voice))


def _line(runner: Runner) -> Line:
    chances, leads = runner.values.tolist()
    return Line(runner.plan, chances[runner.seat], leads[runner.seat], tuple(chances))


def _playout(deal: GizmosState, plan: Plan, rollout: Rollout) -> Playout[GizmosState]:
    return Playout(deal, [*plan, *[move.action for move in rollout.moves]])
