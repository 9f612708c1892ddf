"""A club player: knows what things are worth, but never looks at the rivals' replies, and misjudges a bit."""

from game.core.chance import Chance, stream
from game.gizmos.actions import Action
from game.gizmos.bots.evaluation import shipped_evaluation
from game.gizmos.bots.forecast import choices
from game.gizmos.view import GizmosView

NOISE = 7.0  # the most by which it misjudges an action's value


class MediumBot:
    """A greedy choice, one action deep, by the fitted evaluation and some noise."""

    def __init__(self, seed: int, think: float | None = None) -> None:
        self._chance = Chance(stream(seed, "medium gizmos bot"))

    def choose(self, view: GizmosView) -> Action:
        state = view.imagine(self._chance)
        actions = choices(state)
        if len(actions) == 1:
            return actions[0]
        values = shipped_evaluation(view.components).values(state, actions)
        # Within a chain, noise could throw away what is free.
        noise = NOISE if state.stage == "action" and not state.last_round else 0
        guesses = [value + noise * self._chance.fraction() for value in values]
        return actions[guesses.index(max(guesses))]
