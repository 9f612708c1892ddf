"""OpenSpiel's information-set Monte Carlo tree search, playing our games against a clock."""

from contextlib import suppress
from math import tanh
from random import Random
from time import process_time
from types import SimpleNamespace
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot, ISMCTSFinalPolicyType

from game.core.state import State
from game.core.view import View
from game.events import Event

EXPLORATION = 1.0
CLEAR_LEAD = 10  # points
FEWEST_SIMULATIONS = 2  # the first only opens the root
TURNS_AHEAD = 4  # over which time that was saved or overspent is evened out

# All that the search asks about a game.
GAME_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
GAME = SimpleNamespace(get_type=lambda: GAME_TYPE)


class SpielState:
    """One of our states as OpenSpiel sees it. An action is a place in the list of legal ones."""

    def __init__(self, state: State[Any]) -> None:
        self.state = state
        self._events: list[Event] = []  # since the root of the search

    def get_game(self) -> SimpleNamespace:
        return GAME

    def current_player(self) -> int:
        return self.state.current_player

    def is_terminal(self) -> bool:
        return self.state.is_over

    def is_chance_node(self) -> bool:
        return False  # sampling a view settles all chance

    def legal_actions(self) -> list[int]:
        return list(range(len(self.state.legal_actions())))

    def apply_action(self, action: int) -> None:
        self._events += self.state.perform(self.state.legal_actions()[action])

    def information_state_string(self) -> str:
        seen = [event.seen_by(self.state.current_player) for event in self._events]
        return repr((seen, self.state.legal_actions()))

    def returns(self) -> list[float]:
        """Half for the win and half for the lead, which tells more when rollouts are few."""
        scores, winners = self.state.scores, self.state.winners
        leads = [score - max(scores[:seat] + scores[seat + 1 :]) for seat, score in enumerate(scores)]
        return [(seat in winners) - 0.5 + tanh(lead / CLEAR_LEAD) / 2 for seat, lead in enumerate(leads)]


class RandomRollouts:
    """OpenSpiel's own evaluator, but straight on our rules, so that the adapter costs it no simulations."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def prior(self, leaf: SpielState) -> list[tuple[int, float]]:
        actions = leaf.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, leaf: SpielState) -> list[float]:
        state = leaf.state.copy()
        while not state.is_over:
            state.perform(self._rng.choice(state.legal_actions()))
        return SpielState(state).returns()


class OutOfTime(Exception):
    """OpenSpiel counts simulations and has no clock, so this is how a search is ended."""


class Ismcts:
    def __init__(self, seed: int, think: float = 1.0) -> None:
        self.simulations = 0
        self._think = think
        self._rng = Random(seed)
        self._rounds: set[int] = set()
        self._decisions = 0
        self._seconds = 0.0
        self._search = ISMCTSBot(
            GAME,
            RandomRollouts(self._rng),
            uct_c=EXPLORATION,
            max_simulations=10**9,
            random_state=np.random.RandomState(seed),
            # With about as many simulations as actions, counts of visits would be all alike.
            final_policy_type=ISMCTSFinalPolicyType.MAX_VALUE,
        )

    def choose(self, view: View[Any]) -> Any:
        self._rounds.add(view.round)
        actions = view.legal_actions()
        if len(actions) == 1:
            return actions[0]
        self._decisions += 1
        began = process_time()
        best = self._best_places(view, deadline=began + self._allowance())
        self._seconds += process_time() - began
        return actions[self._rng.choice(best)]

    def _allowance(self) -> float:
        """The time for the next few turns, spread over the unforced actions that they should hold."""
        turns = len(self._rounds)
        time_left = self._think * (turns - 0.5 + TURNS_AHEAD) - self._seconds
        return time_left / (TURNS_AHEAD * self._decisions / turns)

    def _best_places(self, view: View[Any], deadline: float) -> list[int]:
        fewest = self.simulations + FEWEST_SIMULATIONS

        def resample(_state: SpielState, _player: int) -> SpielState:
            if self.simulations >= fewest and process_time() >= deadline:
                raise OutOfTime
            self.simulations += 1
            return SpielState(view.sample(self._rng))

        root = SpielState(view.sample(self._rng))
        self._search.set_resampler(resample)
        with suppress(OutOfTime):
            self._search.run_search(root)
        policy = self._search.get_final_policy(root, self._search.lookup_node(root))
        return [place for place, chance in policy if chance]
