"""The trained evaluation: each seat's chance of winning and final lead, after each of many actions."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game import catalog
from game.bots.network import Array, Network, chance_of
from game.bots.weights import name_for, read_network, shipped_path
from game.core.box import MOST_PLAYERS
from game.gizmos.actions import END
from game.gizmos.bots.afterstates import afterstates
from game.gizmos.bots.catalogue import Catalogue, Ints, catalogue_of
from game.gizmos.bots.choices import Decision
from game.gizmos.bots.inputs import describe
from game.gizmos.components import Components
from game.gizmos.state import GizmosState

LATEST, FROZEN = "gizmos", "gizmos-ladder"  # the files of weights
MOST_CELLS = 60_000  # actions times cards on offer, in one batch; it bounds the memory that an odd box takes

CHANCE, LEAD = 0, 1
# For the mover, then its rivals from the most dangerous. A lead is what is added to the present one.
OUTPUTS = [f"{name}.{rank}" for name in ("chance", "lead") for rank in range(MOST_PLAYERS)]
WIN = 30  # the points of lead that a win is worth, when actions are compared with no search

Values = Array  # by CHANCE or LEAD, then by seat; and then by action, where there are several
Evaluator = Callable[[Sequence[Decision]], Values]


class Judgement(NamedTuple):
    """Values, with what training needs to learn from them."""

    values: Values
    inputs: Ints
    seats: Ints  # of the outputs
    leads: Ints  # the present ones, in that order


class Evaluation:
    """A network, set up for one box."""

    def __init__(self, network: Network, catalogue: Catalogue) -> None:
        self.network, self.catalogue = network, catalogue

    def __call__(self, decisions: Sequence[Decision]) -> Values:
        state, actions = decisions[0].state, sum([len(decision.actions) for decision in decisions])
        if (half := len(decisions) // 2) and actions * cards_on_offer(state) > MOST_CELLS:
            return np.concatenate([self(decisions[:half]), self(decisions[half:])], 2)
        return self.judge(decisions).values

    def judge(self, decisions: Sequence[Decision]) -> Judgement:
        after = afterstates(self.catalogue, decisions)
        description = describe(self.catalogue, after)
        inputs, present = description.matrix(), leads_of(description.scores)
        players, count = present.shape
        logits, gains = self.network.evaluate(inputs).T.reshape(2, MOST_PLAYERS, count)[:, :players]
        chances, leads = chance_of(logits), present + gains
        if players == 2:
            leads = (leads - leads[::-1]) / 2
        values = np.empty((2, players, count))
        values[:, after.seats, np.arange(count)] = chances / chances.sum(0), leads
        return Judgement(values, inputs, after.seats, present)


def cards_on_offer(state: GizmosState) -> int:
    return len(state.displayed()) + max(map(len, state.archives))


def leads_of(scores: Ints) -> Ints:
    """Each seat's score, less the best of the others."""
    second, best = np.sort(scores, 0)[-2:]
    leads: Ints = scores - np.where(scores == best, second, best)
    return leads


def result(state: GizmosState) -> Values:
    """The values of a game that is over."""
    scores, winners = state.scores, state.winners
    leads = [score - max(scores[:seat] + scores[seat + 1 :]) for seat, score in enumerate(scores)]
    return np.array([[seat in winners for seat in range(state.players)], leads], np.float64)


def worths(values: Values, decisions: Sequence[Decision]) -> list[list[float]]:
    """For each decision, how much its mover likes each action, in points."""
    by_seat, found, start = (values[LEAD] + WIN * values[CHANCE]).tolist(), [], 0
    for state, actions in decisions:
        found.append(by_seat[state.current_player][start : (start := start + len(actions))])
    return found


@cache
def input_names() -> list[str]:
    setup = catalog.prepare("gizmos", seed=0)
    state, catalogue = catalog.start(setup), catalogue_of(setup.components)
    assert isinstance(state, GizmosState)
    return describe(catalogue, afterstates(catalogue, [Decision(state, [END])])).names()


@cache
def shipped_network(weights: str) -> Network:
    return read_network(shipped_path(weights), input_names(), OUTPUTS)


def shipped_evaluation(components: Components, players: int, weights: str = LATEST) -> Evaluation:
    return Evaluation(shipped_network(name_for(weights, players)), catalogue_of(components))
