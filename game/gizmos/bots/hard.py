"""The strongest level: shares a turn's thinking among its decisions, and searches each."""

from game.bots.budget import Budget
from game.core.chance import Chance, stream
from game.gizmos.actions import Action
from game.gizmos.bots.evaluation import shipped_evaluation
from game.gizmos.bots.forecast import choices, foresee
from game.gizmos.bots.search import Search
from game.gizmos.cards import DrawSpheres, GainPoints
from game.gizmos.state import GizmosState
from game.gizmos.view import GizmosView

WORK_A_TURN = 30_000  # about one for each action weighed
SHARE_PLANNED = 0.97  # the last line of a search runs over
KEPT_BACK = 0.3  # of what is left, when another decision may follow


class HardBot:
    """A `Search` for each decision, within what is left of the turn's budget."""

    def __init__(self, seed: int, think: float | None = None, effort: float = 1) -> None:
        self._chance = Chance(stream(seed, "hard gizmos bot"))
        self._think, self._work = think, round(WORK_A_TURN * effort)
        self._turn = (0, 0)
        self._share_left = SHARE_PLANNED

    def choose(self, view: GizmosView) -> Action:
        turn = view.round, view.current_player
        if turn != self._turn or view.turn.stage == "action":
            self._turn, self._share_left = turn, SHARE_PLANNED
        budget = Budget(self._work, self._think)
        action = self._decide(view, budget)
        self._share_left -= budget.share_used
        return action

    def _decide(self, view: GizmosView, budget: Budget) -> Action:
        state = view.imagine(self._chance)
        actions = choices(state)
        if len(actions) == 1:
            return actions[0]
        search = Search(shipped_evaluation(view.components), state, actions, budget)
        goes_on = any(_leads_to_a_decision(state, action) for action in search.favourites(2))
        return search.run(view, self._chance, self._share_left * (1 - KEPT_BACK if goes_on else 1))


def _leads_to_a_decision(state: GizmosState, action: Action) -> bool:
    forecast = foresee(state, action)
    effects = [state.cards[gizmo].effects[0] for gizmo in forecast.waiting]
    asks = not all(isinstance(effect, DrawSpheres | GainPoints) for effect in effects)
    return asks or forecast.researching > 0 or forecast.picks_left > 0
