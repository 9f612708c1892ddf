"""A race between the likeliest actions: each is played on through the same imagined deals."""

from dataclasses import dataclass
from math import sqrt

from game.bots.budget import Budget
from game.core.chance import Chance
from game.gizmos.actions import Action, Build
from game.gizmos.bots.evaluation import Evaluation, final_value
from game.gizmos.bots.forecast import choices, foresee
from game.gizmos.rules.turns import ends_the_game
from game.gizmos.state import GizmosState
from game.gizmos.view import GizmosView

RUNNERS = 8
FIRST_SIGHT = 4  # the evaluation of an action is about as telling as so many deals
OPENING_SHARE = 0.35  # when time is short, those that have not run by then are left out
DOUBT = 7.0  # how far behind a runner may be, divided by the root of the number of deals
QUICK_DEALS = 40  # lines stop at the seat's next turn for so many deals, and go a round further after that
SETTING_UP = 4  # the work of a decision, besides one for each action weighed
CLEAR_LEAD = 9.0  # beyond about this value, more adds little to the odds of winning
GREED = 0.05  # how much points count for their own sake, so that it plays on when the game is decided


@dataclass
class Runner:
    """An action that is still in the race."""

    action: Action
    total: float  # of its utility in each deal


class Search:
    """Flat Monte Carlo search over determinizations, run as a race that drops the actions that fall behind.

    All runners meet the same deals (common random numbers). A rollout is greedy, and is cut short and
    evaluated at the seat's next turn.
    """

    def __init__(
        self, evaluation: Evaluation, state: GizmosState, actions: list[Action], budget: Budget
    ) -> None:
        self._evaluation, self._budget, self._seat = evaluation, budget, state.current_player
        self._deals = FIRST_SIGHT
        self._runners = [
            Runner(action, FIRST_SIGHT * self._first_sight(state, action, value))
            for action, value in zip(actions, self._weigh(state, actions), strict=True)
        ]
        self._drop_stragglers(RUNNERS)

    def _first_sight(self, state: GizmosState, action: Action, value: float) -> float:
        """An action's utility before the race. A build that calls the last round is too grave to guess at."""
        calls_it = isinstance(action, Build) and ends_the_game(state, foresee(state, action).lab)
        if calls_it and not state.last_round and self._budget.share_used < OPENING_SHARE:
            return self._play_on(state.copy(), action)
        return _utility(value)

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
        values: list[float] = []
        for runner in self._runners:
            used = self._budget.share_used
            if used >= share:
                return False
            if self._deals == FIRST_SIGHT and len(values) > 2 and used >= OPENING_SHARE * share:
                break
            self._budget.spend()  # a line that ends the game at once weighs nothing, and must still cost
            values.append(self._play_on(deal.copy(), runner.action))
        del self._runners[len(values) :]
        for runner, value in zip(self._runners, values, strict=True):
            runner.total += value
        self._deals += 1
        return True

    def _drop_stragglers(self, most: int) -> None:
        self._runners.sort(key=lambda runner: -runner.total)
        least = self._runners[0].total - DOUBT * sqrt(self._deals)
        self._runners = [runner for runner in self._runners[:most] if runner.total >= least]

    def _play_on(self, state: GizmosState, action: Action) -> float:
        """The mean of how things look at the seat's next turns, since each further one adds much luck."""
        value, action = self._play_a_round(state, action)
        if self._deals <= QUICK_DEALS or state.is_over:
            return value
        return (value + self._play_a_round(state, action)[0]) / 2

    def _play_a_round(self, state: GizmosState, action: Action) -> tuple[float, Action]:
        """A greedy rollout to the seat's next action, and its utility. Nobody sees what is hidden."""
        while True:
            state.perform(action)
            if state.is_over:
                return _utility(final_value(state, self._seat), is_certain=True), action
            actions = choices(state)
            is_back = state.stage == "action" and state.current_player == self._seat
            values = self._weigh(state, actions) if is_back or len(actions) > 1 else [0.0]
            action = actions[values.index(max(values))]
            if is_back:
                return _utility(max(values)), action

    def _weigh(self, state: GizmosState, actions: list[Action]) -> list[float]:
        self._budget.spend(len(actions) + SETTING_UP)
        return self._evaluation.values(state, actions)


def _utility(value: float, is_certain: bool = False) -> float:
    """A value as mostly the odds of winning, so that it plays safe when ahead and takes risks when behind."""
    odds = value / (abs(value) if is_certain else sqrt(value * value + CLEAR_LEAD * CLEAR_LEAD))
    return GREED * value + (1 - GREED) * CLEAR_LEAD * odds
