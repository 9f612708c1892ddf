"""A race between the likeliest actions: each is played on through the same imagined deals."""

from dataclasses import dataclass
from math import sqrt

from game.bots.budget import Budget
from game.chance import Chance
from game.gizmos.actions import Action
from game.gizmos.bots.evaluation import Evaluation, final_value
from game.gizmos.bots.forecast import choices
from game.gizmos.state import GizmosState
from game.gizmos.view import GizmosView

RUNNERS = 8
FIRST_SIGHT = 3  # the evaluation of an action counts for as many deals as this
DOUBT = 4.0  # how far behind, in points, a runner may be after one deal; it shrinks as the deals add up
OWN_TURNS = 2  # how many more turns of its own a line runs to
CLEAR_LEAD = 9.0  # beyond about this value, more adds little to the odds of winning
GREED = 0.25  # how much points count for their own sake, so that it plays on when the game is decided


@dataclass
class Runner:
    action: Action
    total: float


class Search:
    def __init__(
        self, evaluation: Evaluation, state: GizmosState, actions: list[Action], budget: Budget
    ) -> None:
        self._evaluation, self._budget, self._seat = evaluation, budget, state.current_player
        values = zip(actions, self._weigh(state, actions), strict=True)
        self._runners = [Runner(action, _utility(value) * FIRST_SIGHT) for action, value in values]
        self._deals = FIRST_SIGHT
        self._drop_stragglers(RUNNERS)

    def favourites(self, count: int) -> list[Action]:
        return [runner.action for runner in self._runners[:count]]

    def run(self, view: GizmosView, chance: Chance, share: float) -> Action:
        """The best action, after at most that share of the budget."""
        while len(self._runners) > 1 and self._race_once(view.imagine(chance), share):
            share_to_come = 1 - self._budget.share_used / share
            self._drop_stragglers(2 + int((RUNNERS - 1) * share_to_come * share_to_come))
        return self._runners[0].action

    def _race_once(self, deal: GizmosState, share: float) -> bool:
        """A deal counts only if there is time for every runner."""
        values = []
        for runner in self._runners:
            if self._budget.share_used >= share:
                return False
            self._budget.spend()  # a line that ends the game at once weighs nothing, and must still cost
            values.append(self._play_on(deal.copy(), runner.action))
        for runner, value in zip(self._runners, values, strict=True):
            runner.total += value
        self._deals += 1
        return True

    def _drop_stragglers(self, most: int) -> None:
        self._runners.sort(key=lambda runner: -runner.total)
        least = self._runners[0].total - DOUBT * sqrt(self._deals)
        self._runners = [runner for runner in self._runners[:most] if runner.total >= least]

    def _play_on(self, state: GizmosState, action: Action) -> float:
        """Every seat does what looks best, which depends on nothing hidden."""
        turns = 0
        while True:
            state.perform(action)
            if state.is_over:
                return _utility(final_value(state, self._seat), is_certain=True)
            actions = choices(state)
            turns += state.stage == "action" and state.current_player == self._seat
            if turns == OWN_TURNS:
                return _utility(max(self._weigh(state, actions)))
            if len(actions) == 1:
                action = actions[0]
            else:
                values = self._weigh(state, actions)
                action = actions[values.index(max(values))]

    def _weigh(self, state: GizmosState, actions: list[Action]) -> list[float]:
        self._budget.spend(len(actions) + 4)
        return self._evaluation.values(state, actions)


def _utility(value: float, is_certain: bool = False) -> float:
    """Mostly the odds of winning, so it plays safe when ahead and takes risks when behind."""
    odds = value / (abs(value) if is_certain else sqrt(value * value + CLEAR_LEAD * CLEAR_LEAD))
    return GREED * value + (1 - GREED) * CLEAR_LEAD * odds
